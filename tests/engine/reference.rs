//! A deliberately naive model of the puzzle, on stacks of disks, that shares no logic with the engine.

use hanoi_tower::engine::{BigUint, Disk, Move, Peg, Position, Puzzle, Rules, Solution};
use std::collections::{HashMap, VecDeque};

pub type Stacks = Vec<Vec<(u16, u8)>>;

pub fn stacks(position: &Position, pegs: usize) -> Stacks {
    let plain = |stack: Vec<Disk>| stack.iter().map(|disk| (disk.size, disk.colour)).collect();
    position.stacks(pegs).into_iter().map(plain).collect()
}

pub fn moved(stacks: &Stacks, from: Peg, to: Peg) -> Option<Stacks> {
    let disk = *stacks[from.index()].last()?;
    if stacks[to.index()].last().is_some_and(|top| top.0 < disk.0) {
        return None;
    }
    let mut next = stacks.clone();
    next[from.index()].pop();
    next[to.index()].push(disk);
    Some(next)
}

/// The distance from `start` to every position that it can reach.
pub fn distances(rules: &Rules, start: &Position) -> HashMap<Stacks, usize> {
    let start = stacks(start, rules.pegs());
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start]);
    let moves = rules.moves();
    while let Some(here) = queue.pop_front() {
        let distance = distances[&here] + 1;
        for next in moves.iter().filter_map(|&(from, to)| moved(&here, from, to)) {
            distances.entry(next).or_insert_with_key(|next| {
                queue.push_back(next.clone());
                distance
            });
        }
    }
    distances
}

pub fn all_positions(pegs: usize, disks: usize) -> Vec<Position> {
    let position = |number: usize| {
        Position::new(
            (0..disks).map(|disk| Peg::new(number / pegs.pow(disk as u32) % pegs).unwrap()).collect(),
        )
    };
    (0..pegs.pow(disks as u32)).map(position).collect()
}

pub fn random_position(random: &mut fastrand::Rng, pegs: usize, disks: usize) -> Position {
    Position::new((0..disks).map(|_| Peg::new(random.usize(..pegs)).unwrap()).collect())
}

/// A step from 1 to `length`.
pub fn random_step(random: &mut fastrand::Rng, length: &BigUint) -> BigUint {
    let bytes: Vec<u8> = (0..length.bits() / 8 + 2).map(|_| random.u8(..)).collect();
    BigUint::from_bytes_le(&bytes) % length + 1u32
}

/// Checks that `single` is legal in `before`, and gives the stacks after it.
pub fn checked(rules: &Rules, before: &Stacks, single: Move) -> Stacks {
    assert!(rules.allows(single.from, single.to), "{single:?} is against the rules");
    assert_eq!(before[single.from.index()].last().map(|disk| disk.0), Some(single.disk));
    moved(before, single.from, single.to).expect("a disk lands on a smaller one")
}

/// Replays every move, and holds each kind of random access against the replay at every step.
pub fn replay(puzzle: &Puzzle, solution: &Solution) {
    let at = |step: &BigUint| stacks(&solution.position_at(step).unwrap(), puzzle.pegs());
    let mut now = stacks(puzzle.start(), puzzle.pegs());
    assert_eq!(at(&BigUint::ZERO), now);
    let mut counts = vec![BigUint::ZERO; puzzle.disks()];
    let mut made = BigUint::ZERO;
    solution.each_move(&BigUint::ZERO, solution.length(), 0, &mut |step, single| {
        made += 1u32;
        assert_eq!((&step, solution.move_at(&step)), (&made, Some(single)));
        now = checked(puzzle.rules(), &now, single);
        assert_eq!(at(&step), now, "{puzzle:?} at step {step}");
        assert_eq!(
            solution.arrival(&step),
            solution.position_at(&step).map(|position| (position, Some(single)))
        );
        counts[usize::from(single.disk) - 1] += 1u32;
        assert_eq!(solution.move_counts(&step), counts);
    });
    assert_eq!(made, *solution.length());
    assert_eq!(now, stacks(puzzle.goal(), puzzle.pegs()), "{puzzle:?}");
    let past = made + 1u32;
    assert_eq!((solution.position_at(&past), solution.move_at(&past)), (None, None));
}

/// Checks that `step` is one legal move on from the step before.
pub fn check_step(puzzle: &Puzzle, solution: &Solution, step: &BigUint) {
    let at = |step: &BigUint| stacks(&solution.position_at(step).unwrap(), puzzle.pegs());
    assert_eq!(checked(puzzle.rules(), &at(&(step - 1u32)), solution.move_at(step).unwrap()), at(step));
}
