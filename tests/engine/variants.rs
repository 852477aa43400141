//! Every variant against replay and breadth-first search.

use crate::reference::*;
use hanoi_tower::engine::*;

fn all_three_peg_rules() -> impl Iterator<Item = Rules> {
    let moves = Rules::classic(3).moves();
    (0..64).map(move |set| {
        Rules::custom(3, &|from, to| {
            moves.iter().position(|&one| one == (from, to)).is_some_and(|bit| set >> bit & 1 == 1)
        })
    })
}

fn towers(rules: Rules, disks: usize) -> Puzzle {
    let last = Peg::new(rules.pegs() - 1).unwrap();
    Puzzle::new(rules, Position::tower(disks, Peg::A), Position::tower(disks, last)).unwrap()
}

fn solve_by(puzzle: &Puzzle, method: Method) -> Result<Solution, Unsolvable> {
    match puzzle.begin_solving(method)? {
        Solving::Solved(solution) => Ok(solution),
        Solving::Searching(search) => search.finish(),
    }
}

fn check_all_goals(rules: Rules, start: &Position, goals: &[Position], replay_too: bool) {
    let distances = distances(&rules, start);
    for goal in goals {
        let puzzle = Puzzle::new(rules, start.clone(), goal.clone()).unwrap();
        let solution = puzzle.solve();
        let expected = distances.get(&stacks(goal, rules.pegs())).map(|&length| BigUint::from(length));
        let length = solution.as_ref().map(|solution| solution.length().clone()).map_err(|why| *why);
        assert_eq!(length, expected.ok_or(Unsolvable::Unreachable), "{puzzle:?}");
        if let (Ok(solution), true) = (solution, replay_too) {
            replay(&puzzle, &solution);
        }
    }
}

#[test]
fn three_pegs_are_shortest_for_all_rules_and_pairs() {
    for rules in all_three_peg_rules() {
        for disks in 0..=4 {
            let positions = all_positions(3, disks);
            positions.iter().for_each(|start| check_all_goals(rules, start, &positions, disks <= 3));
        }
    }
}

#[test]
fn three_pegs_are_shortest_for_sampled_pairs_of_seven_disks() {
    let mut random = fastrand::Rng::with_seed(7);
    for rules in all_three_peg_rules() {
        let goals: Vec<_> = (0..30).map(|_| random_position(&mut random, 3, 7)).collect();
        check_all_goals(rules, &random_position(&mut random, 3, 7), &goals, false);
    }
}

#[test]
fn the_second_route_is_as_short_and_moves_the_largest_disk_twice() {
    let second = Method { second_route: true, split: None };
    let positions = all_positions(3, 3);
    for (start, goal) in positions.iter().flat_map(|start| positions.iter().map(move |goal| (start, goal))) {
        let puzzle = Puzzle::new(Rules::classic(3), start.clone(), goal.clone()).unwrap();
        let first = puzzle.solve().unwrap();
        match solve_by(&puzzle, second) {
            Ok(other) => {
                replay(&puzzle, &other);
                assert_eq!(other.length(), first.length());
                let largest = |solution: &Solution| {
                    solution.move_counts(solution.length()).into_iter().rfind(|count| *count != BigUint::ZERO)
                };
                assert_eq!([largest(&first), largest(&other)], [Some(1u8.into()), Some(2u8.into())]);
            }
            Err(why) => assert_eq!((why, first.has_two_routes()), (Unsolvable::NoSecondRoute, false)),
        }
    }
}

#[test]
fn search_is_shortest_on_four_or_more_pegs() {
    let mut random = fastrand::Rng::with_seed(4);
    for (pegs, disks) in [(4, 1), (4, 4), (4, 5), (5, 3), (7, 3), (10, 2)] {
        let set = random.u128(..);
        let sparse = Rules::custom(pegs, &|from, to| set >> (from.index() * 10 + to.index()) & 1 == 1);
        for rules in [Rules::classic(pegs), Rules::cyclic(pegs), Rules::adjacent(pegs), sparse] {
            let goals: Vec<_> = (0..40).map(|_| random_position(&mut random, pegs, disks)).collect();
            check_all_goals(rules, &random_position(&mut random, pegs, disks), &goals, true);
        }
    }
}

#[test]
fn a_search_past_the_limit_names_the_largest_size() {
    for (pegs, disks) in [(4, 12), (5, 10), (8, 8), (10, 7)] {
        assert!(towers(Rules::cyclic(pegs), disks).begin_solving(Method::default()).is_ok());
        assert_eq!(
            towers(Rules::cyclic(pegs), disks + 1).solve().err(),
            Some(Unsolvable::TooLarge { disks })
        );
    }
    assert_eq!(Puzzle::classic(1001).solve().err(), Some(Unsolvable::TooLarge { disks: 1000 }));
}

