//! Wrong homework never passes, whichever line is at fault.

use crate::program::{Style, solution};
use crate::{Misjudged, check, check_with, given};
use fastrand::Rng;
use hanoi_tower::check::Verdict;
use hanoi_tower::model::assignment::Assignment;

/// Spoils the first line, the last and one between, in outputs of many styles.
fn assert_never_passes(spoil: impl Fn(&mut Vec<String>, usize, &mut Rng)) {
    let (mut random, mut misjudged) = (Rng::with_seed(3), Misjudged::default());
    for _ in 0..1000 {
        let style = Style::random(&mut random, 3);
        let clean = style.lines(&solution(style.disks));
        for index in [0, random.usize(1..clean.len() - 1), clean.len() - 1] {
            let mut lines = clean.clone();
            spoil(&mut lines, index, &mut random);
            // Without its middle move, the list is a true if long solution for one disk fewer.
            let disks = (index == clean.len() / 2).then_some(style.disks);
            let report =
                check_with(&style.framed(&lines), given(Assignment { disks, ..Assignment::default() }));
            let passes = matches!(report.verdict, Verdict::Optimal | Verdict::Solved);
            let near = lines[index.saturating_sub(1)..].join("\n");
            misjudged.unless(!passes, &format!("{index}: {}{near}", style.frame.0), &report);
        }
    }
    misjudged.assert_none();
}

#[test]
fn a_dropped_line_never_passes() {
    assert_never_passes(|lines, index, _| drop(lines.remove(index)));
}

#[test]
fn a_doubled_line_never_passes() {
    assert_never_passes(|lines, index, _| lines.insert(index, lines[index].clone()));
}

#[test]
fn swapped_lines_never_pass() {
    assert_never_passes(|lines, index, _| lines.swap(index, index.max(1) - 1 + usize::from(index == 0)));
}

#[test]
fn a_line_cut_in_half_never_passes() {
    assert_never_passes(|lines, index, _| {
        lines[index] = lines[index].chars().take(lines[index].chars().count() / 2).collect();
    });
}

#[test]
fn a_line_cut_short_among_the_moves_is_named() {
    let mut misjudged = Misjudged::default();
    for wording in
        ["Move disk % from $ to @", "Step #: move disk % from $ to @", "Przenieś krążek % z $ na @"]
    {
        let style = Style::plain(wording, 3);
        let mut lines = style.lines(&solution(3));
        lines[3].pop();
        while lines[3].split_whitespace().count() > 2 {
            let report = check(&style.framed(&lines));
            misjudged.unless(report.line == Some(4), &lines[3], &report);
            lines[3].pop();
        }
    }
    misjudged.assert_none();
}

#[test]
fn a_garbled_extra_move_is_not_skipped() {
    let mut misjudged = Misjudged::default();
    for (wording, extras) in [
        (
            "Move disk % from $ to @",
            &[
                "Move disk 1 from A to",
                "Move disk 1 from  to C",
                "Move disk  from A to C",
                "Move disk 0 from A to C",
                "Move disk -1 from A to C",
                "Move disk 1 from A to undefined",
                "Move disk 1 from None to None",
                "Move disk 1 from A to ?",
                "Mvoe disk 1 from A to C",
                "Move disk 1 from A to C to B",
            ][..],
        ),
        ("$ -> @", &["A ->", "-> C", "A -> null", "A -> A", "A -> 7", "A -> B -> C"]),
        ("#,%,$,@", &["NaN,1,A,C", "1,NaN,A,C"]),
        ("% $ @", &["1 A", "1 A A", "0 A C", "1 A undefined"]),
    ] {
        let style = Style::plain(wording, 3);
        for (extra, index) in extras.iter().flat_map(|extra| [0, 3, 7].map(|index| (extra, index))) {
            let mut lines = style.lines(&solution(3));
            lines.insert(index, extra.to_string());
            let report = check(&style.framed(&lines));
            let is_refused = matches!(report.verdict, Verdict::Illegal | Verdict::Unreadable);
            misjudged.unless(is_refused, &format!("{index}: {extra}"), &report);
        }
    }
    misjudged.assert_none();
}

#[test]
fn a_fault_is_found_among_lines_that_repeat() {
    let style = Style { line_end: "\r\n", ..Style::plain("Move disk % from $ to @", 12) };
    for (spoilt, verdict) in [
        ("Move disk 1 from A to Cx", Verdict::Illegal),
        ("Move disk 11 from A to C", Verdict::Illegal),
        ("Move disk 1 from A to", Verdict::Unreadable),
    ] {
        let mut lines = style.lines(&solution(12));
        lines[4000] = spoilt.into();
        let report = check(&style.framed(&lines));
        assert_eq!((report.verdict, report.line), (verdict, Some(4001)), "{}", report.message);
    }
}

#[test]
fn a_position_that_no_move_leads_to_is_illegal() {
    let text = crate::samples::read("states-not-moves.txt");
    for (spoilt, line) in
        [(text.replace("[3] [2] [1]\n", ""), 3), (text.replace("[3] [2, 1]", "[3] [1, 2]"), 4)]
    {
        let report = check(&spoilt);
        assert_eq!((report.verdict, report.line), (Verdict::Illegal, Some(line)), "{}", report.message);
    }
}

#[test]
fn a_header_binds_its_columns_and_a_damaged_row_hides_no_other() {
    for text in ["to,from\nA,B\nA,C\nB,C", "move,disk,from,to\ninf,1,A,B\n2,2,A,C\n3,1,C,B"] {
        let report = crate::check_with(text, crate::model("from=A").brief());
        assert!(!["optimal", "solved"].contains(&report.verdict.name()), "{text}: {}", report.message);
        assert_ne!(crate::check(text).verdict.name(), "optimal", "{text}");
    }
}
