//! The state of a widget and the one reducer that changes it. Time and long work arrive as actions.

pub mod assignment;
mod configure;
mod debugger;
mod edits;
mod guide;
mod homework;
mod options;
mod play;
mod playback;
mod reducer;
mod settings;
mod timeline;

pub use debugger::Stride;
pub use guide::Guide;
pub use homework::{Homework, Submission};
pub use options::{Answers, Choice, Controls, Host, Language, Mode, Options, Theme, View};
pub use playback::{Flight, Hop, Pace, Playback};
pub use reducer::{Action, Event};
pub use settings::{Change, Name, Settings};

use crate::engine::{BigUint, CallPath, Method, Move, Position, Puzzle, Search, Solution};
use crate::notation::moves::write_pairs;
use crate::notation::naming::Naming;
use crate::notation::step::parse_step;
use configure::Request;
use play::Attempt;
use std::rc::Rc;

pub enum Status {
    Ready,
    Searching(Box<Search>),
    /// The settings cannot be shown. The message begins with the name of one.
    Refused(String),
}

pub struct Model {
    pub host: Host,
    pub options: Options,
    pub status: Status,
    pub playback: Playback,
    pub homework: Homework,
    /// Kept up to date in play mode only.
    pub guide: Guide,
    /// Why the player's last move was not made.
    pub rejection: Option<String>,
    pub hint: Option<Move>,
    request: Request,
    puzzle: Rc<Puzzle>,
    method: Method,
    naming: Naming,
    solution: Option<Rc<Solution>>,
    /// The puzzle that the checker inferred, while its moves are on show.
    judged: Option<Rc<Puzzle>>,
    /// Why the last value typed into a control was not taken.
    notice: Option<String>,
    attempt: Option<Attempt>,
    shelved: Option<Attempt>,
    /// The last attempt that a change of puzzle left behind, until that puzzle comes back.
    parked: Option<(Rc<Puzzle>, Method, Attempt)>,
    guided: Option<(Rc<Puzzle>, Position)>,
    cursor: Option<(BigUint, CallPath)>,
    selected: Option<CallPath>,
    events: Vec<Event>,
}

impl Model {
    pub fn new(host: Host, settings: &Settings) -> Model {
        let puzzle = Rc::new(Puzzle::classic(0));
        let mut model = Model {
            host,
            options: Options::read(&Settings::default(), host).0,
            status: Status::Ready,
            playback: Playback::new(timeline::no_moves(puzzle.start())),
            homework: Homework::default(),
            guide: Guide::Unknown,
            rejection: None,
            hint: None,
            request: Request::default(),
            puzzle,
            method: Method::default(),
            naming: Naming::default(),
            solution: None,
            judged: None,
            notice: None,
            attempt: None,
            shelved: None,
            parked: None,
            guided: None,
            cursor: None,
            selected: None,
            events: Vec::new(),
        };
        model.update(Action::Load(Box::new(settings.clone())));
        model
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.status, Status::Ready)
    }

    /// Whether [`Action::Work`] has anything to do.
    pub fn has_work(&self) -> bool {
        matches!(self.status, Status::Searching(_))
            || matches!(self.guide, Guide::Searching(_))
            || self.homework.progress().is_some()
    }

    /// The message on show.
    pub fn error(&self) -> Option<&str> {
        match &self.status {
            Status::Refused(message) => Some(self.notice.as_ref().unwrap_or(message)),
            _ => self.notice.as_deref(),
        }
    }

    /// The puzzle on show.
    pub fn puzzle(&self) -> &Rc<Puzzle> {
        self.judged.as_ref().unwrap_or(&self.puzzle)
    }

    /// The puzzle that the settings describe.
    pub fn set_puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The solution of the puzzle that the settings describe, unless the answers are hidden.
    pub fn solution(&self) -> Option<&Rc<Solution>> {
        self.solution.as_ref().filter(|_| self.options.answers == Answers::Show)
    }

    pub fn naming(&self) -> &Naming {
        self.replay().map_or(&self.naming, |replay| &replay.naming)
    }

    /// The names that the settings give, whatever a student's text calls things.
    pub fn set_naming(&self) -> &Naming {
        &self.naming
    }

    pub fn position(&self) -> Position {
        self.playback.position()
    }

    /// The text of a setting that was given.
    pub fn given(&self, name: Name) -> Option<&str> {
        self.request.settings.get(name)
    }

    /// A step of the timeline on show, or the message that refuses it.
    pub fn read_step(&self, text: &str) -> Result<BigUint, String> {
        let step = parse_step(text, self.playback.line.length()).map_err(|why| format!("step: {why}"))?;
        timeline::within_range(&self.playback, step)
    }

    /// Settings that restore what is on show.
    pub fn settings(&self) -> Settings {
        let mut settings = self.request.settings.clone();
        if !self.is_ready() {
            return settings;
        }
        let unless_zero = |step: &BigUint| (*step != BigUint::ZERO).then(|| step.to_string());
        let attempt = self.shown_attempt();
        let moves = attempt.and_then(|attempt| attempt.line.list()).map(|list| list.moves());
        if self.judged.is_none() {
            let moves = moves.filter(|moves| {
                !moves.is_empty() || settings.get(Name::Moves).is_some() && self.options.mode != Mode::Play
            });
            settings.set(
                Name::Moves,
                moves.map(|moves| write_pairs(&mut moves.iter().map(|single| (single.from, single.to)))),
            );
            settings.set(Name::Takeover, attempt.and_then(|attempt| unless_zero(&attempt.takeover)));
            settings.set(Name::Step, unless_zero(self.playback.step()));
        }
        settings
    }

    /// Puts a timeline on show, and drops what belonged to the last one.
    fn show(&mut self, playback: Playback) {
        if !Rc::ptr_eq(&playback.line, &self.playback.line) {
            (self.cursor, self.selected, self.judged) = (None, None, None);
        }
        let pace = self.pace();
        self.playback = playback;
        self.playback.pace = pace;
    }
}
