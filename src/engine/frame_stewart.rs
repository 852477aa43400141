//! The Frame–Stewart recursion: tower to tower on four or more pegs.

use super::task::Recursion;
use super::{BigUint, Move, Part, Peg, PegSet, Task, TaskKind};

/// T(pegs, n) = min over k of 2·T(pegs, n − k) + T(pegs − 1, k), with a best k.
pub struct SplitTable {
    /// By pegs less three, then by disks.
    rows: Vec<Vec<(BigUint, usize)>>,
}

impl SplitTable {
    /// Covers 3 to `pegs` pegs and 0 to `disks` disks. The other methods panic outside that.
    pub fn new(pegs: usize, disks: usize) -> SplitTable {
        let three = (0..=disks).map(|n| ((BigUint::ONE << n) - 1u32, 1)).collect();
        let mut table = SplitTable { rows: vec![three] };
        for pegs in 4..=pegs {
            table.rows.push(vec![(BigUint::ZERO, 0)]);
            for n in 1..=disks {
                // The cost is convex in k, so one more disk moves the best k up by at most one.
                let k = table.best_split(pegs, n - 1).max(1);
                let k = if k < n && table.cost(pegs, n, k + 1) < table.cost(pegs, n, k) { k + 1 } else { k };
                let length = table.cost(pegs, n, k);
                table.rows[pegs - 3].push((length, k));
            }
        }
        table
    }

    pub fn length(&self, pegs: usize, disks: usize) -> &BigUint {
        &self.rows[pegs - 3][disks].0
    }

    pub fn best_split(&self, pegs: usize, disks: usize) -> usize {
        self.rows[pegs - 3][disks].1
    }

    /// The length on four or more pegs when the outermost call moves its `k` largest disks together.
    pub fn cost(&self, pegs: usize, disks: usize, k: usize) -> BigUint {
        let aside = self.length(pegs, disks - k);
        aside + aside + self.length(pegs - 1, k)
    }
}

pub(super) struct FrameStewart {
    table: SplitTable,
    root: Task,
    split: usize,
    length: BigUint,
}

impl FrameStewart {
    pub fn new(pegs: usize, disks: usize, (from, to): (Peg, Peg), split: Option<usize>) -> FrameStewart {
        let table = SplitTable::new(pegs, disks);
        let split = split.unwrap_or(table.best_split(pegs, disks));
        let spare = PegSet::first(pegs).without(from).without(to);
        let root = Task { kind: TaskKind::Tower, smaller: 0, disks: disks as u16, from, to, spare };
        FrameStewart { length: table.cost(pegs, disks, split), table, root, split }
    }

    pub fn is_best_split(&self) -> bool {
        self.length == *self.table.length(self.root.spare.size() + 2, self.root.disks.into())
    }
}

impl Recursion for FrameStewart {
    fn root(&self) -> Task {
        self.root
    }

    fn split(&self, task: Task, parts: &mut Vec<Part>) {
        let Task { smaller, disks, from, to, spare, .. } = task;
        let best = self.table.best_split(spare.size() + 2, disks.into());
        let k = if task == self.root { self.split } else { best } as u16;
        let aside = spare.into_iter().next().unwrap_or(to);
        let others = spare.without(aside);
        let top = |from, to, idle| {
            Part::Call(Task { disks: disks - k, from, to, spare: others.with(idle), ..task })
        };
        let bottom = match k {
            1 => Part::Move(Move { disk: task.largest(), from, to }),
            _ => Part::Call(Task { smaller: smaller + disks - k, disks: k, spare: others, ..task }),
        };
        parts.extend([top(from, aside, to), bottom, top(aside, to, from)]);
    }

    fn length(&self, task: Task) -> &BigUint {
        if task == self.root {
            &self.length
        } else {
            self.table.length(task.spare.size() + 2, task.disks.into())
        }
    }

    fn alike(&self, one: Task, other: Task) -> bool {
        one.spare.size() == other.spare.size()
    }
}
