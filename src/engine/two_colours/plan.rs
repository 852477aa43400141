//! Chooses each pair's routes, from the largest pair down, by dynamic programming.
//!
//! All that the larger pairs ask of the smaller ones is to gather on one peg, be carried about, and
//! spread from another. A carry turns only its largest pair over, so only the parity of the number of
//! carries matters to the colours. One carry of each size may take a longer route to mend that parity.

use super::routes::{Cost, Hop, Routes, Stop};
use crate::engine::position::Pair;
use crate::engine::{Peg, Position};

/// What the larger pairs ask of the smaller ones.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Demand {
    pub gather_on: Peg,
    pub spread_from: Peg,
    /// Whether the number of carries is odd; `None` when there is no carry.
    carried: Option<bool>,
}

/// One pair's way to meet a demand.
#[derive(Clone, Copy)]
struct Choice {
    /// What this leaves for the smaller pairs.
    next: Demand,
    /// Whether colour 0 is on top once the pair has gathered.
    flipped: bool,
    /// Whether the special carry leaves the pair's order as it is.
    keeps: bool,
    /// Whether the routes for gathering, the special carry and spreading have an odd number of carries.
    odd: [bool; 3],
}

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
    let mut routes = Routes::new(-1);
    let mut candidates: Vec<Vec<Candidate>> = Vec::new();
    for size in (1..=sizes).rev() {
        price(&mut routes, size);
        let ends = (start.pair(size), goal.pair(size));
        candidates.push(extend(candidates.last().map(Vec::as_slice), ends, size, &mut routes));
    }

    let mut levels = vec![Level::default()];
    let totals = candidates.last().into_iter().flatten().map(|candidate| candidate.total(1));
    let mut chosen = totals.zip(0..).min().map_or(0, |(_, index)| index);
    for size in 1..=sizes {
        price(&mut routes, size);
        let Candidate { parent, choice, .. } = candidates[sizes - size][chosen];
        let demand = (size < sizes).then(|| candidates[sizes - size - 1][parent].choice.next);
        let legs = legs((start.pair(size), goal.pair(size)), demand, choice);
        let [gather, carry, spread] = [0, 1, 2]
            .map(|leg| legs[leg].map_or(Vec::new(), |(from, to)| routes.hops(from, to, choice.odd[leg])));
        levels.push(Level { gather, carry, spread, next: Some(choice.next) });
        chosen = parent;
    }
    levels
}

/// Past a few sizes a carry outweighs all of a route's moves, so one table of routes serves.
fn price(routes: &mut Routes, size: usize) {
    let carry_cost = (1 << size.min(5)) - 2;
    if routes.carry_cost != carry_cost {
        *routes = Routes::new(carry_cost);
    }
}

/// Where the gathering, the special carry and the spreading begin and end.
fn legs((start, goal): (Pair, Pair), demand: Option<Demand>, choice: Choice) -> [Option<(Stop, Stop)>; 3] {
    let (first, last) = ((start, choice.next.gather_on), (goal, choice.next.spread_from));
    let Some(demand) = demand else { return [Some((first, last)), None, None] };
    let tower = |peg, flipped| (Pair::stacked(peg, flipped), peg);
    let flipped_after = choice.flipped ^ (demand.carried == Some(true)) ^ choice.keeps;
    [
        Some((first, tower(demand.gather_on, choice.flipped))),
        demand.carried.map(|_| (tower(Peg::A, false), tower(Peg::B, !choice.keeps))),
        Some((tower(demand.spread_from, flipped_after), last)),
    ]
}

impl Candidate {
    fn total(&self, size: usize) -> i64 {
        (self.doublings << size.min(40)) + self.rest
    }
}

/// The best candidate for each demand on the next smaller pair.
fn extend(
    larger: Option<&[Candidate]>,
    ends: (Pair, Pair),
    size: usize,
    routes: &mut Routes,
) -> Vec<Candidate> {
    let mut best: [Option<Candidate>; 27] = [None; 27];
    for parent in 0..larger.map_or(1, <[_]>::len) {
        let before = larger.map(|larger| larger[parent]);
        let demand = before.map(|candidate| candidate.choice.next);
        let carried = demand.is_some_and(|demand| demand.carried.is_some());
        for shape in 0..if carried { 36 } else { 18 } {
            let [gather_on, spread_from] = [shape % 3, shape / 3 % 3].map(|turns| Peg::A.turned(turns));
            let next = Demand { gather_on, spread_from, carried: None };
            let mut choice =
                Choice { next, flipped: shape / 9 % 2 == 1, keeps: shape >= 18, odd: [false; 3] };
            let costs = legs(ends, demand, choice)
                .map(|leg| leg.map(|(from, to)| [routes.cost(from, to, false), routes.cost(from, to, true)]));
            let cheapest = costs.map(|leg| leg.is_some_and(|[even, odd]| odd.carries < even.carries));
            // The other parity costs one more carry on one leg; more than that never pays.
            for changed in 0..4 {
                // The larger pairs have paid for the special carry as a plain one.
                let mut sum = if carried { Cost { carries: -2, moves: -2 } } else { Cost::default() };
                for leg in 0..3 {
                    choice.odd[leg] = cheapest[leg] ^ (leg + 1 == changed);
                    if let Some(costs) = costs[leg] {
                        let cost = costs[usize::from(choice.odd[leg])];
                        sum = Cost { carries: sum.carries + cost.carries, moves: sum.moves + cost.moves };
                    }
                }
                choice.next.carried = (carried || sum.carries > 0).then_some(sum.carries % 2 == 1);
                // A carry of the smaller disks takes 2^size − 2 moves.
                let (doublings, rest) = before.map_or((0, 0), |before| (before.doublings, before.rest));
                let doublings = 2 * doublings + i64::from(sum.carries);
                let rest = rest + i64::from(sum.moves - 2 * sum.carries);
                let candidate = Candidate { doublings, rest, parent, choice };
                let parity = choice.next.carried.map_or(2, usize::from);
                let slot = &mut best[usize::from(shape % 9) * 3 + parity];
                if slot.is_none_or(|known| candidate.total(size) < known.total(size)) {
                    *slot = Some(candidate);
                }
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
