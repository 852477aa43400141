//! Reads a whole text against its pattern, a slice at a time.

use super::aside::{Aside, Finding};
use super::directions::Directions;
use super::pattern::{Cells, Layout, MOST_FIELDS, Pattern, Role};
use super::repeats::Repeats;
use super::token::{Kind, Lexer, Token};
use super::transcript::{Transcript, UNNAMED, clipped};
use super::{Brief, words};

/// Work for one slice, in tokens.
const SLICE: usize = 12_000;

/// A place in the text: its line and its byte.
type Place = (usize, usize);

pub struct MoveReader {
    pattern: Pattern,
    directions: Option<Directions>,
    /// Whether the wording alone shows where a move begins.
    is_distinct: bool,
    pub at: usize,
    line: usize,
    line_has_move: bool,
    aside: Aside,
    /// A line that must not have a move after it.
    doubt: Option<Place>,
    tokens: Vec<Token>,
    repeats: Repeats,
    /// The byte and the count of moves after this line, if it is to be remembered.
    after_line: (usize, usize),
    last_move: Cells,
}

impl MoveReader {
    pub fn new(pattern: Pattern, brief: &Brief) -> (MoveReader, Transcript) {
        let directions =
            pattern.layouts.first().filter(|_| pattern.has_directions).map(|&it| Directions::new(it, brief));
        let transcript = match &directions {
            Some(_) => Transcript::new(vec![Layout::DISK_FROM_TO], 3),
            None => Transcript::new(pattern.layouts.clone(), pattern.width()),
        };
        let opens_with_verb = pattern
            .slots
            .first()
            .is_some_and(|it| it.role == Role::Wording && !words::has(words::FROM, it.key));
        let reader = MoveReader {
            is_distinct: opens_with_verb || pattern.word_count() > 2,
            pattern,
            directions,
            at: 0,
            line: 1,
            line_has_move: false,
            aside: Aside::default(),
            doubt: None,
            tokens: Vec::new(),
            repeats: Repeats::new(),
            after_line: (0, 0),
            last_move: Cells::default(),
        };
        (reader, transcript)
    }

    /// Reads one slice, and says whether the text is done. The error names a line that cannot be read.
    pub fn advance(&mut self, lexer: &Lexer, transcript: &mut Transcript) -> Result<bool, (usize, String)> {
        self.read_slice(lexer, transcript).map_err(|(line, start)| {
            let text = clipped(lexer.text.get(start..).unwrap_or(""), 60);
            (line, format!("Line {line} looks like a move, but cannot be read like the others: “{text}”."))
        })
    }

    fn read_slice(&mut self, lexer: &Lexer, transcript: &mut Transcript) -> Result<bool, Place> {
        let mut work = 0;
        while work < SLICE {
            let token = lexer.token(self.at);
            work += 2 + (token.end - self.at) / 8;
            self.at = token.end;
            if token.kind == Kind::Break {
                self.end_line(lexer, transcript)?;
                if token.start == token.end {
                    return Ok(true);
                }
                self.read_repeats(lexer.text.as_bytes(), transcript, &mut work)?;
            } else if token.is_value() && self.matches(lexer, token, transcript.moves > 0, &mut work) {
                self.take_match(lexer, transcript)?;
            } else if token.kind != Kind::Blank {
                self.aside.add(token, &self.pattern);
            }
        }
        Ok(false)
    }

    /// At the start of a line: remembers the one before, and takes the known ones that follow.
    #[inline(never)]
    fn read_repeats(
        &mut self,
        text: &[u8],
        transcript: &mut Transcript,
        work: &mut usize,
    ) -> Result<(), Place> {
        if (self.at, transcript.moves) == self.after_line {
            self.repeats.remember(self.last_move);
        }
        // Lines are read more warily until the first move is found.
        while transcript.moves > 0 && *work < SLICE {
            let (length, known) = self.repeats.recall(&text[self.at..]);
            let Some(cells) = known else {
                self.after_line = (self.at + length, transcript.moves + 1);
                break;
            };
            self.record(cells, transcript)?;
            (self.at, self.line, *work) = (self.at + length, self.line + 1, *work + 1);
        }
        Ok(())
    }

