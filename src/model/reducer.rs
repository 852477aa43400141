//! Everything that can happen to a model, and the events that come of it.

use super::{Answers, Change, Choice, Guide, Mode, Model, Name, Settings, Status, Stride, Submission};
use crate::engine::{BigUint, CallPath, Peg};

#[derive(Clone)]
pub enum Action {
    /// Replaces all settings, as a new URL does.
    Load(Box<Settings>),
    /// Changes attributes together.
    Set(Vec<Change>),
    /// A value from a control; `None` restores the default.
    Edit(Name, Option<String>),
    SwitchMode(Mode),
    Seek(BigUint),
    TypeStep(String),
    Play,
    Pause,
    Next,
    Previous,
    /// Milliseconds since the last frame.
    Tick(f32),
    ReduceMotion(bool),
    /// About a millisecond of searching or checking.
    Work,
    CancelWork,
    DismissNotice,
    Move {
        from: Peg,
        to: Peg,
        dropped: bool,
    },
    Hint,
    Finish,
    StartOver,
    RestoreAttempt,
    Stride(Stride),
    SelectCall(Option<CallPath>),
    /// Hands in a text, `alone` or beside those before it.
    Submit {
        submission: Submission,
        alone: bool,
    },
    OpenSubmission(usize),
    CorrectReading(usize),
    /// Makes the puzzle on show bind the checker, or frees the checker to infer it.
    Pin(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Play,
    Pause,
    Ended,
    Solved,
    Error,
}

impl Model {
    pub fn update(&mut self, action: Action) {
        let was_playing = self.playback.is_playing();
        let earlier_events = self.events.len();
        if !matches!(action, Action::Tick(_) | Action::Work | Action::ReduceMotion(_) | Action::Pause) {
            (self.notice, self.rejection, self.hint) = (None, None, None);
        }
        self.perform(action);
        if self.playback.is_playing() != was_playing {
            self.events.insert(earlier_events, if was_playing { Event::Pause } else { Event::Play });
        }
        if self.can_move() && self.options.answers == Answers::Show {
            self.refresh_guide();
        }
    }

    /// The events since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Load(settings) => {
                self.playback.pause();
                self.configure(
                    Name::all().map(|name| (name, settings.get(name).map(String::from))).collect(),
                    false,
                );
            }
            Action::Set(changes) => self.configure(changes, false),
            Action::Edit(name, value) => self.configure(self.edit(name, value), true),
            Action::SwitchMode(mode) => {
                if self.shown_attempt().is_some() && mode != Mode::Play {
                    // The attempt is kept for the player's return, but no longer stands in for the solution.
                    self.request.settings.set(Name::Moves, None);
                }
                let is_default = mode == Mode::Watch && self.options.answers == Answers::Show;
                self.configure(vec![(Name::Mode, (!is_default).then(|| mode.word().into()))], true);
            }
            Action::Tick(milliseconds) => {
                if self.playback.tick(milliseconds) {
                    self.events.push(Event::Ended);
                }
            }
            Action::ReduceMotion(still) => self.playback.pace.still = still,
            Action::Work => self.work(),
            Action::CancelWork if matches!(self.status, Status::Searching(_)) => {
                self.refuse("The search was cancelled.".into());
            }
            Action::CancelWork => {
                self.homework = Default::default();
                self.show_submission();
            }
            Action::Submit { submission, alone } => self.submit(submission, alone),
            Action::OpenSubmission(index) => {
                self.homework.open = index;
                self.show_submission();
            }
            Action::CorrectReading(reading) => self.correct_reading(reading),
            Action::Pin(pinned) => self.pin(pinned),
            _ if !self.is_ready() => {}
            Action::Seek(step) => self.playback.seek(step),
            Action::TypeStep(text) => match self.read_step(&text) {
                Ok(step) => self.playback.seek(step),
                Err(message) => self.complain(message),
            },
            Action::Play => self.playback.play(),
            Action::Pause => self.playback.pause(),
            Action::Next => self.playback.nudge(true),
            Action::Previous => self.playback.nudge(false),
            Action::Stride(stride) => self.stride(stride),
            Action::SelectCall(path) => self.select_call(path),
            Action::DismissNotice => {}
            _ if !self.can_move() => {}
            Action::Move { from, to, dropped } => self.make_move(from, to, dropped),
            Action::Hint => {
                self.hint = self.guide.next_move().filter(|_| self.options.answers == Answers::Show)
            }
            Action::Finish => self.finish(),
            Action::StartOver => self.start_over(),
            Action::RestoreAttempt => {
                if let Some(attempt) = self.shelved.take() {
                    self.switch_attempt(attempt);
                }
            }
        }
    }

    fn work(&mut self) {
        if let Status::Searching(search) = &mut self.status {
            // Only one search at a time may hold its table.
            (self.guide, self.guided) = (Guide::Unknown, None);
            if let Some(result) = search.advance() {
                self.finish_search(result);
            }
        } else if let Guide::Searching(search) = &mut self.guide {
            if let Some(result) = search.advance() {
                self.guide = Guide::found(result);
            }
        } else {
            self.advance_checking();
        }
    }

    fn pin(&mut self, pinned: bool) {
        let assignment = &self.options.assignment;
        let (from, to) = assignment.ends();
        let mut changes = vec![
            (Name::Disks, Some(self.puzzle.disks().to_string())),
            (Name::Pegs, Some(self.puzzle.pegs().to_string())),
        ];
        if self.puzzle.has_free_ends() {
            changes.push((Name::From, assignment.start.is_none().then(|| from.to_string())));
            changes.push((Name::To, assignment.goal.is_none().then(|| to.to_string())));
        }
        if !pinned {
            let bound = [
                Name::Disks,
                Name::Pegs,
                Name::From,
                Name::To,
                Name::Start,
                Name::Goal,
                Name::Route,
                Name::Split,
            ];
            changes = bound.map(|name| (name, None)).into();
            if self.puzzle.pegs() > 3 {
                changes.extend([(Name::Labels, None), (Name::Rules, None)]);
            }
        }
        self.configure(changes, true);
    }
}
