//! Workloads for the engine alone. JavaScript times the wasm exports, and `main.rs` the native build.

use hanoi_tower::engine::{BigUint, Peg, Position, Puzzle, Rules, Solution};
use std::cell::RefCell;
use std::hint::black_box;

pub const VARIANTS: [&str; 6] = ["classic", "cyclic", "adjacent", "any start", "5 pegs", "bicolour"];
pub const STEPS: usize = 256;

thread_local! {
    static PREPARED: RefCell<Option<(Solution, Vec<BigUint>)>> = const { RefCell::new(None) };
}

/// Solves one of [`VARIANTS`] and picks random steps of it.
#[unsafe(no_mangle)]
pub extern "C" fn prepare(variant: usize, disks: usize, seed: u32) {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let towers =
        |rules: Rules| Puzzle::new(rules, Position::tower(disks, Peg::A), Position::tower(disks, Peg::C));
    let mut shuffled = || Position::new((0..disks).filter_map(|_| Peg::new(random.usize(..3))).collect());
    let puzzle = match VARIANTS[variant] {
        "classic" => towers(Rules::classic(3)),
        "cyclic" => towers(Rules::cyclic(3)),
        "adjacent" => towers(Rules::adjacent(3)),
        "any start" => Puzzle::new(Rules::classic(3), shuffled(), shuffled()),
        "5 pegs" => towers(Rules::classic(5)),
        _ => Ok(Puzzle::bicolour(disks)),
    };
    let solution = puzzle.and_then(|puzzle| puzzle.solve()).expect("every variant has a solution");
    let mut step = || BigUint::new((0..52).map(|_| random.u32(..)).collect()) % (solution.length() + 1u32);
    let steps = (0..STEPS).map(|_| step()).collect();
    PREPARED.set(Some((solution, steps)));
}

/// Finds the position at each of the prepared steps, and says how many there are.
#[unsafe(no_mangle)]
pub extern "C" fn seek_all() -> usize {
    PREPARED.with_borrow(|prepared| {
        let (solution, steps) = prepared.as_ref().expect("`prepare` comes first");
        steps.iter().filter_map(|step| black_box(solution.position_at(step))).count()
    })
}
