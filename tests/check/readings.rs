//! Choosing among readings, ambiguity, and what the report shows of them.

use crate::program::Style;
use crate::{check, check_with, is_optimal, model};
use hanoi_tower::check::{Brief, Verdict};

#[test]
fn readings_that_disagree_are_ambiguous_until_one_is_chosen() {
    // The disk may be the first number or the last.
    let text = "1 2 3\n";
    let report = check(text);
    assert!(report.message.starts_with("The text is ambiguous."), "{}", report.message);
    assert_eq!((report.verdict, report.reading), (Verdict::Unreadable, None));
    let reading = report.readings.iter().position(|it| it.starts_with("disk, from, to; disks from 1"));
    let chosen = check_with(text, Brief { reading, ..Brief::default() });
    assert_eq!((chosen.verdict, chosen.reading), (Verdict::Optimal, reading));
}

#[test]
fn the_user_may_correct_the_reading() {
    let text = Style::plain("@ $", 3).solved();
    let report = check(&text);
    let verdicts: Vec<_> = (0..report.readings.len())
        .map(|index| {
            let corrected = check_with(&text, Brief { reading: Some(index), ..Brief::default() });
            assert_eq!((corrected.reading, &corrected.readings), (Some(index), &report.readings));
            corrected.verdict
        })
        .collect();
    assert_eq!(verdicts, [Verdict::Illegal, Verdict::Optimal]);
}

#[test]
fn words_come_before_legality() {
    let report = check(&Style::plain("Move disk % from @ to $", 3).solved());
    assert_eq!((report.verdict, report.line), (Verdict::Illegal, Some(2)), "{}", report.message);
}

#[test]
fn the_reading_and_the_ignored_lines_are_shown() {
    let style = Style { smallest: Some(0), frame: ("Hanoi\n\n", "Bye\n"), ..Style::plain("% $ @", 3) };
    let report = check(&style.solved());
    assert!(is_optimal(&report, 3));
    assert_eq!(report.readings[report.reading.unwrap()], "disk, from, to; disks from 0; pegs A, B, C");
    assert_eq!(report.ignored, [(1, "Hanoi".into()), (10, "Bye".into())]);
}

#[test]
fn a_longer_solution_names_its_first_detour() {
    let report = check("A -> B\nA -> C\nB -> A\nA -> C\n");
    assert_eq!(report.message, "Solved for 2 disks, from A to C. 4 moves; the fewest possible is 3.");
    assert_eq!(report.replay.unwrap().first_detour, Some(3));
}

#[test]
fn a_fault_is_explained() {
    for (last, reason) in [
        ("3 from A to C", "disk 3 is under disk 2"),
        ("2 from A to C", "disk 2 cannot go on the smaller disk 1"),
        ("1 from A to B", "disk 1 is on C, not on A"),
        ("2 from B to A", "peg B is empty"),
    ] {
        let report =
            check_with(&format!("Move disk 1 from A to C\nMove disk {last}\n"), model("disks=3").brief());
        assert!(report.message.ends_with(&format!("Line 2: {reason}.")), "{}", report.message);
    }
}

#[test]
fn prose_holds_no_moves() {
    for text in
        ["", " \n\n", "7\n", "Segmentation fault (core dumped)", "Enter the number of disks: 3\nTotal: 7\n"]
    {
        let report = check(text);
        assert!(report.message.starts_with("No moves"), "{text}: {}", report.message);
    }
}
