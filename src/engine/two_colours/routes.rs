//! The cheapest ways to take one pair of equal disks from one arrangement to another.
//!
//! A disk of the pair can move only while all smaller disks stand on the third peg, so a route mixes
//! moves of the pair with carries of that smaller tower.

use crate::engine::Peg;
use crate::engine::position::Pair;

/// A pair, and the peg where the smaller disks stand.
pub(super) type Stop = (Pair, Peg);

#[derive(Clone, Copy)]
pub(super) enum Hop {
    Carry(Peg, Peg),
    Move(Peg, Peg),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    pub carries: i32,
    pub moves: i32,
}

#[derive(Clone, Copy)]
struct Arrival {
    cost: Cost,
    previous: u8,
    hop: Option<Hop>,
}

/// 18 codes for a pair, 3 pegs for the smaller disks, and an odd or even number of carries.
const NODES: usize = 108;

fn node((pair, smaller): Stop, odd: bool) -> usize {
    let pair = (pair.pegs[0].index() * 3 + pair.pegs[1].index()) * 2 + usize::from(pair.flipped);
    (pair * 3 + smaller.index()) * 2 + usize::from(odd)
}

/// Routes for one cost of a carry, found from each stop when first asked for.
pub(super) struct Routes {
    pub carry_cost: i32,
    from: Vec<Vec<Option<Arrival>>>,
}

impl Routes {
    pub fn new(carry_cost: i32) -> Routes {
        Routes { carry_cost, from: vec![Vec::new(); NODES] }
    }

    /// The cost of the best route with an odd or even number of carries. Every such route exists.
    pub fn cost(&mut self, start: Stop, end: Stop, odd: bool) -> Cost {
        self.arrivals(start)[node(end, odd)].map_or(Cost::default(), |arrival| arrival.cost)
    }

    pub fn hops(&mut self, start: Stop, end: Stop, odd: bool) -> Vec<Hop> {
        let arrivals = self.arrivals(start);
        let mut hops = Vec::new();
        let mut at = node(end, odd);
        while let Some(Arrival { previous, hop: Some(hop), .. }) = arrivals[at] {
            hops.insert(0, hop);
            at = previous.into();
        }
        hops
    }

    fn arrivals(&mut self, start: Stop) -> &[Option<Arrival>] {
        let arrivals = &mut self.from[node(start, false)];
        if arrivals.is_empty() {
            *arrivals = explore(start, self.carry_cost);
        }
        arrivals
    }
}

fn explore(start: Stop, carry_cost: i32) -> Vec<Option<Arrival>> {
    let weight = |cost: Cost| (cost.carries * carry_cost + cost.moves, cost.carries);
    let mut arrivals = vec![None; NODES];
    let mut queue = vec![(start, Arrival { cost: Cost::default(), previous: 0, hop: None })];
    let mut next = 0;
    while let Some(&((pair, smaller), arrival)) = queue.get(next) {
        next += 1;
        let Cost { carries, moves } = arrival.cost;
        let here = node((pair, smaller), carries % 2 == 1);
        if arrivals[here].is_some_and(|known: Arrival| weight(known.cost) <= weight(arrival.cost)) {
            continue;
        }
        arrivals[here] = Some(arrival);
        let by = |hop, carries, moves| Arrival {
            cost: Cost { carries, moves },
            previous: here as u8,
            hop: Some(hop),
        };
        for other in [smaller.turned(1), smaller.turned(2)] {
            queue.push(((pair, other), by(Hop::Carry(smaller, other), carries + 1, moves)));
            let to = other.third(smaller);
            if let Some(moved) = pair.moved(other, to) {
                queue.push(((moved, smaller), by(Hop::Move(other, to), carries, moves + 1)));
            }
        }
    }
    arrivals
}
