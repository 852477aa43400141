//! The settings that describe a puzzle, as far as they were given, and the puzzle they add up to.

use crate::engine::{Peg, Position, Puzzle, PuzzleKind, Rules};

const DEFAULT_DISKS: usize = 4;

/// Rules, before the number of pegs is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum RuleChoice {
    #[default]
    Classic,
    Cyclic,
    Adjacent,
    Listed(Vec<(Peg, Peg)>),
}

/// `None` is a setting that was not given: a puzzle takes the default, and the checker infers it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub kind: PuzzleKind,
    pub rules: RuleChoice,
    pub disks: Option<usize>,
    pub pegs: Option<usize>,
    pub from: Option<Peg>,
    pub to: Option<Peg>,
    pub start: Option<Position>,
    pub goal: Option<Position>,
}

impl Default for Assignment {
    fn default() -> Assignment {
        let (kind, rules) = (PuzzleKind::Tower, RuleChoice::Classic);
        Assignment { kind, rules, disks: None, pegs: None, from: None, to: None, start: None, goal: None }
    }
}

impl Assignment {
    /// Fills in the defaults. The error names the settings that contradict each other.
    pub fn puzzle(&self) -> Result<Puzzle, String> {
        let (disks, pegs) = (self.disk_count()?, self.pegs.unwrap_or(3));
        self.check_pegs(pegs)?;
        self.check_kind()?;
        let (from, to) = self.ends();
        let position = |given: &Option<Position>, name, peg: Option<Peg>, peg_name, default| match (
            given, peg,
        ) {
            (Some(position), Some(peg)) if position.pegs().iter().any(|&at| at != peg) => Err(format!(
                "{name} and {peg_name} contradict each other: {name} is not a tower on {peg}. Give only one."
            )),
            (Some(position), _) => Ok(position.clone()),
            (None, _) => Ok(Position::tower(disks, default)),
        };
        let rules = match &self.rules {
            RuleChoice::Classic => Rules::classic(pegs),
            RuleChoice::Cyclic => Rules::cyclic(pegs),
            RuleChoice::Adjacent => Rules::adjacent(pegs),
            RuleChoice::Listed(moves) => Rules::custom(pegs, &|from, to| moves.contains(&(from, to))),
        };
        match self.kind {
            PuzzleKind::Tower => {
                let start = position(&self.start, "start", self.from, "from", from)?;
                Puzzle::new(rules, start, position(&self.goal, "goal", self.to, "to", to)?)
            }
            PuzzleKind::Double => Puzzle::double(disks, from, to),
            PuzzleKind::Bicolour => Ok(Puzzle::bicolour(disks)),
            PuzzleKind::TwoStack => Ok(Puzzle::two_stack(disks)),
        }
        .map_err(|why| format!("puzzle: {why}."))
    }

    /// `from` and `to`. If only one is given and they collide, the other takes the opposite end.
    pub fn ends(&self) -> (Peg, Peg) {
        let (first, last) = (Peg::A, Peg::first(self.pegs.unwrap_or(3)).last().unwrap_or(Peg::C));
        let from = self.from.unwrap_or(if self.to == Some(first) { last } else { first });
        (from, self.to.unwrap_or(if from == last { first } else { last }))
    }

    fn disk_count(&self) -> Result<usize, String> {
        let size = |position: &Option<Position>| position.as_ref().map(Position::sizes);
        let counts = [("disks", self.disks), ("start", size(&self.start)), ("goal", size(&self.goal))];
        let mut given = counts.iter().filter_map(|&(name, count)| Some((name, count?)));
        let Some((name, count)) = given.next() else { return Ok(DEFAULT_DISKS) };
        match given.find(|&(_, other)| other != count) {
            Some((other_name, other)) => Err(format!(
                "{name} and {other_name} contradict each other: {name} gives {count} disks and {other_name} gives {other}."
            )),
            None => Ok(count),
        }
    }

    fn check_pegs(&self, pegs: usize) -> Result<(), String> {
        let highest = |position: &Option<Position>| position.as_ref()?.pegs().iter().copied().max();
        let in_rules = match &self.rules {
            RuleChoice::Listed(moves) => moves.iter().map(|&(from, to)| from.max(to)).max(),
            _ => None,
        };
        let (start, goal) = (highest(&self.start), highest(&self.goal));
        for (name, peg) in
            [("from", self.from), ("to", self.to), ("start", start), ("goal", goal), ("rules", in_rules)]
        {
            if let Some(peg) = peg.filter(|peg| peg.index() >= pegs) {
                let last = Peg::first(pegs).last().unwrap_or(Peg::C);
                return Err(format!(
                    "{name} names peg {peg}, but pegs is {pegs}, so it takes only A to {last}."
                ));
            }
        }
        Ok(())
    }

    fn check_kind(&self) -> Result<(), String> {
        let fixed_ends = self.kind != PuzzleKind::Double;
        let conflicts = [
            ("start", self.start.is_some()),
            ("goal", self.goal.is_some()),
            ("pegs", self.pegs.is_some_and(|pegs| pegs != 3)),
            ("rules", self.rules != RuleChoice::Classic),
            ("from", fixed_ends && self.from.is_some()),
            ("to", fixed_ends && self.to.is_some()),
        ];
        match conflicts.iter().find(|(_, conflict)| *conflict && self.kind != PuzzleKind::Tower) {
            Some((name, _)) => Err(format!(
                "puzzle and {name} contradict each other: a two-colour puzzle has 3 pegs, the classic rules and its own start and goal."
            )),
            None => Ok(()),
        }
    }
}
