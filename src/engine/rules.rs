//! The pegs of a puzzle and the moves allowed between them.

use super::{MAX_PEGS, Peg, PegSet};

/// A number of pegs, and the pegs that a disk may move to from each.
///
/// The constructors keep at most [`MAX_PEGS`] pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pegs: usize,
    targets: [PegSet; MAX_PEGS],
}

impl Rules {
    /// Allows the moves for which `allowed(from, to)` holds.
    pub fn custom(pegs: usize, allowed: &dyn Fn(Peg, Peg) -> bool) -> Rules {
        let mut targets = [PegSet::default(); MAX_PEGS];
        for from in Peg::first(pegs) {
            let reachable = Peg::first(pegs).filter(|&to| to != from && allowed(from, to));
            targets[from.index()] = reachable.fold(PegSet::default(), PegSet::with);
        }
        Rules { pegs: pegs.min(MAX_PEGS), targets }
    }

    /// Any peg to any other.
    pub fn classic(pegs: usize) -> Rules {
        Rules::custom(pegs, &|_, _| true)
    }

    /// Only to the next peg, and from the last to the first.
    pub fn cyclic(pegs: usize) -> Rules {
        Rules::custom(pegs, &|from, to| (from.index() + 1) % pegs == to.index())
    }

    /// Only between neighbours in the row.
    pub fn adjacent(pegs: usize) -> Rules {
        Rules::custom(pegs, &|from, to| from.index().abs_diff(to.index()) == 1)
    }

    pub fn pegs(&self) -> usize {
        self.pegs
    }

    #[inline(always)]
    pub fn targets(&self, from: Peg) -> PegSet {
        self.targets[from.index()]
    }

    #[inline(always)]
    pub fn allows(&self, from: Peg, to: Peg) -> bool {
        self.targets(from).contains(to)
    }

    pub fn is_classic(&self) -> bool {
        *self == Rules::classic(self.pegs)
    }

    /// Every allowed move, in alphabetical order.
    pub fn moves(&self) -> Vec<(Peg, Peg)> {
        let mut moves = Vec::new();
        for from in Peg::first(self.pegs) {
            moves.extend(self.targets(from).map(|to| (from, to)));
        }
        moves
    }
}
