//! A puzzle: rules, a start and a goal, checked once to fit each other.

use super::position::Pair;
use super::{MAX_DISKS, Peg, Position, Rules, Unsolvable};

/// The family that a puzzle belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    /// One disk of each size.
    Tower,
    /// One tower with two disks of each size, to be moved with its colours in the same order.
    Double,
    /// Striped towers on `A` and `B`, to be sorted by colour with the largest disks exchanged.
    Bicolour,
    /// A tower of each colour, on `A` and `B`, to be exchanged.
    TwoStack,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    kind: PuzzleKind,
    rules: Rules,
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// A one-colour puzzle.
    pub fn new(rules: Rules, start: Position, goal: Position) -> Result<Puzzle, Unsolvable> {
        let fits = |position: &Position| {
            position.colours() == 1 && position.pegs().iter().all(|peg| peg.index() < rules.pegs())
        };
        if rules.pegs() < 3 || start.sizes() != goal.sizes() || !fits(&start) || !fits(&goal) {
            return Err(Unsolvable::Mismatched);
        }
        Ok(Puzzle { kind: PuzzleKind::Tower, rules, start, goal })
    }

    /// A tower from `A` to `C` on three pegs.
    pub fn classic(disks: usize) -> Puzzle {
        let [start, goal] = [Peg::A, Peg::C].map(|peg| Position::tower(disks, peg));
        Puzzle { kind: PuzzleKind::Tower, rules: Rules::classic(3), start, goal }
    }

    /// See [`PuzzleKind::Double`].
    pub fn double(sizes: usize, from: Peg, to: Peg) -> Result<Puzzle, Unsolvable> {
        if from.max(to) > Peg::C {
            return Err(Unsolvable::Mismatched);
        }
        let [start, goal] = [from, to].map(|peg| Position::from_pairs(sizes, &|_| Pair::stacked(peg, false)));
        Ok(Puzzle { kind: PuzzleKind::Double, rules: Rules::classic(3), start, goal })
    }

    /// See [`PuzzleKind::Bicolour`].
    pub fn bicolour(sizes: usize) -> Puzzle {
        Puzzle::exchange(PuzzleKind::Bicolour, sizes, &|size| (sizes - size) % 2 == 1)
    }

    /// See [`PuzzleKind::TwoStack`].
    pub fn two_stack(sizes: usize) -> Puzzle {
        Puzzle::exchange(PuzzleKind::TwoStack, sizes, &|_| false)
    }

    fn exchange(kind: PuzzleKind, sizes: usize, starts_in_place: &dyn Fn(usize) -> bool) -> Puzzle {
        let pair = |in_place| {
            let pegs = if in_place { [Peg::B, Peg::A] } else { [Peg::A, Peg::B] };
            Pair { pegs, flipped: false }
        };
        let start = Position::from_pairs(sizes, &|size| pair(starts_in_place(size)));
        Puzzle { kind, rules: Rules::classic(3), start, goal: Position::from_pairs(sizes, &|_| pair(true)) }
    }

    /// The same puzzle from one of its own positions.
    pub(crate) fn starting_at(&self, start: Position) -> Puzzle {
        Puzzle { start, ..self.clone() }
    }

    pub fn kind(&self) -> PuzzleKind {
        self.kind
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn goal(&self) -> &Position {
        &self.goal
    }

    pub fn pegs(&self) -> usize {
        self.rules.pegs()
    }

    /// The number of disks; in two colours, the number of sizes. Solving takes up to [`MAX_DISKS`].
    pub fn disks(&self) -> usize {
        self.start.sizes()
    }

    /// The pegs of the start and the goal, when they are two different towers.
    pub fn tower_ends(&self) -> Option<(Peg, Peg)> {
        self.start.tower_peg().zip(self.goal.tower_peg()).filter(|(from, to)| from != to)
    }

    /// [`Puzzle::tower_ends`] for the textbook puzzle only: one colour, three pegs, classic rules.
    pub fn classic_ends(&self) -> Option<(Peg, Peg)> {
        self.tower_ends().filter(|_| self.kind == PuzzleKind::Tower && self.rules == Rules::classic(3))
    }

    /// Whether the puzzle's kind leaves a choice of pegs to go from and to.
    pub fn has_free_ends(&self) -> bool {
        matches!(self.kind, PuzzleKind::Tower | PuzzleKind::Double)
    }

    pub(super) fn is_too_tall(&self) -> bool {
        self.disks() > MAX_DISKS
    }
}
