//! Exact numbers as people write and read them.

use crate::engine::BigUint;
use num_traits::ToPrimitive;

/// Room for 3^1000 in binary with separators. Longer text is refused before any arithmetic.
const MAX_CHARACTERS: usize = 4096;
pub const MAX_BITS: u64 = 4096;
/// Numbers of up to this many digits are written in full.
const READABLE_DIGITS: usize = 21;

/// Why text is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadNumber {
    Unreadable,
    TooLarge,
}

/// A non-negative number, exactly.
pub struct Fraction {
    pub numerator: BigUint,
    pub denominator: BigUint,
}

impl Fraction {
    /// The value, if it is a whole number.
    pub fn whole(&self) -> Option<BigUint> {
        let quotient = &self.numerator / &self.denominator;
        (&quotient * &self.denominator == self.numerator).then_some(quotient)
    }
}

/// Reads `1,234`, `0.5`, `0b1011`, `0xff`, `1.5e18`, `2^63` or `2^64-1`.
pub fn parse(text: &str) -> Result<Fraction, BadNumber> {
    if text.len() > MAX_CHARACTERS {
        return Err(BadNumber::TooLarge);
    }
    let text = text.trim().to_ascii_lowercase().replace("−", "-").replace("**", "^");
    let whole = |numerator| Ok(Fraction { numerator, denominator: BigUint::ONE });
    for (prefix, radix) in [("0b", 2), ("0x", 16)] {
        if let Some(digits) = text.strip_prefix(prefix) {
            return whole(from_digits(digits.chars().filter(|&c| c != '_' && !c.is_whitespace()), radix)?);
        }
    }
    if let Some((base, rest)) = text.split_once('^') {
        let (exponent, offset) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        // A URL's query turns the plus of `2^63+1` into a space.
        let spaced = exponent.trim().split_once(' ').filter(|_| offset.is_empty());
        let value = power(&integer(base)?, spaced.map_or(exponent, |(exponent, _)| exponent))?;
        return match (offset.split_at_checked(1), spaced) {
            (Some(("-", less)), _) if integer(less)? > value => Err(BadNumber::Unreadable),
            (Some(("-", less)), _) => whole(value - integer(less)?),
            (Some((_, more)), _) | (None, Some((_, more))) => whole(value + integer(more)?),
            (None, None) => whole(value),
        };
    }
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let ten = BigUint::from(10u32);
    let mut denominator = ten.pow(decimals.len() as u32);
    let mut numerator =
        if units.is_empty() && !decimals.is_empty() { BigUint::ZERO } else { integer(units)? };
    if !decimals.is_empty() {
        numerator = numerator * &denominator + from_digits(decimals.chars(), 10)?;
    }
    match exponent.strip_prefix('-') {
        Some(exponent) => denominator *= power(&ten, exponent)?,
        None => numerator *= power(&ten, exponent.trim_start_matches('+'))?,
    }
    Ok(Fraction { numerator, denominator })
}

/// A count such as a number of disks.
pub fn parse_count(text: &str) -> Option<usize> {
    // `1.000` is one to some readers and a thousand to others.
    parse(text).ok().filter(|_| !has_ambiguous_point(text))?.whole()?.to_usize()
}

/// Whether the text could be a decimal or a number with its thousands set off by a point.
pub fn has_ambiguous_point(text: &str) -> bool {
    text.trim()
        .rsplit_once('.')
        .is_some_and(|(_, rest)| rest.len() == 3 && rest.bytes().all(|c| c.is_ascii_digit()))
}

/// Digits, with separators only where they set off thousands: `1,5` may mean one and a half.
fn integer(text: &str) -> Result<BigUint, BadNumber> {
    let text = text.trim();
    let is_separator = |c: char| matches!(c, ',' | '\'' | '’') || c.is_whitespace();
    let mut groups = text.rsplit(is_separator).map(str::len);
    let last = groups.next();
    if !groups.all(|digits| last == Some(3) && (1..=3).contains(&digits)) {
        return Err(BadNumber::Unreadable);
    }
    from_digits(text.chars().filter(|&c| c != '_' && !is_separator(c)), 10)
}

fn from_digits(digits: impl Iterator<Item = char>, radix: u32) -> Result<BigUint, BadNumber> {
    let mut value = None;
    for digit in digits {
        let digit = digit.to_digit(radix).ok_or(BadNumber::Unreadable)?;
        value = Some(value.unwrap_or(BigUint::ZERO) * radix + digit);
    }
    value.ok_or(BadNumber::Unreadable)
}

fn power(base: &BigUint, exponent: &str) -> Result<BigUint, BadNumber> {
    let fits = |exponent: &u32| u64::from(*exponent) * base.bits() <= MAX_BITS;
    integer(exponent)?.to_u32().filter(fits).map(|exponent| base.pow(exponent)).ok_or(BadNumber::TooLarge)
}

/// Every digit, with commas between thousands.
pub fn grouped(number: &BigUint) -> String {
    let digits = number.to_string();
    let mut text = String::with_capacity(digits.len() * 4 / 3 + 1);
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// In full while that can be read; else as `≈1.07×10³⁰¹`.
pub fn readable(number: &BigUint) -> String {
    shortened(number, READABLE_DIGITS)
}

/// In full up to `most_digits`, which must be 4 or more; else to three figures.
pub fn shortened(number: &BigUint, most_digits: usize) -> String {
    let digits = number.to_string();
    if digits.len() <= most_digits {
        return grouped(number);
    }
    let leading = digits.bytes().take(4).fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0'));
    let (figures, exponent) = match (leading + 5) / 10 {
        1000 => (100, digits.len()),
        figures => (figures, digits.len() - 1),
    };
    format!("≈{}.{}{}×10{}", figures / 100, figures / 10 % 10, figures % 10, superscript(exponent))
}

pub fn superscript(number: usize) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    number.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}

/// `1 move`, `1,023 moves`.
pub fn counted(number: &BigUint, noun: &str) -> String {
    format!("{} {noun}{}", readable(number), if *number == BigUint::ONE { "" } else { "s" })
}

/// `part / whole` to about nine digits, however large both are; 0 when `whole` is.
pub fn ratio(part: &BigUint, whole: &BigUint) -> f32 {
    let dropped = whole.bits().saturating_sub(31) as usize;
    let leading = |number: &BigUint| (number >> dropped).to_u64().unwrap_or(u64::MAX) as f32;
    if *whole == BigUint::ZERO { 0.0 } else { leading(part) / leading(whole) }
}

/// The whole number nearest to `share` of `whole`, for a share from 0 to 1.
pub fn portion(whole: &BigUint, share: f32) -> BigUint {
    const BITS: usize = 24;
    (whole * (share.within(0.0, 1.0) * (1 << BITS) as f32) as u32 + (1u32 << (BITS - 1))) >> BITS
}

/// `clamp` without its assertion, whose message alone brings 8 KB of float formatting into the download.
pub trait Within: PartialOrd + Sized {
    fn within(self, lowest: Self, highest: Self) -> Self {
        match self {
            _ if self > highest => highest,
            _ if self >= lowest => self,
            _ => lowest,
        }
    }
}

impl<T: PartialOrd> Within for T {}
