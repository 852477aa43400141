//! The table of settings, shared by the element's attributes and the page's URL, and their raw text.

/// A setting. Those up to `Split` describe the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Disks,
    Pegs,
    Rules,
    Puzzle,
    From,
    To,
    Start,
    Goal,
    Route,
    Split,
    Mode,
    Takeover,
    Moves,
    Range,
    Step,
    Views,
    Controls,
    Autoplay,
    Loop,
    Speed,
    Answers,
    Labels,
    Numbering,
    Theme,
    Depth,
    Code,
    Embed,
}

const PEG: &str = "a peg letter, such as A";
const POSITION: &str = "one peg letter a disk, largest disk first, such as CBAC, for up to 1,000 disks";

/// Each setting, its name, and what it takes. Steps explain themselves, and flags take anything.
const TABLE: [(Name, &str, &str); 27] = [
    (Name::Disks, "disks", "a whole number from 0 to 1,000"),
    (Name::Pegs, "pegs", "a whole number from 3 to 10"),
    (Name::Rules, "rules", "classic, cyclic, adjacent, or the allowed moves, such as AB,BC,CA,BA"),
    (Name::Puzzle, "puzzle", "tower, double, bicolour or two-stack"),
    (Name::From, "from", PEG),
    (Name::To, "to", PEG),
    (Name::Start, "start", POSITION),
    (Name::Goal, "goal", POSITION),
    (Name::Route, "route", "1 or 2"),
    (Name::Split, "split", "a whole number from 1 to the number of disks"),
    (Name::Mode, "mode", "watch, play or check"),
    (Name::Takeover, "takeover", ""),
    (Name::Moves, "moves", "up to 2,097,152 pairs of peg letters, such as AC,AB,CB"),
    (Name::Range, "range", ""),
    (Name::Step, "step", ""),
    (Name::Views, "views", "any of towers, graph, recursion, bits and counting"),
    (Name::Controls, "controls", "full, playback or none"),
    (Name::Autoplay, "autoplay", ""),
    (Name::Loop, "loop", ""),
    (Name::Speed, "speed", "moves a second, from 0.1 to 2^2048, such as 2, 1e6 or 2^60"),
    (Name::Answers, "answers", "show or hide"),
    (
        Name::Labels,
        "labels",
        "a different name of up to 40 characters for each peg, such as left,middle,right",
    ),
    (Name::Numbering, "numbering", "1, 0 or largest-first"),
    (Name::Theme, "theme", "auto, light or dark"),
    (Name::Depth, "depth", "all, or a whole number from 1 to 1,000"),
    (Name::Code, "code", "pseudocode, python, c or java"),
    (Name::Embed, "embed", ""),
];

impl Name {
    pub fn all() -> impl Iterator<Item = Name> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn find(text: &str) -> Option<Name> {
        Name::all().find(|name| name.text().eq_ignore_ascii_case(text.trim()))
    }

    /// The setting that a refusal is about: every such message begins with its name.
    pub fn blamed_by(message: &str) -> Option<Name> {
        Name::find(message.split([':', ' ']).next()?)
    }

    pub fn text(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn describes_puzzle(self) -> bool {
        self as usize <= Name::Split as usize
    }

    pub(super) fn refuse(self, value: &str) -> String {
        let (_, name, takes) = TABLE[self as usize];
        format!("{name}: {} is not valid. It takes {takes}.", crate::notation::quoted(value))
    }
}

/// A new value for a setting, or `None` to take it away.
pub type Change = (Name, Option<String>);

/// The settings that were given, as they were written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings([Option<String>; TABLE.len()]);

impl Settings {
    /// Keys that are not settings are ignored. Of a repeated key the first counts, as in `URLSearchParams`.
    pub fn from_pairs<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Settings {
        let mut settings = Settings::default();
        for (key, value) in pairs {
            if let Some(name) = Name::find(key) {
                settings.0[name as usize].get_or_insert_with(|| value.into());
            }
        }
        settings
    }

    pub fn get(&self, name: Name) -> Option<&str> {
        self.0[name as usize].as_deref().map(str::trim)
    }

    pub fn set(&mut self, name: Name, value: Option<String>) {
        self.0[name as usize] = value;
    }

    pub fn given(&self) -> impl Iterator<Item = (Name, &str)> {
        Name::all().filter_map(|name| Some((name, self.get(name)?)))
    }
}

/// A set of settings.
#[derive(Clone, Copy, Default)]
pub(super) struct Names(u32);

impl Names {
    pub fn insert(&mut self, name: Name) {
        self.0 |= 1 << name as u32;
    }

    pub fn contains(self, name: Name) -> bool {
        self.0 >> name as u32 & 1 == 1
    }
}
