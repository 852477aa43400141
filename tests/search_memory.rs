//! The largest searches fit in 32 MB. This is a program of its own, so that only it counts allocations.
#![cfg(not(target_family = "wasm"))]

use hanoi_tower::engine::{Peg, Position, Puzzle, Rules};
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

#[test]
fn searches_at_the_limit_stay_under_32_megabytes() {
    let mut random = fastrand::Rng::with_seed(32);
    for (pegs, disks) in [(4, 12), (5, 10), (8, 8), (10, 7)] {
        for rules in [Rules::classic(pegs), Rules::cyclic(pegs), Rules::adjacent(pegs)] {
            let mut shuffled =
                || Position::new((0..disks).filter_map(|_| Peg::new(random.usize(..pegs))).collect());
            // Nearly a tower, which is far from everything, but not one, which Frame–Stewart would solve.
            let mut far = vec![Peg::A; disks];
            far[0] = Peg::B;
            for (start, goal) in
                [(shuffled(), shuffled()), (Position::new(far), Position::tower(disks, Peg::C))]
            {
                MEMORY.reset_peak_usage();
                let puzzle = Puzzle::new(rules, start, goal).unwrap();
                assert!(puzzle.solve().is_ok());
                assert!(MEMORY.peak_usage() < 32_000_000, "{} bytes for {puzzle:?}", MEMORY.peak_usage());
            }
        }
    }
}
