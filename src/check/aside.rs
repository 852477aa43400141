//! Decides what text that does not match the pattern is: prose, a move in other words, or a broken move.

use super::pattern::{Pattern, Role};
use super::token::{Kind, Token, is_word, letter, mark};
use super::words::{self, has};

const MOST_VALUES: usize = 12;

pub enum Finding {
    Prose,
    /// A move in other words, with a token for each kept field, unless it names no disk.
    Move(Vec<Option<Token>>),
    /// Harmless before or after the moves, but not among them.
    Doubtful,
    Broken,
}

/// What has been met since the last move or line break.
#[derive(Default)]
pub struct Aside {
    /// Where it begins, once it holds anything.
    pub start: Option<usize>,
    /// The first numbers and peg names.
    values: Vec<Token>,
    numbers: usize,
    names: usize,
    /// A bit for each slot of the pattern's wording that was met.
    shared: u64,
    shared_words: usize,
    other_words: usize,
    other_marks: usize,
    tokens: usize,
    /// How many of the first tokens fit the pattern, from its first value on.
    fitting: usize,
    is_summary: bool,
    says_to: bool,
    is_backward: bool,
    /// Whether a prompt could end here.
    pub ends_prompt: bool,
    last: Option<Token>,
}

impl Aside {
    pub fn has_values(&self) -> bool {
        self.numbers + self.names + self.shared_words + self.other_words > 0
    }

    pub fn add(&mut self, token: Token, pattern: &Pattern) {
        let key = token.key;
        self.start.get_or_insert(token.start);
        let is_wording =
            |index: &usize| pattern.slots[*index].role == Role::Wording && pattern.slots[*index].key == key;
        let mut places = (0..pattern.slots.len()).filter(is_wording);
        // A short sample may not have met all of A, B and C.
        let is_known =
            has(&pattern.names, key) || pattern.has_capitals && letter(key).is_some_and(|index| index < 3);
        // The article “a” is not peg A.
        let is_name = is_known && (letter(key).is_none() || token.capital == pattern.has_capitals);
        let fits = pattern.slots.get(self.tokens).is_some_and(|slot| match slot.role {
            Role::Wording => slot.key == key,
            Role::Number => token.kind == Kind::Number,
            Role::Name => is_name,
            Role::Any => true,
        });
        self.fitting += usize::from(fits && self.fitting == self.tokens);
        self.tokens += usize::from(self.tokens > 0 || token.is_value());
        if is_name || token.kind == Kind::Number {
            *(if is_name { &mut self.names } else { &mut self.numbers }) += 1;
            if self.values.len() < MOST_VALUES {
                self.values.push(token);
            }
        } else if places.clone().next().is_some() {
            self.shared |= places.find(|index| self.shared >> index & 1 == 0).map_or(0, |index| 1 << index);
            self.shared_words += usize::from(is_word(key));
        } else if token.kind == Kind::Word {
            self.other_words += 1;
            self.is_summary |= has(words::SUMMARY, key);
        } else {
            self.other_marks += 1;
            let follows_word =
                self.last.is_some_and(|last| last.kind == Kind::Word && last.end == token.start);
            self.is_summary |= key == mark('(') && follows_word;
        }
        self.is_backward |= self.says_to && has(words::FROM, key) || has(words::BACKWARD, key);
        self.says_to |= has(words::TO, key);
        let is_echo = self.ends_prompt && token.kind == Kind::Number && !pattern.names.is_empty();
        let opens_list = self.ends_prompt && token.is_one_of(b"[({");
        self.ends_prompt = token.is_one_of(b":?=>") || is_echo || opens_list;
        self.last = Some(token);
    }

    pub fn judge(&self, pattern: &Pattern, is_whole_line: bool, has_begun: bool) -> Finding {
        // The last token of a line that was cut short may be half a word.
        let is_cut_short = is_whole_line && self.fitting > 1 && self.fitting + 1 >= self.tokens;
        if self.is_summary
            || self.names > 2 && self.other_words + self.other_marks > 0
            || self.values.is_empty() && !is_cut_short
        {
            return Finding::Prose;
        }
        let (wording, words) = (pattern.count(&|slot| slot.role == Role::Wording), pattern.word_count());
        let numbers = pattern.count(&|slot| slot.role == Role::Number);
        let has_names = !pattern.names.is_empty();
        // A heading such as “Move the tower from A to C” lacks some of the wording.
        let most_other_words = if has_begun || words > 3 && self.shared_words >= words { 4 } else { 1 };
        let resembles = self.shared.count_ones() as usize * 2 >= wording
            && match words {
                0 => self.other_words + self.other_marks <= 1,
                _ => self.shared_words > 0 && self.other_words <= most_other_words,
            };
        if resembles
            && is_whole_line
            && (has_begun || wording > 0)
            && let Some(fields) = self.fields(pattern)
        {
            let is_backward = pattern.layouts.first().is_some_and(|layout| layout.to < layout.from);
            return if self.is_backward == is_backward { Finding::Move(fields) } else { Finding::Broken };
        }
        let is_bare = self.other_words == 0;
        let is_fragment = match has_names {
            true => {
                self.names > 0
                    && self.numbers <= numbers
                    && (resembles && wording > 0 || is_bare && !is_whole_line)
            }
            false => resembles && (self.numbers > 1 || !is_whole_line && is_bare),
        };
        let lacks_pegs = words > 1 && self.shared_words >= words && is_bare;
        let is_terse_move = self.names == 2 && self.other_words <= 2;
        if (is_fragment || lacks_pegs) && (has_begun || resembles && wording > 0)
            || is_terse_move && has_begun
            || is_cut_short && self.names > 0
        {
            Finding::Broken
        } else if is_cut_short || self.names == 2 || resembles && is_bare && words == 0 {
            Finding::Doubtful
        } else {
            Finding::Prose
        }
    }

    /// The kept fields, if the values are those of the pattern, in its order.
    fn fields(&self, pattern: &Pattern) -> Option<Vec<Option<Token>>> {
        // “Move the top disk”, where the other lines give a number.
        let is_unnumbered = self.numbers == 0 && self.names == 2 && self.other_words > 0;
        let (mut values, mut fields) = (self.values.iter(), Vec::new());
        for slot in &pattern.slots {
            let value = match slot.role {
                Role::Wording | Role::Any => continue,
                Role::Number if is_unnumbered => None,
                role => {
                    Some(*values.next().filter(|it| (it.kind == Kind::Number) == (role == Role::Number))?)
                }
            };
            if slot.is_kept {
                fields.push(value);
            }
        }
        values.next().is_none().then_some(fields)
    }
}
