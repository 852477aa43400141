//! The one parser of settings, for all that can be read before the puzzle is solved.

use super::assignment::{Assignment, RuleChoice};
use super::settings::{Name, Settings};
use crate::engine::{MAX_DISKS, MAX_PEGS, Method, Peg, Position, PuzzleKind};
use crate::notation::moves::{is_separator, parse_pairs};
use crate::notation::naming::Numbering;
use crate::notation::number::parse_count;
use crate::notation::step::Speed;

const LONGEST_VALUE: usize = 8192;
const LONGEST_LABEL: usize = 40;

/// Where a widget runs, which decides some defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Page,
    Element,
}

/// A setting with a few named values. The first is the default.
pub trait Choice: Copy + PartialEq + 'static {
    const VALUES: &'static [(&'static str, Self)];

    fn word(self) -> &'static str {
        Self::VALUES.iter().find(|(_, value)| *value == self).map_or("", |(word, _)| word)
    }

    fn from_word(word: &str) -> Option<Self> {
        Self::VALUES.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
    }
}

macro_rules! choices {
    ($($name:ident { $($variant:ident = $word:literal),+ })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($variant),+ }

        impl Choice for $name {
            const VALUES: &'static [(&'static str, Self)] = &[$(($word, Self::$variant)),+];
        }
    )+};
}

choices! {
    Mode { Watch = "watch", Play = "play", Check = "check" }
    View { Towers = "towers", Graph = "graph", Recursion = "recursion", Bits = "bits", Counting = "counting" }
    Controls { Full = "full", Playback = "playback", None = "none" }
    Answers { Show = "show", Hide = "hide" }
    Theme { Auto = "auto", Light = "light", Dark = "dark" }
    Language { Pseudocode = "pseudocode", Python = "python", C = "c", Java = "java" }
}

impl View {
    /// The other views are lessons.
    pub fn is_picture(self) -> bool {
        matches!(self, View::Towers | View::Graph)
    }
}

impl Choice for PuzzleKind {
    const VALUES: &'static [(&'static str, Self)] = &[
        ("tower", Self::Tower),
        ("double", Self::Double),
        ("bicolour", Self::Bicolour),
        ("bicolor", Self::Bicolour),
        ("two-stack", Self::TwoStack),
    ];
}

impl Choice for Numbering {
    const VALUES: &'static [(&'static str, Self)] =
        &[("1", Self::FromOne), ("0", Self::FromZero), ("largest-first", Self::LargestFirst)];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub assignment: Assignment,
    pub method: Method,
    pub mode: Mode,
    pub views: Vec<View>,
    pub controls: Controls,
    pub autoplay: bool,
    pub looping: bool,
    pub speed: Speed,
    pub answers: Answers,
    pub labels: Vec<String>,
    pub numbering: Option<Numbering>,
    pub theme: Theme,
    /// Calls this many levels down move their disks as one block.
    pub depth: Option<usize>,
    pub language: Language,
    pub embed: bool,
}

struct Reader<'a> {
    settings: &'a Settings,
    refusal: Option<String>,
}

impl Reader<'_> {
    fn read<T>(&mut self, name: Name, parse: fn(&str) -> Option<T>) -> Option<T> {
        let value = self.short_text(name).and_then(parse);
        if value.is_none() {
            self.refuse_if_given(name);
        }
        value
    }

    fn short_text(&self, name: Name) -> Option<&str> {
        self.settings.get(name).filter(|text| text.len() <= LONGEST_VALUE)
    }

    /// Only the first bad value is told.
    fn refuse_if_given(&mut self, name: Name) {
        if self.refusal.is_none() {
            self.refusal = self.settings.get(name).map(|text| name.refuse(text));
        }
    }

    fn flag(&self, name: Name) -> bool {
        self.settings.get(name).is_some_and(|text| text != "0" && !text.eq_ignore_ascii_case("false"))
    }
}

