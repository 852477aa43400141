//! Looks at the opening of a text for the lines that most look like moves.

use super::pattern::Pattern;
use super::positions;
use super::table::{Table, WIDEST};
use super::token::{Kind, Lexer, Token};
use super::words;
use super::words::{SUMMARY, has};

const WINDOW_TOKENS: usize = 2048;
const WINDOW_LINES: usize = 128;
/// How many windows of preamble may come before the moves.
const WINDOWS: usize = 256;
/// A pattern that scores this much needs no second opinion.
const CONVINCING: usize = 512;

pub enum Format {
    Moves(Pattern),
    /// Positions with this many pegs.
    Positions(usize),
}

#[derive(Default)]
pub struct Sampler {
    at: usize,
    windows: usize,
    score: usize,
    pub format: Option<Format>,
}

impl Sampler {
    /// Looks at one more window, and says whether that settles the format.
    pub fn advance(&mut self, lexer: &mut Lexer) -> bool {
        let (mut tokens, mut end) = window(lexer, self.at);
        if self.format.is_none() && is_compact(lexer, &tokens) {
            lexer.splits_pairs = true;
            (tokens, end) = window(lexer, self.at);
        }
        let lines: Vec<&[Token]> = tokens.split(|token| token.kind == Kind::Break).map(unprompted).collect();
        if lexer.splits_pairs && tokens.iter().all(|token| token.kind != Kind::Number) {
            self.offer(Some((CONVINCING, Pattern::compact())));
        } else {
            self.try_lines(&lines, &lexer.labels);
            if let Some(longest) = lines.iter().max_by_key(|line| line.len()) {
                self.try_periods(longest, &lexer.labels);
            }
        }
        // The numbers in a position can pass for pegs, so only a pattern that says more beats it.
        if !matches!(&self.format, Some(Format::Moves(pattern)) if pattern.is_explicit)
            && let Some(pegs) = positions::pegs_in(&tokens)
        {
            (self.score, self.format) = (CONVINCING, Some(Format::Positions(pegs)));
        }
        (self.at, self.windows) = (end, self.windows + 1);
        if self.format.is_none() {
            lexer.splits_pairs = false;
        }
        self.score >= CONVINCING || lexer.splits_pairs || end >= lexer.text.len() || self.windows == WINDOWS
    }

    fn offer(&mut self, candidate: Option<(usize, Pattern)>) {
        if let Some((score, pattern)) = candidate.filter(|(score, _)| *score > self.score) {
            (self.score, self.format) = (score, Some(Format::Moves(pattern)));
        }
    }

    /// One move a line: each group of lines that are alike is a candidate.
    fn try_lines(&mut self, lines: &[&[Token]], labels: &[u32]) {
        let mut taken = vec![false; lines.len()];
        for (first, seed) in lines.iter().enumerate() {
            if taken[first] || is_header(seed) || !(2..=WIDEST).contains(&seed.len()) {
                continue;
            }
            let mut rows = Vec::new();
            for (index, &line) in lines.iter().enumerate().skip(first) {
                if !taken[index] && are_alike(seed, line, labels) {
                    taken[index] = true;
                    rows.push(line);
                }
            }
            let above = lines[..first].iter().rfind(|line| !line.is_empty()).copied().unwrap_or(&[]);
            // A prompt in unknown words shows by the move that ends its line.
            if let Some((prompt, rest)) = above.split_at_checked(above.len().wrapping_sub(seed.len()))
                && prompt.iter().rev().take(2).any(|token| token.is_one_of(b":?>"))
                && are_alike(seed, rest, labels)
            {
                rows.insert(0, rest);
            }
            self.offer(Table { rows: &rows, above, labels, is_inline: false }.pattern());
        }
    }

