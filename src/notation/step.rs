//! Steps, ranges of steps and speeds, as the settings spell them.

use super::number::{self, BadNumber};
use super::quoted;
use crate::engine::BigUint;
use std::fmt;

/// Reads a step of a solution of `total` moves. The error says what a step takes.
pub fn parse_step(text: &str, total: &BigUint) -> Result<BigUint, String> {
    let text = text.trim();
    let step = if text.eq_ignore_ascii_case("end") {
        Ok(Some(total.clone()))
    } else if let Some(percent) = text.strip_suffix('%') {
        number::parse(percent).and_then(|share| {
            let whole = share.denominator * 100u32;
            (share.numerator <= whole)
                .then(|| Some(total * share.numerator / whole))
                .ok_or(BadNumber::TooLarge)
        })
    } else {
        number::parse(text).map(|number| number.whole().filter(|_| !number::has_ambiguous_point(text)))
    };
    let problem = match step {
        Ok(Some(step)) if step <= *total => return Ok(step),
        Ok(Some(_)) | Err(BadNumber::TooLarge) => "is past the end",
        Ok(None) => "has a decimal point",
        Err(BadNumber::Unreadable) => "is not a step",
    };
    let (text, last) = (quoted(text), number::readable(total));
    Err(format!(
        "{text} {problem}. It takes a whole number from 0 to {last}, written as 12, 1,000, 0xff, 2^3-1, 50% or end."
    ))
}

/// Reads `a..b`. An end left out is the solution's own.
pub fn parse_range(text: &str, total: &BigUint) -> Result<(BigUint, BigUint), String> {
    let misshapen =
        || format!("{} is not a range. It takes two steps in order, such as 4..11.", quoted(text));
    let (first, last) =
        text.split_once("..").filter(|(_, last)| !last.starts_with('.')).ok_or_else(misshapen)?;
    let step = |text: &str, default| parse_step(if text.trim().is_empty() { default } else { text }, total);
    let (first, last) = (step(first, "0")?, step(last, "end")?);
    if first <= last { Ok((first, last)) } else { Err(misshapen()) }
}

/// Moves a second.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed {
    pub thousandths: BigUint,
}

impl Speed {
    pub fn parse(text: &str) -> Option<Speed> {
        let number = number::parse(text).ok()?;
        let thousandths = number.numerator * 1000u32 / number.denominator;
        (thousandths >= BigUint::from(100u32)).then_some(Speed { thousandths })
    }
}

impl Default for Speed {
    fn default() -> Speed {
        Speed { thousandths: 1500u32.into() }
    }
}

/// Short enough for a menu: `1.5`, `1,000`, `2⁶⁰`.
impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let whole = &self.thousandths / 1000u32;
        if whole.bits() > 12 && whole.count_ones() == 1 {
            return write!(f, "2{}", number::superscript(whole.bits() as usize - 1));
        }
        let decimals = (&self.thousandths % 1000u32 + 1000u32).to_string();
        let decimals = decimals[1..].trim_end_matches('0');
        write!(f, "{}{}{decimals}", number::shortened(&whole, 7), if decimals.is_empty() { "" } else { "." })
    }
}
