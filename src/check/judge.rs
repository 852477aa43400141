//! Replays one reading on the engine, and measures it against the best solution.

use super::pattern::Layout;
use super::reading::{Reading, Trial};
use super::transcript::Transcript;
use super::{Brief, Replay, Report, Verdict, message};
use crate::engine::{
    BigUint, Claim, Method, MoveList, Peg, Position, Puzzle, PuzzleKind, Search, Solution, Solving,
    Unsolvable,
};
use crate::notation::naming::Naming;
use std::rc::Rc;

/// Work for one slice: a move costs this much, and one more for each size that the engine looks past.
const MOVE_COST: usize = 8;
const SLICE: usize = 300_000;

/// The fewest moves between two positions, perhaps still being searched for.
enum Distance {
    Searching(Box<Search>),
    Known(Result<(BigUint, Claim), Unsolvable>),
}

impl Distance {
    fn of(puzzle: &Puzzle) -> Distance {
        match puzzle.begin_solving(Method::default()) {
            Ok(Solving::Searching(search)) => Distance::Searching(search),
            Ok(Solving::Solved(solution)) => Distance::known(Ok(solution)),
            Err(why) => Distance::known(Err(why)),
        }
    }

    fn known(result: Result<Solution, Unsolvable>) -> Distance {
        Distance::Known(result.map(|solution| (solution.length().clone(), solution.claim())))
    }

    fn advance(&mut self) -> Option<Result<(BigUint, Claim), Unsolvable>> {
        if let Distance::Searching(search) = self {
            *self = Distance::known(search.advance()?);
        }
        match self {
            Distance::Known(result) => Some(result.clone()),
            Distance::Searching(_) => None,
        }
    }
}

pub struct Judge {
    puzzle: Puzzle,
    naming: Naming,
    layout: Layout,
    pegs: Vec<Option<Peg>>,
    /// How many moves the trial found legal.
    legal: usize,
    list: MoveList,
    best: Option<Result<(BigUint, Claim), Unsolvable>>,
    distance: Option<Distance>,
    /// A step on a shortest path, and a later one that is off them all or past the end.
    bounds: (usize, usize),
    is_detour_known: bool,
}

impl Judge {
    pub fn new(
        reading: &Reading,
        trial: Trial,
        transcript: &Transcript,
        brief: &Brief,
        labels: &[u32],
    ) -> Result<Judge, String> {
        let Trial { mut assignment, pegs, legal, largest, largest_on, .. } = trial;
        let is_legal = legal == transcript.moves;
        if assignment.start.is_none() && assignment.goal.is_none() && assignment.disks.is_none() {
            // A faulty list of the textbook's length was most likely meant for that many disks.
            let length = transcript.moves + 1;
            let is_textbook = !is_legal && length.is_power_of_two() && reading.layout.disk.is_none();
            let meant = if is_textbook { length.ilog2() as usize } else { 1 };
            assignment.disks = Some(reading.disks_named(transcript).max(largest.into()).max(meant));
        }
        let mut puzzle = assignment.puzzle()?;
        let has_free_goal = matches!(assignment.kind, PuzzleKind::Tower | PuzzleKind::Double);
        if has_free_goal && assignment.goal.is_none() && assignment.to.is_none() {
            let last = pegs[usize::from(transcript.get(transcript.moves - 1, reading.layout.to))];
            let base = largest_on.filter(|_| usize::from(largest) == puzzle.disks());
            // From a scattered start the largest disk may never move, and the tower is built on it.
            let scattered =
                puzzle.start().pegs().last().copied().filter(|_| puzzle.start().tower_peg().is_none());
            let guesses = [base, last.filter(|_| !is_legal), scattered];
            assignment.to =
                guesses.into_iter().flatten().find(|&peg| Some(peg) != puzzle.start().tower_peg());
            assignment.from = puzzle.start().tower_peg();
            puzzle = assignment.puzzle()?;
        }
        let mut names = reading.names.labels(transcript, brief, labels);
        names.truncate(puzzle.pegs());
        Ok(Judge {
            naming: Naming { labels: names, numbering: reading.numbering, disks: puzzle.disks() },
            layout: reading.layout,
            pegs,
            legal,
            list: MoveList::new(puzzle.start().clone()),
            puzzle,
            best: None,
            distance: None,
            bounds: (0, legal + 1),
            is_detour_known: true,
        })
    }

