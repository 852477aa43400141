//! The step as digits, one a disk: binary for the classic rules and base 3 for the adjacent ones.

use crate::engine::{BigUint, Move, Peg, Rules, bits};
use crate::model::Model;
use crate::view::Screen;
use crate::view::markup::{Element, On, div, el};
use crate::view::parts::span;

/// More digits than this show as a window.
const MOST_DIGITS: usize = 64;

/// How a puzzle's steps are read as digits.
#[derive(Clone, Copy)]
pub(super) struct Counter {
    pub base: u8,
    pub disks: usize,
    ends: (Peg, Peg),
}

impl Counter {
    pub fn of(model: &Model) -> Option<Counter> {
        let puzzle = model.puzzle();
        let ends = puzzle.tower_ends().filter(|_| model.playback.line.walker().is_some())?;
        let end_to_end = *puzzle.rules() == Rules::adjacent(3) && ends.0.third(ends.1) == Peg::B;
        let base = if end_to_end { 3 } else { puzzle.classic_ends().map(|_| 2)? };
        Some(Counter { base, disks: puzzle.disks(), ends })
    }

    /// The plain digits and the Gray code's, lowest first.
    pub fn digits(self, step: &BigUint) -> (Vec<u8>, Vec<u8>) {
        bits::digits(step, self.base, self.disks)
    }

    /// The pegs that a disk visits, round and round.
    pub fn cycle(self, disk: u16) -> Vec<Peg> {
        match self.base {
            2 => bits::cycle(self.disks, self.ends, disk.into()).into(),
            _ => vec![self.ends.0, Peg::B, self.ends.1, Peg::B],
        }
    }

    /// The move that leads to `step`, whose plain digits are given.
    pub fn move_at(self, step: &BigUint, digits: &[u8]) -> Option<Move> {
        let disk = digits.iter().position(|&digit| digit > 0)? as u16 + 1;
        let cycle = self.cycle(disk);
        let turn = bits::remainder(&self.times_moved(step, disk), cycle.len());
        Some(Move { disk, from: cycle[(turn + cycle.len() - 1) % cycle.len()], to: cycle[turn] })
    }

    pub fn times_moved(self, step: &BigUint, disk: u16) -> BigUint {
        if self.base == 2 {
            return bits::times_moved(step, disk.into());
        }
        let thirds = step / BigUint::from(3u32).pow(u32::from(disk) - 1);
        &thirds - &thirds / 3u32
    }
}

impl Screen {
    /// Goes to the step whose digit for `disk`, plain or Gray, is one more, round the base.
    pub(in crate::view) fn flip_digit(&mut self, disk: u16, gray: bool) {
        let Some(counter) = Counter::of(&self.model) else { return };
        let both = counter.digits(self.model.playback.step());
        let mut digits = if gray { both.1 } else { both.0 };
        if let Some(digit) = digits.get_mut(usize::from(disk).wrapping_sub(1)) {
            *digit = (*digit + 1) % counter.base;
            self.chosen_disk = Some(disk);
            self.scrub(bits::from_digits(&digits, counter.base, gray));
        }
    }
}

/// Both rows of digits. `moved` is the disk of the last move, and `chosen` the one being explained.
pub(super) fn strip(screen: &Screen, counter: Counter, moved: u16, chosen: u16) -> Element {
    let (plain, gray) = counter.digits(screen.model.playback.step());
    let lowest =
        (usize::from(chosen) / 32 * 32).saturating_sub(16).min(counter.disks.saturating_sub(MOST_DIGITS));
    let highest = counter.disks.min(lowest + MOST_DIGITS);
    let names = ["disk", if counter.base == 2 { "binary" } else { "base 3" }, "Gray"];
    let mut strip = div("strip")
        .on(On::Digits)
        .child(names.into_iter().fold(div("names"), |names, name| names.child(span("", name))));
    strip = strip.maybe((highest < counter.disks).then(|| span("gap", "…")));
    for disk in (lowest as u16 + 1..=highest as u16).rev() {
        let number = screen.model.naming().disk(disk);
        let mut column = screen.of_disk(div("column"), disk).child(el("small", "").text(number.to_string()));
        for (is_gray, digits) in [(false, &plain), (true, &gray)] {
            let digit = ["0", "1", "2"][usize::from(digits[usize::from(disk) - 1])];
            let class = match (is_gray, disk.cmp(&moved)) {
                (true, std::cmp::Ordering::Equal) => "flipped",
                (false, std::cmp::Ordering::Less) => "trailing",
                _ => "",
            };
            let cell = el("button", class).attr("data-digit", digit).text(digit);
            // One column is in the tab order; the disk field picks which.
            column.push(match disk == chosen {
                true => cell.attr(
                    "aria-label",
                    format!("{digit}, {} digit of disk {number}", names[1 + usize::from(is_gray)]),
                ),
                false => cell.attr("tabindex", "-1"),
            });
        }
        strip.push(column);
    }
    strip.maybe((lowest > 0).then(|| span("gap", "…")))
}

/// The lowest `most` digits, highest first.
pub(super) fn spelled(digits: &[u8], most: usize) -> String {
    let shown = digits.iter().take(most).rev().map(|digit| char::from(b'0' + digit));
    (digits.len() > most).then_some('…').into_iter().chain(shown).collect()
}
