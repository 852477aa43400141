//! Decides which peg each of the student's names stands for.

use super::Brief;
use super::pattern::Layout;
use super::token::letter;
use super::transcript::{CELLS, Cell, Transcript, UNNAMED};
use super::words::{self, among, has};
use crate::engine::{MAX_PEGS, Peg, PuzzleKind};
use crate::model::assignment::RuleChoice;
use crate::notation::number::Within;

/// The student's name for each peg, where the text has one.
#[derive(Clone)]
pub struct PegNames {
    pub cells: Vec<Option<Cell>>,
    /// The number of the first peg, where pegs are numbered.
    first_number: Option<usize>,
}

/// A name in the text.
struct Name {
    cell: Cell,
    key: u32,
    count: usize,
}

impl PegNames {
    /// Every way of matching names to pegs that the text and the settings leave open.
    pub fn candidates(
        transcript: &Transcript,
        layout: Layout,
        brief: &Brief,
        labels: &[u32],
    ) -> Vec<PegNames> {
        let assignment = &brief.assignment;
        let mut names = Vec::new();
        for cell in 0..UNNAMED {
            let count = transcript.count(layout.from, cell) + transcript.count(layout.to, cell);
            if count > 0 && names.len() < 64 {
                names.push(Name { cell, key: transcript.key(cell), count });
            }
        }
        let given = assignment.pegs.or(transcript.shown.map(|shown| shown.1));
        let pegs = given.unwrap_or(3).within(3, MAX_PEGS);
        let (start, goal) = assignment.ends();
        let spare = (0..pegs).find(|&peg| peg != start.index() && peg != goal.index()).unwrap_or(1);
        let source = transcript.get(0, layout.from);
        let count = |key| names.iter().find(|name| name.key == key).map_or(0, |name| name.count);
        // A stray 0 among pegs 1 to 3 is a slip, and no sign of a fourth peg.
        let first_number = usize::from(source != 0 && count(0) <= count(pegs as u32));

        let schemes: [&dyn Fn(u32) -> Option<usize>; 5] = [
            &|key| labels.iter().position(|&label| label == key),
            &|key| (key as usize).checked_sub(first_number),
            &letter,
            &|key| among(&words::PLACES, key).map(|place| [0, 1, pegs - 1][place]),
            &|key| among(&words::ROLES, key).map(|role| [start.index(), spare, goal.index()][role]),
        ];
        let (mut best, mut most, mut is_series) =
            (PegNames { cells: vec![None; pegs], first_number: None }, 0, false);
        for (index, scheme) in schemes.iter().enumerate() {
            let mut cells: Vec<Option<&Name>> = vec![None; MAX_PEGS];
            for name in &names {
                if let Some(place) = scheme(name.key).and_then(|peg| cells.get_mut(peg)) {
                    *place = place.filter(|other| other.count >= name.count).or(Some(name));
                }
            }
            let unbroken = cells.iter().take_while(|cell| cell.is_some()).count();
            cells.truncate(if given.is_none() { unbroken.max(3) } else { pegs });
            let covered = cells.iter().flatten().count();
            if covered > most && (covered > 1 || index > 2 || names.len() < 3) {
                let cells = cells.iter().map(|name| name.map(|name| name.cell)).collect();
                (best, most) =
                    (PegNames { cells, first_number: (index == 1).then_some(first_number) }, covered);
                is_series = index <= 2;
            }
        }
        if is_series || most == names.len() {
            return vec![best];
        }
        if most < 2 {
            best.cells.fill(None);
        }
        let target = transcript.get(transcript.moves - 1, layout.to);
        best.fill_gaps(&names, [(source, start), (target, goal)]);

        // Names of no known order can be matched in any way, which matters once the pegs differ.
        let is_symmetric = assignment.rules == RuleChoice::Classic
            && assignment.start.is_none()
            && assignment.goal.is_none()
            && matches!(assignment.kind, PuzzleKind::Tower | PuzzleKind::Double);
        let mut all = vec![best.clone()];
        for swap in 0..if most < 2 && pegs == 3 && !is_symmetric { 5 } else { 0 } {
            best.cells.swap(1, if swap % 2 == 0 { 2 } else { 0 });
            all.push(best.clone());
        }
        all
    }

    /// Gives the free pegs to the commonest names left, the two `ends` to their own pegs.
    fn fill_gaps(&mut self, names: &[Name], ends: [(Cell, Peg); 2]) {
        let mut chosen = Vec::new();
        for _ in 0..self.cells.iter().filter(|cell| cell.is_none()).count() {
            let mut commonest = (0, None);
            for name in names {
                let cell = Some(name.cell);
                let is_taken = self.cells.contains(&cell) || chosen.contains(&cell);
                if name.count > commonest.0 && !is_taken && !has(words::UNSET, name.key) {
                    commonest = (name.count, cell);
                }
            }
            chosen.push(commonest.1);
        }
        for (cell, peg) in ends {
            if let Some(place @ None) = self.cells.get_mut(peg.index())
                && let Some(name) = chosen.iter_mut().find(|name| **name == Some(cell))
            {
                *place = name.take();
            }
        }
        for name in chosen.iter().rev() {
            if let Some(place) = self.cells.iter_mut().find(|place| place.is_none()) {
                *place = *name;
            }
        }
    }

    /// The peg of each cell.
    pub fn by_cell(&self) -> Vec<Option<Peg>> {
        let mut pegs = vec![None; CELLS];
        for (index, cell) in self.cells.iter().enumerate() {
            if let Some(cell) = cell {
                pegs[usize::from(*cell)] = Peg::new(index);
            }
        }
        pegs
    }

    /// A name for every peg: the student's, else the label, else the next of the series.
    pub fn labels(&self, transcript: &Transcript, brief: &Brief, keys: &[u32]) -> Vec<String> {
        let mut labels = Vec::new();
        for (peg, cell) in Peg::first(self.cells.len()).zip(&self.cells) {
            let index = peg.index();
            let is_label = cell.is_none_or(|cell| keys.get(index) == Some(&transcript.key(cell)));
            labels.push(match (brief.labels.get(index).filter(|_| is_label), cell, self.first_number) {
                (Some(label), ..) => label.clone(),
                (_, Some(cell), _) => transcript.spelling(*cell),
                (.., Some(first)) => (first + index).to_string(),
                _ => peg.letter().into(),
            });
        }
        labels
    }
}
