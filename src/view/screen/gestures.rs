//! Pointers and wheels on the pictures: scrubbing, moving disks, and getting about the graph.

use super::{End, Kept, Phase, Picture, Screen};
use crate::engine::{Peg, Position};
use crate::model::{Action, Controls, Host};
use crate::notation::number::Within;
use crate::scene::Point;
use crate::scene::timeline::Window;
use crate::scene::towers::Held;

/// A pointer that moves less than this between down and up is a click.
const CLICK_SLACK: f32 = 6.0;
/// The wheel's travel for one doubling.
const WHEEL_DOUBLING: f32 = 150.0;

/// A pointer that is down.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    id: i32,
    picture: Picture,
    began: Point,
    at: Point,
    dragged: bool,
}

impl Screen {
    pub(super) fn pointer(&mut self, picture: Picture, phase: Phase, id: i32, at: Point) -> bool {
        let known =
            self.touches.iter().position(|touch| touch.id == id).map(|index| self.touches.remove(index));
        let before = match phase {
            Phase::Down => Some(Touch { id, picture, began: at, at, dragged: false }),
            _ => known.filter(|touch| touch.picture == picture),
        };
        let touch = before.map(|touch| Touch {
            at,
            dragged: touch.dragged || (at - touch.began).length() > CLICK_SLACK,
            ..touch
        });
        self.touches.extend(touch.filter(|_| matches!(phase, Phase::Down | Phase::Move)));
        match (picture, touch.zip(before)) {
            (Picture::Timeline, Some(_)) if matches!(phase, Phase::Down | Phase::Move) => {
                self.scrub(self.window.step_at(at.x, self.size(picture)));
            }
            // Letting go is news to the host, which hears nothing during a drag.
            (Picture::Timeline, Some(_)) => {}
            (Picture::Towers, Some((touch, _))) if self.model.can_move() || self.editing.is_some() => {
                self.handle_disk(phase, touch)
            }
            (Picture::Graph, Some((touch, before))) if touch.dragged && phase == Phase::Move => {
                self.drag_graph(touch, before.at)
            }
            (Picture::Graph, Some((touch, _))) if !touch.dragged && phase == Phase::Up => {
                if let Some(position) = self.node_at(at) {
                    self.pick_node(position);
                }
            }
            (Picture::Graph, _) => {
                let pointed = if phase == Phase::Move { self.node_at(at) } else { None };
                return std::mem::replace(&mut self.pointed, pointed) != self.pointed;
            }
            (Picture::Digits, Some((touch, _))) if !touch.dragged && phase == Phase::Up => {
                if let Some((disk, gray)) = self.strip().cell_at(at) {
                    self.flip_digit(disk, gray);
                }
            }
            _ => return false,
        }
        true
    }

    pub fn is_scrubbing(&self) -> bool {
        self.touches.iter().any(|touch| touch.picture == Picture::Timeline && touch.dragged)
    }

    /// A press picks a disk up, or puts down one that is already in the hand; a drag ends in a drop.
    fn handle_disk(&mut self, phase: Phase, Touch { at, dragged, .. }: Touch) {
        let layout = self.towers().layout(self.size(Picture::Towers));
        let peg = layout.peg_at(at);
        match (phase, &mut self.held) {
            (Phase::Down, None) if self.editing.is_some() => {
                let stack = &self.handled_position().stacks(self.model.puzzle().pegs())[peg.index()];
                self.held = stack.get(layout.layer_at(at)).or(stack.last()).map(|disk| Held {
                    peg,
                    size: disk.size,
                    at: None,
                });
            }
            (Phase::Down, _) => self.pick_peg(peg),
            (Phase::Move, Some(held)) if dragged => held.at = Some(at),
            (Phase::Up, Some(_)) if dragged => self.pick_peg(peg),
            (Phase::Gone, _) => self.held = None,
            _ => {}
        }
    }

    /// The position whose disks the user can take hold of.
    pub(in crate::view) fn handled_position(&self) -> Position {
        match self.editing {
            Some(End::Start) => self.model.set_puzzle().start().clone(),
            Some(End::Goal) => self.model.set_puzzle().goal().clone(),
            None => self.model.position(),
        }
    }

    pub(super) fn pick_peg(&mut self, peg: Peg) {
        if peg.index() >= self.model.puzzle().pegs() || !self.model.can_move() && self.editing.is_none() {
            return;
        }
        let held = self.held.take();
        // Lands any disk in the air, so that the hand meets the position as it really is.
        self.scrub(self.model.playback.step().clone());
        let position = self.handled_position();
        let (naming, name) = (self.model.naming(), self.model.naming().peg(peg));
        match held {
            None => {
                self.held = position.top(peg).map(|size| Held { peg, size, at: None });
                let said =
                    self.held.map(|held| format!("Disk {} lifted from {name}.", naming.disk(held.size)));
                self.speech.say(said.unwrap_or_else(|| format!("Peg {name} is empty.")));
            }
            Some(held) if held.peg == peg => self.speech.say(format!("Put back on {name}.")),
            Some(held) if self.editing.is_some() => {
                let mut pegs = position.pegs().to_vec();
                pegs[usize::from(held.size) - 1] = peg;
                self.set_end(&Position::new(pegs));
            }
            Some(held) => self.act(Action::Move { from: held.peg, to: peg, dropped: held.at.is_some() }),
        }
    }

