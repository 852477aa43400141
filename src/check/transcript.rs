//! The moves of a text as plain fields, before any of them is called a disk or a peg.

use super::pattern::Layout;
use super::token::{Lexer, Token};
use crate::engine::{MAX_DISKS, Peg};

/// A field: a small number as itself, or else [`FIRST_NAME`] plus an index into the names.
pub type Cell = u16;

pub const FIRST_NAME: Cell = MAX_DISKS as Cell + 1;
const MOST_NAMES: usize = 32;
/// Any name after the first [`MOST_NAMES`].
const OTHER: Cell = FIRST_NAME + MOST_NAMES as Cell;
/// In place of a disk, for a move that names none.
pub const UNNAMED: Cell = OTHER + 1;
/// In place of a disk, for a position that no move leads to.
pub const LEAP: Cell = OTHER + 2;
pub const CELLS: usize = LEAP as usize + 1;
const SHOWN_IGNORED: usize = 20;

#[derive(Default)]
pub struct Transcript {
    pub layouts: Vec<Layout>,
    /// Cells a move.
    pub width: usize,
    /// Grown ahead of the moves, as a push for each cell is slow in a build for size.
    cells: Vec<Cell>,
    lines: Vec<u32>,
    pub moves: usize,
    /// For each field, how often each cell occurs.
    counts: Vec<u32>,
    names: Vec<(u32, String)>,
    /// The numbers of disks and pegs, where the text shows them all.
    pub shown: Option<(usize, usize)>,
    pub ignored: Vec<(usize, String)>,
    pub ignored_count: usize,
}

impl Transcript {
    pub fn new(layouts: Vec<Layout>, width: usize) -> Transcript {
        Transcript { layouts, width, counts: vec![0; width * CELLS], ..Transcript::default() }
    }

    pub fn cell(&mut self, token: &Token, lexer: &Lexer) -> Cell {
        self.intern(token.key, lexer.spelling(token))
    }

    pub fn peg_cell(&mut self, peg: usize) -> Cell {
        let letter = Peg::new(peg).map_or('?', Peg::letter);
        self.intern(super::token::word("a") + peg as u32, letter.encode_utf8(&mut [0; 4]))
    }

    fn intern(&mut self, key: u32, spelling: &str) -> Cell {
        if key < FIRST_NAME.into() {
            return key as Cell;
        }
        let index = self.names.iter().position(|name| name.0 == key).unwrap_or(self.names.len());
        if index == self.names.len() && index < MOST_NAMES {
            self.names.push((key, clipped(spelling, 24)));
        }
        FIRST_NAME + index as Cell
    }

    fn name(&self, cell: Cell) -> Option<&(u32, String)> {
        self.names.get(usize::from(cell.checked_sub(FIRST_NAME)?))
    }

    pub fn key(&self, cell: Cell) -> u32 {
        self.name(cell).map_or(cell.into(), |name| name.0)
    }

    pub fn spelling(&self, cell: Cell) -> String {
        match self.name(cell) {
            Some(name) => name.1.clone(),
            None if cell < FIRST_NAME => usize::from(cell).to_string(),
            None => "?".into(),
        }
    }

    pub fn count(&self, field: usize, cell: Cell) -> usize {
        self.counts[field * CELLS + usize::from(cell)] as usize
    }

    #[inline(always)]
    pub fn get(&self, index: usize, field: usize) -> Cell {
        self.cells.as_slice()[index * self.width + field]
    }

    #[inline(always)]
    pub fn push(&mut self, cells: &[Cell], line: usize) {
        let (start, mut field) = (self.moves * self.width, 0);
        if start == self.cells.len() {
            self.cells.resize(start + 1024 * self.width, 0);
        }
        while field < self.width {
            self.cells.as_mut_slice()[start + field] = cells[field];
            self.counts.as_mut_slice()[field * CELLS + usize::from(cells[field])] += 1;
            field += 1;
        }
        self.lines.push(line as u32);
        self.moves += 1;
    }

    /// The line, from 1, of the move with this index.
    pub fn line(&self, index: usize) -> usize {
        self.lines.get(index).map_or(0, |&line| line as usize)
    }

    /// Notes a line that holds no move. `rest` is the text from there on.
    pub fn ignore(&mut self, line: usize, rest: &str) {
        self.ignored_count += 1;
        if self.ignored.len() < SHOWN_IGNORED {
            self.ignored.push((line, clipped(rest, 80)));
        }
    }
}

/// The first line of the text, cut to `most` characters.
pub fn clipped(text: &str, most: usize) -> String {
    let mut line = String::new();
    for (index, c) in text.chars().take_while(|&c| c != '\n' && c != '\r').enumerate() {
        line.push(if index < most { c } else { '…' });
        if index == most {
            break;
        }
    }
    line
}