    pub fn replayed(&self) -> usize {
        self.list.moves().len()
    }

    /// Works for one slice, and says whether the report is ready.
    pub fn advance(&mut self, transcript: &Transcript) -> bool {
        if self.replayed() < self.legal {
            self.replay_slice(transcript);
            return false;
        }
        let Some(best) = &self.best else {
            self.best = self.distance.get_or_insert_with(|| Distance::of(&self.puzzle)).advance();
            self.distance.take_if(|_| self.best.is_some());
            return false;
        };
        let Ok((best, claim)) = best else {
            self.is_detour_known = false;
            return true;
        };
        let (on, off) = self.bounds;
        if on + 1 >= off || !self.is_detour_known {
            return true;
        }
        // The end comes first, as most homework never leaves a shortest path.
        let step = if off > self.legal { self.legal } else { on + (off - on) / 2 };
        let position = || self.list.position_at(step).unwrap_or_default();
        let distance =
            self.distance.get_or_insert_with(|| Distance::of(&self.puzzle.starting_at(position())));
        let Some(result) = distance.advance() else { return false };
        self.distance = None;
        match result {
            Ok((left, _)) if &left + BigUint::from(step) <= *best => self.bounds.0 = step,
            Ok((_, Claim::Fewest)) | Err(Unsolvable::Unreachable) => self.bounds.1 = step,
            _ => self.is_detour_known = false,
        }
        self.is_detour_known &= *claim == Claim::Fewest || self.puzzle.pegs() > 3;
        false
    }

    fn replay_slice(&mut self, transcript: &Transcript) {
        let (mut index, mut work) = (self.replayed(), 0);
        while index < self.legal && work < SLICE {
            let from = self.pegs[usize::from(transcript.get(index, self.layout.from))];
            let to = self.pegs[usize::from(transcript.get(index, self.layout.to))];
            match from.zip(to).map(|(from, to)| self.list.push(self.puzzle.rules(), from, to)) {
                Some(Ok(single)) => work += MOVE_COST + usize::from(single.disk),
                _ => (self.legal, self.bounds.1) = (index, index + 1),
            }
            index += 1;
        }
    }

    pub fn report(self, transcript: &Transcript) -> Report {
        let Judge { puzzle, naming, list, legal, .. } = self;
        let (end, best): (&Position, _) = (list.end(), self.best.unwrap_or(Err(Unsolvable::Mismatched)));
        let is_illegal = legal < transcript.moves;
        let verdict = match &best {
            _ if is_illegal => Verdict::Illegal,
            _ if end != puzzle.goal() => Verdict::Unfinished,
            Ok((best, _)) if BigUint::from(legal) <= *best => Verdict::Optimal,
            _ => Verdict::Solved,
        };
        let first_detour = Some(self.bounds.1).filter(|&off| off <= legal && self.is_detour_known);
        let line = is_illegal.then(|| transcript.line(legal));
        let mut message = message::headline(verdict, &puzzle, &naming);
        message += &match line {
            Some(line) => {
                let fault =
                    message::Fault { transcript, layout: self.layout, pegs: &self.pegs, index: legal };
                format!(" Line {line}: {}.", fault.reason(end, &puzzle, &naming))
            }
            None => message::score(verdict, legal, &best, end, &naming),
        };
        let (disks, solution) = (puzzle.disks(), Rc::new(Solution::listed(list, Claim::Given)));
        Report {
            verdict,
            disks,
            line,
            bad_move: is_illegal.then_some(legal + 1),
            best: best.ok().map(|best| best.0),
            replay: Some(Replay { puzzle, solution, naming, first_detour }),
            ..Report::unreadable(message)
        }
    }
}
