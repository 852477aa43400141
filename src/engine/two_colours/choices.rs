//! The ways in which one pair can do what the larger pairs ask of it, and their costs.

use super::routes::{Cost, Routes, Stop};
use crate::engine::Peg;
use crate::engine::position::Pair;

pub(super) const DEMANDS: usize = 27;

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
pub(super) struct Choice {
    /// What this leaves for the smaller pairs.
    pub next: Demand,
    /// Whether colour 0 is on top once the pair has gathered.
    flipped: bool,
    /// Whether the special carry leaves the pair's order as it is.
    keeps: bool,
    /// Whether the routes for gathering, the special carry and spreading have an odd number of carries.
    pub odd: [bool; 3],
}

impl Demand {
    #[inline(always)]
    pub fn index(self) -> usize {
        (self.gather_on.index() * 3 + self.spread_from.index()) * 3 + self.carried.map_or(2, usize::from)
    }
}

/// Choices for each demand, and in the last place for none, worked out when first asked for.
type Menu = [Vec<(Cost, Choice)>; DEMANDS + 1];

/// Past a few sizes a carry outweighs all of a route's moves, so one set of prices serves them all.
pub(super) struct Prices {
    pub routes: Routes,
    menus: Vec<((Pair, Pair), Menu)>,
}

impl Prices {
    pub fn new(size: usize) -> Prices {
        Prices { routes: Routes::new(carry_cost(size)), menus: Vec::new() }
    }

    pub fn set_size(&mut self, size: usize) {
        if self.routes.carry_cost != carry_cost(size) {
            *self = Prices::new(size);
        }
    }

    /// For a pair with these `ends`, the cheapest choice that leaves each demand on the smaller pairs.
    pub fn choices(&mut self, ends: (Pair, Pair), demand: Option<Demand>) -> &[(Cost, Choice)] {
        let index = self.menus.iter().position(|(known, _)| *known == ends).unwrap_or(self.menus.len());
        if index == self.menus.len() {
            self.menus.push((ends, Menu::default()));
        }
        let choices = &mut self.menus[index].1[demand.map_or(DEMANDS, Demand::index)];
        if choices.is_empty() {
            *choices = cheapest_choices(&mut self.routes, ends, demand);
        }
        choices
    }
}

fn carry_cost(size: usize) -> i32 {
    (1 << size.min(5)) - 2
}

/// Where the gathering, the special carry and the spreading begin and end.
pub(super) fn legs(
    (start, goal): (Pair, Pair),
    demand: Option<Demand>,
    choice: Choice,
) -> [Option<(Stop, Stop)>; 3] {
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

fn cheapest_choices(routes: &mut Routes, ends: (Pair, Pair), demand: Option<Demand>) -> Vec<(Cost, Choice)> {
    let mut best: [Option<(Cost, Choice)>; DEMANDS] = [None; DEMANDS];
    let (carried, carry_cost) = (demand.is_some_and(|demand| demand.carried.is_some()), routes.carry_cost);
    let weight = |cost: Cost| cost.carries * carry_cost + cost.moves;
    for shape in 0..if carried { 36 } else { 18 } {
        let [gather_on, spread_from] = [shape % 3, shape / 3 % 3].map(|turns| Peg::A.turned(turns));
        let next = Demand { gather_on, spread_from, carried: None };
        let mut choice = Choice { next, flipped: shape / 9 % 2 == 1, keeps: shape >= 18, odd: [false; 3] };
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
            let slot = &mut best[choice.next.index()];
            if slot.is_none_or(|(known, _)| weight(sum) < weight(known)) {
                *slot = Some((sum, choice));
            }
        }
    }
    best.into_iter().flatten().collect()
}
