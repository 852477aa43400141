//! A player's attempt, and a student's checked output.

use crate::support::*;
use hanoi_tower::model::{Action, Event, Mode, Model, Submission};
use hanoi_tower::view::{End, Input, Screen};
use std::rc::Rc;

fn remaining(model: &mut Model) -> Option<String> {
    model.remaining().map(|remaining| remaining.to_string())
}

#[test]
fn moves_undo_and_redo() {
    let mut model = model("disks=2&mode=play");
    make(&mut model, "AC,AC");
    assert_eq!(
        (state(&model).as_str(), model.rejection.as_deref()),
        ("1/1 AC", Some("disk 2 cannot go on the smaller disk 1"))
    );
    make(&mut model, "AB");
    model.update(Action::Previous);
    assert_eq!((state(&model), remaining(&mut model)), ("1/2 AC".into(), Some("3".into())));
    make(&mut model, "CB,AC,BC");
    assert_eq!((state(&model).as_str(), model.take_events()), ("4/4 CC", vec![Event::Solved]));
}

#[test]
fn hints_lead_to_the_goal_in_the_fewest_moves_in_every_variant() {
    for (settings, detour) in [
        ("disks=4", "AC"),
        ("disks=3&rules=cyclic", "AB,BC,CA"),
        ("disks=5&pegs=4", "AD,AB"),
        ("disks=10&pegs=4", "AD,AB,DB"),
        ("disks=4&pegs=5&rules=adjacent", "AB,BA"),
        ("disks=3&puzzle=bicolour", "AB,BC"),
        ("disks=2&puzzle=double", "AB,AC"),
    ] {
        let mut model = model(&format!("mode=play&{settings}"));
        make(&mut model, detour);
        finish_work(&mut model);
        let fewest: usize = remaining(&mut model).unwrap().parse().unwrap();
        for left in (0..fewest).rev() {
            model.update(Action::Hint);
            let hint = model.hint.unwrap();
            make(&mut model, &format!("{}{}", hint.from, hint.to));
            assert_eq!(remaining(&mut model), Some(left.to_string()), "{settings}");
        }
        assert_eq!(model.position(), *model.puzzle().goal());
    }
}

#[test]
fn a_distance_beyond_the_search_is_not_known() {
    let mut model = model("mode=play&disks=20&pegs=4");
    assert_eq!(remaining(&mut model), Some("289".into()));
    make(&mut model, "AB,BC,CD,AB,BC");
    assert_eq!(remaining(&mut model), None);
    assert_eq!(remaining(&mut crate::support::model("disks=20&pegs=5")), None);
    assert_eq!(remaining(&mut crate::support::model("disks=4&pegs=4&split=4")), Some("9".into()));
}

#[test]
fn finishing_appends_the_shortest_way_and_plays_it() {
    let mut model = model("disks=3&mode=play");
    make(&mut model, "AB");
    model.update(Action::Finish);
    assert_eq!((state(&model).as_str(), model.playback.is_playing()), ("1/8 AAB", true));

    let mut model = crate::support::model("disks=64&mode=play");
    make(&mut model, "AB");
    model.update(Action::Finish);
    assert_eq!((model.options.mode, model.playback.line.length()), (Mode::Watch, &(u64::MAX - 1).into()));
}

#[test]
fn no_switch_of_mode_loses_an_attempt() {
    let mut model = model("disks=3&step=4");
    model.update(Action::SwitchMode(Mode::Play));
    make(&mut model, "BC");
    model.update(Action::SwitchMode(Mode::Watch));
    assert_eq!(state(&model), "4/7 CBB");
    model.update(Action::SwitchMode(Mode::Play));
    assert_eq!(state(&model), "1/1 CBC");

    model.update(Action::SwitchMode(Mode::Watch));
    model.update(Action::Next);
    model.update(Action::SwitchMode(Mode::Play));
    assert_eq!(state(&model), "0/0 CBA");
    model.update(Action::RestoreAttempt);
    assert_eq!(state(&model), "1/1 CBC");
    model.update(Action::StartOver);
    assert_eq!(state(&model), "0/0 AAA");
    model.update(Action::RestoreAttempt);
    assert_eq!(state(&Model::new(model.host, &model.settings())), "1/1 CBC");
}

#[test]
fn an_attempt_waits_for_its_puzzle_to_come_back() {
    let mut model = model("disks=3&mode=play");
    make(&mut model, "AC,AB");
    for other in ["disks=4", "disks=3&rules=cyclic"] {
        set(&mut model, other);
        assert!(!model.has_shelved_attempt(), "{other}");
    }
    set(&mut model, "rules=classic");
    assert_eq!(state(&model), "0/0 AAA");
    model.update(Action::RestoreAttempt);
    assert_eq!(state(&model), "2/2 ABC");
}

#[test]
fn an_exercise_gives_nothing_away() {
    let mut model = model("disks=5&answers=hide");
    model.update(Action::Hint);
    model.update(Action::Finish);
    assert_eq!((state(&model).as_str(), model.hint, model.remaining()), ("0/0 AAAAA", None, None));
    let text = shown("disks=5&answers=hide");
    assert!(["31", "Hint", "Fewest", "hanoi("].iter().all(|secret| !text.contains(secret)), "{text}");
}

#[test]
fn checked_moves_go_on_the_timeline_and_pinning_judges_them_again() {
    let mut model = model("mode=check");
    let submission = Submission::new(String::new(), Rc::new("A -> B\nA -> C\nB -> C\n".into()));
    model.update(Action::Submit { submission, alone: true });
    let verdict = |model: &mut Model| {
        finish_work(model);
        (model.homework.opened().unwrap().report.as_ref().unwrap().verdict.name(), state(model))
    };
    assert_eq!(verdict(&mut model), ("optimal", "3/3 CC".into()));
    model.update(Action::Pin(true));
    assert_eq!(verdict(&mut model), ("unfinished", "3/3 AACC".into()));
    model.update(Action::SwitchMode(Mode::Watch));
    assert_eq!(state(&model), "0/15 AAAA");
}

#[test]
fn editing_the_start_leaves_a_checked_puzzle_for_the_set_one() {
    let mut screen = Screen::new(model("mode=check"));
    let submission = Submission::new(String::new(), Rc::new("A -> B\nA -> C\nB -> C\n".into()));
    screen.handle(Input::EditEnd(Some(End::Start)));
    screen.handle(Input::Do(Action::SwitchMode(Mode::Check)));
    screen.handle(Input::Do(Action::Submit { submission, alone: true }));
    while screen.model.has_work() {
        screen.handle(Input::Do(Action::Work));
    }
    assert_eq!(find_all(&screen.render(), "part", "disk").len(), 2);
    screen.handle(Input::EditEnd(Some(End::Start)));
    assert_eq!(find_all(&screen.render(), "part", "disk").len(), 4);
}
