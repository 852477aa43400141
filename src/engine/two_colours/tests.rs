//! From positions that only play can reach, the recursion against breadth-first search.

use crate::engine::{Peg, Position, Puzzle};
use std::collections::HashSet;

/// Every `stride`th position, nearest the goal first. Moves are reversible, so levels are distances.
fn check(puzzle: &Puzzle, stride: usize) {
    let (mut before, mut level) = (HashSet::new(), vec![puzzle.goal().clone()]);
    let (mut distance, mut seen) = (0u32, 0usize);
    let moves = puzzle.rules().moves();
    while !level.is_empty() {
        let mut known: HashSet<Position> = level.iter().cloned().collect();
        let mut next = Vec::new();
        for position in &level {
            if seen.is_multiple_of(stride) {
                let solution = puzzle.starting_at(position.clone()).solve().unwrap();
                assert_eq!(*solution.length(), distance.into(), "{position:?}");
                let mut replayed = position.clone();
                solution.each_move(&0u8.into(), solution.length(), 0, &mut |_, single| {
                    assert_eq!(replayed.try_move(puzzle.rules(), single.from, single.to), Ok(single));
                    replayed.apply(single);
                });
                assert_eq!(replayed, *puzzle.goal());
            }
            seen += 1;
            for single in
                moves.iter().filter_map(|&(from, to)| position.try_move(puzzle.rules(), from, to).ok())
            {
                let mut neighbour = position.clone();
                neighbour.apply(single);
                if !before.contains(&neighbour) && known.insert(neighbour.clone()) {
                    next.push(neighbour);
                }
            }
        }
        (before, level, distance) = (known, next, distance + 1);
    }
    assert_eq!(seen, 12usize.pow(puzzle.disks() as u32));
}

fn check_both_goals(sizes: usize, stride: usize) {
    check(&Puzzle::double(sizes, Peg::A, Peg::C).unwrap(), stride);
    check(&Puzzle::bicolour(sizes), stride);
}

#[test]
fn shortest_from_all_small_positions_and_sampled_larger_ones() {
    for (sizes, stride) in [(1, 1), (2, 1), (3, 1), (4, 7), (5, 211)] {
        check_both_goals(sizes, stride);
    }
}

#[test]
#[ignore = "searches three million positions twice"]
fn shortest_from_sampled_positions_of_six_sizes() {
    check_both_goals(6, 101);
}
