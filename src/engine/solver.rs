//! Picks the method that solves a puzzle, and says what its length is worth.

use super::frame_stewart::FrameStewart;
use super::three_pegs::ThreePegs;
use super::two_colours::TwoColours;
use super::{Claim, MAX_DISKS, Puzzle, PuzzleKind, Search, Solution, Walker};
use std::fmt;

/// Up to this many sizes, search confirms the two-colour recursion.
const SEARCHED_SIZES: usize = 6;

/// Choices among a puzzle's solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Method {
    /// Where the classic rules give two shortest solutions, move the largest disk twice.
    pub second_route: bool,
    /// Frame–Stewart's k for the outermost call, from 1 to the number of disks.
    pub split: Option<usize>,
}

/// Why there is no solution to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsolvable {
    /// The rules, start and goal do not describe one puzzle.
    Mismatched,
    Unreachable,
    /// The puzzle has more than `disks` disks, the most that its method takes.
    TooLarge {
        disks: usize,
    },
    NoSecondRoute,
    NoSuchSplit,
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mismatched => f.write_str("the rules, start and goal do not fit each other"),
            Self::Unreachable => f.write_str("the goal is unreachable: no moves that these rules allow lead to it"),
            Self::TooLarge { disks } => write!(f, "the puzzle is too large to solve; the largest that works has {disks} disks"),
            Self::NoSecondRoute => f.write_str("there is a second route only where the classic rules on 3 pegs give two shortest solutions"),
            Self::NoSuchSplit => f.write_str(
                "a split is from 1 to the number of disks, for one tower moved on 4 or more pegs by the classic rules",
            ),
        }
    }
}

impl std::error::Error for Unsolvable {}

/// A solution, or the search that will find it.
pub enum Solving {
    Solved(Solution),
    Searching(Box<Search>),
}

impl Puzzle {
    /// The shortest solution known. This blocks while a search runs; see [`Puzzle::begin_solving`].
    pub fn solve(&self) -> Result<Solution, Unsolvable> {
        match self.begin_solving(Method::default())? {
            Solving::Solved(solution) => Ok(solution),
            Solving::Searching(search) => search.finish(),
        }
    }

    /// Solves by recursion at once, or hands back a search to be advanced.
    pub fn begin_solving(&self, method: Method) -> Result<Solving, Unsolvable> {
        if self.is_too_tall() {
            return Err(Unsolvable::TooLarge { disks: MAX_DISKS });
        }
        let split_ends = self.frame_stewart_ends();
        if method.split.is_some_and(|k| split_ends.is_none() || !(1..=self.disks()).contains(&k)) {
            return Err(Unsolvable::NoSuchSplit);
        }
        let solved =
            |walker, claim, routes| Ok(Solving::Solved(Solution::recursive(self, walker, claim, routes)));

        if self.kind() == PuzzleKind::Tower && self.pegs() == 3 {
            let mut recursion = ThreePegs::new(self).ok_or(Unsolvable::Unreachable)?;
            let two_routes = recursion.has_two_routes();
            match (method.second_route, two_routes) {
                (true, true) => recursion.take_second_route(),
                (true, false) => return Err(Unsolvable::NoSecondRoute),
                (false, _) => {}
            }
            solved(Walker::new(recursion), Claim::Fewest, two_routes)
        } else if method.second_route {
            Err(Unsolvable::NoSecondRoute)
        } else if self.kind() != PuzzleKind::Tower {
            let proven = self.disks() <= SEARCHED_SIZES || self.has_length_formula();
            solved(
                Walker::new(TwoColours::new(self)),
                if proven { Claim::Fewest } else { Claim::BestKnown },
                false,
            )
        } else if let Some(ends) = split_ends {
            let recursion = FrameStewart::new(self.pegs(), self.disks(), ends, method.split);
            let claim = match (recursion.is_best_split(), self.pegs()) {
                (false, _) => Claim::ChosenSplit,
                (true, 4) => Claim::Fewest,
                (true, _) => Claim::BestKnown,
            };
            solved(Walker::new(recursion), claim, false)
        } else {
            Search::new(self).map(|search| Solving::Searching(Box::new(search)))
        }
    }

    /// [`Puzzle::tower_ends`] where Frame–Stewart applies: four or more pegs and the classic rules.
    pub fn frame_stewart_ends(&self) -> Option<(super::Peg, super::Peg)> {
        self.tower_ends().filter(|_| self.pegs() > 3 && self.rules().is_classic())
    }

    /// The published lengths of `double` and `two-stack` hold from their own starts only.
    fn has_length_formula(&self) -> bool {
        let double = self.tower_ends().and_then(|(from, to)| Puzzle::double(self.disks(), from, to).ok());
        double.as_ref() == Some(self) || *self == Puzzle::two_stack(self.disks())
    }
}
