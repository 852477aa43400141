//! Exact search for one-colour puzzles: breadth first from both ends, a slice at a time.

use super::{Claim, MAX_PEGS, MoveList, Peg, Puzzle, Rules, Solution, Unsolvable};

/// Positions expanded by one call of [`Search::advance`]: about a millisecond.
const SLICE: usize = 8192;
/// In a mark, the side that reached the position. The other bits hold the move that did.
const FROM_GOAL: u8 = 0x80;
const ORIGIN: u8 = 0x7f;
const NO_DISK: u8 = 15;

struct Side {
    /// Seen from the goal, every move runs backwards.
    rules: Rules,
    level: Vec<u32>,
    next_level: Vec<u32>,
}

/// A search in progress. A position is a number with one digit a disk, in base `pegs`.
pub struct Search {
    puzzle: Puzzle,
    /// Larger disks are in place, and moving them could only lengthen a solution.
    disks: usize,
    place_values: [u32; 16],
    /// The top disk of each peg, for each arrangement of the smaller half of the disks.
    tops: Vec<[u8; MAX_PEGS]>,
    /// One byte a position; allocated by the first slice, so that a waiting search costs nothing.
    marks: Vec<u8>,
    sides: [Side; 2],
    active: usize,
    visited: usize,
}

impl Search {
    /// The most positions that a search takes on.
    pub const LIMIT: usize = 1 << 24;

    pub fn new(puzzle: &Puzzle) -> Result<Search, Unsolvable> {
        let (start, goal, rules) = (puzzle.start().pegs(), puzzle.goal().pegs(), *puzzle.rules());
        let most = Search::LIMIT.ilog(rules.pegs()) as usize;
        if puzzle.start().colours() > 1 {
            return Err(Unsolvable::Mismatched);
        }
        if puzzle.disks() > most && start != goal {
            return Err(Unsolvable::TooLarge { disks: most });
        }
        let disks = (0..start.len()).rfind(|&index| start[index] != goal[index]).map_or(0, |index| index + 1);
        let pegs = rules.pegs() as u32;
        let side = |rules, position: &[Peg]| {
            let number = position[..disks].iter().rfold(0, |number, peg| number * pegs + peg.index() as u32);
            Side { rules, level: vec![number], next_level: Vec::new() }
        };
        Ok(Search {
            puzzle: puzzle.clone(),
            disks,
            place_values: std::array::from_fn(|disk| pegs.saturating_pow(disk as u32)),
            tops: Vec::new(),
            marks: Vec::new(),
            sides: [
                side(rules, start),
                side(Rules::custom(rules.pegs(), &|from, to| rules.allows(to, from)), goal),
            ],
            active: 0,
            visited: 0,
        })
    }

    /// How many positions there are to search, at most.
    pub fn positions(&self) -> usize {
        self.place_values[self.disks] as usize
    }

    /// How many positions have been searched.
    pub fn visited(&self) -> usize {
        self.visited
    }

    /// Runs the search to its end.
    pub fn finish(mut self) -> Result<Solution, Unsolvable> {
        loop {
            if let Some(result) = self.advance() {
                return result;
            }
        }
    }

    /// Searches for about a millisecond. `None` means that there is more to do.
    pub fn advance(&mut self) -> Option<Result<Solution, Unsolvable>> {
        if self.disks == 0 {
            return Some(Ok(self.solution(&[])));
        }
        if self.marks.is_empty() {
            self.prepare();
        }
        for _ in 0..SLICE {
            let side = &mut self.sides[self.active];
            if let Some(position) = side.level.pop() {
                self.visited += 1;
                if let Some(moves) = self.expand(position) {
                    return Some(Ok(self.solution(&moves)));
                }
            } else if side.next_level.is_empty() {
                return Some(Err(Unsolvable::Unreachable));
            } else {
                side.level = std::mem::take(&mut side.next_level);
                self.active = usize::from(self.sides[1].level.len() < self.sides[0].level.len());
            }
        }
        None
    }

