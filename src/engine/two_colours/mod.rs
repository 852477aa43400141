//! One recursion for all two-colour puzzles, from any position.

mod choices;
mod plan;
mod routes;

use super::task::Recursion;
use super::{BigUint, Move, Part, Peg, Puzzle, Task, TaskKind};
use plan::Level;
use routes::Hop;

const PLAIN_CARRY: [Hop; 4] = [
    Hop::Carry(Peg::A, Peg::C),
    Hop::Move(Peg::A, Peg::B),
    Hop::Move(Peg::A, Peg::B),
    Hop::Carry(Peg::C, Peg::B),
];

pub(super) struct TwoColours {
    levels: Vec<Level>,
    /// By size, then by kind of task.
    lengths: Vec<[BigUint; 5]>,
}

impl TwoColours {
    pub fn new(puzzle: &Puzzle) -> TwoColours {
        let (start, goal) = (puzzle.start(), puzzle.goal());
        let sizes = (1..=puzzle.disks()).rfind(|&size| start.pair(size) != goal.pair(size)).unwrap_or(0);
        let mut recursion =
            TwoColours { levels: plan::plan(start, goal, sizes), lengths: vec![Default::default()] };
        let mut parts = Vec::new();
        for size in 1..=sizes {
            use TaskKind::{Gather, Reorder, Solve, Spread, Tower};
            let lengths = [Tower, Reorder, Gather, Spread, Solve].map(|kind| {
                parts.clear();
                recursion.split(
                    Task { kind, ..Task::between(size as u16, Some(Peg::A), Some(Peg::B)) },
                    &mut parts,
                );
                parts.iter().fold(BigUint::ZERO, |sum, part| match part {
                    Part::Call(task) => sum + recursion.length(*task),
                    Part::Move(_) => sum + 1u32,
                })
            });
            recursion.lengths.push(lengths);
        }
        recursion
    }
}

impl Recursion for TwoColours {
    fn root(&self) -> Task {
        Task::between(self.levels.len() as u16 - 1, None, None)
    }

    fn split(&self, task: Task, parts: &mut Vec<Part>) {
        let disk = task.disks;
        let level = &self.levels[usize::from(disk)];
        let carries = |hops: &[Hop]| hops.iter().any(|hop| matches!(hop, Hop::Carry(..)));
        // The smaller disks' special carry lies inside this size's own, or else is the first there is.
        let (hops, holds_special): (&[Hop], bool) = match task.kind {
            TaskKind::Tower => (&PLAIN_CARRY, false),
            TaskKind::Reorder => (&level.carry, true),
            TaskKind::Gather | TaskKind::Solve => (&level.gather, level.carry.is_empty()),
            TaskKind::Spread => (&level.spread, level.carry.is_empty() && !carries(&level.gather)),
        };
        let lengths = &self.lengths[usize::from(disk) - 1];
        let mut special =
            holds_special && lengths[TaskKind::Reorder as usize] != lengths[TaskKind::Tower as usize];
        let is_carry = task.source().and(task.target()).is_some();
        let place = |peg: Peg| {
            if is_carry { [task.from, task.to, task.from.third(task.to)][peg.index()] } else { peg }
        };
        let smaller = |from, to| Task::between(disk - 1, from, to);

        if task.source().is_none() {
            parts.push(Part::Call(smaller(None, level.next.map(|next| next.gather_on))));
        }
        for &hop in hops {
            parts.push(match hop {
                Hop::Move(from, to) => Part::Move(Move { disk, from: place(from), to: place(to) }),
                Hop::Carry(from, to) => {
                    let kind = if std::mem::take(&mut special) { TaskKind::Reorder } else { TaskKind::Tower };
                    Part::Call(Task { kind, ..smaller(Some(place(from)), Some(place(to))) })
                }
            });
        }
        if task.target().is_none() {
            parts.push(Part::Call(smaller(level.next.map(|next| next.spread_from), None)));
        }
    }

    fn length(&self, task: Task) -> &BigUint {
        &self.lengths[usize::from(task.disks)][task.kind as usize]
    }

    fn alike(&self, one: Task, other: Task) -> bool {
        one.kind == other.kind
    }
}

#[cfg(test)]
mod tests;