    pub(super) fn node_at(&mut self, at: Point) -> Option<Position> {
        self.graph()?.node_at(at, &self.model.playback.line)
    }

    /// Sets the position being edited, goes to the node's step, or in play makes the move that leads there.
    pub(super) fn pick_node(&mut self, node: Position) {
        let Some(graph) = self.graph().filter(|_| self.model.options.controls != Controls::None) else {
            return;
        };
        let position = self.model.position();
        let mut changed = position.pegs().iter().zip(node.pegs()).filter(|(from, to)| from != to);
        let step =
            graph.step_of(&node, &self.model.playback.line).filter(|step| self.model.playback.covers(step));
        match (step, changed.next(), changed.next()) {
            _ if self.editing.is_some() => self.set_end(&node),
            (Some(step), ..) => self.scrub(step),
            (None, Some((&from, &to)), None) if position.top(from) == node.top(to) => {
                self.act(Action::Move { from, to, dropped: false });
            }
            _ => self.pointed = Some(node),
        }
    }

    /// One pointer pans; two also zoom.
    fn drag_graph(&mut self, touch: Touch, before: Point) {
        let size = self.size(Picture::Graph);
        let mut others =
            self.touches.iter_mut().filter(|other| other.id != touch.id && other.picture == Picture::Graph);
        if let Some(other) = others.next() {
            other.dragged = true;
            let spread = (touch.at - other.at).length().max(1.0) / (before - other.at).length().max(1.0);
            self.camera.zoom(spread.into(), other.at, size);
        } else {
            self.camera.pan(touch.at - before, size);
        }
        self.following &= !self.camera.is_zoomed();
        self.pointed = None;
        self.forget_graph();
    }

    /// In an embed the wheel is the host's, unless Ctrl is down.
    pub(super) fn wheel(&mut self, picture: Picture, at: Point, turn: f32, forced: bool) -> bool {
        let whole_page = self.model.host == Host::Page && !self.model.options.embed;
        let doublings = (-turn / WHEEL_DOUBLING).within(-1.0, 1.0) * if forced { 3.0 } else { 1.0 };
        let (camera, window) = (self.camera.clone(), self.window.zoom);
        match picture {
            _ if !whole_page && !forced || turn == 0.0 || self.model.options.controls == Controls::None => {}
            Picture::Graph if turn < 0.0 => self.zoom_graph((1.0 + doublings).into(), Some(at)),
            Picture::Graph => self.zoom_graph((1.0 / (1.0 - doublings)).into(), Some(at)),
            Picture::Timeline => {
                self.zoom_timeline(window.saturating_add_signed(if turn < 0.0 { 1 } else { -1 }))
            }
            _ => {}
        }
        camera != self.camera
            || window != self.window.zoom
            || picture == Picture::Graph && camera.is_zoomed() && (whole_page || forced)
    }

    /// About a point, or else about the marker when following it, or else about the middle.
    pub(super) fn zoom_graph(&mut self, factor: f64, at: Option<Point>) {
        let size = self.size(Picture::Graph);
        if self.model.puzzle().pegs() > 3 || self.graph().is_none() {
            return;
        }
        self.camera.zoom(factor, at.unwrap_or(size.centre()), size);
        if at.is_none() && self.following {
            self.camera.look_at(self.pointed.clone().unwrap_or_else(|| self.model.position()).pegs(), size);
        }
        self.following |= !self.camera.is_zoomed();
        self.forget_graph();
    }

    pub(super) fn follow_marker(&mut self) {
        if self.following && self.camera.is_zoomed() {
            self.keep_in_view(&self.model.position());
        }
    }

    pub(super) fn keep_in_view(&mut self, position: &Position) {
        let size = self.size(Picture::Graph);
        let margin = size.width.min(size.height) * 0.12;
        if self.camera.is_zoomed()
            && self.graph().is_some_and(|graph| !size.holds(graph.point(position), -margin))
        {
            self.camera.look_at(position.pegs(), size);
            self.forget_graph();
        }
    }

    /// The thumb stays where it is.
    pub(super) fn zoom_timeline(&mut self, zoom: usize) {
        let playback = &self.model.playback;
        self.window = Window::around(playback, zoom, self.window.share(playback.step()));
        self.forget(&[Kept::Ruler]);
    }
}
