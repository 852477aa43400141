//! Stepping through the recursion line by line, and selecting a call.
//!
//! The cursor is the path of the marked line. A marked call is about to run; a marked move has been made.

use super::Model;
use crate::engine::{BigUint, Call, CallPath, Part, Walker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Into,
    Over,
    Out,
}

impl Model {
    /// The marked line. Unless the user is stepping, it is the move that led to this step.
    pub fn cursor(&self, walker: &Walker) -> CallPath {
        match &self.cursor {
            Some((step, path)) if step == self.playback.step() => path.clone(),
            _ if *self.playback.step() == BigUint::ZERO => vec![0],
            _ => walker.path_after(&(self.playback.step() - 1u32)),
        }
    }

    /// The call whose phases are marked on the timeline and the graph, with its path.
    pub fn selected_call(&self) -> Option<(&CallPath, Call)> {
        let path = self.selected.as_ref()?;
        Some((path, self.playback.line.walker()?.stack(path).0.pop()?))
    }

    pub(super) fn select_call(&mut self, path: Option<CallPath>) {
        if let Some(path) = &path {
            self.go_to_line([path.as_slice(), &[0]].concat());
        }
        self.selected = path;
    }

    pub(super) fn stride(&mut self, stride: Stride) {
        let line = self.playback.line.clone();
        let Some(walker) = line.walker() else { return };
        let mut path = self.cursor(walker);
        let next = match (stride, walker.part_at(&path)) {
            (Stride::Into, Some(Part::Call(_))) => {
                path.push(0);
                Some(path)
            }
            (Stride::Out, _) => walker.path_over(&path[..path.len().saturating_sub(1)]),
            _ => walker.path_over(&path),
        };
        match next {
            Some(path) => {
                self.selected = Some(path[..path.len() - 1].to_vec());
                self.go_to_line(path);
            }
            None => {
                (self.selected, self.cursor) = (None, None);
                self.playback.pause();
                self.playback.seek(line.length().clone());
            }
        }
    }

    fn go_to_line(&mut self, path: CallPath) {
        let Some(walker) = self.playback.line.walker() else { return };
        let made = matches!(walker.part_at(&path), Some(Part::Move(_)));
        let step = walker.stack(&path).1 + u32::from(made);
        self.playback.pause();
        if self.playback.hop(true).is_some_and(|hop| hop.ends() == step) {
            self.playback.nudge(true);
        } else {
            self.playback.seek(step.clone());
        }
        self.cursor = Some((step, path));
    }
}