    /// Many moves on one line: the shortest period at which it repeats as moves.
    fn try_periods(&mut self, line: &[Token], labels: &[u32]) {
        let line = &line[..line.len().min(512)];
        for period in 2..=WIDEST.min(line.len() * 2 / 3) {
            let (mut run, mut begin) = (0..0, 0);
            for at in 0..line.len() - period {
                if !have_one_shape(&line[at], &line[at + period], labels) {
                    begin = at + 1;
                } else if at + 1 + period - begin > run.len() {
                    run = begin..at + 1 + period;
                }
            }
            let run = trimmed(&line[run]);
            let width = trimmed(&run[..period.min(run.len())]).len();
            if width < 2 || run.len() < period + width {
                continue;
            }
            // The last word of a prompt can fit the period, so the moves may begin a little later.
            let mut found = false;
            for skip in [0, (run.len() - width) % period] {
                let rows: Vec<_> =
                    run[skip..].chunks(period).filter_map(|row| row.get(..width)).take(32).collect();
                let candidate = Table { rows: &rows, above: &[], labels, is_inline: true }.pattern();
                found |= candidate.is_some();
                self.offer(candidate);
            }
            // A short run can be a chance fit within a longer period.
            if found && run.len() * 2 > line.len() {
                return;
            }
        }
    }
}

/// The tokens of the next stretch of text, without blank lines, and where it ends.
fn window(lexer: &Lexer, mut at: usize) -> (Vec<Token>, usize) {
    let (mut tokens, mut lines) = (Vec::<Token>::new(), 0);
    for _ in 0..WINDOW_TOKENS {
        let token = lexer.token(at);
        at = token.end;
        let is_break = token.kind == Kind::Break;
        if token.kind != Kind::Blank
            && !(is_break && tokens.last().is_none_or(|last| last.kind == Kind::Break))
        {
            lines += usize::from(is_break);
            tokens.push(token);
        }
        if lines == WINDOW_LINES || at >= lexer.text.len() {
            break;
        }
    }
    (tokens, at)
}

/// Whether a line only names columns, as `to,from` does. It has the shape of the rows below it.
fn is_header(line: &[Token]) -> bool {
    let names_column =
        |token: &Token| [words::FROM, words::TO, words::DISK].iter().any(|list| words::has(list, token.key));
    line.iter().filter(|token| token.is_value()).all(names_column)
}

/// Whether most words are pairs of peg letters, such as `AC`.
fn is_compact(lexer: &Lexer, tokens: &[Token]) -> bool {
    let (mut pairs, mut others) = (0, 0);
    for token in tokens.iter().filter(|token| token.kind == Kind::Word) {
        let is_peg = |byte: u8| usize::from((byte | 0x20).wrapping_sub(b'a')) < crate::engine::MAX_PEGS;
        let is_pair = matches!(*lexer.spelling(token).as_bytes(), [from, to] if is_peg(from) && is_peg(to));
        *(if is_pair && !has(&lexer.labels, token.key) { &mut pairs } else { &mut others }) += 1;
    }
    pairs > others
}

/// Without the brackets and full stops at either end, which the last of a list often lacks.
fn trimmed(tokens: &[Token]) -> &[Token] {
    let first = tokens.iter().position(Token::is_value).unwrap_or(0);
    &tokens[first..tokens.iter().rposition(Token::is_value).map_or(0, |last| last + 1)]
}

/// Without a prompt for the number of disks. Input is not echoed into a file, so move 1 may follow one.
fn unprompted(line: &[Token]) -> &[Token] {
    let mut is_prompt = false;
    for (index, token) in line.iter().enumerate() {
        is_prompt |= has(SUMMARY, token.key);
        if is_prompt && token.is_one_of(b":?") {
            return trimmed(&line[index..]);
        } else if token.kind != Kind::Word {
            break;
        }
    }
    trimmed(line)
}

fn have_one_shape(one: &Token, other: &Token, labels: &[u32]) -> bool {
    one.key == other.key
        || one.is_value() && one.kind == other.kind
        || has(labels, one.key) && has(labels, other.key)
}

fn are_alike(one: &[Token], other: &[Token], labels: &[u32]) -> bool {
    let mut new_words = 0;
    one.len() == other.len()
        && one.iter().zip(other).all(|(one, other)| {
            let is_new = one.kind == Kind::Word && one.key != other.key;
            new_words += usize::from(is_new);
            new_words <= 3 && !(is_new && has(SUMMARY, one.key)) && have_one_shape(one, other, labels)
        })
}
