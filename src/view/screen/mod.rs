//! A model with the view's own passing state: sizes, zoom, hover, drafts and what is in the hand.

mod gestures;
mod input;
mod kept;
mod keys;
mod speech;

pub use input::{Area, Effect, End, Field, Input, Key, Panel, Phase, Picture};
pub(super) use kept::Kept;

use crate::engine::{BigUint, Peg, Position, Puzzle, PuzzleKind};
use crate::model::{Action, Controls, Mode, Model, Name, Submission, View};
use crate::notation::number::parse_count;
use crate::scene::Size;
use crate::scene::graph::{Camera, Graph, absence};
use crate::scene::timeline::Window;
use crate::scene::towers::Held;
use gestures::Touch;
use speech::Speech;
use std::rc::Rc;

/// The pictures' sizes on a page of 1280×800, for use until they are measured.
const USUAL_SIZES: [Size; Picture::ALL.len()] = [
    Size::new(687.0, 316.0),
    Size::new(458.0, 316.0),
    Size::new(1161.0, 52.0),
    Size::new(581.0, 150.0),
    Size::new(360.0, 180.0),
    Size::new(1161.0, 84.0),
];

pub struct Screen {
    pub model: Model,
    /// For the browser to carry out.
    pub effect: Option<Effect>,
    /// Seeds the shuffle.
    pub seed: u64,
    pub(super) sizes: [Size; Picture::ALL.len()],
    pub(super) window: Window,
    pub camera: Camera,
    pub(super) following: bool,
    pub(super) lit: u16,
    /// The graph node under the pointer or the keyboard's cursor, which the towers preview.
    pub(super) pointed: Option<Position>,
    pub(super) held: Option<Held>,
    pub(super) editing: Option<End>,
    pub(super) draft: Option<(Field, String)>,
    pub(super) homework: Rc<String>,
    pub(super) panel: Option<Panel>,
    pub(super) tab: View,
    pub(super) chosen_disk: Option<u16>,
    /// Holds the strip of digits still once one is clicked: the disk that its window is placed for.
    pub(super) strip_anchor: Option<u16>,
    pub(super) speech: Speech,
    /// How often each disk moves in the whole timeline.
    totals: Option<Rc<Vec<BigUint>>>,
    touches: Vec<Touch>,
    graph: Option<Rc<Graph>>,
    kept: kept::Store,
}

impl Screen {
    pub fn new(model: Model) -> Screen {
        Screen {
            effect: None,
            seed: 1,
            sizes: USUAL_SIZES,
            window: Window::around(&model.playback, 0, 0.0),
            camera: Camera::whole(model.puzzle().disks()),
            following: true,
            lit: 0,
            pointed: None,
            held: None,
            editing: None,
            draft: None,
            homework: Rc::default(),
            panel: None,
            tab: View::Recursion,
            chosen_disk: None,
            strip_anchor: None,
            speech: Speech::default(),
            totals: None,
            touches: Vec::new(),
            graph: None,
            kept: Default::default(),
            model,
        }
    }

    pub fn size(&self, picture: Picture) -> Size {
        self.sizes[picture as usize]
    }

    /// False when the input meant nothing here, and is the host page's to handle.
    pub fn handle(&mut self, input: Input) -> bool {
        match input {
            Input::Do(action) => self.act(action),
            Input::Resize(picture, size)
                if size == self.size(picture) || size.width < 16.0 || size.height < 16.0 =>
            {
                return false;
            }
            Input::Resize(picture, size) => {
                self.sizes[picture as usize] = size;
                self.forget_drawings();
            }
            Input::Pointer { picture, phase, id, at } => {
                return self.model.is_ready() && self.pointer(picture, phase, id, at);
            }
            Input::Wheel { picture, at, turn, forced } => return self.wheel(picture, at, turn, forced),
            Input::Key(key) => return self.key(&key),
            Input::Focus(Field::Step) => self.act(Action::Pause),
            Input::Focus(_) => return false,
            Input::Draft(field @ Field::TimelineZoom, text) | Input::Commit(field, text) => {
                self.commit(field, text)
            }
            Input::Draft(Field::Homework, text) => self.commit(Field::Homework, text),
            Input::Draft(field, text) => self.set_draft(Some((field, text))),
            Input::Blur => self.set_draft(None),
            Input::Light(disk) if disk == self.lit => return false,
            Input::Light(disk) => {
                self.lit = disk;
                self.forget(&[Kept::Ruler, Kept::Network, Kept::DigitGrid]);
            }
            Input::Tab(view) => {
                self.tab = view;
                self.act(Action::SelectCall(None));
            }
            Input::Toggle(panel) => {
                self.panel = Some(panel).filter(|&panel| self.panel != Some(panel));
                self.editing = None;
                self.forget_drawings();
            }
            Input::ToggleRule(from, to) => {
                self.act(Action::Edit(Name::Rules, Some(self.model.rules_toggling((from, to)))))
            }
            Input::Jump { to_end } => {
                let playback = &self.model.playback;
                self.scrub(if to_end { &playback.last } else { &playback.first }.clone());
            }
            Input::ZoomTimeline(doublings) => {
                self.zoom_timeline(self.window.zoom.saturating_add_signed(doublings as isize))
            }
            Input::ZoomGraph(factor) => self.zoom_graph(factor, None),
            Input::ToggleFollow => {
                self.following = !self.following;
                self.follow_marker();
            }
            Input::FlipDigit { disk, gray } => self.flip_digit(disk, gray),
            Input::PickPeg(peg) => self.pick_peg(peg),
            Input::EditEnd(end) => {
                // The checker may have put another puzzle on show than the one that is edited.
                let leaves_check = end.is_some() && self.model.options.mode == Mode::Check;
                self.act(if leaves_check { Action::SwitchMode(Mode::Watch) } else { Action::Pause });
                (self.editing, self.held, self.panel) = (end.filter(|_| self.can_edit()), None, None);
                self.forget(&[Kept::Heading]);
            }
            Input::Shuffle => self.shuffle(),
            Input::CheckText => {
                self.act(Action::Submit {
                    submission: Submission::new(String::new(), self.homework.clone()),
                    alone: true,
                });
            }
            Input::Save(effect) => self.effect = Some(effect),
        }
        true
    }

