//! A short run of steps, which a filmstrip or an animation draws one by one.

use crate::engine::{BigUint, Move, Puzzle, Solution};
use crate::model::Model;
use crate::notation::naming::Naming;
use crate::notation::number::{counted, grouped};
use crate::scene::towers::Towers;
use crate::scene::{Ink, Shape, Size, point};
use num_traits::ToPrimitive;
use std::rc::Rc;

/// The height that a caption takes under the towers.
pub(super) const CAPTION: f32 = 24.0;
/// In characters, commas included: 2^64 fits. Of a longer step only the tail is shown.
const LONGEST_NUMBER: usize = 26;
const TAIL: usize = 11;

/// It keeps what it needs of the model, which may change while an animation is being written.
pub(super) struct Stretch {
    pub puzzle: Rc<Puzzle>,
    pub moves: u32,
    naming: Naming,
    line: Rc<Solution>,
    first: BigUint,
}

impl Stretch {
    /// Refuses more than `most` moves as too many for `purpose`.
    pub fn new(
        model: &Model,
        (first, last): (BigUint, BigUint),
        most: u32,
        purpose: &str,
    ) -> Result<Stretch, String> {
        let length = last.max(first.clone()) - &first;
        let Some(moves) = length.to_u32().filter(|&moves| moves <= most) else {
            let length = counted(&length, "move");
            return Err(format!(
                "range: {length} are too many for {purpose}. The limit is {most}; choose a shorter range."
            ));
        };
        let (puzzle, line) = (model.puzzle().clone(), model.playback.line.clone());
        Ok(Stretch { puzzle, moves, naming: model.naming().clone(), line, first })
    }

    pub fn step(&self, index: u32) -> BigUint {
        &self.first + index
    }

    pub fn towers(&self, index: u32) -> Towers<'_> {
        Towers::still(
            &self.puzzle,
            &self.naming,
            self.line.position_at(&self.step(index)).unwrap_or_default(),
        )
    }

    /// The move that leaves a step, unless that is the last.
    pub fn next_move(&self, index: u32) -> Option<Move> {
        self.line.move_at(&self.step(index + 1)).filter(|_| index < self.moves)
    }

    /// The step's number, to go under towers of this size.
    pub fn caption(&self, index: u32, towers: Size) -> Shape {
        // Rounding would give all the frames of a very long solution the same number.
        let digits = grouped(&self.step(index));
        let tail = digits.len().checked_sub(TAIL).filter(|_| digits.len() > LONGEST_NUMBER);
        let text = match tail.and_then(|start| digits.get(start..)) {
            Some(tail) => format!("Step …{tail}"),
            None => format!("Step {digits}"),
        };
        let font = (1.7 * towers.width / text.len() as f32).min(16.0);
        Shape::text(point(towers.width / 2.0, towers.height + 10.0), text, font, Ink::Muted)
    }
}
