//! What a user, or the browser, can do to a screen.

use crate::engine::Peg;
use crate::model::{Action, Name, View};
use crate::scene::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Towers,
    Graph,
    Timeline,
    Tree,
    Plot,
    Digits,
}

impl Picture {
    pub const ALL: [Picture; 6] =
        [Self::Towers, Self::Graph, Self::Timeline, Self::Tree, Self::Plot, Self::Digits];

    /// The value of its box's `data-picture`.
    pub fn name(self) -> &'static str {
        ["towers", "graph", "timeline", "tree", "plot", "digits"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Step,
    Setting(Name),
    TimelineZoom,
    /// The disk that the bits view explains.
    Disk,
    Homework,
    Reading,
}

/// A sheet that opens on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Settings,
    Help,
    Digits,
}

/// The position being edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The pointer left, or the browser took it for scrolling.
    Gone,
}

/// What has the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Field,
    Button,
    Picture(Picture),
    Other,
}

#[derive(Clone, Debug)]
pub struct Key {
    /// As in `KeyboardEvent.key`.
    pub name: String,
    pub shift: bool,
    pub area: Area,
}

#[derive(Clone)]
pub enum Input {
    Do(Action),
    Resize(Picture, Size),
    /// `at` is in the picture's own pixels.
    Pointer {
        picture: Picture,
        phase: Phase,
        id: i32,
        at: Point,
    },
    /// `turn` is in pixels, positive to zoom out. `forced` by Ctrl, as a trackpad's pinch is too.
    Wheel {
        picture: Picture,
        at: Point,
        turn: f32,
        forced: bool,
    },
    Key(Key),
    Focus(Field),
    Draft(Field, String),
    Commit(Field, String),
    Blur,
    /// Points at a disk in all views; 0 for none.
    Light(u16),
    Tab(View),
    Toggle(Panel),
    ToggleRule(Peg, Peg),
    /// Goes to the first or the last step.
    Jump {
        to_end: bool,
    },
    /// So many doublings in, or out if negative.
    ZoomTimeline(i32),
    ZoomGraph(f64),
    ToggleFollow,
    /// Goes to the step that differs in this disk's digit.
    FlipDigit {
        disk: u16,
        gray: bool,
    },
    PickPeg(Peg),
    EditEnd(Option<End>),
    Shuffle,
    CheckText,
    Save(Effect),
}

/// Something that only the browser can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    SaveVerdicts,
    SaveAttempt,
}
