//! The step as digits, one a disk: binary for the classic rules and base 3 for the adjacent ones.

use crate::engine::{BigUint, Move, Peg, Rules, bits};
use crate::model::{Action, Model};
use crate::scene::strip::{Digits, Strip};
use crate::view::markup::{Element, On, div};
use crate::view::screen::Kept;
use crate::view::svg::canvas;
use crate::view::{Picture, Screen};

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

    pub fn name(self) -> &'static str {
        if self.base == 2 { "binary" } else { "base 3" }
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
    /// The disk that the bits view explains: the chosen one, or else the last to move.
    pub(super) fn explained_disk(&self) -> u16 {
        self.chosen_disk.unwrap_or_else(|| self.model.playback.last_move().map_or(1, |single| single.disk))
    }

    pub(in crate::view) fn strip(&self) -> Strip {
        Strip::new(
            self.model.puzzle().disks() as u16,
            self.strip_anchor.unwrap_or_else(|| self.explained_disk()),
            self.size(Picture::Digits).width,
        )
    }

    /// Goes to the step whose digit for `disk`, plain or Gray, is one more, round the base.
    pub(in crate::view) fn flip_digit(&mut self, disk: u16, gray: bool) {
        let Some(counter) = Counter::of(&self.model) else { return };
        let both = counter.digits(self.model.playback.step());
        let mut digits = if gray { both.1 } else { both.0 };
        if let Some(digit) = digits.get_mut(usize::from(disk).wrapping_sub(1)) {
            *digit = (*digit + 1) % counter.base;
            self.strip_anchor = self.strip_anchor.or(Some(self.explained_disk()));
            self.chosen_disk = Some(disk);
            self.act(Action::Pause);
            // As if typed, so that a step outside the range is refused and not clamped.
            self.act(Action::TypeStep(bits::from_digits(&digits, counter.base, gray).to_string()));
        }
    }
}

/// Both rows of digits, as a picture that takes clicks.
pub(super) fn strip(screen: &mut Screen, counter: Counter) -> Element {
    let (strip, restless) = (screen.strip(), screen.restless());
    let grid = screen.kept_while(Kept::DigitGrid, strip.lowest.into(), |screen| {
        let name = Counter::of(&screen.model).map_or("", Counter::name);
        let strip = screen.strip();
        canvas(strip.size)
            .attr("class", "steady")
            .child(screen.layer(&strip.grid(["disk", name, "Gray"], screen.model.naming())))
    });
    let (plain, gray) = counter.digits(screen.model.playback.step());
    let moved = screen.model.playback.last_move().map_or(0, |single| single.disk);
    let digits = strip.digits(&Digits { rows: [&plain, &gray], moved, restless });
    let shown =
        |digits: &[u8]| spelled(&digits[usize::from(strip.lowest - 1)..strip.highest.into()], usize::MAX);
    let [highest, lowest] = [strip.highest, strip.lowest].map(|disk| screen.model.naming().disk(disk));
    let description = match counter.disks {
        0 => "No disks, so no digits.".into(),
        _ => format!(
            "Disks {highest} to {lowest}, in {}: {}. In Gray code: {}.",
            counter.name(),
            shown(&plain),
            shown(&gray)
        ),
    };

    div("strip")
        .attr("data-picture", Picture::Digits.name())
        .on(On::Point(Picture::Digits))
        .attr("role", "img")
        .attr("aria-label", description)
        .node(grid)
        .child(canvas(strip.size).child(screen.layer(&digits)))
}

/// The lowest `most` digits, highest first.
pub(super) fn spelled(digits: &[u8], most: usize) -> String {
    let shown = digits.iter().take(most).rev().map(|digit| char::from(b'0' + digit));
    (digits.len() > most).then_some('…').into_iter().chain(shown).collect()
}
