//! The settings table: defaults, refusals, and what a change keeps or drops.

use crate::support::*;
use hanoi_tower::model::{Action, Controls, Host, Model, Name, Status, View};

#[test]
fn settings_give_these_states() {
    for (settings, expected) in [
        ("", "0/15 AAAA"),
        ("DISKS= 3 &Step=END&utm_source=mail", "7/7 CCC"),
        ("disks=0", "0/0 "),
        ("disks=2&from=c&step=end", "3/3 AA"),
        ("disks=2&to=A", "0/3 CC"),
        ("disks=2&from=B&to=B", "0/0 BB"),
        ("start=b a a&goal=ABB&step=1", "1/5 CAA"),
        ("goal=CB&step=end", "2/2 CB"),
        ("start=AB&goal=BA&route=2&step=1", "1/3 CB"),
        ("disks=8&pegs=4&split=7", "0/129 AAAAAAAA"),
        ("disks=2&rules=ab; b->c\nCA", "0/7 AA"),
        ("disks=1&puzzle=Bicolor", "0/3 BA"),
        ("disks=3&range=2..5", "2/7 ABC"),
        ("disks=3&range=2..50&mode=play", "0/0 AAA"),
        ("disks=3&moves=ac, AB&step=end", "2/2 ABC"),
        ("disks=3&mode=play&step=4", "0/0 CBB"),
        ("disks=3&takeover=4&moves=BC&step=1", "1/1 CBC"),
        ("disks=3&answers=hide", "0/0 AAA"),
        ("disks=10&pegs=4&rules=adjacent", "0/342 AAAAAAAAAA"),
    ] {
        let model = model(settings);
        assert_eq!((state(&model).as_str(), model.error()), (expected, None), "{settings}");
        assert_eq!(state(&crate::support::model(&link(&model))), expected, "{settings}");
    }
}

fn link(model: &Model) -> String {
    model.settings().given().map(|(name, value)| format!("{}={value}&", name.text())).collect()
}

#[test]
fn a_refusal_begins_with_the_setting_and_names_what_it_contradicts() {
    for (settings, words) in [
        ("disks=1001", "disks 1,000"),
        ("disks=", "disks"),
        ("pegs=2", "pegs 3 10"),
        ("rules=AA", "rules cyclic"),
        ("rules=AB,BD", "rules pegs"),
        ("rules=AB", "rules unreachable"),
        ("from=D", "from pegs"),
        ("start=AXA", "start"),
        ("disks=3&start=AB", "disks start"),
        ("start=AB&goal=ABC", "start goal"),
        ("start=AB&from=A", "start from"),
        ("puzzle=double&pegs=4", "puzzle pegs"),
        ("puzzle=bicolour&start=AB", "puzzle start"),
        ("route=2", "route"),
        ("split=2", "split pegs"),
        ("pegs=4&split=5", "split disks"),
        ("disks=13&pegs=4&rules=cyclic", "disks 12"),
        ("step=16", "step 15"),
        ("step=9&range=2..5", "step range"),
        ("range=5..2", "range"),
        ("mode=play&range=5..2", "range"),
        ("mode=play&range=soon", "range"),
        ("moves=AC,AC", "moves 2"),
        ("moves=AC,A", "moves"),
        ("takeover=16&moves=AC", "takeover"),
        ("views=towers,pie", "views counting"),
        ("speed=0", "speed 0.1"),
        ("labels=a,b", "labels pegs"),
        ("labels=a,a,b", "labels different"),
        ("numbering=2", "numbering"),
        ("depth=0", "depth"),
    ] {
        let model = model(settings);
        let message = model.error().unwrap_or_else(|| panic!("{settings} was taken"));
        assert_eq!(Name::blamed_by(message).map(Name::text), words.split(' ').next(), "{message}");
        assert!(words.split(' ').all(|word| message.contains(word)), "{settings}: {message}");
    }
}

#[test]
fn an_attempt_opens_whatever_its_range() {
    for (range, is_good) in [("25%..6", true), ("2..50", true), ("5..2", false), ("soon", false)] {
        let model = model(&format!("disks=3&mode=play&moves=AC,AB&step=2&range={range}"));
        assert!(model.is_ready(), "{range}");
        assert_eq!(state(&model), "2/2 ABC");
        assert_eq!(model.given(Name::Range).is_some(), is_good, "{range}");
        assert_eq!(model.error().and_then(Name::blamed_by).is_none(), is_good, "{range}");
    }
}

