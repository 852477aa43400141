//! Cuts text into numbers, words and marks, in any script.

use std::rc::Rc;

/// Longer runs are cut, so that no token takes long to read.
const LONGEST: usize = 256;
const WORD: u32 = 1 << 31;
const MARK: u32 = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Word,
    Mark,
    /// A piece of a very long run of spaces.
    Blank,
    /// The end of a line or of the text.
    Break,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    /// A number's value, or else a code that ignores case and width.
    pub key: u32,
    pub capital: bool,
    pub start: usize,
    pub end: usize,
}

impl Token {
    /// Whether the token could be a disk or a peg.
    #[inline(always)]
    pub fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Word)
    }

    pub fn is_one_of(&self, marks: &[u8]) -> bool {
        marks.iter().any(|&byte| self.key == mark(byte as char))
    }
}

#[inline(always)]
const fn hashed(hash: u32, byte: u8) -> u32 {
    hash.wrapping_mul(0x0100_0193).wrapping_add((byte | 0x20) as u32)
}

pub const fn word(text: &str) -> u32 {
    let (bytes, mut hash, mut at) = (text.as_bytes(), 0, 0);
    while at < bytes.len() {
        hash = hashed(hash, bytes[at]);
        at += 1;
    }
    hash | WORD
}

pub const fn mark(c: char) -> u32 {
    c as u32 | MARK
}

pub fn is_word(key: u32) -> bool {
    key & WORD != 0
}

/// The place in the alphabet, from 0, of a word of one letter.
pub fn letter(key: u32) -> Option<usize> {
    Some(key.wrapping_sub(word("a")) as usize).filter(|&index| index < 26)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Space,
    Digit,
    Letter,
    Kana,
    Ideograph,
    /// An ideograph that sets off names in a script without spaces.
    Particle,
    Mark,
}

#[inline(always)]
fn class(c: char) -> Class {
    match c {
        'a'..='z' | 'A'..='Z' => Class::Letter,
        '0'..='9' => Class::Digit,
        // Quotes count as spaces: spreadsheets and list printers add them at will.
        '\0'..=' ' | '"' | '\'' | '`' => Class::Space,
        '!'..='\u{7f}' => Class::Mark,
        '\u{a0}' | '\u{2000}'..='\u{200f}' | '‘'..='‟' | '\u{202f}' | '\u{3000}' | '\u{feff}' => {
            Class::Space
        }
        'À'..='\u{1fff}' => Class::Letter,
        '\u{3040}'..='\u{309f}' => Class::Kana,
        '从' | '從' | '由' | '到' | '至' | '移' | '第' | '盘' | '盤' => Class::Particle,
        '\u{30a0}'..='\u{d7af}' => Class::Ideograph,
        _ => Class::Mark,
    }
}

pub struct Lexer {
    pub text: Rc<String>,
    /// The key of each of the brief's labels.
    pub labels: Vec<u32>,
    /// Labels that would otherwise fall into several tokens, as plain text and CSV spell them.
    phrases: Vec<(String, u32)>,
    /// Reads `AC` as two pegs.
    pub splits_pairs: bool,
}

impl Lexer {
    pub fn new(text: Rc<String>, labels: &[String]) -> Lexer {
        let plain = |text| Lexer { text, labels: Vec::new(), phrases: Vec::new(), splits_pairs: false };
        let mut lexer = plain(text);
        for label in labels {
            let token = plain(Rc::new(label.clone())).token(0);
            let is_whole = token.is_value() && token.end - token.start == label.len();
            lexer.labels.push(if is_whole { token.key } else { word(label) });
            if !is_whole && !label.is_empty() {
                let mut doubled = String::new();
                for c in label.chars() {
                    doubled.push(c);
                    if c == '"' {
                        doubled.push(c);
                    }
                }
                lexer.phrases.push((label.clone(), word(label)));
                lexer.phrases.push((doubled, word(label)));
            }
        }
        lexer
    }

