//! Texts handed to the checker, and the one whose moves are on show.

use super::{Mode, Model, Playback};
use crate::check::{Brief, Check, Replay, Report, too_large};
use std::rc::Rc;

/// One student's output.
#[derive(Clone)]
pub struct Submission {
    /// The file's name; empty for text that was typed or pasted.
    pub name: String,
    text: Rc<String>,
    /// The text's size. A file that is too large to check is never read.
    bytes: usize,
    reading: Option<usize>,
    pub report: Option<Rc<Report>>,
}

impl Submission {
    pub fn new(name: String, text: Rc<String>) -> Submission {
        Submission { name, bytes: text.len(), text, reading: None, report: None }
    }

    pub fn unread(name: String, bytes: usize) -> Submission {
        Submission { bytes, ..Submission::new(name, Rc::default()) }
    }

    pub fn with_report(self, report: Rc<Report>) -> Submission {
        Submission { report: Some(report), ..self }
    }

    /// The text of a line, counted from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}

#[derive(Default)]
pub struct Homework {
    pub submissions: Vec<Submission>,
    /// The index of the submission on show.
    pub open: usize,
    /// The check of the first submission that has no report.
    running: Option<Check>,
}

impl Homework {
    pub fn opened(&self) -> Option<&Submission> {
        self.submissions.get(self.open)
    }

    /// From 0 to 1, while there is checking to do.
    pub fn progress(&self) -> Option<f32> {
        let done = self.submissions.iter().filter(|submission| submission.report.is_some()).count();
        let begun = self.running.as_ref().map_or(0.0, Check::progress);
        (done < self.submissions.len()).then(|| (done as f32 + begun) / self.submissions.len() as f32)
    }
}

impl Model {
    /// What binds the checker: the settings that were given.
    pub fn brief(&self) -> Brief {
        let options = &self.options;
        Brief {
            assignment: options.assignment.clone(),
            labels: options.labels.clone(),
            numbering: options.numbering,
            reading: None,
        }
    }

    /// The student's moves, when they are what is on show.
    pub fn replay(&self) -> Option<&Replay> {
        let replay = self.homework.opened()?.report.as_ref()?.replay.as_ref()?;
        Rc::ptr_eq(&replay.solution, &self.playback.line).then_some(replay)
    }

    pub(super) fn submit(&mut self, submission: Submission, alone: bool) {
        if alone {
            self.homework = Homework::default();
        }
        self.homework.submissions.push(submission);
        self.show_submission();
    }

    pub(super) fn correct_reading(&mut self, reading: usize) {
        if let Some(submission) = self.homework.submissions.get_mut(self.homework.open) {
            (submission.reading, submission.report, self.homework.running) = (Some(reading), None, None);
        }
    }

    pub(super) fn recheck_unless(&mut self, old: &Brief) {
        let new = self.brief();
        if new.assignment != old.assignment || new.labels != old.labels || new.numbering != old.numbering {
            self.homework.running = None;
            for submission in &mut self.homework.submissions {
                (submission.reading, submission.report) = (None, None);
            }
        }
    }

    pub(super) fn advance_checking(&mut self) {
        let Some(index) = self.homework.submissions.iter().position(|submission| submission.report.is_none())
        else {
            return;
        };
        let Submission { text, bytes, reading, .. } = &self.homework.submissions[index];
        if self.homework.running.is_none() {
            self.homework.running =
                Some(Check::new(text.clone(), Brief { reading: *reading, ..self.brief() }));
        }
        if let Some(report) = too_large(*bytes).or_else(|| self.homework.running.as_mut()?.advance()) {
            self.homework.running = None;
            self.homework.submissions[index].report = Some(Rc::new(report));
            self.show_submission();
        }
    }

    /// In check mode, puts the open submission's moves on the timeline, at the step where they stop.
    pub(super) fn show_submission(&mut self) {
        let report = self.homework.opened().and_then(|submission| submission.report.clone());
        let replay = report.as_ref().and_then(|report| report.replay.as_ref());
        match (replay.filter(|_| self.options.mode == Mode::Check && self.is_ready()), &self.judged) {
            (Some(replay), _) if !Rc::ptr_eq(&replay.solution, &self.playback.line) => {
                self.show(Playback::new(replay.solution.clone()));
                self.playback.seek(replay.solution.length().clone());
                self.judged = Some(Rc::new(replay.puzzle.clone()));
            }
            (None, Some(_)) if self.is_ready() => self.configure(Vec::new(), false),
            _ => {}
        }
    }
}
