//! Random access to any recursion: what happens at step m, found in one descent.

use super::task::Recursion;
use super::{BigUint, Move, Part, Peg, Position, Task, TaskKind};
use std::ops::Range;

static ONE_MOVE: BigUint = BigUint::ONE;

/// A solution that is a recursion.
pub struct Walker(Box<dyn Recursion + Send + Sync>);

impl Walker {
    pub(super) fn new(recursion: impl Recursion + Send + Sync + 'static) -> Walker {
        Walker(Box::new(recursion))
    }

    /// The outermost call.
    pub fn root(&self) -> Task {
        self.0.root()
    }

    /// The body of one of this recursion's tasks. A task with no disks has none.
    pub fn parts(&self, task: Task) -> Vec<Part> {
        let mut parts = Vec::new();
        self.split(task, &mut parts);
        parts
    }

    /// The number of moves in one of this recursion's parts.
    #[inline(always)]
    pub fn length(&self, part: Part) -> &BigUint {
        match part {
            Part::Call(task) => self.0.length(task),
            Part::Move(_) => &ONE_MOVE,
        }
    }

    #[inline(always)]
    fn split(&self, task: Task, parts: &mut Vec<Part>) {
        parts.clear();
        if task.disks > 0 {
            self.0.split(task, parts);
        }
    }

    /// Goes down to the move that follows `step`, or to the end. At each level `visit` gets the parts
    /// that are finished.
    pub(super) fn descend(&self, step: &BigUint, visit: &mut dyn FnMut(&[Part])) -> Option<Move> {
        let mut left = step.clone();
        let mut task = self.root();
        let mut parts = Vec::new();
        loop {
            self.split(task, &mut parts);
            let mut finished = 0;
            for &part in &parts {
                let length = self.length(part);
                if left < *length {
                    break;
                }
                left -= length;
                finished += 1;
            }
            visit(&parts[..finished]);
            match *parts.get(finished)? {
                Part::Call(inner) => task = inner,
                Part::Move(single) => return Some(single),
            }
        }
    }

    /// Takes `position` from the start to `step`, and gives the move that follows.
    pub(super) fn advance(&self, position: &mut Position, step: &BigUint) -> Option<Move> {
        let (mut pending, mut parts) = (Vec::new(), Vec::new());
        // The last tower that was moved. Most of it soon moves again, so its pegs are written only as needed.
        let mut tower = (0..0, Peg::A);
        let keep = |position: &mut Position, (sizes, peg): &mut (Range<usize>, Peg), below: usize| {
            let below = below.max(sizes.start).min(sizes.end);
            position.put(below..sizes.end, *peg);
            sizes.end = below;
        };
        let next = self.descend(step, &mut |finished| {
            for &part in finished {
                let mut part = Some(part);
                while let Some(now) = part {
                    match now {
                        Part::Move(single) => {
                            keep(position, &mut tower, usize::from(single.disk) - 1);
                            position.apply(single);
                        }
                        Part::Call(Task { disks: 0, .. }) => {}
                        Part::Call(task) if task.kind == TaskKind::Tower => {
                            let sizes = task.sizes();
                            let overwritten = if sizes.start == tower.0.start { sizes.end } else { 0 };
                            keep(position, &mut tower, overwritten);
                            // Each smaller pair is carried an even number of times, so only the largest turns over.
                            position.turn_over(sizes.end);
                            tower = (sizes, task.to);
                        }
                        Part::Call(task) => {
                            self.split(task, &mut parts);
                            pending.extend(parts.iter().rev());
                        }
                    }
                    part = pending.pop();
                }
            }
        });
        keep(position, &mut tower, 0);
        next
    }

