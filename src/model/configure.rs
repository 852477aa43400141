//! From changed settings to what is on show, or to a refusal that names the setting.

use super::guide::is_quick;
use super::settings::Names;
use super::timeline::no_moves;
use super::{Change, Event, Model, Name, Options, Pace, Playback, Settings, Status};
use crate::engine::{Puzzle, Solution, Solving, Unsolvable};
use crate::notation::naming::Naming;
use std::rc::Rc;

/// What a change of puzzle drops, unless it was set in the same breath.
const TIED_TO_PUZZLE: [Name; 4] = [Name::Step, Name::Range, Name::Moves, Name::Takeover];

/// Settings that are asked for but not yet on show.
#[derive(Clone, Default)]
pub(super) struct Request {
    pub settings: Settings,
    /// Changed since something was last shown.
    pub fresh: Names,
}

/// A request whose puzzle is known.
pub(super) struct Reading {
    pub request: Request,
    pub options: Options,
    pub puzzle: Rc<Puzzle>,
}

impl Model {
    /// Applies changes that are judged together. Bad ones that were `typed` leave all as it was.
    pub(super) fn configure(&mut self, changes: Vec<Change>, typed: bool) {
        let typed = typed && !matches!(self.status, Status::Refused(_));
        let mut request = self.request.clone();
        let mut changed = Names::default();
        for (name, value) in changes {
            request.settings.set(name, value);
            request.fresh.insert(name);
            changed.insert(name);
        }
        let (options, refusal) = Options::read(&request.settings, self.host);
        let puzzle = refusal.map_or_else(|| options.assignment.puzzle(), Err);
        let same_puzzle =
            puzzle.as_ref().is_ok_and(|puzzle| *puzzle == *self.puzzle) && options.method == self.method;
        if !same_puzzle && Name::all().any(|name| name.describes_puzzle() && changed.contains(name)) {
            for name in TIED_TO_PUZZLE.into_iter().filter(|&name| !changed.contains(name)) {
                request.settings.set(name, None);
                request.fresh.insert(name);
            }
            request.fresh.insert(Name::Autoplay);
        }
        let puzzle = match puzzle {
            Ok(_) if same_puzzle => self.puzzle.clone(),
            Ok(puzzle) => Rc::new(puzzle),
            Err(message) if typed => return self.complain(message),
            Err(message) => {
                (self.request, self.options) = (request, options);
                return self.refuse(message);
            }
        };
        let reading = Reading { request, options, puzzle };
        let solution = match &self.solution {
            Some(solution) if same_puzzle => Ok(solution.clone()),
            None if same_puzzle && matches!(self.status, Status::Searching(_)) => {
                return self.adopt(reading, None);
            }
            _ => match reading.puzzle.begin_solving(reading.options.method) {
                Ok(Solving::Solved(solution)) => Ok(Rc::new(solution)),
                Ok(Solving::Searching(search)) if is_quick(&search) => search.finish().map(Rc::new),
                Ok(Solving::Searching(search)) => {
                    self.status = Status::Searching(search);
                    return self.adopt(reading, None);
                }
                Err(why) => Err(why),
            },
        };
        self.present(reading, solution, typed);
    }

    pub(super) fn finish_search(&mut self, result: Result<Solution, Unsolvable>) {
        let reading = Reading {
            request: self.request.clone(),
            options: self.options.clone(),
            puzzle: self.puzzle.clone(),
        };
        self.present(reading, result.map(Rc::new), false);
    }

    fn present(&mut self, reading: Reading, solution: Result<Rc<Solution>, Unsolvable>, typed: bool) {
        let solved = solution.clone().map_err(|why| explain(why, &reading));
        match solved.and_then(|solution| self.timeline(&reading, &solution)) {
            Ok((attempt, playback)) => {
                let (fresh, solution) = (reading.request.fresh, solution.ok());
                let fault = solution.as_ref().and_then(|solution| reading.fault_in_unused_range(solution));
                self.adopt(reading, solution);
                if let Some(message) = fault {
                    self.request.settings.set(Name::Range, None);
                    self.complain(message);
                }
                self.request.fresh = Names::default();
                self.request.settings.set(Name::Step, None);
                self.status = Status::Ready;
                self.keep_attempt(attempt, fresh.contains(Name::Moves));
                self.show(playback);
                self.show_submission();
                if self.options.autoplay && fresh.contains(Name::Autoplay) {
                    self.playback.play();
                }
            }
            Err(message) if typed => self.complain(message),
            Err(message) => {
                self.adopt(reading, solution.ok());
                self.refuse(message);
            }
        }
    }

    /// Takes on the puzzle and options. A new puzzle shows its start until it has a timeline.
    fn adopt(&mut self, reading: Reading, solution: Option<Rc<Solution>>) {
        let new_puzzle = !Rc::ptr_eq(&reading.puzzle, &self.puzzle);
        let brief = self.brief();
        if new_puzzle {
            self.park_attempt(&reading.puzzle, reading.options.method);
        }
        self.method = reading.options.method;
        (self.request, self.options, self.puzzle) = (reading.request, reading.options, reading.puzzle);
        self.solution = solution;
        let (labels, numbering) = (self.options.labels.clone(), self.options.numbering.unwrap_or_default());
        self.naming = Naming { labels, numbering, disks: self.puzzle.disks() };
        if new_puzzle {
            self.show(Playback::new(no_moves(self.puzzle.start())));
        }
        self.recheck_unless(&brief);
    }

    pub(super) fn refuse(&mut self, message: String) {
        self.playback.pause();
        self.status = Status::Refused(message);
        self.events.push(Event::Error);
    }

    pub(super) fn complain(&mut self, message: String) {
        self.notice = Some(message);
        self.events.push(Event::Error);
    }

    pub(super) fn pace(&self) -> Pace {
        let Options { speed, looping, depth, .. } = &self.options;
        Pace { speed: speed.clone(), looping: *looping, depth: *depth, still: self.playback.pace.still }
    }
}

fn explain(why: Unsolvable, reading: &Reading) -> String {
    let (disks, pegs) = (reading.puzzle.disks(), reading.puzzle.pegs());
    let given = |name| reading.request.settings.get(name).is_some();
    match why {
        Unsolvable::TooLarge { disks: most } => {
            let name = [Name::Disks, Name::Start, Name::Goal]
                .into_iter()
                .find(|&name| given(name))
                .unwrap_or(Name::Disks);
            format!(
                "{}: on {pegs} pegs this puzzle needs a search, and {disks} disks are too many. The largest that works has {most} disks.",
                name.text()
            )
        }
        Unsolvable::NoSecondRoute => format!("route: {why}. This puzzle takes only 1."),
        Unsolvable::NoSuchSplit => format!("split: {why}. Here disks is {disks} and pegs is {pegs}."),
        Unsolvable::Unreachable | Unsolvable::Mismatched => format!("rules: {why}."),
    }
}
