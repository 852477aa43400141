//! Long texts: read in slices up to the limits, and refused past them.

use crate::is_optimal;
use crate::program::Style;
use hanoi_tower::check::{Brief, Check, MAX_BYTES, Report, Verdict, too_large};
use hanoi_tower::engine::MoveList;
use std::rc::Rc;

/// The report, and the progress after each slice before it.
fn sliced(text: String) -> (Report, Vec<f32>) {
    let (mut check, mut progress) = (Check::new(Rc::new(text), Brief::default()), Vec::new());
    loop {
        match check.advance() {
            Some(report) => return (report, progress),
            None => progress.push(check.progress()),
        }
    }
}

#[test]
fn a_long_solution_is_checked_in_slices() {
    let (report, progress) = sliced(Style::plain("Move disk % from $ to @", 17).solved());
    assert!(is_optimal(&report, 17), "{}", report.message);
    assert!(progress.len() > 10 && progress.is_sorted() && progress.last() <= Some(&1.0));
}

#[test]
fn too_many_bytes_are_refused_at_once() {
    let (report, progress) = sliced(" ".repeat(MAX_BYTES + 1));
    assert_eq!((report.verdict, progress.len()), (Verdict::Unreadable, 0));
    assert!(report.message.contains("64 MB"));
    assert!(too_large(MAX_BYTES).is_none());
}

#[test]
fn too_many_moves_are_refused_without_reading_on() {
    let there_and_back = "A B\nB A\n";
    let (report, _) = sliced(there_and_back.repeat(MoveList::LIMIT / 2));
    assert_eq!((report.verdict, report.moves), (Verdict::Unfinished, MoveList::LIMIT));
    let (report, progress) = sliced(there_and_back.repeat(2 * MoveList::LIMIT));
    assert!(report.message.contains("2,097,152 moves"), "{}", report.message);
    assert!(progress.last() < Some(&0.25));
}