    /// How often each size has moved after `step` moves, smallest first.
    pub(super) fn move_counts(&self, step: &BigUint, sizes: usize) -> Vec<BigUint> {
        let mut counts = vec![BigUint::ZERO; sizes];
        // Finished tasks with how often each ran, by their largest disk; alike tasks share an entry.
        let mut finished: Vec<Vec<(Task, BigUint)>> = vec![Vec::new(); sizes + 1];
        let mut record = |finished: &mut [Vec<(Task, BigUint)>], parts: &[Part], times: &BigUint| {
            for &part in parts {
                match part {
                    Part::Move(single) => counts[usize::from(single.disk) - 1] += times,
                    Part::Call(task) => {
                        let entries = &mut finished[usize::from(task.largest())];
                        let same = |known: Task| known.disks == task.disks && self.0.alike(known, task);
                        match entries.iter_mut().find(|(known, _)| same(*known)) {
                            Some((_, sum)) => *sum += times,
                            None => entries.push((task, times.clone())),
                        }
                    }
                }
            }
        };
        self.descend(step, &mut |parts| record(&mut finished, parts, &ONE_MOVE));
        let mut parts = Vec::new();
        for largest in (1..=sizes).rev() {
            while let Some((task, times)) = finished[largest].pop() {
                self.split(task, &mut parts);
                record(&mut finished, &parts, &times);
            }
        }
        counts
    }

    /// In order, the moves after step `first` and up to `last`. `open` says which calls to look into.
    pub(super) fn moves_within(
        &self,
        (first, last): (&BigUint, &BigUint),
        open: &dyn Fn(Task) -> bool,
        visit: &mut dyn FnMut(BigUint, Part),
    ) {
        let mut step = BigUint::ZERO;
        let (mut pending, mut parts) = (vec![Part::Call(self.root())], Vec::new());
        while let Some(part) = pending.pop().filter(|_| step < *last) {
            let end = &step + self.length(part);
            match part {
                _ if end <= *first || end == step => {}
                Part::Call(task) if open(task) => {
                    self.split(task, &mut parts);
                    pending.extend(parts.iter().rev());
                    continue;
                }
                _ => visit(step, part),
            }
            step = end;
        }
    }

    /// The first move of the largest disk that moves in `part`, and its step if `part` begins at `step`.
    pub(crate) fn largest_move(&self, mut part: Part, mut step: BigUint) -> Option<(BigUint, Move)> {
        loop {
            let parts = match part {
                Part::Move(single) => return Some((step + 1u32, single)),
                Part::Call(task) => self.parts(task),
            };
            let moving = |part: &&Part| *self.length(**part) != BigUint::ZERO;
            part = *parts.iter().rev().filter(moving).max_by_key(|part| part.largest())?;
            for &earlier in parts.iter().take_while(|&&earlier| earlier != part) {
                step += self.length(earlier);
            }
        }
    }

    /// On three pegs in one colour, the first and last step at which the largest disks stand on `pegs`,
    /// smallest first. A shortest solution never leaves such a part of the graph and comes back.
    pub(super) fn stay(&self, start: &Position, pegs: &[Peg]) -> Option<(BigUint, BigUint)> {
        let smaller = start.sizes() - pegs.len();
        let mut position = start.clone();
        let (mut task, mut first) = (self.root(), BigUint::ZERO);
        let mut parts = Vec::new();
        for (index, &wanted) in pegs.iter().enumerate().rev() {
            let disk = smaller + index + 1;
            if usize::from(task.disks) < disk {
                if position.pegs()[disk - 1] != wanted {
                    return None;
                }
                continue;
            }
            self.split(task, &mut parts);
            let mut body = parts.iter();
            task = loop {
                let part = *body.next()?;
                match part {
                    Part::Call(inner) if position.pegs()[disk - 1] == wanted => break inner,
                    Part::Move(single) => {
                        position.put(0..disk - 1, single.from.third(single.to));
                        position.apply(single);
                    }
                    Part::Call(_) => {}
                }
                first += self.length(part);
            };
        }
        let last = &first + self.length(Part::Call(task));
        Some((first, last))
    }
}
