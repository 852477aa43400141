//! Output in many wordings: right when it is clean, and faulted on the very line when it is not.

use crate::program::{Move, PEG_NAMES, Style, WORDINGS, solution};
use crate::{Misjudged, check, is_optimal};
use fastrand::Rng;
use hanoi_tower::check::Verdict;

fn assert_optimal(cases: impl Iterator<Item = (String, usize)>) {
    let mut misjudged = Misjudged::default();
    for (text, disks) in cases {
        let report = check(&text);
        misjudged.unless(is_optimal(&report, disks), &text, &report);
    }
    misjudged.assert_none();
}

#[test]
fn every_wording_is_read_with_every_set_of_names() {
    let styles = |&wording| PEG_NAMES.iter().map(move |&pegs| Style { pegs, ..Style::plain(wording, 3) });
    assert_optimal(WORDINGS.iter().flat_map(styles).map(|style| (style.solved(), 3)));
}

#[test]
fn one_and_two_disks_are_read_in_every_wording() {
    let styles = WORDINGS.iter().flat_map(|wording| [1, 2].map(|disks| Style::plain(wording, disks)));
    assert_optimal(styles.map(|style| (style.solved(), style.disks)));
}

#[test]
fn a_lone_move_is_read_where_the_words_show_it() {
    let texts = [
        "Enter the number of disks: Move disk 1 from A to C",
        "How many disks? 1 -> 3",
        "Move disk 1 from Oak to Fir",
        "Towers of Hanoi\nA to C\n",
    ];
    assert_optimal(texts.into_iter().map(|text| (text.into(), 1)));
}

#[test]
fn headings_are_not_moves() {
    let headings = [
        "Move the tower from A to C\n",
        "Moving 3 disks from A to C\n",
        "Pegs: A, B, C\n",
        "Step Disk From To\n",
        "n = 3\n",
        "Anzahl: ",
        "3\n7\n",
    ];
    let mut cases = Vec::new();
    for wording in ["Move disk % from $ to @", "$ -> @", "# % $ @"] {
        cases.extend(headings.map(|heading| (heading.to_owned() + &Style::plain(wording, 3).solved(), 3)));
    }
    assert_optimal(cases.into_iter());
}

#[test]
fn clean_output_is_optimal() {
    let mut random = Rng::with_seed(1);
    let styles = (0..5000).map(|_| Style::random(&mut random, 2));
    assert_optimal(styles.map(|style| (style.solved(), style.disks)));
}

#[test]
fn a_planted_fault_is_found_on_its_line() {
    let (mut random, mut misjudged) = (Rng::with_seed(2), Misjudged::default());
    for _ in 0..5000 {
        let style = Style::random(&mut random, 3);
        let mut moves = solution(style.disks);
        // Every second move is of a larger disk, and its other target holds the smallest.
        let index = 1 + 2 * random.usize(..moves.len() / 2);
        let Move { from, to, .. } = moves[index];
        moves[index].to = 3 - from - to;
        let text = style.print(&moves);
        let report = check(&text);
        let wanted = (Verdict::Illegal, Some(index + 1), Some(style.line_of(index)));
        misjudged.unless((report.verdict, report.bad_move, report.line) == wanted, &text, &report);
    }
    misjudged.assert_none();
}

#[test]
fn all_moves_may_stand_on_one_line() {
    let mut cases = Vec::new();
    for (open, wording, line_end, close) in [
        ("", "$->@", " ", ""),
        ("", "$ -> @", ", ", ""),
        ("Moves: ", "$-@", "; ", ""),
        ("[", "($, @)", ", ", "]"),
        ("moves = [", "[%, $, @]", ", ", "]"),
        ("[", "{\"disk\":%,\"from\":\"$\",\"to\":\"@\"}", ",", "]"),
        ("", "Move disk % from $ to @", "", ""),
        ("Number of disks: ", "Move disk % from $ to @.", " ", " Done."),
    ] {
        for (&pegs, disks) in PEG_NAMES[..4].iter().flat_map(|pegs| [2, 3, 4, 8].map(|disks| (pegs, disks))) {
            let style = Style { pegs, line_end, frame: (open, ""), ..Style::plain(wording, disks) };
            cases.push((style.solved().trim_end().to_owned() + close, disks));
        }
    }
    assert_optimal(cases.into_iter());
}

#[test]
fn call_traces_are_ignored() {
    fn trace(call: &str, style: &Style, disk: usize, [from, to, via]: [usize; 3], text: &mut String) {
        if disk > 0 {
            let [source, target, spare] = [from, to, via].map(|peg| style.pegs[peg]);
            let call_line = call.replace('%', &disk.to_string()).replace('$', source).replace('@', target);
            *text += &format!("{}{}\n", " ".repeat(style.disks - disk), call_line.replace('~', spare));
            trace(call, style, disk - 1, [from, via, to], text);
            *text += &style.print(&[Move { disk, from, to }]);
            trace(call, style, disk - 1, [via, to, from], text);
        }
    }
    let mut cases = Vec::new();
    for call in ["hanoi(%, $, @, ~)", "Calling solve(n=%, from=$, to=@, via=~)", "-> tower(%, '$', '~', '@')"]
    {
        for wording in ["Move disk % from $ to @", "$ -> @", "Mover disco % de $ a @"] {
            for (pegs, disks) in [(0, 1), (0, 3), (2, 3), (7, 4), (0, 6)] {
                let style = Style { pegs: PEG_NAMES[pegs], ..Style::plain(wording, disks) };
                let mut text = String::new();
                trace(call, &style, disks, [0, 2, 1], &mut text);
                cases.push((text, disks));
            }
        }
    }
    assert_optimal(cases.into_iter());
}

#[test]
fn positions_are_read_with_or_without_the_moves() {
    let mut cases = Vec::new();
    for layout in ["1 2 3\n", "{'A': 1, 'B': 2, 'C': 3}\n", "A: 1\nB: 2\nC: 3\n\n", "[1, 2, 3]\n"] {
        for (disks, shows_moves) in [(2, false), (3, false), (3, true), (6, false), (6, true)] {
            let style = Style::plain("Move disk % from $ to @", disks);
            let mut stacks = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
            let position = |stacks: &[Vec<usize>; 3]| -> String {
                let fill = |c: char| {
                    c.to_digit(10).map_or(c.into(), |peg| format!("{:?}", stacks[peg as usize - 1]))
                };
                layout.chars().map(fill).collect()
            };
            let mut text = position(&stacks);
            for single in solution(disks) {
                stacks[single.from].pop();
                stacks[single.to].push(single.disk);
                text.extend(shows_moves.then(|| style.print(&[single])));
                text += &position(&stacks);
            }
            cases.push((text, disks));
        }
    }
    assert_optimal(cases.into_iter());
}

#[test]
fn the_base_case_may_have_words_of_its_own() {
    let style = Style::plain("Move disk % from $ to @", 4);
    let reworded = ["Move the top disk from", "Move disk 1 directly from", "move disc 1 from"];
    assert_optimal(reworded.iter().map(|words| (style.solved().replace("Move disk 1 from", words), 4)));
}

#[test]
fn a_letter_joined_to_a_number_is_a_title() {
    assert!(crate::is_optimal(&crate::check("D1: T1 -> T2\nD2: T1 -> T3\nD1: T2 -> T3"), 2));
}
