//! A flat list of legal moves, with checkpoints for seeking.

use super::{Illegal, Move, Peg, Position, Rules};

const CHECKPOINT_EVERY: usize = 1024;

/// Moves that were each legal when pushed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList {
    moves: Vec<Move>,
    checkpoints: Vec<Position>,
    end: Position,
}

impl MoveList {
    /// The most moves that the visualiser reads into a list.
    pub const LIMIT: usize = 1 << 21;

    pub fn new(start: Position) -> MoveList {
        MoveList { moves: Vec::new(), checkpoints: vec![start.clone()], end: start }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn start(&self) -> &Position {
        &self.checkpoints[0]
    }

    pub fn end(&self) -> &Position {
        &self.end
    }

    /// Moves the top disk of `from` to `to`, if that is legal.
    #[inline]
    pub fn push(&mut self, rules: &Rules, from: Peg, to: Peg) -> Result<Move, Illegal> {
        let single = self.end.try_move(rules, from, to)?;
        self.end.apply(single);
        self.moves.push(single);
        if self.moves.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.end.clone());
        }
        Ok(single)
    }

    /// Keeps the first `length` moves.
    pub fn truncate(&mut self, length: usize) {
        if let Some(end) = self.position_at(length) {
            self.end = end;
            self.moves.truncate(length);
            self.checkpoints.truncate(length / CHECKPOINT_EVERY + 1);
        }
    }

    pub fn position_at(&self, step: usize) -> Option<Position> {
        let since = self.moves.get(step - step % CHECKPOINT_EVERY..step)?;
        let mut position = self.checkpoints[step / CHECKPOINT_EVERY].clone();
        since.iter().for_each(|&single| position.apply(single));
        Some(position)
    }

    /// Each run of steps, first and last, during which the largest disks stand on `pegs`, smallest first.
    pub(super) fn stays(&self, pegs: &[Peg]) -> Vec<(usize, usize)> {
        let smaller = self.start().sizes() - pegs.len();
        let mut misplaced =
            self.start().pegs()[smaller..].iter().zip(pegs).filter(|(at, wanted)| at != wanted).count();
        let mut stays = Vec::new();
        let mut first = 0;
        for (step, single) in self.moves.iter().enumerate() {
            let Some(&wanted) = pegs.get(usize::from(single.disk).wrapping_sub(smaller + 1)) else {
                continue;
            };
            if misplaced == 0 {
                stays.push((first, step));
            }
            misplaced = misplaced + usize::from(single.from == wanted) - usize::from(single.to == wanted);
            first = step + 1;
        }
        if misplaced == 0 {
            stays.push((first, self.moves.len()));
        }
        stays
    }
}
