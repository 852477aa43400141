//! Which moves a request puts on the timeline, and at which step.

use super::configure::Reading;
use super::play::Attempt;
use super::{Answers, Mode, Model, Name, Playback};
use crate::engine::{BigUint, Claim, MoveList, Position, Puzzle, Solution};
use crate::notation::moves::parse_pairs;
use crate::notation::naming::Naming;
use crate::notation::number::{MAX_BITS, readable};
use crate::notation::step::{parse_range, parse_step};
use std::rc::Rc;

impl Reading {
    fn given(&self, name: Name) -> Option<&str> {
        self.request.settings.get(name)
    }

    fn is_fresh(&self, name: Name) -> bool {
        self.request.fresh.contains(name)
    }

    /// Whether the settings replace any attempt that was under way.
    fn restarts(&self) -> bool {
        self.is_fresh(Name::Moves) || self.is_fresh(Name::Takeover)
    }

    fn shows_own_moves(&self) -> bool {
        self.options.mode == Mode::Play
            || self.options.answers == Answers::Hide
            || self.given(Name::Moves).is_some()
    }

    fn step(&self, name: Name, line: &Solution) -> Result<Option<BigUint>, String> {
        let parse = |text| parse_step(text, line.length()).map_err(|why| format!("{}: {why}", name.text()));
        self.given(name).map(parse).transpose()
    }

    fn range(&self, total: &BigUint) -> Result<(BigUint, BigUint), String> {
        parse_range(self.given(Name::Range).unwrap_or(".."), total).map_err(|why| format!("range: {why}"))
    }

    /// Play does not use the range, so a bad one is reported without keeping the attempt from opening.
    /// One that reaches past the end is not bad, since an attempt has no end yet.
    pub(super) fn fault_in_unused_range(&self, solution: &Solution) -> Option<String> {
        if self.options.mode != Mode::Play {
            return None;
        }
        let fault = self.range(solution.length()).err()?;
        self.range(&(BigUint::ONE << MAX_BITS as usize)).is_err().then_some(fault)
    }
}

impl Model {
    /// The attempt and the timeline that a request asks for.
    pub(super) fn timeline(
        &self,
        reading: &Reading,
        solution: &Rc<Solution>,
    ) -> Result<(Option<Attempt>, Playback), String> {
        let (own_moves, restarts) = (reading.shows_own_moves(), reading.restarts());
        let given_takeover = reading.step(Name::Takeover, solution)?.filter(|_| restarts);
        let mut attempt = self.attempt.clone().filter(|_| !restarts);
        let mut step_is_spent = false;
        if own_moves {
            let is_open = reading.given(Name::Moves).is_none();
            let watching = Rc::ptr_eq(&self.playback.line, solution) && !restarts;
            step_is_spent = given_takeover.is_none()
                && is_open
                && (attempt.is_none() || watching)
                && reading.is_fresh(Name::Step);
            let takeover = match given_takeover {
                Some(takeover) => takeover,
                None if step_is_spent => reading.step(Name::Step, solution)?.unwrap_or_default(),
                // A finished solution leaves nothing to play.
                None if watching && is_open && self.playback.step() < solution.length() => {
                    self.playback.step().clone()
                }
                None => attempt.as_ref().map_or(BigUint::ZERO, |attempt| attempt.takeover.clone()),
            };
            if attempt.as_ref().is_none_or(|attempt| attempt.takeover != takeover) {
                let start = solution.position_at(&takeover).unwrap_or_default();
                let line = read_moves(&reading.puzzle, start, reading.given(Name::Moves).unwrap_or(""))?;
                attempt = Some(Attempt { line, takeover });
            }
        }
        let line = attempt.as_ref().filter(|_| own_moves).map_or(solution, |attempt| &attempt.line);
        // Going into an attempt lands on its last move, and coming out of one where it began.
        let arrival =
            attempt.as_ref().map(|attempt| if own_moves { line.length() } else { &attempt.takeover });
        let playback = self.playback_along(line, reading, step_is_spent, arrival.filter(|_| !restarts))?;
        Ok((attempt, playback))
    }

    /// `arrival` is the step to show if the line is new and no step was asked for.
    fn playback_along(
        &self,
        line: &Rc<Solution>,
        reading: &Reading,
        step_is_spent: bool,
        arrival: Option<&BigUint>,
    ) -> Result<Playback, String> {
        let same_line = Rc::ptr_eq(line, &self.playback.line);
        let mut playback = if same_line { self.playback.clone() } else { Playback::new(line.clone()) };
        (playback.first, playback.last) = match reading.options.mode {
            Mode::Play => (BigUint::ZERO, line.length().clone()),
            _ => reading.range(line.length())?,
        };
        let asked = if step_is_spent { None } else { reading.step(Name::Step, line)? };
        match (asked, arrival) {
            (Some(step), _) => playback.seek(within_range(&playback, step)?),
            (None, Some(arrival)) if !same_line => playback.seek(arrival.clone()),
            _ if reading.is_fresh(Name::Step) || !playback.covers(playback.step()) => {
                playback.seek(BigUint::ZERO)
            }
            _ => {}
        }
        Ok(playback)
    }
}

pub(super) fn within_range(playback: &Playback, step: BigUint) -> Result<BigUint, String> {
    if playback.covers(&step) {
        return Ok(step);
    }
    let [step, first, last] = [&step, &playback.first, &playback.last].map(readable);
    Err(format!("step and range contradict each other: step {step} lies outside {first}..{last}."))
}

pub(super) fn no_moves(start: &Position) -> Rc<Solution> {
    Rc::new(Solution::listed(MoveList::new(start.clone()), Claim::Given))
}

fn read_moves(puzzle: &Puzzle, start: Position, text: &str) -> Result<Rc<Solution>, String> {
    if text.len() > 4 * MoveList::LIMIT {
        return Err(Name::Moves.refuse(text));
    }
    let mut list = MoveList::new(start);
    for (index, pair) in parse_pairs(text).enumerate() {
        let (from, to) = pair
            .and_then(|pair| (index < MoveList::LIMIT).then_some(pair).ok_or(text))
            .map_err(|bad| Name::Moves.refuse(bad))?;
        if let Err(illegal) = list.push(puzzle.rules(), from, to) {
            let reason = Naming::default().reason(illegal, from, to);
            return Err(format!("moves: move {}, {from}{to}, is illegal: {reason}.", index + 1));
        }
    }
    Ok(Rc::new(Solution::listed(list, Claim::Given)))
}
