//! What a check is asked, and what it answers.

use crate::engine::{BigUint, Puzzle, Solution};
use crate::model::assignment::Assignment;
use crate::notation::naming::{Naming, Numbering};
use std::rc::Rc;

/// The settings that bind a check. What is not given is inferred from the text.
#[derive(Clone, Default)]
pub struct Brief {
    pub assignment: Assignment,
    /// Names that the student may use for the pegs, in order; empty if not given.
    pub labels: Vec<String>,
    pub numbering: Option<Numbering>,
    /// The user's correction: an index into [`Report::readings`] of a check of the same text and brief.
    pub reading: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Verdict {
    Optimal,
    /// Reaches the goal, but not in the fewest moves, or the fewest are not known.
    Solved,
    Unfinished,
    Illegal,
    Unreadable,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Optimal => "optimal",
            Verdict::Solved => "solved",
            Verdict::Unfinished => "unfinished",
            Verdict::Illegal => "illegal",
            Verdict::Unreadable => "unreadable",
        }
    }
}

pub struct Report {
    pub verdict: Verdict,
    /// The puzzle that was judged, then the count against the best or the first bad line.
    pub message: String,
    /// Moves read, legal or not.
    pub moves: usize,
    pub disks: usize,
    /// The line of the first illegal move, or the line that cannot be read, from 1.
    pub line: Option<usize>,
    /// The first illegal move, from 1.
    pub bad_move: Option<usize>,
    /// The shortest known length.
    pub best: Option<BigUint>,
    /// `None` when the text is unreadable.
    pub replay: Option<Replay>,
    /// The plausible readings, in a stable order.
    pub readings: Vec<String>,
    /// The reading that was used.
    pub reading: Option<usize>,
    /// The first 20 lines that hold text but no move: the number and the clipped text of each.
    pub ignored: Vec<(usize, String)>,
    pub ignored_count: usize,
}

/// The student's moves, ready to be shown.
pub struct Replay {
    pub puzzle: Puzzle,
    /// The legal moves, up to the fault.
    pub solution: Rc<Solution>,
    pub naming: Naming,
    /// The first move, from 1, that left every shortest path, where that can be known.
    pub first_detour: Option<usize>,
}

impl Report {
    pub fn unreadable(message: String) -> Report {
        Report {
            verdict: Verdict::Unreadable,
            message,
            moves: 0,
            disks: 0,
            line: None,
            bad_move: None,
            best: None,
            replay: None,
            readings: Vec::new(),
            reading: None,
            ignored: Vec::new(),
            ignored_count: 0,
        }
    }
}
