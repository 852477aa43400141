//! The sentences that say what a picture shows, on screen and to screen readers.

use crate::engine::{BigUint, Claim, Move, Position, Puzzle, PuzzleKind, Rules, Solution, Task, TaskKind};
use crate::model::{Hop, Model};
use crate::notation::joined;
use crate::notation::naming::Naming;
use crate::notation::number::{counted, readable};

/// Longer stacks are told by their ends.
const LONGEST_TOLD_STACK: usize = 12;

pub fn count(number: usize, noun: &str) -> String {
    counted(&number.into(), noun)
}

/// `15 moves, the fewest possible`.
pub fn length(solution: &Solution) -> String {
    format!("{}{}", counted(solution.length(), "move"), claim(solution))
}

pub fn claim(solution: &Solution) -> &'static str {
    match solution.claim() {
        Claim::Fewest => ", the fewest possible",
        Claim::BestKnown => ", the best known, not proven shortest",
        Claim::ChosenSplit => " with the chosen split, more than the best",
        Claim::Given => "",
    }
}

/// The word for these rules in the `rules` setting, or `custom`.
pub fn rules_name(rules: &Rules) -> &'static str {
    let pegs = rules.pegs();
    let named = [
        ("classic", Rules::classic(pegs)),
        ("cyclic", Rules::cyclic(pegs)),
        ("adjacent", Rules::adjacent(pegs)),
    ];
    named.iter().find(|(_, named)| named == rules).map_or("custom", |(name, _)| name)
}

/// A position's letters, cut in the middle when there are more than `most`.
pub fn letters(position: &Position, most: usize) -> String {
    let letters = position.to_string();
    if letters.len() <= most {
        letters
    } else {
        format!("{}…{}", &letters[..most / 2], &letters[letters.len() - most / 2..])
    }
}

/// The task in a sentence with no full stop: `Move 4 disks from A to C`.
pub fn task(puzzle: &Puzzle, naming: &Naming) -> String {
    let end = |position: &Position| {
        position.tower_peg().map_or_else(|| letters(position, 12), |peg| naming.peg(peg))
    };
    let (disks, pairs) = (count(puzzle.disks(), "disk"), count(puzzle.disks(), "pair"));
    let (from, to) = (end(puzzle.start()), end(puzzle.goal()));
    let mut text = match puzzle.kind() {
        _ if puzzle.disks() == 0 => "Move 0 disks".into(),
        PuzzleKind::Tower => format!("Move {disks} from {from} to {to}"),
        PuzzleKind::Double => {
            format!("Move {pairs} of disks from {from} to {to}, keeping the colours in order")
        }
        PuzzleKind::Bicolour => format!("Sort {pairs} of disks by colour, exchanging the largest two"),
        PuzzleKind::TwoStack => format!("Exchange two towers of {disks}"),
    };
    if puzzle.pegs() > 3 {
        text += &format!(" on {} pegs", puzzle.pegs());
    }
    if !puzzle.rules().is_classic() {
        text += &format!(", by the {} rules", rules_name(puzzle.rules()));
    }
    text
}

pub fn moved(Move { disk, from, to }: Move, naming: &Naming, verb: &str) -> String {
    format!("Disk {} {verb} from {} to {}", naming.disk(disk), naming.peg(from), naming.peg(to))
}

fn hopped(hop: &Hop, naming: &Naming, under_way: bool) -> String {
    if hop.moves == BigUint::ONE {
        return moved(
            Move { disk: hop.largest, from: hop.from, to: hop.to },
            naming,
            if under_way { "moves" } else { "moved" },
        );
    }
    let disks = count(usize::from(hop.largest - hop.smallest) + 1, "disk");
    let (from, to, moves) = (naming.peg(hop.from), naming.peg(hop.to), counted(&hop.moves, "move"));
    format!(
        "A block of {disks} {} from {from} to {to}, in {moves}",
        if under_way { "moves" } else { "moved" }
    )
}

/// What the move in the air does, or else what the last one did.
pub fn current_move(model: &Model) -> String {
    match model.playback.flight().filter(|_| model.playback.is_playing()) {
        Some(flight) => hopped(&flight.hop, model.naming(), true),
        None => last_move(model),
    }
}

pub fn last_move(model: &Model) -> String {
    let (playback, naming) = (&model.playback, model.naming());
    let last = playback.hop(false).map(|hop| hopped(&hop, naming, false));
    let last = last.or_else(|| Some(moved(playback.last_move()?, naming, "moved")));
    let solved = playback.step() == playback.line.length() && model.position() == *model.puzzle().goal();
    match (last, solved) {
        (Some(last), true) => last + ". Solved!",
        (Some(last), false) => last,
        (None, true) => "The start is already the goal".into(),
        (None, false) => "The start: no disk has moved yet".into(),
    }
}

/// `Step 3 of 15`.
pub fn progress(model: &Model) -> String {
    format!("Step {} of {}", readable(model.playback.step()), readable(model.playback.line.length()))
}

/// Every peg's disks, from the bottom.
pub fn position(position: &Position, pegs: usize, naming: &Naming) -> String {
    let mut text = String::new();
    for (peg, stack) in crate::engine::Peg::first(pegs).zip(position.stacks(pegs)) {
        let name = |index: usize| {
            let colour =
                ["", "dark ", "light "][(position.colours() - 1) * (usize::from(stack[index].colour) + 1)];
            format!("{colour}{}", naming.disk(stack[index].size))
        };
        let disks = match stack.len() {
            0 => "empty".into(),
            height @ ..=LONGEST_TOLD_STACK => joined(&(0..height).map(name).collect::<Vec<_>>(), ", "),
            height => format!("{}, from {} up to {}", count(height, "disk"), name(0), name(height - 1)),
        };
        text += &format!("Peg {}: {disks}. ", naming.peg(peg));
    }
    text.pop();
    text
}

/// A call as the listings write it: `hanoi(2, B, A, C)`.
pub fn call(task: Task, puzzle: &Puzzle, naming: &Naming) -> String {
    let name = match task.kind {
        TaskKind::Tower if puzzle.kind() == PuzzleKind::Tower => "hanoi",
        TaskKind::Tower => "carry",
        TaskKind::Reorder => "reorder",
        TaskKind::Gather => "gather",
        TaskKind::Spread => "spread",
        TaskKind::Solve => "solve",
    };
    let mut text = format!("{name}({}", task.disks);
    let spare = task.spare.filter(|_| task.source().and(task.target()).is_some());
    for peg in task.source().into_iter().chain(task.target()).chain(spare) {
        text += ", ";
        text += &naming.peg(peg);
    }
    text + ")"
}
