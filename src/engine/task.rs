//! What a variant has to say: how a task splits into smaller tasks and single moves.

use super::{BigUint, Move, Peg, PegSet};
use std::ops::Range;

/// What a task does with its disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    /// From a tower on `from` to a tower on `to`.
    Tower,
    /// As `Tower`, in two colours, with extra moves that turn some pairs over.
    Reorder,
    /// From the puzzle's start to a tower on `to`.
    Gather,
    /// From a tower on `from` to the puzzle's goal.
    Spread,
    /// From the puzzle's start to its goal.
    Solve,
}

/// One call of a recursion. It moves the `disks` sizes that follow the `smaller` smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub kind: TaskKind,
    pub smaller: u16,
    pub disks: u16,
    /// Has no meaning for `Gather` and `Solve`.
    pub from: Peg,
    /// Has no meaning for `Spread` and `Solve`.
    pub to: Peg,
    /// The other pegs that a `Tower` or `Reorder` may use.
    pub spare: PegSet,
}

impl Task {
    /// A task on three pegs for the smallest disks. `None` stands for the puzzle's own start or goal.
    #[inline(always)]
    pub(super) fn between(disks: u16, from: Option<Peg>, to: Option<Peg>) -> Task {
        let (kind, from, to) = match (from, to) {
            (Some(from), Some(to)) => (TaskKind::Tower, from, to),
            (None, Some(to)) => (TaskKind::Gather, to, to),
            (Some(from), None) => (TaskKind::Spread, from, from),
            (None, None) => (TaskKind::Solve, Peg::A, Peg::A),
        };
        Task { kind, smaller: 0, disks, from, to, spare: PegSet::first(3).without(from).without(to) }
    }

    /// The peg of the tower that the task starts from, if it starts from one.
    #[inline(always)]
    pub fn source(&self) -> Option<Peg> {
        (!matches!(self.kind, TaskKind::Gather | TaskKind::Solve)).then_some(self.from)
    }

    /// The peg of the tower that the task builds, if it builds one.
    #[inline(always)]
    pub fn target(&self) -> Option<Peg> {
        (!matches!(self.kind, TaskKind::Spread | TaskKind::Solve)).then_some(self.to)
    }

    /// The size of the task's largest disk.
    pub fn largest(&self) -> u16 {
        self.smaller + self.disks
    }

    pub(super) fn sizes(&self) -> Range<usize> {
        self.smaller.into()..self.largest().into()
    }
}

/// One line of a task's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Call(Task),
    Move(Move),
}

impl Part {
    /// The size of the largest disk that the part deals with.
    pub fn largest(&self) -> u16 {
        match self {
            Part::Call(task) => task.largest(),
            Part::Move(single) => single.disk,
        }
    }
}

pub(super) trait Recursion {
    fn root(&self) -> Task;

    /// Appends the parts of a task with at least one disk, calls with no disks included.
    fn split(&self, task: Task, parts: &mut Vec<Part>);

    fn length(&self, task: Task) -> &BigUint;

    /// Whether two tasks on the same disks move each disk equally often.
    fn alike(&self, one: Task, other: Task) -> bool {
        one == other
    }
}
