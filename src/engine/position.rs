//! Where every disk is, and how a move changes that.

use super::{Peg, Rules};
use std::fmt::{self, Write};
use std::ops::Range;

/// A disk. Size 1 is the smallest; the colour is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disk {
    pub size: u16,
    pub colour: u8,
}

/// One move of the disk of size `disk`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub disk: u16,
    pub from: Peg,
    pub to: Peg,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    SamePeg,
    /// The rules have no such move, or the puzzle no such peg.
    Forbidden,
    EmptyPeg,
    OntoSmaller {
        disk: u16,
        smaller: u16,
    },
}

/// The peg of every disk. It is shown as one letter a disk, largest disk first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// Smallest first. In two colours each size has two entries, colour 0 first.
    pegs: Vec<Peg>,
    /// In two colours, whether colour 0 lies on colour 1, for each size. Empty in one colour.
    flipped: Vec<bool>,
}

/// The two disks of one size: their pegs by colour, and whether colour 0 lies on colour 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair {
    pub pegs: [Peg; 2],
    pub flipped: bool,
}

impl Pair {
    pub fn stacked(peg: Peg, flipped: bool) -> Pair {
        Pair { pegs: [peg; 2], flipped }
    }

    /// The colour of the upper disk on `peg`.
    pub fn top(self, peg: Peg) -> Option<usize> {
        let upper = usize::from(!self.flipped);
        [upper, 1 - upper].into_iter().find(|&colour| self.pegs[colour] == peg)
    }

    pub fn moved(mut self, from: Peg, to: Peg) -> Option<Pair> {
        let colour = self.top(from)?;
        self.pegs[colour] = to;
        self.flipped = colour == 0 && self.pegs[1] == to;
        Some(self)
    }
}

impl Position {
    /// One colour, from the peg of each disk, smallest disk first.
    pub fn new(pegs: Vec<Peg>) -> Position {
        Position { pegs, flipped: Vec::new() }
    }

    pub fn tower(disks: usize, peg: Peg) -> Position {
        Position::new(vec![peg; disks])
    }

    /// Reads one peg letter a disk, largest disk first.
    pub fn from_letters(letters: &str) -> Option<Position> {
        letters.chars().rev().map(Peg::from_letter).collect::<Option<_>>().map(Position::new)
    }

    pub(super) fn from_pairs(sizes: usize, pair_of: &dyn Fn(usize) -> Pair) -> Position {
        let mut position = Position { pegs: vec![Peg::A; 2 * sizes], flipped: vec![false; sizes] };
        for size in 1..=sizes {
            position.set_pair(size, pair_of(size));
        }
        position
    }

    /// The number of disk sizes, which in one colour is the number of disks.
    pub fn sizes(&self) -> usize {
        self.pegs.len() / self.colours()
    }

    #[inline(always)]
    pub fn colours(&self) -> usize {
        if self.flipped.is_empty() { 1 } else { 2 }
    }

    /// The peg of each disk, smallest first. Two colours give two entries a size.
    pub fn pegs(&self) -> &[Peg] {
        &self.pegs
    }

    /// The peg that holds every disk, if one does.
    pub fn tower_peg(&self) -> Option<Peg> {
        self.pegs.first().copied().filter(|first| self.pegs.iter().all(|peg| peg == first))
    }

    /// For each of `pegs` pegs, its disks from the bottom.
    pub fn stacks(&self, pegs: usize) -> Vec<Vec<Disk>> {
        let colours = self.colours();
        let mut stacks = vec![Vec::new(); pegs];
        for index in (0..self.sizes()).rev() {
            let lower = usize::from(colours == 2 && self.flipped[index]);
            for layer in 0..colours {
                let colour = layer ^ lower;
                if let Some(stack) = stacks.get_mut(self.pegs[index * colours + colour].index()) {
                    stack.push(Disk { size: index as u16 + 1, colour: colour as u8 });
                }
            }
        }
        stacks
    }

    /// The size of the top disk on `peg`.
    pub fn top(&self, peg: Peg) -> Option<u16> {
        self.pegs.iter().position(|&at| at == peg).map(|index| (index / self.colours() + 1) as u16)
    }

    /// The move of the top disk on `from` to `to`, if it is legal.
    #[inline]
    pub fn try_move(&self, rules: &Rules, from: Peg, to: Peg) -> Result<Move, Illegal> {
        if from == to {
            return Err(Illegal::SamePeg);
        }
        let disk = self.top(from).ok_or(Illegal::EmptyPeg)?;
        if !rules.allows(from, to) {
            return Err(Illegal::Forbidden);
        }
        let colours = self.colours();
        match self.pegs[..usize::from(disk - 1) * colours].iter().position(|&at| at == to) {
            Some(index) => Err(Illegal::OntoSmaller { disk, smaller: (index / colours + 1) as u16 }),
            None => Ok(Move { disk, from, to }),
        }
    }

    /// Makes a move from [`Position::try_move`] or from a solution, without checking it again.
    ///
    /// # Panics
    /// If the position has no disk of that size.
    #[inline(always)]
    pub fn apply(&mut self, Move { disk, from, to }: Move) {
        let size = usize::from(disk);
        if self.flipped.is_empty() {
            self.pegs[size - 1] = to;
        } else if let Some(pair) = self.pair(size).moved(from, to) {
            self.set_pair(size, pair);
        }
    }

    /// Puts the disks of these sizes, counted from 0, on a peg.
    #[inline(always)]
    pub(super) fn put(&mut self, sizes: Range<usize>, peg: Peg) {
        let colours = self.colours();
        self.pegs[sizes.start * colours..sizes.end * colours].fill(peg);
    }

    /// In two colours, exchanges the two disks of a size that lie on each other.
    #[inline(always)]
    pub(super) fn turn_over(&mut self, size: usize) {
        if let Some(flipped) = self.flipped.get_mut(size - 1) {
            *flipped = !*flipped;
        }
    }

    pub(super) fn pair(&self, size: usize) -> Pair {
        Pair { pegs: [self.pegs[2 * size - 2], self.pegs[2 * size - 1]], flipped: self.flipped[size - 1] }
    }

    fn set_pair(&mut self, size: usize, pair: Pair) {
        [self.pegs[2 * size - 2], self.pegs[2 * size - 1]] = pair.pegs;
        self.flipped[size - 1] = pair.flipped;
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.pegs.iter().rev().try_for_each(|peg| f.write_char(peg.letter()))
    }
}
