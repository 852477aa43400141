//! The keyboard. Any key that is not taken here is left to the host page.

use super::{Area, Input, Key, Panel, Picture, Screen};
use crate::engine::{Peg, Position, Rules};
use crate::model::{Action, Controls};
use crate::scene::{Point, point, words};

const PAN: f32 = 60.0;
/// Shift and an arrow go this share of the steps in view.
const STRIDES_IN_VIEW: u32 = 16;

impl Screen {
    pub(super) fn key(&mut self, Key { name, shift, area }: &Key) -> bool {
        let name = name.as_str();
        if name == "Escape" {
            return self.escape();
        }
        if *area == Area::Field || !self.model.is_ready() {
            return false;
        }
        let letter =
            name.chars().next().filter(|_| name.len() == 1).map(|letter| letter.to_ascii_lowercase());
        if letter == Some('p') {
            let model = &self.model;
            let position = words::position(&self.handled_position(), model.puzzle().pegs(), model.naming());
            self.speech.say(format!("{}. {position}", words::progress(model)));
            return true;
        }
        let by_digit = |digit: u32| Peg::new((digit as usize + 9) % 10);
        let peg = letter.and_then(|letter| letter.to_digit(10).map_or(Peg::from_letter(letter), by_digit));
        if let Some(peg) = peg.filter(|peg| {
            peg.index() < self.model.puzzle().pegs() && (self.model.can_move() || self.editing.is_some())
        }) {
            self.pick_peg(peg);
            return true;
        }
        if self.model.options.controls == Controls::None {
            return false;
        }
        if *area == Area::Picture(Picture::Graph) && self.graph_key(name, *shift) {
            return true;
        }
        let on_timeline = *area == Area::Picture(Picture::Timeline);
        let forwards = matches!(name, "ArrowRight" | "ArrowUp");
        let input = match name {
            " " if *area == Area::Button => return false,
            " " => Input::Do(if self.model.playback.is_playing() { Action::Pause } else { Action::Play }),
            "ArrowUp" | "ArrowDown" if !on_timeline => return false,
            "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" if *shift => {
                let (step, stride) = (
                    self.model.playback.step(),
                    (&self.window.last - &self.window.first) / STRIDES_IN_VIEW + 1u32,
                );
                Input::Do(Action::Seek(if forwards {
                    step + stride
                } else {
                    step - stride.min(step.clone())
                }))
            }
            "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" => {
                Input::Do(if forwards { Action::Next } else { Action::Previous })
            }
            "Home" | "End" => Input::Jump { to_end: name == "End" },
            "+" | "=" if on_timeline => Input::ZoomTimeline(2),
            "-" if on_timeline => Input::ZoomTimeline(-2),
            "?" => Input::Toggle(Panel::Help),
            _ => return false,
        };
        self.handle(input)
    }

    /// Lets go of one thing a press, the most passing first.
    fn escape(&mut self) -> bool {
        if self.draft.is_some() {
            self.set_draft(None);
        } else if self.held.take().is_some() || self.pointed.take().is_some() || self.editing.take().is_some()
        {
            self.forget_drawings();
        } else if let Some(panel) = self.panel {
            self.handle(Input::Toggle(panel));
        } else if self.model.selected_call().is_some() {
            self.act(Action::SelectCall(None));
        } else {
            return false;
        }
        true
    }

    /// Enter starts a walk, and only then do the arrows leave the timeline for the graph's edges.
    fn graph_key(&mut self, name: &str, shift: bool) -> bool {
        let direction = match name {
            "ArrowLeft" => Some(point(-1.0, 0.0)),
            "ArrowRight" => Some(point(1.0, 0.0)),
            "ArrowUp" => Some(point(0.0, -1.0)),
            "ArrowDown" => Some(point(0.0, 1.0)),
            _ => None,
        };
        match (name, direction, self.pointed.clone()) {
            ("+" | "=", ..) => self.zoom_graph(2.0, None),
            ("-", ..) => self.zoom_graph(0.5, None),
            ("0", ..) => self.zoom_graph(0.0, None),
            ("Enter", _, Some(node)) => self.pick_node(node),
            ("Enter", _, None) => self.point_at(self.handled_position()),
            (_, Some(direction), _) if shift && self.camera.is_zoomed() => {
                self.camera.pan(direction * -PAN, self.size(Picture::Graph));
                self.following = false;
                self.forget_graph();
            }
            (_, Some(direction), Some(node)) => self.walk(&node, direction),
            _ => return false,
        }
        true
    }

    /// To the neighbour that lies most nearly that way. Arrows against the rules can be walked too.
    fn walk(&mut self, node: &Position, direction: Point) {
        let Some(graph) = self.graph() else { return };
        let (hidden, any) = (graph.hidden(), Rules::classic(self.model.puzzle().pegs()));
        let drawn = Position::new(node.pegs()[hidden..].to_vec());
        let mut best = (0.1, None);
        for (from, to) in any.moves() {
            let Ok(single) = drawn.try_move(&any, from, to) else { continue };
            let mut pegs = node.pegs().to_vec();
            pegs[hidden + usize::from(single.disk) - 1] = to;
            let neighbour = Position::new(pegs);
            let along = graph.point(&neighbour) - graph.point(node);
            // The slight turn breaks ties one way for Up and the other for Down, so no edge is out of reach.
            let alignment =
                (along.dot(direction) + 0.02 * along.dot(point(-direction.y, direction.x))) / along.length();
            if alignment > best.0 {
                best = (alignment, Some(neighbour));
            }
        }
        if let Some(neighbour) = best.1 {
            self.point_at(neighbour);
        }
    }

    fn point_at(&mut self, node: Position) {
        self.keep_in_view(&node);
        self.speech.say(words::position(&node, self.model.puzzle().pegs(), self.model.naming()));
        self.pointed = Some(node);
    }
}
