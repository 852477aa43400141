//! What pegs and disks are called on screen and in exports.

use crate::engine::{Illegal, Peg};

/// How disks are numbered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    #[default]
    FromOne,
    FromZero,
    /// The largest disk is 1.
    LargestFirst,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Naming {
    /// One for each peg, or none for letters.
    pub labels: Vec<String>,
    pub numbering: Numbering,
    pub disks: usize,
}

impl Naming {
    pub fn peg(&self, peg: Peg) -> String {
        self.labels.get(peg.index()).cloned().unwrap_or_else(|| peg.to_string())
    }

    /// The number shown for the disk of this size.
    pub fn disk(&self, size: u16) -> usize {
        let size = usize::from(size);
        match self.numbering {
            Numbering::FromOne => size,
            Numbering::FromZero => size.saturating_sub(1),
            Numbering::LargestFirst => (self.disks + 1).saturating_sub(size),
        }
    }

    /// Why the move from `from` to `to` is illegal, as a clause.
    pub fn reason(&self, illegal: Illegal, from: Peg, to: Peg) -> String {
        let (from, to) = (self.peg(from), self.peg(to));
        match illegal {
            Illegal::SamePeg => format!("a move must leave peg {from}"),
            Illegal::Forbidden => format!("the rules allow no move from {from} to {to}"),
            Illegal::EmptyPeg => format!("peg {from} is empty"),
            Illegal::OntoSmaller { disk, smaller } => {
                format!("disk {} cannot go on the smaller disk {}", self.disk(disk), self.disk(smaller))
            }
        }
    }
}