    pub fn spelling(&self, token: &Token) -> &str {
        self.text.get(token.start..token.end).unwrap_or("")
    }

    /// The character at `at`, with full-width forms made plain, and its length. A line feed ends the text.
    #[inline(always)]
    fn char_at(&self, at: usize) -> (char, usize) {
        match self.text.as_bytes().get(at) {
            Some(&byte) if byte < 0x80 => (byte as char, 1),
            _ => self.wide_char_at(at),
        }
    }

    fn wide_char_at(&self, at: usize) -> (char, usize) {
        match self.text.get(at..).and_then(|rest| rest.chars().next()) {
            Some(c @ '！'..='～') => ((c as u32 - 0xfee0) as u8 as char, 3),
            Some(c) => (c, c.len_utf8()),
            None => ('\n', 0),
        }
    }

    fn phrase_at(&self, start: usize) -> Option<Token> {
        let rest = self.text.as_bytes().get(start..)?;
        let mut found: Option<Token> = None;
        for (phrase, key) in &self.phrases {
            let end = start + phrase.len();
            let runs_on = rest.get(phrase.len()).is_some_and(u8::is_ascii_alphanumeric);
            if rest.starts_with(phrase.as_bytes()) && !runs_on && found.is_none_or(|other| other.end < end) {
                found = Some(Token { kind: Kind::Word, key: *key, capital: false, start, end });
            }
        }
        found
    }

    /// The first token at or after byte `from`.
    pub fn token(&self, from: usize) -> Token {
        let bytes = self.text.as_bytes();
        let mut start = from;
        let bare = |kind, key, start, end| Token { kind, key, capital: false, start, end };
        let (first, width, run) = loop {
            if !self.phrases.is_empty()
                && let Some(token) = self.phrase_at(start)
            {
                return token;
            }
            let (c, width) = self.char_at(start);
            match class(c) {
                Class::Space if c == '\n' || c == '\r' && bytes.get(start + 1) != Some(&b'\n') => {
                    return bare(Kind::Break, MARK, start, start + width);
                }
                Class::Space if start - from > LONGEST => return bare(Kind::Blank, MARK, start, start),
                // A terminal's colour code.
                Class::Space if c == '\x1b' => {
                    let code = |byte: &&u8| matches!(byte, b'[' | b';' | b'0'..=b'9');
                    start += 1 + bytes[start + 1..].iter().take(32).take_while(code).count();
                    start += usize::from(bytes.get(start) == Some(&b'm'));
                }
                Class::Space => start += width,
                Class::Mark => return bare(Kind::Mark, mark(c), start, start + width),
                run => break (c, width, run),
            }
        };
        let (mut c, mut next, mut end, mut key) = (first, width, start, 0u32);
        loop {
            if run == Class::Digit {
                key = key.min(99_999_999) * 10 + (c as u32 - '0' as u32);
            } else if c.is_ascii() {
                key = hashed(key, c as u8);
            } else {
                key = bytes[end..end + next].iter().fold(key, |key, &byte| hashed(key, byte));
            }
            end += next;
            let was_small = c.is_ascii_lowercase() && key | WORD != const { word("na") };
            (c, next) = self.char_at(end);
            // `pegA` and `CMove` are two words each, but `NaN` is one.
            let new_word = run == Class::Particle
                || c.is_ascii_uppercase() && (was_small || matches!(bytes.get(end + 1), Some(b'a'..=b'z')));
            if class(c) != run || new_word || end - start > LONGEST {
                break;
            }
        }
        if run == Class::Digit {
            return bare(Kind::Number, key, start, end);
        }
        if self.splits_pairs && first.is_ascii() && end - start == 2 * width {
            (key, end) = (hashed(0, first as u8), start + width);
        }
        Token { kind: Kind::Word, key: key | WORD, capital: first.is_ascii_uppercase(), start, end }
    }
}
