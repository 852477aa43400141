//! A player's own moves: making them, hints, and finishing from here.

use super::playback::{Flight, Hop};
use super::timeline::no_moves;
use super::{Answers, Event, Guide, Mode, Model, Name, Playback};
use crate::engine::{BigUint, Claim, Method, Move, MoveList, Peg, Puzzle, PuzzleKind, Solution};
use num_traits::ToPrimitive;
use std::rc::Rc;

/// The most moves that finishing adds to an attempt. A longer way is watched as a solution.
const LONGEST_FINISH: usize = 1 << 14;
/// How far through its flight a disk is when it hangs over its new peg, and when it is halfway across.
const OVER_TARGET: f32 = 0.7;
const HALFWAY: f32 = 0.5;

/// A list of moves that begins at step `takeover` of the solution.
#[derive(Clone)]
pub struct Attempt {
    pub takeover: BigUint,
    pub line: Rc<Solution>,
}

impl Model {
    pub fn can_move(&self) -> bool {
        self.is_ready() && self.options.mode == Mode::Play
    }

    /// Whether the attempt, or the `moves` setting, is on show.
    pub fn shown_attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|attempt| Rc::ptr_eq(&attempt.line, &self.playback.line))
    }

    /// Whether an earlier attempt can be brought back.
    pub fn has_shelved_attempt(&self) -> bool {
        self.shelved.is_some()
    }

    /// An attempt that is replaced is shelved, so that no click loses a player's work.
    pub(super) fn keep_attempt(&mut self, attempt: Option<Attempt>, forget_old: bool) {
        let old = std::mem::replace(&mut self.attempt, attempt);
        let replaced =
            |old: &Attempt| self.attempt.as_ref().is_none_or(|new| !Rc::ptr_eq(&new.line, &old.line));
        if let Some(old) =
            old.filter(|old| !forget_old && replaced(old) && *old.line.length() != BigUint::ZERO)
        {
            self.shelved = Some(old);
        }
    }

    /// Puts this puzzle's attempt away, and shelves any that was put away for the `next`.
    pub(super) fn park_attempt(&mut self, next: &Puzzle, next_method: Method) {
        self.keep_attempt(None, false);
        let returning =
            self.parked.take_if(|(puzzle, method, _)| **puzzle == *next && *method == next_method);
        if let Some(attempt) = std::mem::replace(&mut self.shelved, returning.map(|(.., attempt)| attempt)) {
            self.parked = Some((self.puzzle.clone(), self.method, attempt));
        }
    }

    pub(super) fn switch_attempt(&mut self, attempt: Attempt) {
        self.show(Playback::new(attempt.line.clone()));
        self.playback.seek(attempt.line.length().clone());
        self.keep_attempt(Some(attempt), false);
    }

    pub(super) fn start_over(&mut self) {
        self.switch_attempt(Attempt { takeover: BigUint::ZERO, line: no_moves(self.puzzle.start()) });
    }

    /// A `dropped` disk has been carried by hand, so only its fall is left to show.
    pub(super) fn make_move(&mut self, from: Peg, to: Peg, dropped: bool) {
        let step = self.playback.step().clone();
        let Some(mut list) = self.moves_so_far().filter(|list| list.moves().len() < MoveList::LIMIT) else {
            return;
        };
        match list.push(self.puzzle.rules(), from, to) {
            Ok(single) => {
                let solved = list.end() == self.puzzle.goal();
                self.continue_attempt(list, &step + 1u32);
                let fraction = if dropped { OVER_TARGET } else { 0.0 };
                self.playback.glide(Flight { hop: Hop::single(step, single), fraction, made: true }, true);
                self.events.extend(solved.then_some(Event::Solved));
            }
            Err(illegal) => {
                self.rejection = Some(self.naming.reason(illegal, from, to));
                self.playback.pause();
                if let Some(disk) =
                    list.end().top(from).filter(|_| from != to && to.index() < self.puzzle.pegs())
                {
                    let hop = Hop::single(step, Move { disk, from, to });
                    self.playback.glide(Flight { hop, fraction: HALFWAY, made: false }, false);
                }
            }
        }
    }

    /// Whether [`Model::finish`] has a way to show.
    pub fn can_finish(&self) -> bool {
        let fits = |length: BigUint| {
            length <= LONGEST_FINISH.into()
                || self.puzzle.kind() == PuzzleKind::Tower && self.puzzle.pegs() == 3
        };
        self.options.answers == Answers::Show
            && self.guide.length().is_some_and(|length| length != BigUint::ZERO && fits(length))
    }

    pub(super) fn finish(&mut self) {
        let (Guide::Known { solution, step }, Some(mut list), true) =
            (&self.guide, self.moves_so_far(), self.can_finish())
        else {
            return;
        };
        if solution.length() - step <= LONGEST_FINISH.into() {
            solution.each_move(step, solution.length(), 0, &mut |_, single| {
                let made = list.push(self.puzzle.rules(), single.from, single.to);
                debug_assert!(made.is_ok());
            });
            self.continue_attempt(list, self.playback.step().clone());
        } else {
            let mut changes = self.edit(Name::Start, Some(list.end().to_string()));
            changes.push((Name::Mode, None));
            self.configure(changes, true);
        }
        self.playback.play();
    }

    /// The attempt up to this step: a new move replaces the moves that were undone.
    fn moves_so_far(&self) -> Option<MoveList> {
        let mut list = self.shown_attempt()?.line.list()?.clone();
        list.truncate(self.playback.step().to_usize()?);
        Some(list)
    }

    fn continue_attempt(&mut self, list: MoveList, step: BigUint) {
        let line = Rc::new(Solution::listed(list, Claim::Given));
        if let Some(attempt) = &mut self.attempt {
            attempt.line = line.clone();
        }
        self.show(Playback::new(line));
        self.playback.seek(step);
    }

    /// Brings the guide up to the position on show.
    pub(super) fn refresh_guide(&mut self) {
        let position = self.position();
        if self
            .guided
            .as_ref()
            .is_some_and(|(puzzle, guided)| Rc::ptr_eq(puzzle, self.puzzle()) && *guided == position)
        {
            return;
        }
        let puzzle = self.puzzle().clone();
        let along_solution = match (&self.solution, self.shown_attempt()) {
            (Some(solution), attempt) if Rc::ptr_eq(&puzzle, &self.puzzle) => {
                let takeover = attempt.map_or(BigUint::ZERO, |attempt| attempt.takeover.clone());
                Guide::Known { solution: solution.clone(), step: takeover + self.playback.step() }
            }
            _ => Guide::Unknown,
        };
        let same_goal = self.guided.as_ref().is_some_and(|(guided, _)| Rc::ptr_eq(guided, &puzzle));
        self.guide = Guide::new(
            &puzzle,
            &position,
            &[&along_solution, if same_goal { &self.guide } else { &Guide::Unknown }],
        );
        self.guided = Some((puzzle, position));
    }

    /// The fewest moves from the position on show to the goal, where that is known and may be told.
    pub fn remaining(&mut self) -> Option<BigUint> {
        if !self.is_ready() || self.options.answers == Answers::Hide {
            return None;
        }
        self.refresh_guide();
        self.guide.remaining()
    }
}
