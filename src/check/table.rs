//! Works out what each column means in lines that are alike.

use super::pattern::{Layout, MOST_FIELDS, Pattern, Role, Slot};
use super::token::{Kind, Token, letter, mark, word};
use super::words::{self, has};
use crate::engine::{MAX_DISKS, MAX_PEGS};

/// The most tokens in a move.
pub const WIDEST: usize = 40;

/// Rows of equal length.
pub struct Table<'a> {
    pub rows: &'a [&'a [Token]],
    /// The line before the first row, which may name the columns.
    pub above: &'a [Token],
    pub labels: &'a [u32],
    pub is_inline: bool,
}

/// A column that is more than wording.
#[derive(Clone, Copy, Default)]
struct Field {
    column: usize,
    is_number: bool,
    varies: bool,
    counts_up: bool,
    says_from: bool,
    says_to: bool,
    says_disk: bool,
}

impl Table<'_> {
    /// The pattern of the rows and how much they look like moves, if they do at all.
    pub fn pattern(&self) -> Option<(usize, Pattern)> {
        let model = *self.rows.get(self.rows.len() / 2)?;
        let fields = self.fields(model)?;
        let (good, pairs) = self.peg_pairs(&fields);
        let is_peg =
            |field: &Field| pairs.iter().any(|(from, to)| [from.column, to.column].contains(&field.column));
        let direction = fields.iter().find(|field| pairs.is_empty() && self.is_direction(field));
        let numbers: Vec<Field> =
            fields.iter().copied().filter(|field| self.may_be_disk(field, model)).collect();

        let mut layouts = Vec::new();
        for (from, to) in &pairs {
            let rank = |field: &Field| 1 + u8::from(field.varies) + u8::from(field.says_disk);
            let free = |field: &&Field| field.column != from.column && field.column != to.column;
            let best = numbers.iter().filter(free).map(rank).max();
            let plain = Layout { from: from.column, to: to.column, disk: None, is_automatic: best.is_none() };
            for disk in numbers.iter().filter(free).filter(|field| Some(rank(field)) == best) {
                layouts.push(Layout { disk: Some(disk.column), is_automatic: true, ..plain });
            }
            layouts.push(plain);
        }
        if let Some(direction) = direction {
            let disk = numbers.iter().rfind(|field| field.varies).or(numbers.last())?.column;
            let column = direction.column;
            layouts.push(Layout { from: column, to: column, disk: Some(disk), is_automatic: true });
        }
        let first = *layouts.first()?;
        if pairs.len() == 1 {
            layouts.push(Layout { from: first.to, to: first.from, is_automatic: false, ..first });
        }

        let mut pattern =
            Pattern { is_inline: self.is_inline, has_directions: direction.is_some(), ..Pattern::default() };
        let mut spare_words = 0;
        for (column, token) in model.iter().enumerate() {
            let field = fields.iter().find(|field| field.column == column);
            let role = match field {
                Some(field) if field.is_number => Role::Number,
                Some(field) if is_peg(field) || column == first.from => Role::Name,
                Some(field) if field.varies => Role::Any,
                _ => Role::Wording,
            };
            spare_words += usize::from(role == Role::Any);
            if role == Role::Name {
                self.learn_names(column, first, &mut pattern.names);
                pattern.has_capitals = token.capital;
            }
            let is_kept =
                layouts.iter().any(|it| it.from == column || it.to == column || it.disk == Some(column));
            pattern.slots.push(Slot { role, key: token.key, is_kept });
        }
        pattern.adopt(&layouts);
        let is_marked = pairs.iter().any(|(from, to)| from.says_from || to.says_to);
        let has_names = !pattern.names.is_empty();
        pattern.is_explicit = is_marked || has_names && fields.iter().any(|it| it.varies && !it.is_number);

        let is_call = model.len() > 1 && model[0].kind == Kind::Word && model[1].key == mark('(');
        let is_summary = model.iter().any(|token| has(words::SUMMARY, token.key));
        let doubts = usize::from(is_call) + usize::from(is_summary) + spare_words;
        let has_wording = pattern.word_count() > 0;
        // A line or two of prose can hold two small numbers by chance.
        let is_chance =
            good < 3 && (doubts > 0 && !is_marked || is_summary || has_wording && !is_marked && !has_names);
        let is_ragged =
            self.is_inline && (spare_words > 0 || direction.is_none() && good * 5 < self.rows.len() * 4);
        if is_chance && direction.is_none() || is_ragged || spare_words > 2 || pattern.width() > MOST_FIELDS {
            return None;
        }
        let good = if direction.is_some() { self.rows.len() } else { good };
        let weight = 16 << (2 * usize::from(is_marked) + usize::from(has_names));
        // Lines that name their disk beat a base case that does not, though it makes up half the moves.
        let weight = if doubts == 0 && numbers.iter().any(|it| it.says_disk) { 3 * weight } else { weight };
        Some((((good * weight) >> (3 * doubts)).max(1), pattern))
    }

    fn count(&self, test: &dyn Fn(&[Token]) -> bool) -> usize {
        self.rows.iter().filter(|row| test(row)).count()
    }

    fn occurrences(&self, column: usize, key: u32) -> usize {
        self.count(&|row| row[column].key == key)
    }

    /// Whether a word is a peg's name on the face of it.
    fn is_familiar(&self, key: u32) -> bool {
        letter(key).is_some()
            || has(self.labels, key)
            || words::among(&words::PLACES, key).or(words::among(&words::ROLES, key)).is_some()
    }

    fn fields(&self, model: &[Token]) -> Option<Vec<Field>> {
        let (mut fields, mut next, rows) = (Vec::<Field>::new(), Field::default(), self.rows.len());
        let varies = |column: usize| self.occurrences(column, model[column].key) * 5 <= rows * 4;
        // Once two columns of words vary, a constant one is wording even if it could be a name.
        let words_vary =
            (0..model.len()).filter(|&at| model[at].kind == Kind::Word && varies(at)).count() > 1;
        let has_header =
            self.above.len() == model.len() && self.above.iter().all(|token| token.kind != Kind::Number);
        for (column, token) in model.iter().enumerate() {
            let key = token.key;
            let is_number = self.count(&|row| row[column].kind == Kind::Number) == rows;
            // In “from source A” and “T1”, a name is followed by the real one.
            let is_title = model.get(column + 1).is_some_and(|after| match letter(key) {
                None => letter(after.key).is_some() || after.kind == Kind::Number,
                Some(_) => after.kind == Kind::Number && after.start == token.end,
            });
            let is_introduced =
                token.capital && (next.says_from || next.says_to) && fields.iter().any(|it| it.says_disk);
            let is_name = !words_vary
                && (has(self.labels, key) || (self.is_familiar(key) || is_introduced) && !is_title);
            if token.is_value() && (is_number || varies(column) || is_name) {
                let rises =
                    self.rows.windows(2).filter(|two| two[0][column].key < two[1][column].key).count();
                let counts_up = is_number && rows > 1 && rises * 4 >= (rows - 1) * 3;
                if has_header {
                    next.note(self.above[column].key);
                }
                fields.push(Field { column, is_number, varies: varies(column), counts_up, ..next });
                next = Field::default();
                continue;
            }
            next.note(key);
            if let Some(last) = fields.last_mut() {
                let is_forward = has(words::FORWARD, key);
                if is_forward
                    || has(words::BACKWARD, key) && model[column..].iter().all(|it| it.key != mark('>'))
                {
                    (last.says_from, last.says_to) =
                        (last.says_from | is_forward, last.says_to | !is_forward);
                    (next.says_from, next.says_to) = (!is_forward, is_forward);
                }
            }
        }
        (fields.len() <= 12).then_some(fields)
    }

    /// The columns that may be source and target, and how many rows bear that out.
    fn peg_pairs(&self, fields: &[Field]) -> (usize, Vec<(Field, Field)>) {
        let rows = self.rows.len();
        let mut found = Vec::new();
        for (index, &one) in fields.iter().enumerate() {
            for &other in &fields[index + 1..] {
                let is_unfit =
                    |field: Field| field.is_number && field.says_disk || field.counts_up && rows > 2;
                let has_labels = [one, other].iter().all(|it| has(self.labels, self.rows[0][it.column].key));
                if is_unfit(one) || is_unfit(other) || one.is_number != other.is_number && !has_labels {
                    continue;
                }
                let (left, right) = (one.column, other.column);
                let are_linked = rows > 2
                    && self.rows.iter().take(8).any(|row| self.occurrences(right, row[left].key) > 0);
                let is_spelt_out = one.says_from && other.says_to && !one.is_number;
                let is_peg = |key: u32| {
                    key as usize <= if rows < 3 { 4 } else { MAX_PEGS }
                        || is_spelt_out
                        || self.is_familiar(key)
                        || are_linked && self.occurrences(left, key) + self.occurrences(right, key) > 1
                };
                let is_move = |row: &[Token]| {
                    let (from, to) = (row[left], row[right]);
                    let is_odd = rows < 3 && !is_spelt_out && !has_labels && from.capital != to.capital;
                    (from.key != to.key || one.says_from && other.says_to)
                        && !is_odd
                        && is_peg(from.key)
                        && is_peg(to.key)
                };
                let good = self.count(&is_move);
                // Names beat numbers, words such as “from” come next, and then columns that change.
                let forward = u8::from(one.says_from) + u8::from(other.says_to);
                let backward = u8::from(other.says_from) + u8::from(one.says_to);
                let rank = 16 * u8::from(!one.is_number)
                    + 4 * forward.max(backward)
                    + if rows > 2 { u8::from(one.varies) + u8::from(other.varies) } else { 0 };
                if good * 2 > rows {
                    found.push((rank, good, (forward >= backward).then_some((one, other))));
                    found.push((rank, good, (backward >= forward).then_some((other, one))));
                }
            }
        }
        let best = found.iter().map(|it| it.0).max();
        let (mut most, mut pairs) = (0, Vec::<(Field, Field)>::new());
        for &(_, good, pair) in found.iter().filter(|it| Some(it.0) == best) {
            most = most.max(good);
            // A third column of names is the spare peg, as in “A to C using B”.
            let is_new = |(from, to): &(Field, Field)| {
                from.is_number
                    || pairs.first().is_none_or(|it| (it.0.column, it.1.column) == (to.column, from.column))
            };
            pairs.extend(pair.filter(is_new));
        }
        (most, pairs)
    }

    fn is_direction(&self, field: &Field) -> bool {
        let is_way = |key| has(words::LEFTWARD, key) || has(words::RIGHTWARD, key);
        self.count(&|row| is_way(row[field.column].key)) * 4 > self.rows.len() * 3
    }

    fn may_be_disk(&self, field: &Field, model: &[Token]) -> bool {
        let key_at = |column: usize| model.get(column).map_or(0, |token| token.key);
        // “Move 1 disk” counts disks and names none.
        let is_amount = !field.varies
            && has(words::DISK, key_at(field.column + 1))
            && key_at(field.column.wrapping_sub(1)) != word("第");
        let is_small = key_at(field.column) as usize <= MAX_DISKS;
        field.is_number && (field.says_disk || is_small && !field.counts_up && !is_amount)
    }

    /// Adds the names in a column, but not the words of a heading that happens to be alike.
    fn learn_names(&self, column: usize, layout: Layout, names: &mut Vec<u32>) {
        for row in self.rows {
            let key = row[column].key;
            let recurs = || self.occurrences(layout.from, key) + self.occurrences(layout.to, key) > 1;
            let is_heading = self.rows.len() > 1 && std::ptr::eq(*row, self.rows[0]) && letter(key).is_none();
            if !has(names, key) && (self.rows.len() == 1 || !is_heading && self.is_familiar(key) || recurs())
            {
                names.push(key);
            }
        }
    }
}

impl Field {
    /// Takes in a word that stands before the field. The nearest counts.
    fn note(&mut self, key: u32) {
        let said = (has(words::FROM, key), has(words::TO, key), has(words::DISK, key));
        if said != (false, false, false) {
            (self.says_from, self.says_to, self.says_disk) = said;
        }
    }
}
