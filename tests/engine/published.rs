//! Published counts; `data/known-values.json` gives their sources.

use crate::reference::all_positions;
use hanoi_tower::engine::{BigUint, Peg, Position, Puzzle, Rules};
use serde_json::Value;

fn known(section: &str) -> Vec<Value> {
    let values: Value = serde_json::from_str(include_str!("../data/known-values.json")).unwrap();
    values[section].as_array().unwrap().clone()
}

fn series(entry: &Value, key: &str) -> Vec<(usize, BigUint)> {
    let values = entry[key].as_array().unwrap().iter().map(|value| value.as_u64().unwrap().into());
    (entry["first_disks"].as_u64().unwrap() as usize..).zip(values).collect()
}

fn puzzle(settings: &Value, disks: usize) -> Puzzle {
    if settings["puzzle"] == "bicolour" {
        return Puzzle::bicolour(disks);
    }
    let pegs = settings["pegs"].as_u64().unwrap_or(3) as usize;
    let rules = match settings["rules"].as_str() {
        None => Rules::classic(pegs),
        Some("cyclic") => Rules::cyclic(pegs),
        Some("adjacent") => Rules::adjacent(pegs),
        Some(moves) => Rules::custom(pegs, &|from, to| moves.contains(&format!("{from}{to}"))),
    };
    let tower = |name: &str, default| {
        let given = settings[name].as_str().and_then(|letter| Peg::from_letter(letter.chars().next()?));
        Position::tower(disks, given.or(Peg::new(default)).unwrap())
    };
    Puzzle::new(rules, tower("from", 0), tower("to", pegs - 1)).unwrap()
}

#[test]
fn solution_lengths() {
    for entry in known("solutions") {
        for (disks, moves) in series(&entry, "moves") {
            let solution = puzzle(&entry["settings"], disks).solve().unwrap();
            assert_eq!(*solution.length(), moves, "{} with {disks} disks", entry["source"]);
        }
    }
}

/// Only the largest disk out of place and the smaller ones matter, and the pegs are interchangeable.
/// So all pairs of n disks are three copies of those of n − 1, and six of those that go from A to B.
#[test]
fn distances_and_double_routes_over_all_pairs() {
    let graph = known("graph");
    let (mut distances, mut doubles) = (BigUint::ZERO, 0u32);
    for ((disks, sum), (_, pairs)) in series(&graph[0], "values").into_iter().zip(series(&graph[1], "values"))
    {
        (distances, doubles) = (distances * 3u32, doubles * 3);
        let on = |peg| -> Vec<_> {
            all_positions(3, disks)
                .into_iter()
                .filter(|position| position.pegs().last() == Some(&peg))
                .collect()
        };
        let goals = on(Peg::B);
        for start in on(Peg::A) {
            for goal in &goals {
                let solution =
                    Puzzle::new(Rules::classic(3), start.clone(), goal.clone()).unwrap().solve().unwrap();
                distances += solution.length() * 3u32;
                doubles += 6 * u32::from(solution.has_two_routes());
            }
        }
        assert_eq!((&distances, doubles.into()), (&sum, pairs), "{disks} disks");
    }
}
