//! The shortest way to the goal from wherever a player has got to.

use crate::engine::{BigUint, Claim, Move, Position, Puzzle, PuzzleKind, Search, Solution, Unsolvable};
use std::rc::Rc;

/// A search over at most this many positions is over within a frame, so it need not become a job.
const QUICK_SEARCH: usize = 1 << 18;
/// Planning more sizes than this in two colours would hold up the next move.
const QUICK_TWO_COLOURS: usize = 64;

pub fn is_quick(search: &Search) -> bool {
    search.positions() <= QUICK_SEARCH
}

pub enum Guide {
    /// The way on is `solution` from `step`.
    Known {
        solution: Rc<Solution>,
        step: BigUint,
    },
    Searching(Box<Search>),
    Unreachable,
    Unknown,
}

impl Guide {
    /// The guide from `position`. `near` are known ways that it may lie on, at most a move from their step.
    pub fn new(puzzle: &Puzzle, position: &Position, near: &[&Guide]) -> Guide {
        let mut onward = near.iter().find_map(|guide| guide.followed_to(position));
        if let Some(proven) = onward.take_if(|guide| guide.remaining().is_some()) {
            return proven;
        }
        let rest = puzzle.starting_at(position.clone());
        if puzzle.pegs() > 3 {
            return match Search::new(&rest) {
                Ok(search) if is_quick(&search) => Guide::found(search.finish()),
                Ok(search) => Guide::Searching(Box::new(search)),
                Err(_) => onward.unwrap_or_else(|| Guide::found(rest.solve())),
            };
        }
        let slow = puzzle.kind() != PuzzleKind::Tower && puzzle.disks() > QUICK_TWO_COLOURS;
        onward.unwrap_or_else(|| if slow { Guide::Unknown } else { Guide::found(rest.solve()) })
    }

    pub fn found(result: Result<Solution, Unsolvable>) -> Guide {
        match result {
            Ok(solution) => Guide::Known { solution: Rc::new(solution), step: BigUint::ZERO },
            Err(Unsolvable::Unreachable) => Guide::Unreachable,
            Err(_) => Guide::Unknown,
        }
    }

    fn followed_to(&self, position: &Position) -> Option<Guide> {
        let Guide::Known { solution, step } = self else { return None };
        let before = step.max(&BigUint::ONE) - 1u32;
        let mut nearby = [step.clone(), step + 1u32, before].into_iter();
        let step = nearby.find(|step| solution.position_at(step).as_ref() == Some(position))?;
        Some(Guide::Known { solution: solution.clone(), step })
    }

    /// The length of the way on, whether or not it is proven shortest.
    pub fn length(&self) -> Option<BigUint> {
        let Guide::Known { solution, step } = self else { return None };
        Some(solution.length() - step)
    }

    /// The fewest moves to the goal, where that is proven.
    pub fn remaining(&self) -> Option<BigUint> {
        let proven = matches!(self, Guide::Known { solution, .. } if solution.claim() == Claim::Fewest);
        self.length().filter(|length| proven || *length <= BigUint::ONE)
    }

    pub fn next_move(&self) -> Option<Move> {
        let Guide::Known { solution, step } = self else { return None };
        solution.move_at(&(step + 1u32))
    }
}
