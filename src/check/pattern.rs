//! The shape of a move in one text, and matching the text against it.

use super::token::{Kind, Lexer, Token, is_word};
use super::transcript::Cell;
use super::words::{PEG_LETTERS, has};

/// The most fields kept for a move.
pub const MOST_FIELDS: usize = 6;

/// The kept fields of one move.
pub type Cells = [Cell; MOST_FIELDS];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The same token in every move.
    Wording,
    Number,
    /// A peg's name or a direction.
    Name,
    /// A word that changes and decides nothing, such as a colour.
    Any,
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub role: Role,
    pub key: u32,
    /// Whether some layout uses the field.
    pub is_kept: bool,
}

/// Which of a move's kept fields is which.
#[derive(Clone, Copy)]
pub struct Layout {
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    /// False for a layout that goes against the text, and that only the user may choose.
    pub is_automatic: bool,
}

impl Layout {
    pub const DISK_FROM_TO: Layout = Layout { disk: Some(0), from: 1, to: 2, is_automatic: true };
}

#[derive(Default)]
pub struct Pattern {
    pub slots: Vec<Slot>,
    pub layouts: Vec<Layout>,
    /// The peg names met in the sample; none where pegs are numbers.
    pub names: Vec<u32>,
    pub has_capitals: bool,
    pub has_directions: bool,
    /// Whether a line holds many moves.
    pub is_inline: bool,
    /// Whether it has names that change or words such as “to”, and so is no list of disks.
    pub is_explicit: bool,
}

impl Pattern {
    /// Two peg letters, as in `AC,AB,CB`.
    pub fn compact() -> Pattern {
        let slot = Slot { role: Role::Name, key: 0, is_kept: true };
        Pattern {
            slots: vec![slot, slot],
            layouts: vec![Layout { from: 0, to: 1, disk: None, is_automatic: true }],
            names: PEG_LETTERS.to_vec(),
            has_capitals: true,
            has_directions: false,
            is_inline: true,
            is_explicit: true,
        }
    }

    /// Takes layouts that count in slots, and makes them count in kept fields.
    pub fn adopt(&mut self, layouts: &[Layout]) {
        let field = |slot: usize| self.slots[..slot].iter().filter(|slot| slot.is_kept).count();
        for &it in layouts {
            self.layouts.push(Layout {
                from: field(it.from),
                to: field(it.to),
                disk: it.disk.map(field),
                ..it
            });
        }
    }

    pub fn count(&self, test: &dyn Fn(&Slot) -> bool) -> usize {
        self.slots.iter().filter(|slot| test(slot)).count()
    }

    pub fn width(&self) -> usize {
        self.count(&|slot| slot.is_kept)
    }

    pub fn word_count(&self) -> usize {
        self.count(&|slot| slot.role == Role::Wording && is_word(slot.key))
    }

    /// Reads a move that begins with `first` into `tokens`, one a slot. Gives the number of strangers:
    /// fields such as “undefined”, which are unlike any in the sample.
    pub fn read(&self, lexer: &Lexer, first: Token, tokens: &mut Vec<Token>) -> Option<usize> {
        let mut strangers = 0;
        tokens.clear();
        for slot in &self.slots {
            let token = tokens.last().map_or(first, |last| lexer.token(last.end));
            tokens.push(token);
            match slot.role {
                Role::Wording if token.key == slot.key => {}
                Role::Number if token.is_value() => strangers += usize::from(token.kind != Kind::Number),
                Role::Name if token.is_value() => strangers += usize::from(!self.is_name(&token, lexer)),
                Role::Any if token.is_value() => {}
                _ => return None,
            }
        }
        Some(strangers)
    }

    fn is_name(&self, token: &Token, lexer: &Lexer) -> bool {
        has(&self.names, token.key)
            || has(&lexer.labels, token.key)
            || has(PEG_LETTERS, token.key) && token.capital && self.has_capitals
    }
}