#[test]
fn frame_stewart_is_legal_for_every_split_and_matches_search() {
    for pegs in 4..=10 {
        for disks in 1..=9 {
            let puzzle = towers(Rules::classic(pegs), disks);
            let best = puzzle.solve().unwrap();
            let lengths = (1..=disks).map(|k| {
                let solution = solve_by(&puzzle, Method { second_route: false, split: Some(k) }).unwrap();
                replay(&puzzle, &solution);
                assert_eq!(solution.claim() == Claim::ChosenSplit, solution.length() > best.length());
                solution.length().clone()
            });
            assert_eq!(lengths.min().as_ref(), Some(best.length()));
            assert_eq!(best.claim(), if pegs == 4 { Claim::Fewest } else { Claim::BestKnown });
            if pegs.pow(disks as u32) < 20_000 {
                check_all_goals(*puzzle.rules(), puzzle.start(), &[puzzle.goal().clone()], true);
            }
        }
    }
}

#[test]
fn the_split_table_holds_the_minimum_over_all_k() {
    let table = SplitTable::new(10, 300);
    for (pegs, disks) in (4..=10).flat_map(|pegs| (1..=300).map(move |disks| (pegs, disks))) {
        assert_eq!(
            (1..=disks).map(|k| table.cost(pegs, disks, k)).min().as_ref(),
            Some(table.length(pegs, disks))
        );
    }
}

fn two_colour_puzzles(sizes: usize) -> [Puzzle; 3] {
    [Puzzle::double(sizes, Peg::A, Peg::C).unwrap(), Puzzle::two_stack(sizes), Puzzle::bicolour(sizes)]
}

#[test]
fn two_colours_are_legal_and_shortest() {
    for sizes in 0..=6 {
        for puzzle in two_colour_puzzles(sizes) {
            let solution = puzzle.solve().unwrap();
            replay(&puzzle, &solution);
            if sizes <= 4 {
                let distance = distances(puzzle.rules(), puzzle.start())[&stacks(puzzle.goal(), 3)];
                assert_eq!(*solution.length(), distance.into());
            }
        }
    }
}

#[test]
fn two_colours_meet_their_formulas_at_any_size() {
    for sizes in (1..=40).chain([999, 1000]) {
        let [double, two_stack, bicolour] = two_colour_puzzles(sizes).map(|puzzle| puzzle.solve().unwrap());
        assert_eq!(double.length() + 5u32, BigUint::ONE << (sizes + 2));
        assert_eq!(
            two_stack.length() * 3u32 + (9 * sizes + 11 - sizes % 2),
            BigUint::from(7u8) << (sizes + 1)
        );
        assert_eq!([double.claim(), two_stack.claim()], [Claim::Fewest; 2]);
        assert_eq!(bicolour.claim(), if sizes <= 6 { Claim::Fewest } else { Claim::BestKnown });
    }
}

#[test]
fn neighbouring_steps_of_large_puzzles_differ_by_one_legal_move() {
    let mut random = fastrand::Rng::with_seed(1000);
    for disks in [64, 257, 1000] {
        let mut puzzles = Vec::from(two_colour_puzzles(disks));
        puzzles.extend([4, 5, 10].map(|pegs| towers(Rules::classic(pegs), disks)));
        for rules in [Rules::classic(3), Rules::cyclic(3), Rules::adjacent(3)] {
            let [start, goal] = [(); 2].map(|()| random_position(&mut random, 3, disks));
            puzzles.extend([towers(rules, disks), Puzzle::new(rules, start, goal).unwrap()]);
        }
        for puzzle in puzzles {
            let solution = puzzle.solve().unwrap();
            assert_eq!(solution.position_at(solution.length()).as_ref(), Some(puzzle.goal()));
            for _ in 0..20 {
                let step = random_step(&mut random, solution.length());
                check_step(&puzzle, &solution, &step);
                assert_eq!(solution.move_counts(&step).iter().sum::<BigUint>(), step);
            }
        }
    }
}

#[test]
fn a_move_list_seeks_across_its_checkpoints() {
    let puzzle = Puzzle::classic(12);
    let solution = puzzle.solve().unwrap();
    let mut list = MoveList::new(puzzle.start().clone());
    solution.each_move(&BigUint::ZERO, solution.length(), 0, &mut |_, single| {
        assert_eq!(list.push(puzzle.rules(), single.from, single.to), Ok(single));
    });
    for step in [4095, 3072, 2049, 2048, 1023, 0] {
        assert_eq!(list.position_at(step), solution.position_at(&step.into()));
        list.truncate(step);
        assert_eq!(Some(list.end()), solution.position_at(&step.into()).as_ref());
    }
}
