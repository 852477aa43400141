//! Lists of peg pairs, as in the `moves` and `rules` settings: `AC,AB,CB`.

use crate::engine::Peg;

/// What may stand between the items of a list in a setting.
pub fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';') || c.is_whitespace()
}

/// The pairs in the text; an error holds the text from the first one that cannot be read.
pub fn parse_pairs(text: &str) -> impl Iterator<Item = Result<(Peg, Peg), &str>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let item = rest.trim_start_matches(is_separator);
        let mut letters = item.chars();
        let from = Peg::from_letter(letters.next()?);
        let to = letters.find(|&c| !matches!(c, '-' | '>' | '→' | ' ')).and_then(Peg::from_letter);
        rest = letters.as_str();
        let ends_cleanly = rest.chars().next().is_none_or(is_separator);
        Some(from.zip(to).filter(|_| ends_cleanly).ok_or(item))
    })
}

pub fn write_pairs(pairs: &mut dyn Iterator<Item = (Peg, Peg)>) -> String {
    let mut text = String::new();
    for (from, to) in pairs {
        text.extend([from.letter(), to.letter(), ',']);
    }
    text.pop();
    text
}