    fn prepare(&mut self) {
        self.marks = vec![0; self.positions()];
        self.marks[self.sides[0].level[0] as usize] = ORIGIN;
        self.marks[self.sides[1].level[0] as usize] = ORIGIN | FROM_GOAL;
        let half = self.disks.div_ceil(2);
        self.tops = (0..self.place_values[half]).map(|position| self.tops_of(position, half)).collect();
    }

    fn tops_of(&self, position: u32, disks: usize) -> [u8; MAX_PEGS] {
        let mut tops = [NO_DISK; MAX_PEGS];
        for disk in (0..disks).rev() {
            tops[(position / self.place_values[disk]) as usize % self.puzzle.pegs()] = disk as u8;
        }
        tops
    }

    /// Marks the neighbours of `position`, and gives the whole path if one belongs to the other side.
    fn expand(&mut self, position: u32) -> Option<Vec<(Peg, Peg)>> {
        let half = self.disks.div_ceil(2);
        let pegs = self.puzzle.pegs();
        let mut tops = self.tops[(position % self.place_values[half]) as usize];
        let larger = &self.tops[(position / self.place_values[half]) as usize];
        for peg in 0..pegs {
            // With an odd number of disks the table has one disk more than the larger half.
            if tops[peg] == NO_DISK && usize::from(larger[peg]) + half < self.disks {
                tops[peg] = larger[peg] + half as u8;
            }
        }
        let own = if self.active == 1 { FROM_GOAL } else { 0 };
        let side = &mut self.sides[self.active];
        for from in super::PegSet::first(pegs) {
            let disk = tops[from.index()];
            for to in side.rules.targets(from) {
                if disk >= tops[to.index()] {
                    continue;
                }
                let neighbour = moved(position, self.place_values[usize::from(disk)], from, to);
                let mark = &mut self.marks[neighbour as usize];
                if *mark == 0 {
                    *mark = own | (from.index() * MAX_PEGS + to.index()) as u8;
                    side.next_level.push(neighbour);
                } else if *mark & FROM_GOAL != own {
                    return Some(self.join(position, (from, to), neighbour));
                }
            }
        }
        None
    }

    fn join(&self, position: u32, (from, to): (Peg, Peg), neighbour: u32) -> Vec<(Peg, Peg)> {
        let (near, link, far) = match self.active {
            0 => (position, (from, to), neighbour),
            _ => (neighbour, (to, from), position),
        };
        let mut moves: Vec<_> = self.way_back(near).iter().rev().map(|&(from, to)| (to, from)).collect();
        moves.push(link);
        moves.extend(self.way_back(far));
        moves
    }

    /// Undoes the marked moves from `position` to the end that its side began at.
    fn way_back(&self, mut position: u32) -> Vec<(Peg, Peg)> {
        let mut moves = Vec::new();
        loop {
            let mark = usize::from(self.marks[position as usize] & !FROM_GOAL);
            let Some((from, to)) = Peg::new(mark / MAX_PEGS).zip(Peg::new(mark % MAX_PEGS)) else {
                return moves;
            };
            let disk = self.tops_of(position, self.disks)[to.index()];
            position = moved(position, self.place_values[usize::from(disk)], to, from);
            moves.push((to, from));
        }
    }

    fn solution(&self, moves: &[(Peg, Peg)]) -> Solution {
        let mut list = MoveList::new(self.puzzle.start().clone());
        for &(from, to) in moves {
            let made = list.push(self.puzzle.rules(), from, to);
            debug_assert!(made.is_ok());
        }
        Solution::listed(list, Claim::Fewest)
    }
}

#[inline(always)]
fn moved(position: u32, place_value: u32, from: Peg, to: Peg) -> u32 {
    position - from.index() as u32 * place_value + to.index() as u32 * place_value
}
