//! The textbook puzzle: four methods give one sequence, at every word size. Also runs on wasm.

use crate::reference::{check_step, distances, moved, replay, stacks};
use hanoi_tower::engine::{BigUint, Move, Part, Peg, Position, Puzzle, Rules, bits};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn tower(disks: usize, (from, to): (Peg, Peg)) -> Puzzle {
    Puzzle::new(Rules::classic(3), Position::tower(disks, from), Position::tower(disks, to)).unwrap()
}

fn by_recursion(disk: u16, [from, to, via]: [Peg; 3], moves: &mut Vec<Move>) {
    if disk > 0 {
        by_recursion(disk - 1, [from, via, to], moves);
        moves.push(Move { disk, from, to });
        by_recursion(disk - 1, [via, to, from], moves);
    }
}

/// Disk 1 goes round; `other` picks, among the legal moves of the other disks, the one for a step.
fn by_rule(disks: usize, [from, to, via]: [Peg; 3], other: impl Fn(u32, Vec<Move>) -> Move) -> Vec<Move> {
    let round = if disks % 2 == 1 { [from, to, via] } else { [from, via, to] };
    let mut now = stacks(&Position::tower(disks, from), 3);
    let next = |step: u32| {
        let turn = step as usize / 2;
        let legal =
            Rules::classic(3).moves().into_iter().filter(|&(from, to)| moved(&now, from, to).is_some());
        let legal = legal.map(|(from, to)| Move { disk: now[from.index()].last().unwrap().0, from, to });
        let single = match step % 2 {
            1 => Move { disk: 1, from: round[turn % 3], to: round[(turn + 1) % 3] },
            _ => other(step, legal.filter(|single| single.disk > 1).collect()),
        };
        now = moved(&now, single.from, single.to).unwrap();
        single
    };
    (1..1 << disks).map(next).collect()
}

#[test]
fn four_methods_and_search_agree() {
    for disks in 0..=7 {
        for ends in Rules::classic(3).moves() {
            let via = Peg::first(3).find(|&peg| peg != ends.0 && peg != ends.1).unwrap();
            let pegs = [ends.0, ends.1, via];
            let mut expected = Vec::new();
            by_recursion(disks as u16, pegs, &mut expected);

            let by_formula: Vec<_> =
                (1..1u32 << disks).filter_map(|m| bits::move_at(disks, ends, &m.into())).collect();
            assert_eq!(by_formula, expected);
            let only_other = |_, legal: Vec<Move>| <[Move; 1]>::try_from(legal).unwrap()[0];
            assert_eq!(by_rule(disks, pegs, only_other), expected);
            let flipped_bit = |m: u32, legal: Vec<Move>| {
                let disk = (bits::gray(&m.into()) ^ bits::gray(&(m - 1).into())).bits();
                legal.into_iter().find(|single| u64::from(single.disk) == disk).unwrap()
            };
            assert_eq!(by_rule(disks, pegs, flipped_bit), expected);

            let puzzle = tower(disks, ends);
            let solution = puzzle.solve().unwrap();
            replay(&puzzle, &solution);
            let mut walked = Vec::new();
            solution.each_move(&BigUint::ZERO, solution.length(), 0, &mut |_, single| walked.push(single));
            assert_eq!(walked, expected);
            assert_eq!(distances(puzzle.rules(), puzzle.start())[&stacks(puzzle.goal(), 3)], expected.len());
        }
    }
}

#[test]
fn steps_are_exact_around_word_sizes() {
    for disks in [31, 32, 33, 52, 53, 54, 63, 64, 65, 127, 128, 129, 1000] {
        let ends = (Peg::B, Peg::A);
        let puzzle = tower(disks, ends);
        let solution = puzzle.solve().unwrap();
        let walker = solution.walker().unwrap();
        assert_eq!(solution.length() + 1u32, BigUint::ONE << disks);
        for power in [31, 32, 53, 64, 128, disks - 1, disks].map(|bits| BigUint::ONE << bits) {
            for step in [&power - 1u32, &power + 1u32, power].iter().filter(|&step| step <= solution.length())
            {
                check_step(&puzzle, &solution, step);
                let walked = walker.part_at(&walker.path_after(&(step - 1u32)));
                assert_eq!(walked, solution.move_at(step).map(Part::Move));
                for (index, &peg) in solution.position_at(step).unwrap().pegs().iter().enumerate() {
                    let turns = bits::remainder(&bits::times_moved(step, index + 1), 3);
                    assert_eq!(bits::cycle(disks, ends, index + 1)[turns], peg);
                }
            }
        }
    }
}

#[test]
fn ternary_gray_code_is_the_adjacent_position() {
    let puzzle =
        Puzzle::new(Rules::adjacent(3), Position::tower(4, Peg::A), Position::tower(4, Peg::C)).unwrap();
    let solution = puzzle.solve().unwrap();
    for step in (0..81u32).map(BigUint::from) {
        let pegs: Vec<u8> =
            solution.position_at(&step).unwrap().pegs().iter().map(|peg| peg.index() as u8).collect();
        assert_eq!(bits::digits(&step, 3, 4).1, pegs);
    }
    assert_eq!(bits::digits(&10u8.into(), 2, 4), (vec![0, 1, 0, 1], vec![1, 1, 1, 1]));
}