impl Options {
    /// The options, and the message for the first bad value. Bad values read as not given, so that the
    /// message can be shown in the frame and theme that were asked for.
    pub fn read(settings: &Settings, host: Host) -> (Options, Option<String>) {
        let mut reader = Reader { settings, refusal: None };
        let embed = host == Host::Page && reader.flag(Name::Embed);
        let whole_page = host == Host::Page && !embed;
        let assignment = Assignment {
            disks: reader.read(Name::Disks, |text| parse_count(text).filter(|&disks| disks <= MAX_DISKS)),
            pegs: reader
                .read(Name::Pegs, |text| parse_count(text).filter(|pegs| (3..=MAX_PEGS).contains(pegs))),
            rules: reader.read(Name::Rules, rules).unwrap_or_default(),
            kind: reader.read(Name::Puzzle, Choice::from_word).unwrap_or(PuzzleKind::Tower),
            from: reader.read(Name::From, peg),
            to: reader.read(Name::To, peg),
            start: reader.read(Name::Start, position),
            goal: reader.read(Name::Goal, position),
        };
        let answers = reader.read(Name::Answers, Choice::from_word).unwrap_or(Answers::Show);
        let default_views = View::VALUES.iter().take(if whole_page { 5 } else { 2 }).map(|&(_, view)| view);
        let options = Options {
            assignment,
            method: Method {
                second_route: reader
                    .read(Name::Route, |text| parse_count(text).filter(|route| (1..=2).contains(route)))
                    == Some(2),
                split: reader.read(Name::Split, parse_count),
            },
            // With the answers hidden there is nothing to watch.
            mode: reader.read(Name::Mode, Choice::from_word).unwrap_or(if answers == Answers::Hide {
                Mode::Play
            } else {
                Mode::Watch
            }),
            views: reader.read(Name::Views, views).unwrap_or_else(|| default_views.collect()),
            controls: reader.read(Name::Controls, Choice::from_word).unwrap_or(if whole_page {
                Controls::Full
            } else {
                Controls::Playback
            }),
            autoplay: reader.flag(Name::Autoplay),
            looping: reader.flag(Name::Loop),
            speed: reader.read(Name::Speed, Speed::parse).unwrap_or_default(),
            answers,
            labels: reader.read(Name::Labels, labels).unwrap_or_default(),
            numbering: reader.read(Name::Numbering, Choice::from_word),
            theme: reader.read(Name::Theme, Choice::from_word).unwrap_or(Theme::Auto),
            depth: reader.read(Name::Depth, depth).filter(|&depth| depth > 0),
            language: reader.read(Name::Code, Choice::from_word).unwrap_or(Language::Pseudocode),
            embed,
        };
        let (labels, pegs) = (options.labels.len(), options.assignment.pegs.unwrap_or(3));
        if labels != 0 && labels != pegs {
            let message = format!(
                "labels and pegs contradict each other: it takes {pegs} names, one a peg, not {labels}."
            );
            reader.refusal.get_or_insert(message);
        }
        (options, reader.refusal)
    }
}

fn peg(text: &str) -> Option<Peg> {
    text.chars().next().filter(|_| text.len() == 1).and_then(Peg::from_letter)
}

fn position(text: &str) -> Option<Position> {
    let letters: String = text.chars().filter(|&c| !is_separator(c)).collect();
    Position::from_letters(&letters).filter(|position| position.sizes() <= MAX_DISKS)
}

fn rules(text: &str) -> Option<RuleChoice> {
    Some(match text.to_ascii_lowercase().as_str() {
        "classic" => RuleChoice::Classic,
        "cyclic" => RuleChoice::Cyclic,
        "adjacent" => RuleChoice::Adjacent,
        _ => {
            let mut moves = Vec::new();
            for pair in parse_pairs(text) {
                moves.push(pair.ok().filter(|(from, to)| from != to)?);
            }
            (!moves.is_empty()).then_some(RuleChoice::Listed(moves))?
        }
    })
}

fn views(text: &str) -> Option<Vec<View>> {
    let mut views = Vec::new();
    for word in text.split(is_separator).filter(|word| !word.is_empty()) {
        views.push(View::from_word(word)?);
    }
    (!views.is_empty()).then_some(views)
}

fn labels(text: &str) -> Option<Vec<String>> {
    let mut labels: Vec<String> = Vec::new();
    for label in text.trim_end_matches(',').split(',').map(str::trim) {
        let fits = (1..=LONGEST_LABEL).contains(&label.chars().count()) && !label.contains(char::is_control);
        if !fits || labels.iter().any(|earlier| earlier == label) {
            return None;
        }
        labels.push(label.into());
    }
    Some(labels)
}

/// 0 stands for `all`.
fn depth(text: &str) -> Option<usize> {
    if text.eq_ignore_ascii_case("all") {
        Some(0)
    } else {
        parse_count(text).filter(|depth| (1..=MAX_DISKS).contains(depth))
    }
}
