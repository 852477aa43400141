//! Chooses each pair's routes, from the largest pair down, by dynamic programming.
//!
//! All that the larger pairs ask of the smaller ones is to gather on one peg, be carried about, and
//! spread from another. A carry turns only its largest pair over, so only the parity of the number of
//! carries matters to the colours. One carry of each size may take a longer route to mend that parity.

use super::choices::{Choice, DEMANDS, Demand, Prices, legs};
use super::routes::Hop;
use crate::engine::Position;
use crate::engine::position::Pair;

/// A total of `doublings`·2^size + `rest` moves. Only differences matter, so both stay small.
#[derive(Clone, Copy)]
struct Candidate {
    doublings: i64,
    rest: i64,
    parent: usize,
    choice: Choice,
}

/// The smaller pairs cannot make up a lead of more than this many carries.
const HOPELESS_LEAD: i64 = 4;

/// The routes of one pair. For the largest pair that moves, `gather` is its whole route.
#[derive(Clone, Default)]
pub(super) struct Level {
    pub gather: Vec<Hop>,
    /// The special carry, as from `A` to `B`; empty when there is no carry.
    pub carry: Vec<Hop>,
    pub spread: Vec<Hop>,
    pub next: Option<Demand>,
}

/// The levels of sizes 0 to `sizes`. The pair of size `sizes` must be out of place.
pub(super) fn plan(start: &Position, goal: &Position, sizes: usize) -> Vec<Level> {
    let mut prices = Prices::new(sizes);
    let mut candidates: Vec<Vec<Candidate>> = Vec::new();
    for size in (1..=sizes).rev() {
        prices.set_size(size);
        let ends = (start.pair(size), goal.pair(size));
        candidates.push(extend(candidates.last().map(Vec::as_slice), ends, size, &mut prices));
    }

    let mut levels = vec![Level::default()];
    let totals = candidates.last().into_iter().flatten().map(|candidate| candidate.total(1));
    let mut chosen = totals.zip(0..).min().map_or(0, |(_, index)| index);
    for size in 1..=sizes {
        prices.set_size(size);
        let Candidate { parent, choice, .. } = candidates[sizes - size][chosen];
        let demand = (size < sizes).then(|| candidates[sizes - size - 1][parent].choice.next);
        let legs = legs((start.pair(size), goal.pair(size)), demand, choice);
        let [gather, carry, spread] = [0, 1, 2].map(|leg| {
            legs[leg].map_or(Vec::new(), |(from, to)| prices.routes.hops(from, to, choice.odd[leg]))
        });
        levels.push(Level { gather, carry, spread, next: Some(choice.next) });
        chosen = parent;
    }
    levels
}

impl Candidate {
    #[inline(always)]
    fn total(&self, size: usize) -> i64 {
        (self.doublings << size.min(40)) + self.rest
    }
}

/// The best candidate for each demand on the next smaller pair.
fn extend(
    larger: Option<&[Candidate]>,
    ends: (Pair, Pair),
    size: usize,
    prices: &mut Prices,
) -> Vec<Candidate> {
    let mut best: [Option<Candidate>; DEMANDS] = [None; DEMANDS];
    for parent in 0..larger.map_or(1, <[_]>::len) {
        let before = larger.map(|larger| larger[parent]);
        let (doublings, rest) = before.map_or((0, 0), |before| (before.doublings, before.rest));
        for &(cost, choice) in prices.choices(ends, before.map(|before| before.choice.next)) {
            // A carry of the smaller disks takes 2^size − 2 moves.
            let doublings = 2 * doublings + i64::from(cost.carries);
            let candidate = Candidate {
                doublings,
                rest: rest + i64::from(cost.moves - 2 * cost.carries),
                parent,
                choice,
            };
            let slot = &mut best[choice.next.index()];
            if slot.as_ref().is_none_or(|known| candidate.total(size) < known.total(size)) {
                *slot = Some(candidate);
            }
        }
    }
    let lead = best.iter().flatten().map(|candidate| candidate.doublings).min().unwrap_or(0);
    let rebased = best
        .iter()
        .flatten()
        .map(|&candidate| Candidate { doublings: candidate.doublings - lead, ..candidate });
    rebased.filter(|candidate| candidate.doublings <= HOPELESS_LEAD).collect()
}
