//! Pegs and sets of pegs.

use super::MAX_PEGS;
use std::fmt::{self, Write};

/// A peg, shown as a letter from `A` to `J`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(u8);

impl Peg {
    pub const A: Peg = Peg(0);
    pub const B: Peg = Peg(1);
    pub const C: Peg = Peg(2);

    /// The peg with this index, counted from 0.
    pub fn new(index: usize) -> Option<Peg> {
        (index < MAX_PEGS).then_some(Peg(index as u8))
    }

    /// The peg with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Peg> {
        Peg::new((letter.to_ascii_uppercase() as usize).wrapping_sub('A' as usize))
    }

    /// The first `count` pegs.
    pub fn first(count: usize) -> impl DoubleEndedIterator<Item = Peg> + Clone {
        (0..count.min(MAX_PEGS) as u8).map(Peg)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn letter(self) -> char {
        (b'A' + self.0).into()
    }

    /// Among `A`, `B` and `C`, the peg that is neither of two different ones.
    #[inline(always)]
    pub(crate) fn third(self, other: Peg) -> Peg {
        Peg(3u8.wrapping_sub(self.0 + other.0) % 3)
    }

    /// Among `A`, `B` and `C`, the peg `turns` places further round.
    #[inline(always)]
    pub(crate) fn turned(self, turns: u8) -> Peg {
        Peg((self.0 + turns) % 3)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// A set of pegs. It iterates in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PegSet(u16);

impl PegSet {
    /// The first `count` pegs.
    pub fn first(count: usize) -> PegSet {
        PegSet((1 << count.min(MAX_PEGS)) - 1)
    }

    #[inline(always)]
    pub fn contains(self, peg: Peg) -> bool {
        self.0 >> peg.0 & 1 == 1
    }

    #[inline(always)]
    pub fn with(self, peg: Peg) -> PegSet {
        PegSet(self.0 | 1 << peg.0)
    }

    #[inline(always)]
    pub fn without(self, peg: Peg) -> PegSet {
        PegSet(self.0 & !(1 << peg.0))
    }

    pub fn size(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl Iterator for PegSet {
    type Item = Peg;

    #[inline(always)]
    fn next(&mut self) -> Option<Peg> {
        if self.0 == 0 {
            return None;
        }
        let peg = Peg(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(peg)
    }
}
