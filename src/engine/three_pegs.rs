//! The shortest solution on three pegs, for any rules, start and goal.
//!
//! The largest disk out of place goes to its peg straight or by way of the third. Before each of its
//! moves the smaller disks gather on the peg that the move leaves alone.

use super::task::Recursion;
use super::{BigUint, Move, Part, Peg, Puzzle, Task};

/// A tower on a peg, or `None` for the puzzle's own start or goal.
type End = Option<Peg>;

const ENDS: [End; 4] = [Some(Peg::A), Some(Peg::B), Some(Peg::C), None];

#[derive(Clone, Default)]
struct Best {
    /// `None` when the task is impossible.
    length: Option<BigUint>,
    detour: bool,
}

pub(super) struct ThreePegs {
    puzzle: Puzzle,
    /// How many of the smallest disks stand in one tower, at the start and in the goal.
    stacked: [usize; 2],
    /// By number of disks, then by source and target.
    best: Vec<[Best; 16]>,
    symmetric: bool,
    root: Task,
}

impl ThreePegs {
    /// `None` when the goal cannot be reached.
    pub fn new(puzzle: &Puzzle) -> Option<ThreePegs> {
        let stacked = [puzzle.start().pegs(), puzzle.goal().pegs()]
            .map(|pegs| pegs.iter().take_while(|&&peg| peg == pegs[0]).count());
        let mut recursion = ThreePegs {
            puzzle: puzzle.clone(),
            stacked,
            best: vec![Default::default(); puzzle.disks() + 1],
            symmetric: puzzle.rules().is_classic(),
            root: Task::between(0, None, None),
        };
        recursion.root = recursion.task(puzzle.disks() as u16, None, None);
        let mut parts = Vec::new();
        for disks in 0..=recursion.root.disks {
            for slot in 0..16 {
                let task = Task::between(disks, ENDS[slot / 4], ENDS[slot % 4]);
                if recursion.task(disks, task.source(), task.target()) == task || disks == 0 {
                    recursion.best[usize::from(disks)][slot] = recursion.choose(task, &mut parts);
                }
            }
        }
        recursion.entry(recursion.root).length.is_some().then_some(recursion)
    }

    /// Whether the classic rules give two shortest solutions.
    pub fn has_two_routes(&self) -> bool {
        let cost = |detour| self.cost(self.root, detour, &mut Vec::new());
        self.symmetric && self.root.disks > 0 && cost(false) == cost(true)
    }

    /// Takes the shortest solution in which the largest disk moves twice.
    pub fn take_second_route(&mut self) {
        self.best[usize::from(self.root.disks)][slot(self.root)].detour = true;
    }

    /// The task, less the largest disks that are in place, and with an end that is a tower named as one.
    #[inline(always)]
    fn task(&self, mut disks: u16, from: End, to: End) -> Task {
        if from.is_some() && to.is_some() {
            return Task::between(if from == to { 0 } else { disks }, from, to);
        }
        while disks > 0 && matches!(self.largest_ends(disks, from, to), (source, target) if source == target)
        {
            disks -= 1;
        }
        let tower =
            |stacked: usize, pegs: &[Peg]| pegs.first().copied().filter(|_| usize::from(disks) <= stacked);
        let from = from.or(tower(self.stacked[0], self.puzzle.start().pegs()));
        Task::between(disks, from, to.or(tower(self.stacked[1], self.puzzle.goal().pegs())))
    }

    #[inline(always)]
    fn largest_ends(&self, disks: u16, from: End, to: End) -> (Peg, Peg) {
        let index = usize::from(disks) - 1;
        (
            from.unwrap_or_else(|| self.puzzle.start().pegs()[index]),
            to.unwrap_or_else(|| self.puzzle.goal().pegs()[index]),
        )
    }

    #[inline(always)]
    fn entry(&self, task: Task) -> &Best {
        &self.best[usize::from(task.disks)][slot(task)]
    }

    fn choose(&self, task: Task, parts: &mut Vec<Part>) -> Best {
        if task.disks == 0 {
            return Best { length: Some(BigUint::ZERO), detour: false };
        }
        let straight = self.cost(task, false, parts);
        // Under the classic rules a detour never pays when either end is a tower.
        let pointless = self.symmetric && task.source().or(task.target()).is_some();
        let detour = if pointless { None } else { self.cost(task, true, parts) };
        if detour.is_some() && (straight.is_none() || detour < straight) {
            Best { length: detour, detour: true }
        } else {
            Best { length: straight, detour: false }
        }
    }

    fn cost(&self, task: Task, detour: bool, parts: &mut Vec<Part>) -> Option<BigUint> {
        parts.clear();
        self.route(task, detour, parts);
        let allowed = |part: &Part| !matches!(part, Part::Move(Move { from, to, .. }) if !self.puzzle.rules().allows(*from, *to));
        if !parts.iter().all(allowed) {
            return None;
        }
        let mut length = BigUint::ZERO;
        for part in parts {
            match part {
                Part::Call(call) => length += self.entry(*call).length.as_ref()?,
                Part::Move(_) => length += 1u32,
            }
        }
        Some(length)
    }

    fn route(&self, task: Task, detour: bool, parts: &mut Vec<Part>) {
        let disk = task.disks;
        let (mut from, to) = self.largest_ends(disk, task.source(), task.target());
        let mut rest = task.source();
        let stops = [from.third(to), to];
        for &to in &stops[usize::from(!detour)..] {
            let aside = Some(from.third(to));
            parts.push(Part::Call(self.task(disk - 1, rest, aside)));
            parts.push(Part::Move(Move { disk, from, to }));
            (from, rest) = (to, aside);
        }
        parts.push(Part::Call(self.task(disk - 1, rest, task.target())));
    }
}

#[inline(always)]
fn slot(task: Task) -> usize {
    task.source().map_or(3, Peg::index) * 4 + task.target().map_or(3, Peg::index)
}

impl Recursion for ThreePegs {
    fn root(&self) -> Task {
        self.root
    }

    fn split(&self, task: Task, parts: &mut Vec<Part>) {
        self.route(task, self.entry(task).detour, parts);
    }

    fn length(&self, task: Task) -> &BigUint {
        static NO_MOVES: BigUint = BigUint::ZERO;
        self.entry(task).length.as_ref().unwrap_or(&NO_MOVES)
    }

    fn alike(&self, one: Task, other: Task) -> bool {
        one == other || self.symmetric && one.kind == super::TaskKind::Tower && one.kind == other.kind
    }
}
