//! The textbook puzzle read straight from the bits of the step.
//!
//! `ends` are the two different pegs, among `A`, `B` and `C`, that the tower goes from and to.

use super::{BigUint, Move, Peg, Position};
use num_traits::ToPrimitive;

/// The disk that move `step` moves: one more than its trailing zeros.
pub fn moving_disk(step: &BigUint) -> Option<usize> {
    step.trailing_zeros().map(|zeros| zeros as usize + 1)
}

/// How often `disk`, counted from 1, has moved after `step` moves.
pub fn times_moved(step: &BigUint, disk: usize) -> BigUint {
    ((step >> disk.saturating_sub(1)) + 1u32) >> 1usize
}

/// The pegs that `disk` visits, round and round.
pub fn cycle(disks: usize, (from, to): (Peg, Peg), disk: usize) -> [Peg; 3] {
    let via = from.third(to);
    if disks % 2 == disk % 2 { [from, to, via] } else { [from, via, to] }
}

/// Where so many `moves` lead in a cycle of this `length`, which must not be 0.
pub fn remainder(moves: &BigUint, length: usize) -> usize {
    (moves % length as u32).to_usize().unwrap_or(0)
}

/// The reflected binary Gray code of `step`.
pub fn gray(step: &BigUint) -> BigUint {
    step ^ (step >> 1usize)
}

/// The move that leads to `step`; `None` at step 0.
pub fn move_at(disks: usize, ends: (Peg, Peg), step: &BigUint) -> Option<Move> {
    let disk = moving_disk(step)?;
    let (cycle, before) = (cycle(disks, ends, disk), remainder(&(step >> disk), 3));
    Some(Move { disk: disk as u16, from: cycle[before], to: cycle[(before + 1) % 3] })
}

/// The position after `step` moves. Each bit says whether its disk has made the move of its call.
pub fn position(disks: usize, (mut from, mut to): (Peg, Peg), step: &BigUint) -> Position {
    let mut via = from.third(to);
    let mut pegs = vec![from; disks];
    let mut words = step.to_u32_digits();
    words.resize(disks.div_ceil(32), 0);
    let (slots, words) = (pegs.as_mut_slice(), words.as_slice());
    let mut index = disks;
    while index > 0 {
        index -= 1;
        let moved = words[index / 32] >> (index % 32) & 1 == 1;
        slots[index] = if moved { to } else { from };
        (from, to, via) = if moved { (via, to, from) } else { (from, via, to) };
    }
    Position::new(pegs)
}

/// The digits of `step` in `base` (2 or 3) and those of its reflected Gray code, lowest first.
///
/// # Panics
/// If `base` is below 2.
pub fn digits(step: &BigUint, base: u8, width: usize) -> (Vec<u8>, Vec<u8>) {
    let mut plain = step.to_radix_le(base.into());
    plain.resize(width, 0);
    let mut gray = plain.clone();
    let mut reflected = false;
    for digit in gray.iter_mut().rev() {
        if reflected {
            *digit = base - 1 - *digit;
        }
        reflected ^= *digit % 2 == 1;
    }
    (plain, gray)
}

/// The step with these digits, lowest first, which are plain or `gray`.
pub fn from_digits(digits: &[u8], base: u8, gray: bool) -> BigUint {
    let mut step = BigUint::ZERO;
    let mut reflected = false;
    for &digit in digits.iter().rev() {
        step = step * u32::from(base)
            + u32::from(if reflected { base.saturating_sub(1 + digit) } else { digit });
        reflected ^= gray && digit % 2 == 1;
    }
    step
}