#[test]
fn hosts_have_their_own_defaults() {
    let defaults = |host, text| {
        let options = Model::new(host, &settings(text)).options;
        (options.controls, options.views.len(), options.views.contains(&View::Graph))
    };
    assert_eq!(defaults(Host::Page, ""), (Controls::Full, 5, true));
    assert_eq!(defaults(Host::Page, "embed=false"), (Controls::Full, 5, true));
    assert_eq!(defaults(Host::Page, "embed"), (Controls::Playback, 2, true));
    assert_eq!(defaults(Host::Element, ""), (Controls::Playback, 2, true));
}

#[test]
fn a_new_puzzle_drops_earlier_steps_but_other_changes_keep_them() {
    let mut model = model("disks=3&step=5&range=1..6");
    set(&mut model, "disks=3&to=c&theme=dark&speed=2");
    assert_eq!(state(&model), "5/7 CBA");
    set(&mut model, "disks=2");
    assert_eq!((state(&model).as_str(), model.given(Name::Range)), ("0/3 AA", None));
    set(&mut model, "step=31&disks=5");
    assert_eq!(state(&model), "31/31 CCCCC");
}

#[test]
fn a_bad_attribute_can_be_mended_without_losing_the_step() {
    let mut model = model("step=5");
    set(&mut model, "speed=slow");
    model.update(Action::Next);
    assert!(!model.is_ready());
    set(&mut model, "speed=1");
    assert_eq!((state(&model).as_str(), model.error()), ("5/15 ABCA", None));
}

#[test]
fn a_bad_typed_value_leaves_the_puzzle_as_it_was() {
    let mut model = model("disks=3&step=5");
    for action in [
        Action::Edit(Name::Disks, Some("many".into())),
        Action::Edit(Name::Rules, Some("AB".into())),
        Action::TypeStep("8".into()),
    ] {
        model.update(action);
        assert!(model.error().is_some() && model.is_ready());
        assert_eq!((state(&model).as_str(), link(&model).as_str()), ("5/7 CBA", "disks=3&step=5&"));
    }
}

#[test]
fn one_word_of_the_sentence_never_contradicts_the_rest() {
    for (settings, name, value, expected) in [
        ("start=BAA&goal=ABB", Name::Disks, "2", "0/3 AA"),
        ("start=BAA", Name::From, "A", "0/7 AAA"),
        ("disks=2&from=A&to=C", Name::From, "C", "0/3 CC"),
        ("disks=2&pegs=5&to=E&split=1&labels=a,b,c,d,e", Name::Pegs, "3", "0/3 AA"),
        ("disks=1&pegs=4&rules=cyclic", Name::Puzzle, "double", "0/3 AA"),
        ("disks=4&goal=CCCB", Name::Start, "BA", "0/2 BA"),
    ] {
        let mut model = model(settings);
        model.update(Action::Edit(name, Some(value.into())));
        assert_eq!((state(&model).as_str(), model.error()), (expected, None), "{settings}");
    }
}

#[test]
fn a_search_gives_way_to_new_settings_and_can_be_cancelled() {
    let mut model = Model::new(Host::Page, &settings("disks=11&pegs=4&rules=adjacent&step=7"));
    model.update(Action::Work);
    assert!(matches!(&model.status, Status::Searching(search) if search.visited() > 0));
    model.update(Action::CancelWork);
    assert!(!model.has_work() && model.error().is_some());
    model.update(Action::Set(Vec::new()));
    finish_work(&mut model);
    assert!(state(&model).starts_with("7/449"));
    set(&mut model, "disks=12");
    set(&mut model, "disks=2");
    assert_eq!((model.has_work(), state(&model).as_str()), (false, "0/10 AA"));
}

#[test]
fn no_text_makes_the_parser_panic() {
    const PIECES: [&str; 24] = [
        "0", "1", "3", "9999", "A", "b", "C", "J", ",", " ", ".", "..", "^", "-", "+", "e", "%", "0x", "end",
        "é", "𝟡", "\n", "<", "cyclic",
    ];
    let (mut random, names): (_, Vec<_>) = (fastrand::Rng::with_seed(5), Name::all().collect());
    let mut taken = 0;
    for _ in 0..40_000 {
        let mut given = settings("");
        for _ in 0..random.usize(1..3) {
            let value = (0..random.usize(0..5)).map(|_| PIECES[random.usize(..PIECES.len())]).collect();
            given.set(names[random.usize(..names.len())], Some(value));
        }
        match Model::new(Host::Element, &given).error() {
            Some(message) => assert!(Name::blamed_by(message).is_some(), "{message}"),
            None => taken += 1,
        }
    }
    assert!(taken > 1000);
}
