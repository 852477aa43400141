//! Reads lists of positions, such as `[3, 2] [] [1]`, as the moves between them.

use super::Brief;
use super::pattern::Layout;
use super::token::{Kind, Lexer, Token, letter};
use super::transcript::{Cell, LEAP, Transcript};
use crate::engine::{MAX_DISKS, MAX_PEGS, Position};

/// Work for one slice, in tokens.
const SLICE: usize = 30_000;
const NOWHERE: u8 = u8::MAX;

/// Finds the disks of one peg: numbers in brackets, or after a letter and a colon.
#[derive(Default)]
struct Stack {
    disks: Vec<u32>,
    in_brackets: bool,
    after_colon: bool,
    after_letter: bool,
}

impl Stack {
    /// Whether the token completes a stack. The caller then takes the disks.
    fn is_ended_by(&mut self, token: &Token) -> bool {
        let is_open = self.in_brackets || self.after_colon;
        if token.kind == Kind::Number && is_open && self.disks.len() <= MAX_DISKS {
            self.disks.push(token.key);
        }
        if token.kind == Kind::Number || token.is_one_of(b",") {
            self.after_letter = false;
            return false;
        }
        let opens = token.is_one_of(b"[({");
        let ends = self.in_brackets && token.is_one_of(b"])}") || self.after_colon && !opens;
        self.after_colon = self.after_letter && token.is_one_of(b":");
        (self.in_brackets, self.after_letter) = (opens, letter(token.key).is_some());
        if !ends {
            self.disks.clear();
        }
        ends
    }
}

/// The number of pegs, if the tokens open a list of positions.
pub fn pegs_in(tokens: &[Token]) -> Option<usize> {
    let (mut stack, mut sizes, mut on_first_line) = (Stack::default(), Vec::new(), 0);
    for token in tokens {
        if stack.is_ended_by(token) {
            sizes.push(stack.disks.iter().filter(|&&disk| disk > 0).count());
            stack.disks.clear();
        }
        if token.kind == Kind::Break && on_first_line == 0 {
            on_first_line = sizes.len();
        }
    }
    let pegs = if (3..=MAX_PEGS).contains(&on_first_line) && sizes.len() > on_first_line {
        on_first_line
    } else {
        3
    };
    let total =
        |position: usize| Some(sizes.get(position * pegs..(position + 1) * pegs)?.iter().sum::<usize>());
    // Moves in brackets are all of one length, and never empty.
    let has_empty_peg = sizes.iter().take(2 * pegs).any(|&size| size == 0);
    (has_empty_peg && total(0)? > 0 && total(1)? > 0).then_some(pegs)
}

pub struct PositionReader {
    pegs: usize,
    start: Option<Position>,
    pub at: usize,
    line: usize,
    /// Where the line's text begins, until it turns out to hold a stack.
    line_start: Option<usize>,
    line_has_stack: bool,
    stack: Stack,
    /// Each disk of the position being read, with its peg.
    disks: Vec<(u32, u8)>,
    peg: usize,
    /// The peg of each disk in the last position, by its number.
    places: Vec<u8>,
    count: usize,
    /// Whether zeros stand for empty places.
    is_padded: bool,
    /// Whether any stack has been listed upward, and any downward.
    orders: [bool; 2],
}

impl PositionReader {
    pub fn new(pegs: usize, brief: &Brief) -> (PositionReader, Transcript) {
        let reader = PositionReader {
            pegs,
            start: brief.assignment.start.clone(),
            at: 0,
            line: 1,
            line_start: None,
            line_has_stack: false,
            stack: Stack::default(),
            disks: Vec::new(),
            peg: 0,
            places: Vec::new(),
            count: 0,
            is_padded: false,
            orders: [false; 2],
        };
        (reader, Transcript::new(vec![Layout::DISK_FROM_TO], 3))
    }

    /// Reads one slice, and says whether the text is done. The error names a line that cannot be read.
    pub fn advance(&mut self, lexer: &Lexer, transcript: &mut Transcript) -> Result<bool, (usize, String)> {
        let mut work = 0;
        while work < SLICE {
            let token = lexer.token(self.at);
            work += 1 + (token.end - self.at) / 8;
            self.at = token.end;
            if self.stack.is_ended_by(&token) {
                self.line_has_stack = true;
                for &disk in &self.stack.disks {
                    self.disks.push((disk, self.peg as u8));
                }
                self.stack.disks.clear();
                self.peg = (self.peg + 1) % self.pegs;
                if self.peg == 0 {
                    work += self.places.len() / 16;
                    self.take_position(transcript);
                }
            }
            if token.kind != Kind::Break {
                self.line_start = self.line_start.or((token.kind != Kind::Blank).then_some(token.start));
                continue;
            }
            if let Some(start) = self.line_start.take().filter(|_| !self.line_has_stack) {
                transcript.ignore(self.line, lexer.text.get(start..).unwrap_or(""));
            }
            if token.start == token.end {
                let line = transcript.line(transcript.moves.saturating_sub(1)).max(1);
                let cut_short = || (line, format!("The position after line {line} does not list every peg."));
                return if self.peg == 0 { Ok(true) } else { Err(cut_short()) };
            }
            (self.line, self.line_has_stack) = (self.line + 1, false);
        }
        Ok(false)
    }

    fn take_position(&mut self, transcript: &mut Transcript) {
        let mut disks = std::mem::take(&mut self.disks);
        let is_first = transcript.shown.is_none();
        self.is_padded |= is_first && disks.iter().filter(|disk| disk.0 == 0).count() > 1;
        disks.retain(|disk| disk.0 > 0 || !self.is_padded);
        if is_first {
            self.assume_start(&disks);
            transcript.shown = Some((self.count.min(MAX_DISKS), self.pegs));
        }
        let mut places = vec![NOWHERE; self.places.len()];
        let (mut moved, mut changes) = ((0, 0, 0), 0);
        for (index, &(disk, peg)) in disks.iter().enumerate() {
            match (self.places.get(disk as usize), places.get_mut(disk as usize)) {
                (Some(&before), Some(place)) if before != NOWHERE && *place == NOWHERE => {
                    *place = peg;
                    if before != peg {
                        (moved, changes) = ((disk, before, peg), changes + 1);
                    }
                }
                _ => changes += 2,
            }
            if let Some(next) = disks.get(index + 1).filter(|next| next.1 == peg) {
                self.orders[usize::from(next.0 < disk)] = true;
            }
        }
        let is_step = changes <= 1 && disks.len() == self.count;
        let [from, to] = [moved.1, moved.2].map(|peg| transcript.peg_cell(peg.into()));
        if is_step && changes == 1 {
            transcript.push(&[moved.0 as Cell, from, to], self.line);
        }
        // An illegal move also disorders a stack. It comes first, as it makes the better explanation.
        if !is_step || self.orders == [true; 2] {
            self.orders = [false; 2];
            transcript.push(&[LEAP, from, to], self.line);
        }
        self.places = places;
        disks.clear();
        self.disks = disks;
    }

    /// Some programs print no position until the first move is made.
    fn assume_start(&mut self, disks: &[(u32, u8)]) {
        let lowest = usize::from(disks.iter().all(|disk| disk.0 > 0));
        let fullest = disks.iter().max_by_key(|disk| disk.0).map_or(0, |disk| disk.1);
        self.places = vec![NOWHERE; lowest];
        match &self.start {
            Some(start) => self.places.extend(start.pegs().iter().map(|peg| peg.index() as u8)),
            None => self.places.resize(lowest + disks.len().min(MAX_DISKS), fullest),
        }
        self.count = self.places.len() - lowest;
    }
}
