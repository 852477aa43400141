//! What else must give way when a user changes one word of the puzzle sentence.

use super::{Change, Model, Name};
use crate::engine::{Peg, Rules};
use crate::notation::moves::write_pairs;
use crate::notation::number::parse_count;

impl Model {
    /// The change, with those that keep the other settings from contradicting it.
    pub(super) fn edit(&self, name: Name, value: Option<String>) -> Vec<Change> {
        use Name::*;
        let text = value.as_deref().unwrap_or("").trim();
        let assignment = &self.options.assignment;
        let (from, to) = assignment.ends();
        let mut changes: Vec<Change> = Vec::new();
        let mut drop = |names: &[Name]| changes.extend(names.iter().map(|&name| (name, None)));
        if name.describes_puzzle() {
            drop(&[Route, Split]);
        }
        match name {
            Disks => drop(&[Start, Goal]),
            Puzzle if self.puzzle.pegs() > 3 => drop(&[Start, Goal, Pegs, Rules, From, To, Labels]),
            Puzzle => drop(&[Start, Goal, Rules, From, To]),
            Pegs => {
                drop(&[Labels]);
                if parse_count(text).is_some_and(|pegs| pegs < self.puzzle.pegs()) {
                    drop(&[From, To, Start, Goal]);
                }
                if matches!(assignment.rules, super::assignment::RuleChoice::Listed(_)) {
                    drop(&[Rules]);
                }
            }
            From | Start => drop(&[From, Start]),
            To | Goal => drop(&[To, Goal]),
            _ => {}
        }
        let letters = text.chars().filter(char::is_ascii_alphabetic).count();
        let picks = |peg: Peg| text.eq_ignore_ascii_case(&peg.to_string());
        match name {
            From if picks(to) && assignment.goal.is_none() => changes.push((To, Some(from.to_string()))),
            To if picks(from) && assignment.start.is_none() => changes.push((From, Some(to.to_string()))),
            Start | Goal if letters > 0 && letters != self.puzzle.disks() => {
                changes.extend([(Disks, None), (Start, None), (Goal, None)]);
            }
            _ => {}
        }
        // The number of disks must outlive a position that was its only source.
        let implied = assignment.disks.is_none() && (assignment.start.is_some() || assignment.goal.is_some());
        if implied && name.describes_puzzle() && !matches!(name, Start | Goal if letters > 0) {
            changes.push((Disks, Some(self.puzzle.disks().to_string())));
        }
        changes.push((name, value.filter(|value| !value.trim().is_empty() || name == Disks)));
        changes
    }

    /// The `rules` setting with one move allowed if it was not, and forbidden if it was.
    pub fn rules_toggling(&self, toggled: (Peg, Peg)) -> String {
        let rules = self.puzzle.rules();
        let rules =
            Rules::custom(rules.pegs(), &|from, to| rules.allows(from, to) != ((from, to) == toggled));
        write_pairs(&mut rules.moves().into_iter())
    }
}