    /// Runs an action, and brings the view's own state into line with what it changed.
    pub(super) fn act(&mut self, action: Action) {
        let model = &self.model;
        let (puzzle, line, step) =
            (model.puzzle().clone(), model.playback.line.clone(), model.playback.step().clone());
        let (range, was_playing) =
            ((model.playback.first.clone(), model.playback.last.clone()), model.playback.is_playing());
        let elapsed = if let Action::Tick(milliseconds) = action { milliseconds } else { 0.0 };
        let is_work = matches!(action, Action::Work);
        use Action::{Next, Pause, Play, Previous, Seek, Tick, TypeStep, Work};
        let only_steps =
            matches!(action, Tick(_) | Seek(_) | TypeStep(_) | Next | Previous | Play | Pause | Work);
        self.model.update(action);

        let playback = &self.model.playback;
        let new_line = !Rc::ptr_eq(&line, &playback.line);
        let moved = new_line || step != *playback.step();
        if new_line || range != (playback.first.clone(), playback.last.clone()) {
            let zoom = if Rc::ptr_eq(&puzzle, self.model.puzzle()) { self.window.zoom } else { 0 };
            (self.window, self.totals) = (Window::around(playback, zoom, 0.5), None);
        } else if !self.window.holds(playback.step()) {
            self.window =
                Window::around(playback, self.window.zoom, if playback.is_playing() { 0.1 } else { 0.5 });
            self.forget(&[Kept::Ruler]);
        }
        if !Rc::ptr_eq(&puzzle, self.model.puzzle()) {
            self.leave_puzzle(&puzzle);
        }
        if new_line || !only_steps {
            self.forget_drawings();
        } else if is_work {
            self.forget(&[Kept::Heading, Kept::Checking]);
        }
        if moved || !self.model.is_ready() || self.editing.is_none() && !self.model.can_move() {
            self.held = None;
        }
        if !self.can_edit() {
            self.editing = None;
        }
        if moved {
            self.pointed = None;
            self.follow_marker();
        }
        // A dragged slider is spoken by its own value.
        if !self.is_scrubbing() {
            self.speech.follow(&self.model, moved, was_playing, elapsed);
        }
    }

    fn can_edit(&self) -> bool {
        let (model, options) = (&self.model, &self.model.options);
        let is_editable = options.controls == Controls::Full && model.puzzle().kind() == PuzzleKind::Tower;
        is_editable && options.mode != Mode::Check && !model.playback.is_playing()
    }

    fn leave_puzzle(&mut self, old: &Puzzle) {
        let new = self.model.puzzle();
        if (old.disks(), old.pegs(), old.kind()) != (new.disks(), new.pegs(), new.kind()) {
            self.camera = Camera::whole(new.disks());
        }
        (self.chosen_disk, self.strip_anchor, self.lit) = (None, None, 0);
    }

    pub(super) fn scrub(&mut self, step: BigUint) {
        self.act(Action::Pause);
        self.act(Action::Seek(step));
    }

    fn set_draft(&mut self, draft: Option<(Field, String)>) {
        self.draft = draft;
        self.forget(&[Kept::Heading]);
    }

    fn commit(&mut self, field: Field, text: String) {
        self.set_draft(None);
        match field {
            Field::Step => self.act(Action::TypeStep(text)),
            Field::Setting(name) => self.act(Action::Edit(name, Some(text))),
            Field::TimelineZoom => self.zoom_timeline(parse_count(&text).unwrap_or(0)),
            Field::Disk => {
                let (naming, number) = (self.model.naming(), parse_count(&text));
                let disk =
                    (1..=self.model.puzzle().disks() as u16).find(|&disk| Some(naming.disk(disk)) == number);
                (self.chosen_disk, self.strip_anchor) = (disk.or(self.chosen_disk), None);
            }
            Field::Homework => {
                self.homework = Rc::new(text);
                self.forget(&[Kept::Checking]);
            }
            Field::Reading => self.act(Action::CorrectReading(parse_count(&text).unwrap_or(0))),
        }
    }

    fn shuffle(&mut self) {
        let puzzle = self.model.puzzle().clone();
        let mut random_peg = |_| {
            // Knuth's MMIX generator; only its high bits are any good.
            self.seed =
                self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            Peg::new((self.seed >> 33) as usize % puzzle.pegs()).unwrap_or_default()
        };
        let position = Position::new((0..puzzle.disks()).map(&mut random_peg).collect());
        self.set_end(&position);
    }

    fn set_end(&mut self, position: &Position) {
        let name = if self.editing == Some(End::Goal) { Name::Goal } else { Name::Start };
        self.act(Action::Edit(name, Some(position.to_string())));
    }

    /// The graph as it is on screen, for a puzzle that has one.
    pub fn graph(&mut self) -> Option<Rc<Graph>> {
        if self.graph.is_none() && absence(self.model.puzzle()).is_none() {
            self.graph = Some(Rc::new(Graph::new(&self.model, &self.camera, self.size(Picture::Graph))));
        }
        self.graph.clone()
    }

    pub(super) fn totals(&mut self) -> Rc<Vec<BigUint>> {
        let line = &self.model.playback.line;
        self.totals.get_or_insert_with(|| Rc::new(line.move_counts(line.length()))).clone()
    }
}
