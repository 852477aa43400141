//! Places in a recursion, as a debugger sees them: paths, call stacks and stepping.

use super::{BigUint, Part, Task, Walker};

/// From the outermost call inwards, the index of the part that each call is at.
pub type CallPath = Vec<u8>;

/// A call with the step at which it begins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub task: Task,
    pub begins: BigUint,
}

impl Walker {
    /// The path to the move that follows `step`.
    pub fn path_after(&self, step: &BigUint) -> CallPath {
        let mut path = Vec::new();
        self.descend(step, &mut |finished| path.push(finished.len() as u8));
        path
    }

    /// The outermost call and each call that `path` enters. The second value is the step at which the
    /// path's last part begins.
    pub fn stack(&self, path: &[u8]) -> (Vec<Call>, BigUint) {
        let mut task = self.root();
        let mut step = BigUint::ZERO;
        let mut calls = vec![Call { task, begins: BigUint::ZERO }];
        for &index in path {
            let parts = self.parts(task);
            for &part in parts.iter().take(index.into()) {
                step += self.length(part);
            }
            let Some(&Part::Call(inner)) = parts.get(usize::from(index)) else { break };
            task = inner;
            calls.push(Call { task, begins: step.clone() });
        }
        (calls, step)
    }

    /// The part that `path` ends at. `None` in a call with no disks, and past the end.
    pub fn part_at(&self, path: &[u8]) -> Option<Part> {
        path.iter().try_fold(Part::Call(self.root()), |part, &index| match part {
            Part::Call(task) => self.parts(task).get(usize::from(index)).copied(),
            Part::Move(_) => None,
        })
    }

    /// The next part to run once the one at `path` has finished; `None` when the solution is over.
    pub fn path_over(&self, path: &[u8]) -> Option<CallPath> {
        let (calls, _) = self.stack(path);
        let has_more = |&depth: &usize| usize::from(path[depth]) + 1 < self.parts(calls[depth].task).len();
        let depth = (0..path.len().min(calls.len())).rfind(has_more)?;
        let mut next = path[..=depth].to_vec();
        next[depth] += 1;
        Some(next)
    }
}
