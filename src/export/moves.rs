//! Moves and verdicts as text and CSV.

use crate::engine::{BigUint, MoveList, Solution};
use crate::model::{Homework, Model};
use crate::notation::naming::Naming;
use crate::notation::number::{counted, readable};
use std::fmt::Write;
use std::rc::Rc;

/// Moves written by one call of [`Listing::advance`]: about a millisecond.
const SLICE: u32 = 1024;
/// Long step numbers and labels must not take a file past what the checker reads.
const MOST_BYTES: usize = crate::check::MAX_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListingFormat {
    Text,
    Csv,
}

/// The moves in the model's range, written a slice at a time.
pub struct Listing {
    line: Rc<Solution>,
    naming: Naming,
    format: ListingFormat,
    step: BigUint,
    last: BigUint,
}

impl Listing {
    pub fn new(model: &Model, format: ListingFormat) -> Result<Listing, String> {
        let playback = &model.playback;
        Listing::of_range(model, format, (playback.first.clone(), playback.last.clone()))
    }

    /// The moves after step `first` and up to `last`.
    pub fn of_range(
        model: &Model,
        format: ListingFormat,
        (first, last): (BigUint, BigUint),
    ) -> Result<Listing, String> {
        let mut naming = model.naming().clone();
        let longest_label = naming.labels.iter().map(String::len).max().unwrap_or(1);
        let row_bytes =
            2 * longest_label + if format == ListingFormat::Csv { last.to_string().len() + 9 } else { 25 };
        let most = BigUint::from(MoveList::LIMIT.min(MOST_BYTES / row_bytes));
        if &last - &first > most {
            let moves = counted(&(last - first), "move");
            return Err(format!(
                "range: {moves} are too many to list. The limit is {}; choose a shorter range.",
                readable(&most)
            ));
        }
        if format == ListingFormat::Csv {
            naming.labels.iter_mut().for_each(|label| *label = csv_cell(label));
        }
        Ok(Listing { line: model.playback.line.clone(), naming, format, step: first, last })
    }

    /// What comes before the first slice.
    pub fn heading(&self) -> &'static str {
        if self.format == ListingFormat::Csv { "move,disk,from,to\r\n" } else { "" }
    }

    /// The next lines; `None` when all are written.
    pub fn advance(&mut self) -> Option<String> {
        let until = (&self.step + SLICE).min(self.last.clone());
        let mut text = String::new();
        self.line.each_move(&self.step, &until, 0, &mut |step, single| {
            let (disk, from, to) =
                (self.naming.disk(single.disk), self.naming.peg(single.from), self.naming.peg(single.to));
            // Writing to a string cannot fail.
            let _ = match self.format {
                ListingFormat::Text => writeln!(text, "Move disk {disk} from {from} to {to}"),
                ListingFormat::Csv => write!(text, "{step},{disk},{from},{to}\r\n"),
            };
        });
        self.step = until;
        (!text.is_empty()).then_some(text)
    }
}

/// Quoted as RFC 4180 asks, and kept from being taken for a spreadsheet formula.
fn csv_cell(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" };
    if text.contains([',', ';', '"', '\r', '\n']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// One row a checked file. The byte-order mark makes Excel read names as UTF-8.
pub fn verdicts(homework: &Homework) -> String {
    let mut csv = String::from("\u{feff}file,verdict,moves,best,disks,line,message\r\n");
    for submission in &homework.submissions {
        let Some(report) = &submission.report else { continue };
        let best = report.best.as_ref().map_or(String::new(), BigUint::to_string);
        let line = report.line.map_or(String::new(), |line| line.to_string());
        let (name, message) = (csv_cell(&submission.name), csv_cell(&report.message));
        csv += &format!(
            "{name},{},{},{best},{},{line},{message}\r\n",
            report.verdict.name(),
            report.moves,
            report.disks
        );
    }
    csv
}
