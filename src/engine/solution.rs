//! A sequence of moves with random access, whether it is a recursion or a list.

use super::{BigUint, Move, MoveList, Part, Peg, Position, Puzzle, Walker, bits};
use num_traits::ToPrimitive;

/// What is known of a solution's length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Proven shortest.
    Fewest,
    /// No shorter solution is known, and none is ruled out.
    BestKnown,
    /// Frame–Stewart with a split that costs more than the best.
    ChosenSplit,
    /// Somebody's own moves, which need not reach the goal.
    Given,
}

enum Moves {
    Recursion(Walker, Position),
    List(MoveList),
}

/// Steps count from 0, the start. Move m leads from step m − 1 to step m.
pub struct Solution {
    moves: Moves,
    length: BigUint,
    claim: Claim,
    two_routes: bool,
    /// Set for the textbook puzzle, where the bit formulas outrun the walker.
    classic_ends: Option<(Peg, Peg)>,
}

impl Solution {
    pub(super) fn recursive(puzzle: &Puzzle, walker: Walker, claim: Claim, two_routes: bool) -> Solution {
        let length = walker.length(Part::Call(walker.root())).clone();
        let moves = Moves::Recursion(walker, puzzle.start().clone());
        Solution { moves, length, claim, two_routes, classic_ends: puzzle.classic_ends() }
    }

    pub fn listed(list: MoveList, claim: Claim) -> Solution {
        let length = list.moves().len().into();
        Solution { moves: Moves::List(list), length, claim, two_routes: false, classic_ends: None }
    }

    pub fn length(&self) -> &BigUint {
        &self.length
    }

    pub fn claim(&self) -> Claim {
        self.claim
    }

    /// Whether the classic rules give a second shortest solution.
    pub fn has_two_routes(&self) -> bool {
        self.two_routes
    }

    pub fn start(&self) -> &Position {
        match &self.moves {
            Moves::Recursion(_, start) => start,
            Moves::List(list) => list.start(),
        }
    }

    pub fn walker(&self) -> Option<&Walker> {
        match &self.moves {
            Moves::Recursion(walker, _) => Some(walker),
            Moves::List(_) => None,
        }
    }

    pub fn list(&self) -> Option<&MoveList> {
        match &self.moves {
            Moves::Recursion(..) => None,
            Moves::List(list) => Some(list),
        }
    }

    /// The position after `step` moves; `None` past the end.
    pub fn position_at(&self, step: &BigUint) -> Option<Position> {
        match (&self.moves, self.classic_ends) {
            _ if *step > self.length => None,
            (Moves::List(list), _) => list.position_at(index(step)),
            (Moves::Recursion(_, start), Some(ends)) => Some(bits::position(start.sizes(), ends, step)),
            (Moves::Recursion(walker, start), None) => {
                let mut position = start.clone();
                walker.advance(&mut position, step);
                Some(position)
            }
        }
    }

    /// The move that leads to `step`; `None` at step 0 and past the end.
    pub fn move_at(&self, step: &BigUint) -> Option<Move> {
        match (&self.moves, self.classic_ends) {
            _ if *step == BigUint::ZERO || *step > self.length => None,
            (Moves::List(list), _) => list.moves().get(index(step) - 1).copied(),
            (Moves::Recursion(_, start), Some(ends)) => bits::move_at(start.sizes(), ends, step),
            (Moves::Recursion(walker, _), None) => walker.descend(&(step - 1u32), &mut |_| ()),
        }
    }

    /// [`Solution::position_at`] and [`Solution::move_at`] together, for the cost of one.
    pub fn arrival(&self, step: &BigUint) -> Option<(Position, Option<Move>)> {
        match (&self.moves, self.classic_ends) {
            (Moves::Recursion(walker, start), None) if *step != BigUint::ZERO && *step <= self.length => {
                let mut position = start.clone();
                let single = walker.advance(&mut position, &(step - 1u32))?;
                position.apply(single);
                Some((position, Some(single)))
            }
            _ => Some((self.position_at(step)?, self.move_at(step))),
        }
    }

    /// How often each size has moved in the first `step` moves, smallest first.
    pub fn move_counts(&self, step: &BigUint) -> Vec<BigUint> {
        let sizes = self.start().sizes();
        match &self.moves {
            Moves::Recursion(walker, _) => walker.move_counts(step, sizes),
            Moves::List(list) => {
                let mut counts = vec![0u32; sizes];
                list.moves()
                    .iter()
                    .take(index(step))
                    .for_each(|single| counts[usize::from(single.disk) - 1] += 1);
                counts.into_iter().map(BigUint::from).collect()
            }
        }
    }

    /// Visits in order, with its step, each move of a disk larger than `smaller` after step `first` and
    /// up to `last`. The cost grows with the moves visited, not with those passed over.
    pub fn each_move(
        &self,
        first: &BigUint,
        last: &BigUint,
        smaller: u16,
        visit: &mut dyn FnMut(BigUint, Move),
    ) {
        match &self.moves {
            Moves::Recursion(walker, _) => {
                walker.moves_within((first, last), &|task| task.largest() > smaller, &mut |step, part| {
                    match part {
                        Part::Move(single) if single.disk > smaller => visit(step + 1u32, single),
                        _ => {}
                    }
                });
            }
            Moves::List(list) => {
                for (before, &single) in list.moves().iter().enumerate().take(index(last)).skip(index(first))
                {
                    if single.disk > smaller {
                        visit((before + 1).into(), single);
                    }
                }
            }
        }
    }

    /// The moves after step `first` and up to `last`, thinned: of a run of about `run` moves or fewer,
    /// only one of its largest disk is kept.
    pub fn landmarks(&self, first: &BigUint, last: &BigUint, run: &BigUint) -> Vec<(BigUint, Move)> {
        let mut landmarks = Vec::new();
        match &self.moves {
            Moves::Recursion(walker, _) => {
                let open = |task| walker.length(Part::Call(task)) > run;
                walker.moves_within((first, last), &open, &mut |step, part| {
                    landmarks.extend(
                        walker.largest_move(part, step).filter(|(step, _)| step > first && step <= last),
                    );
                });
            }
            Moves::List(list) => {
                let (moves, run) = (list.moves(), index(run).max(1));
                let last = index(last).min(moves.len());
                for begin in (index(first)..last).step_by(run) {
                    let largest =
                        (begin..last.min(begin.saturating_add(run))).max_by_key(|&at| moves[at].disk);
                    landmarks.extend(largest.map(|at| ((at + 1).into(), moves[at])));
                }
            }
        }
        landmarks
    }

    /// Each run of steps, first and last, during which the largest disks stand on `pegs`, smallest first.
    /// For one colour only, and for a recursion only on three pegs.
    pub(crate) fn stays(&self, pegs: &[Peg]) -> Vec<(BigUint, BigUint)> {
        match &self.moves {
            Moves::Recursion(walker, start) => walker.stay(start, pegs).into_iter().collect(),
            Moves::List(list) => {
                list.stays(pegs).into_iter().map(|(first, last)| (first.into(), last.into())).collect()
            }
        }
    }
}

fn index(step: &BigUint) -> usize {
    step.to_usize().unwrap_or(usize::MAX)
}
