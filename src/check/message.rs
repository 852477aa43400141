//! The sentences of a report.

use super::Verdict;
use super::pattern::Layout;
use super::transcript::{LEAP, Transcript, UNNAMED};
use crate::engine::{BigUint, Claim, Peg, Position, Puzzle, PuzzleKind, Rules, Unsolvable};
use crate::notation::joined;
use crate::notation::naming::Naming;
use crate::notation::number::{counted, readable};

/// The verdict, and the puzzle that it is for.
pub fn headline(verdict: Verdict, puzzle: &Puzzle, naming: &Naming) -> String {
    let verdict = match verdict {
        Verdict::Optimal => "Optimal",
        Verdict::Solved => "Solved",
        Verdict::Unfinished => "Unfinished",
        _ => "Illegal",
    };
    let (noun, kind) = match puzzle.kind() {
        PuzzleKind::Tower => ("disk", ""),
        PuzzleKind::Double => ("size", " of the double tower"),
        PuzzleKind::Bicolour => ("size", " of the bicolour puzzle"),
        PuzzleKind::TwoStack => ("size", " of the two-stack puzzle"),
    };
    let mut text = format!("{verdict} for {}{kind}", counted(&puzzle.disks().into(), noun));
    let pegs = puzzle.pegs();
    if pegs > 3 {
        text += &format!(" on {pegs} pegs");
    }
    if matches!(puzzle.kind(), PuzzleKind::Tower | PuzzleKind::Double) {
        let place = |position: &Position| match position.tower_peg() {
            Some(peg) => naming.peg(peg),
            None if position.sizes() > 24 || position.sizes() == 0 => "the given position".into(),
            None => format!("position {position}"),
        };
        text += &format!(", from {} to {}", place(puzzle.start()), place(puzzle.goal()));
    }
    text + match *puzzle.rules() {
        rules if rules.is_classic() => ".",
        rules if rules == Rules::cyclic(pegs) => ", under the cyclic rules.",
        rules if rules == Rules::adjacent(pegs) => ", under the adjacent rules.",
        _ => ", under the given rules.",
    }
}

/// The count of legal moves against the best.
pub fn score(
    verdict: Verdict,
    moves: usize,
    best: &Result<(BigUint, Claim), Unsolvable>,
    end: &Position,
    naming: &Naming,
) -> String {
    let count = counted(&moves.into(), "move");
    let mut text = match end.tower_peg() {
        _ if verdict != Verdict::Unfinished => format!(" {count}"),
        Some(peg) => format!(" After {count} the tower is on {}, which is not the goal", naming.peg(peg)),
        None => format!(" After {count} the goal is not reached"),
    };
    text += &match best {
        Ok((best, claim)) => {
            let fewest = if *claim == Claim::Fewest { "the fewest possible" } else { "the fewest known" };
            if verdict == Verdict::Optimal && *best == moves.into() {
                format!(", {fewest}.")
            } else {
                format!("; {fewest} is {}.", readable(best))
            }
        }
        Err(Unsolvable::Unreachable) => "; these rules allow no way to it.".into(),
        Err(_) => "; the fewest possible is not known, as this puzzle is too large to search.".into(),
    };
    text
}

/// The first move that breaks a rule.
pub struct Fault<'a> {
    pub transcript: &'a Transcript,
    pub layout: Layout,
    pub pegs: &'a [Option<Peg>],
    pub index: usize,
}

impl Fault<'_> {
    /// Why the move cannot be made in this position, as a clause.
    pub fn reason(&self, position: &Position, puzzle: &Puzzle, naming: &Naming) -> String {
        let cell = |field| self.transcript.get(self.index, field);
        let named = self.layout.disk.map_or(UNNAMED, cell);
        if named == LEAP {
            return "no single move leads to this position".into();
        }
        let mut ends = [Peg::A; 2];
        for (end, field) in ends.iter_mut().zip([self.layout.from, self.layout.to]) {
            let Some(peg) = self.pegs[usize::from(cell(field))].filter(|peg| peg.index() < puzzle.pegs())
            else {
                let name = self.transcript.spelling(cell(field));
                return format!("there is no peg “{name}”; the pegs are {}", joined(&naming.labels, ", "));
            };
            *end = peg;
        }
        let [from, to] = ends;
        if let Some(top) =
            position.top(from).filter(|&top| named != UNNAMED && naming.disk(top) != usize::from(named))
        {
            let name = self.transcript.spelling(named);
            let Some(index) =
                (0..puzzle.disks()).find(|&index| naming.disk(index as u16 + 1) == usize::from(named))
            else {
                return format!("there is no disk {name}");
            };
            let places = &position.pegs()[index * position.colours()..][..position.colours()];
            return match places.contains(&from) {
                true => format!("disk {name} is under disk {}", naming.disk(top)),
                false => format!("disk {name} is on {}, not on {}", naming.peg(places[0]), naming.peg(from)),
            };
        }
        match position.try_move(puzzle.rules(), from, to) {
            Err(illegal) => naming.reason(illegal, from, to),
            Ok(_) => "this move cannot be made".into(),
        }
    }
}
