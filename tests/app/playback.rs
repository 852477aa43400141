//! Time, passed in by hand.

use crate::support::*;
use hanoi_tower::model::{Action, Event, Model};
use hanoi_tower::scene::words;

fn run(model: &mut Model, milliseconds: usize) {
    (0..milliseconds / 10).for_each(|_| model.update(Action::Tick(10.0)));
}

#[test]
fn the_step_changes_when_the_disk_lands() {
    let mut model = model("disks=2&speed=2&autoplay");
    run(&mut model, 490);
    assert_eq!(
        (state(&model).as_str(), words::current_move(&model).as_str()),
        ("0/3 AA", "Disk 1 moves from A to B")
    );
    run(&mut model, 10);
    assert_eq!(state(&model), "1/3 AB");
    run(&mut model, 1000);
    assert_eq!((state(&model).as_str(), model.playback.is_moving()), ("3/3 CC", false));
    assert_eq!(model.take_events(), [Event::Play, Event::Pause, Event::Ended]);
}

#[test]
fn pausing_sends_the_disk_back_and_then_rests() {
    let mut model = model("speed=1&autoplay");
    run(&mut model, 1900);
    model.update(Action::Pause);
    assert!(model.playback.flight().is_some());
    run(&mut model, 500);
    assert_eq!((state(&model).as_str(), model.playback.is_moving()), ("1/15 AAAB", false));
}

#[test]
fn speed_is_exact_at_any_size() {
    let mut model = model("disks=64&speed=2^60&autoplay");
    run(&mut model, 8000);
    assert_eq!(*model.playback.step(), (1u64 << 63).into());
}

#[test]
fn a_loop_stays_in_its_range() {
    let mut model = model("range=3..5&speed=10&loop&autoplay");
    let steps = [(); 5].map(|()| {
        run(&mut model, 100);
        model.playback.step().to_string()
    });
    assert_eq!(steps, ["4", "5", "3", "4", "5"]);
}

#[test]
fn a_tab_that_wakes_does_not_leap() {
    let mut model = model("speed=4&autoplay");
    model.update(Action::Tick(3_600_000.0));
    assert_eq!(state(&model), "1/15 AAAB");
}

#[test]
fn reduced_motion_has_no_flights() {
    let mut model = model("");
    model.update(Action::ReduceMotion(true));
    model.update(Action::Next);
    model.update(Action::Play);
    run(&mut model, 300);
    assert_eq!((state(&model).as_str(), model.playback.flight()), ("1/15 AAAB", None));
}

#[test]
fn depth_tells_the_solution_in_blocks_both_ways() {
    for (depth, stops) in [(1, &[15, 16, 31][..]), (2, &[7, 8, 15, 16, 23, 24, 31])] {
        let mut model = model(&format!("disks=5&depth={depth}"));
        for &stop in stops {
            model.update(Action::Next);
            assert_eq!(*model.playback.step(), (stop as u32).into());
        }
        for &stop in stops.iter().rev().skip(1) {
            model.update(Action::Previous);
            assert_eq!(*model.playback.step(), (stop as u32).into());
        }
    }
}