    fn matches(&mut self, lexer: &Lexer, first: Token, has_begun: bool, work: &mut usize) -> bool {
        let is_clear = !self.aside.has_values();
        let follows_prompt = !has_begun && self.aside.ends_prompt;
        if !(is_clear || self.is_distinct || follows_prompt || self.line_has_move && self.pattern.is_inline) {
            return false;
        }
        let strangers = self.pattern.read(lexer, first, &mut self.tokens);
        let end = self.tokens.last().map_or(first.end, |last| last.end);
        *work += self.tokens.len() + (end - first.end) / 8;
        let Some(strangers) = strangers else { return false };
        if self.is_distinct {
            return true;
        }
        // With little wording to go by, a move must stand alone and hold at most one surprise.
        let after = lexer.token(end);
        let runs_on = after.is_value() || after.is_one_of(b",") && lexer.token(after.end).is_value();
        let is_bare = self.pattern.slots.iter().all(|slot| slot.role != Role::Wording);
        let is_alone =
            self.pattern.is_inline || !runs_on || is_clear && strangers == 0 && (has_begun || !is_bare);
        let may_surprise = is_clear
            && (!is_bare
                || has_begun
                    && (first.kind == Kind::Number || self.line_has_move || !self.pattern.names.is_empty()));
        is_alone && (strangers == 0 || may_surprise && (strangers == 1 || has_begun && !is_bare))
    }

    fn take_match(&mut self, lexer: &Lexer, transcript: &mut Transcript) -> Result<(), Place> {
        if let Some(start) = self.aside.start {
            let finding = self.aside.judge(&self.pattern, false, transcript.moves > 0);
            let is_between = self.line_has_move && self.aside.has_values() && !self.is_distinct;
            if is_between || transcript.moves > 0 && matches!(finding, Finding::Broken) {
                return Err((self.line, start));
            }
            self.aside = Aside::default();
        }
        let (mut cells, mut field) = ([0; MOST_FIELDS], 0);
        for (slot, token) in self.pattern.slots.iter().zip(&self.tokens) {
            if slot.is_kept {
                cells[field] = transcript.cell(token, lexer);
                field += 1;
            }
            self.at = token.end;
        }
        self.line_has_move = true;
        self.record(cells, transcript)
    }

    fn end_line(&mut self, lexer: &Lexer, transcript: &mut Transcript) -> Result<(), Place> {
        if let Some(start) = self.aside.start {
            let has_begun = transcript.moves > 0;
            match std::mem::take(&mut self.aside).judge(&self.pattern, !self.line_has_move, has_begun) {
                Finding::Broken => return Err((self.line, start)),
                Finding::Move(fields) => {
                    let mut cells = [0; MOST_FIELDS];
                    for (cell, token) in cells.iter_mut().zip(&fields) {
                        *cell = token.map_or(UNNAMED, |token| transcript.cell(&token, lexer));
                    }
                    self.record(cells, transcript)?;
                }
                finding => {
                    if has_begun && matches!(finding, Finding::Doubtful) {
                        self.doubt.get_or_insert((self.line, start));
                    }
                    if !self.line_has_move {
                        transcript.ignore(self.line, lexer.text.get(start..).unwrap_or(""));
                    }
                }
            }
        }
        (self.line, self.line_has_move) = (self.line + 1, false);
        Ok(())
    }

    #[inline(always)]
    fn record(&mut self, mut cells: Cells, transcript: &mut Transcript) -> Result<(), Place> {
        self.last_move = cells;
        if let Some(directions) = &mut self.directions {
            directions.resolve(&mut cells, transcript);
        }
        transcript.push(&cells, self.line);
        if let Some(place) = self.doubt { Err(place) } else { Ok(()) }
    }
}
