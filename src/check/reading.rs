//! The ways to read a transcript, and how long each stays legal.

use super::Brief;
use super::pattern::Layout;
use super::pegs::PegNames;
use super::transcript::{Cell, FIRST_NAME, Transcript, UNNAMED};
use crate::engine::{MAX_DISKS, MAX_PEGS, Peg, Position, Puzzle, PuzzleKind};
use crate::model::assignment::Assignment;
use crate::notation::joined;
use crate::notation::naming::{Naming, Numbering};
use crate::notation::number::Within;

/// Moves tried in one slice.
const SLICE: usize = 50_000;
const HEIGHT: usize = 2 * MAX_DISKS + 1;
const FLOOR: u16 = u16::MAX;

pub struct Reading {
    pub layout: Layout,
    pub names: PegNames,
    pub numbering: Numbering,
}

impl Reading {
    pub fn all(transcript: &Transcript, brief: &Brief, labels: &[u32]) -> Vec<Reading> {
        let mut readings = Vec::new();
        for &layout in &transcript.layouts {
            for names in PegNames::candidates(transcript, layout, brief, labels) {
                for numbering in [Numbering::FromOne, Numbering::FromZero, Numbering::LargestFirst] {
                    let fixed = brief.numbering.or(layout.disk.is_none().then_some(Numbering::FromOne));
                    if fixed.is_none_or(|fixed| fixed == numbering) {
                        readings.push(Reading { layout, names: names.clone(), numbering });
                    }
                }
            }
        }
        readings
    }

    pub fn describe(&self, transcript: &Transcript, brief: &Brief, labels: &[u32]) -> String {
        let Layout { from, to, disk, .. } = self.layout;
        let mut fields = Vec::new();
        for field in 0..transcript.width {
            let roles = [(Some(from), "from"), (Some(to), "to"), (disk, "disk")];
            fields.push(
                roles.iter().find(|role| role.0 == Some(field)).map_or("ignored", |role| role.1).into(),
            );
        }
        let numbering = match self.numbering {
            _ if disk.is_none() => "",
            Numbering::FromOne => "disks from 1; ",
            Numbering::FromZero => "disks from 0; ",
            Numbering::LargestFirst => "largest disk 1; ",
        };
        format!(
            "{}; {numbering}pegs {}",
            joined(&fields, ", "),
            joined(&self.names.labels(transcript, brief, labels), ", ")
        )
    }

    /// The number of disks that the text names, less any that is far beyond the others.
    pub fn disks_named(&self, transcript: &Transcript) -> usize {
        let Some(field) = self.layout.disk else { return 0 };
        let (mut distinct, mut highest) = (0, 0);
        for cell in (0..FIRST_NAME).filter(|&cell| transcript.count(field, cell) > 0) {
            distinct += 1;
            if cell <= distinct + 2 {
                highest = usize::from(cell);
            }
        }
        (highest + usize::from(self.numbering == Numbering::FromZero)).min(MAX_DISKS)
    }
}

/// A quick replay of one reading. An unknown number of disks is taken to be as large as can be.
pub struct Trial {
    /// The settings, with what the reading adds to them so far.
    pub assignment: Assignment,
    pub pegs: Vec<Option<Peg>>,
    puzzle: Puzzle,
    /// Each peg's sizes from the bottom, after a floor that is larger than any; [`HEIGHT`] apart.
    stacks: Vec<u16>,
    /// The index of each peg's top.
    tops: [usize; MAX_PEGS],
    /// The cell that names each size.
    numbers: Vec<Cell>,
    pub legal: usize,
    pub largest: u16,
    /// Where the largest disk that moved went last.
    pub largest_on: Option<Peg>,
}

impl Trial {
    pub fn new(reading: &Reading, transcript: &Transcript, brief: &Brief) -> Result<Box<Trial>, String> {
        let (mut assignment, pegs) = (brief.assignment.clone(), reading.names.by_cell());
        if assignment.kind == PuzzleKind::Tower {
            assignment.pegs = Some(reading.names.cells.len());
        }
        if matches!(assignment.kind, PuzzleKind::Tower | PuzzleKind::Double) && assignment.start.is_none() {
            let goal = assignment.to.or(assignment.goal.as_ref().and_then(Position::tower_peg));
            let source = pegs[usize::from(transcript.get(0, reading.layout.from))];
            assignment.from = assignment.from.or(source.filter(|&peg| Some(peg) != goal));
            assignment.from = assignment.from.or((goal == Some(Peg::A)).then_some(Peg::C));
        }
        let has_position = assignment.start.is_some() || assignment.goal.is_some();
        if !has_position && assignment.disks.is_none() {
            // Counted from the largest, the first disk to move bears the highest number.
            let first = reading.layout.disk.map(|field| usize::from(transcript.get(0, field)));
            let highest = first.filter(|_| reading.numbering == Numbering::LargestFirst);
            assignment.disks =
                transcript.shown.map(|shown| shown.0).or(highest.map(|it| it.within(1, MAX_DISKS)));
        }
        let disks = assignment.disks.or((!has_position).then_some(MAX_DISKS));
        let puzzle = Assignment { disks, ..assignment.clone() }.puzzle()?;
        let naming = Naming { labels: Vec::new(), numbering: reading.numbering, disks: puzzle.disks() };
        let (mut stacks, mut tops) = (vec![FLOOR; MAX_PEGS * HEIGHT], [0; MAX_PEGS]);
        for (peg, top) in tops.iter_mut().enumerate() {
            *top = peg * HEIGHT;
        }
        let start = puzzle.start();
        for (index, peg) in start.pegs().iter().enumerate().rev() {
            tops[peg.index()] += 1;
            stacks[tops[peg.index()]] = (index / start.colours() + 1) as u16;
        }
        let mut numbers = vec![0; puzzle.disks() + 1];
        for (size, number) in numbers.iter_mut().enumerate() {
            *number = naming.disk(size as u16) as Cell;
        }
        Ok(Box::new(Trial {
            assignment,
            pegs,
            stacks,
            tops,
            numbers,
            puzzle,
            legal: 0,
            largest: 0,
            largest_on: None,
        }))
    }

    /// Tries one slice of moves, and says whether the trial is over.
    pub fn advance(&mut self, transcript: &Transcript, layout: Layout) -> bool {
        let end = transcript.moves.min(self.legal + SLICE);
        while self.legal < end {
            if self.try_next(transcript, layout).is_none() {
                return true;
            }
            self.legal += 1;
        }
        end == transcript.moves
    }

    #[inline(always)]
    fn try_next(&mut self, transcript: &Transcript, layout: Layout) -> Option<()> {
        let (pegs, stacks) = (self.pegs.as_slice(), self.stacks.as_mut_slice());
        let from = pegs[usize::from(transcript.get(self.legal, layout.from))]?;
        let to = pegs[usize::from(transcript.get(self.legal, layout.to))]?;
        let size = stacks[self.tops[from.index()]];
        let named = match layout.disk {
            Some(field) => transcript.get(self.legal, field),
            None => UNNAMED,
        };
        if size == FLOOR
            || stacks[self.tops[to.index()]] < size
            || !self.puzzle.rules().allows(from, to)
            || named != UNNAMED && named != self.numbers.as_slice()[usize::from(size)]
        {
            return None;
        }
        self.tops[from.index()] -= 1;
        self.tops[to.index()] += 1;
        stacks[self.tops[to.index()]] = size;
        if size >= self.largest {
            (self.largest, self.largest_on) = (size, Some(to));
        }
        Some(())
    }
}
