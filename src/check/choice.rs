//! Picks the reading that stays legal longest, and has it judged.

use super::judge::Judge;
use super::reading::{Reading, Trial};
use super::transcript::Transcript;
use super::{Brief, Report};

pub struct Choice {
    readings: Vec<Reading>,
    /// The reading that is being tried, or is next.
    next: usize,
    trial: Option<Box<Trial>>,
    /// The readings that have stayed legal longest, last first.
    leaders: Vec<(usize, Box<Trial>)>,
    judge: Option<(usize, Box<Judge>)>,
    report: Option<Report>,
}

impl Choice {
    pub fn new(transcript: &Transcript, brief: &Brief, labels: &[u32]) -> Choice {
        let readings = Reading::all(transcript, brief, labels);
        Choice { readings, next: 0, trial: None, leaders: Vec::new(), judge: None, report: None }
    }

    /// How many moves have been replayed for the verdict.
    pub fn replayed(&self) -> usize {
        self.judge.as_ref().map_or(0, |(_, judge)| judge.replayed())
    }

    pub fn advance(&mut self, transcript: &Transcript, brief: &Brief, labels: &[u32]) -> Option<Report> {
        let mut report =
            self.step(transcript, brief, labels).unwrap_or_else(|why| Some(Report::unreadable(why)))?;
        report.readings = self.readings.iter().map(|it| it.describe(transcript, brief, labels)).collect();
        Some(report)
    }

    fn step(
        &mut self,
        transcript: &Transcript,
        brief: &Brief,
        labels: &[u32],
    ) -> Result<Option<Report>, String> {
        if self.next < self.readings.len() {
            self.try_reading(transcript, brief)?;
        } else if let Some((index, mut judge)) = self.judge.take() {
            if !judge.advance(transcript) {
                self.judge = Some((index, judge));
                return Ok(None);
            }
            let report = Report { reading: Some(index), ..judge.report(transcript) };
            let verdict = report.verdict;
            let first = self.report.get_or_insert(report);
            if first.verdict != verdict {
                let describe = |index: usize| self.readings[index].describe(transcript, brief, labels);
                return Err(format!(
                    "The text is ambiguous. Read as “{}” it is {}, but as “{}” it is {}. Choose a reading.",
                    describe(first.reading.unwrap_or(0)),
                    first.verdict.name(),
                    describe(index),
                    verdict.name()
                ));
            }
        } else if let Some((index, trial)) = self.leaders.pop() {
            let judge = Judge::new(&self.readings[index], *trial, transcript, brief, labels)?;
            self.judge = Some((index, Box::new(judge)));
        } else {
            return self.report.take().map(Some).ok_or_else(|| super::NO_MOVES.into());
        }
        Ok(None)
    }

    fn try_reading(&mut self, transcript: &Transcript, brief: &Brief) -> Result<(), String> {
        let (index, reading) = (self.next, &self.readings[self.next]);
        let chosen = brief.reading.filter(|&chosen| chosen < self.readings.len());
        if chosen.map_or(reading.layout.is_automatic, |chosen| chosen == index) {
            let mut trial = self.trial.take().map_or_else(|| Trial::new(reading, transcript, brief), Ok)?;
            if !trial.advance(transcript, reading.layout) {
                self.trial = Some(trial);
                return Ok(());
            }
            if self.leaders.first().is_some_and(|(_, leader)| leader.legal < trial.legal) {
                self.leaders.clear();
            }
            // Faulty readings agree on the verdict. A single move is as legal backwards, which is no rival.
            let is_rival = trial.legal == transcript.moves && reading.layout.from < reading.layout.to;
            if self.leaders.is_empty() || is_rival {
                self.leaders.insert(0, (index, trial));
            }
        }
        self.next += 1;
        Ok(())
    }
}
