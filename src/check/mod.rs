//! The homework checker: reads what a student's program printed, and judges the moves.
//!
//! A sample of the text gives the pattern of a move. One pass turns the text into a transcript of bare
//! fields. Each reading of those fields is tried, and the one that stays legal longest is judged.

mod aside;
mod choice;
mod directions;
mod judge;
mod message;
mod moves;
mod pattern;
mod pegs;
mod positions;
mod reading;
mod repeats;
mod report;
mod sample;
mod table;
mod token;
mod transcript;
mod words;

pub use report::{Brief, Replay, Report, Verdict};

use crate::engine::MoveList;
use choice::Choice;
use moves::MoveReader;
use positions::PositionReader;
use sample::{Format, Sampler};
use std::rc::Rc;
use token::Lexer;
use transcript::Transcript;

/// The longest text that is read.
pub const MAX_BYTES: usize = 64 << 20;

const NO_MOVES: &str = "No moves were found. The checker needs lines such as “Move disk 1 from A to C”.";
/// The share of the progress that reading the text makes up.
const READING_SHARE: f32 = 0.7;

/// The refusal of a text of this size, so that a host need not read the file.
pub fn too_large(bytes: usize) -> Option<Report> {
    (bytes > MAX_BYTES).then(|| Report::unreadable("The text is larger than the limit of 64 MB.".into()))
}

enum Stage {
    Sampling(Sampler),
    Moves(Box<MoveReader>),
    Positions(PositionReader),
    Choosing(Box<Choice>),
}

/// A check in progress.
pub struct Check {
    lexer: Lexer,
    brief: Brief,
    stage: Stage,
    transcript: Transcript,
    progress: f32,
}

impl Check {
    pub fn new(text: Rc<String>, brief: Brief) -> Check {
        let (lexer, stage) = (Lexer::new(text, &brief.labels), Stage::Sampling(Sampler::default()));
        Check { lexer, brief, stage, transcript: Transcript::default(), progress: 0.0 }
    }

    /// Works for a millisecond or two. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<Report> {
        let report = too_large(self.lexer.text.len()).or_else(|| self.step())?;
        let (moves, ignored_count) = (self.transcript.moves, self.transcript.ignored_count);
        let ignored = std::mem::take(&mut self.transcript.ignored);
        // Whoever asks again gets a new check of the same text.
        (self.stage, self.progress) = (Stage::Sampling(Sampler::default()), 1.0);
        self.lexer.splits_pairs = false;
        Some(Report { moves, ignored, ignored_count, ..report })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress
    }

    /// Runs the check to its end.
    pub fn finish(mut self) -> Report {
        loop {
            if let Some(report) = self.advance() {
                return report;
            }
        }
    }

    fn step(&mut self) -> Option<Report> {
        let Check { lexer, brief, transcript, .. } = self;
        let (result, at) = match &mut self.stage {
            Stage::Sampling(sampler) => return sampler.advance(lexer).then(|| self.begin_reading())?,
            Stage::Moves(reader) => (reader.advance(lexer, transcript), reader.at),
            Stage::Positions(reader) => (reader.advance(lexer, transcript), reader.at),
            Stage::Choosing(choice) => {
                let share = choice.replayed() as f32 / (transcript.moves + 1) as f32;
                self.progress = self.progress.max(READING_SHARE + (1.0 - READING_SHARE) * share);
                return choice.advance(transcript, brief, &lexer.labels);
            }
        };
        self.progress = READING_SHARE * at as f32 / (lexer.text.len() + 1) as f32;
        match result {
            _ if transcript.moves > MoveList::LIMIT => {
                Some(Report::unreadable("The text holds more than the limit of 2,097,152 moves.".into()))
            }
            Err((line, message)) => Some(Report { line: Some(line), ..Report::unreadable(message) }),
            Ok(true) if transcript.moves == 0 => Some(Report::unreadable(NO_MOVES.into())),
            Ok(true) => {
                self.stage = Stage::Choosing(Box::new(Choice::new(transcript, brief, &lexer.labels)));
                None
            }
            Ok(false) => None,
        }
    }

    fn begin_reading(&mut self) -> Option<Report> {
        let Stage::Sampling(sampler) = &mut self.stage else { return None };
        (self.stage, self.transcript) = match sampler.format.take() {
            Some(Format::Moves(pattern)) => {
                let (reader, transcript) = MoveReader::new(pattern, &self.brief);
                (Stage::Moves(Box::new(reader)), transcript)
            }
            Some(Format::Positions(pegs)) => {
                let (reader, transcript) = PositionReader::new(pegs, &self.brief);
                (Stage::Positions(reader), transcript)
            }
            None => return Some(Report::unreadable(NO_MOVES.into())),
        };
        None
    }
}
