//! The towers, the graph and the timeline, each a scene in a box that takes pointers and keys.

use super::markup::{Element, Node, On, div, el};
use super::parts::{button, enabled, icon, icon_button, note, span};
use super::screen::Kept;
use super::svg::{Medium, canvas, group};
use super::{End, Input, Picture, Screen};
use crate::engine::{BigUint, Part, Peg, PegSet};
use crate::model::assignment::RuleChoice;
use crate::model::{Controls, Mode};
use crate::notation::number::ratio;
use crate::scene::graph::absence;
use crate::scene::towers::{Arrows, Towers};
use crate::scene::{Scene, Shape, words};

/// A disk that moves more often than this in a second would flash.
const MOST_STEADY_MOVES: u32 = 9;

impl Screen {
    pub(super) fn layer(&self, shapes: &[Shape]) -> Element {
        group(shapes, Medium::Screen { lit: self.lit })
    }

    pub(super) fn picture(&self, picture: Picture, scene: Scene) -> Element {
        let svg = canvas(scene.size)
            .attr("role", "img")
            .attr("aria-label", scene.description)
            .child(self.layer(&scene.shapes));
        div("picture").attr("data-picture", picture.name()).child(svg)
    }

    /// The towers as they are on screen.
    pub(super) fn towers(&self) -> Towers<'_> {
        let (model, options) = (&self.model, &self.model.options);
        let puzzle = model.puzzle();
        let mut towers = Towers::still(puzzle, model.naming(), self.handled_position());
        if matches!(options.assignment.rules, RuleChoice::Listed(_)) || towers.arrows == Arrows::Shown {
            towers.arrows = if options.controls == Controls::Full { Arrows::Editable } else { Arrows::Shown };
        }
        if let (Some(depth), Some(walker)) = (options.depth, model.playback.line.walker()) {
            let calls = walker
                .parts(walker.root())
                .into_iter()
                .map(|part| if let Part::Call(task) = part { task.disks } else { 1 });
            let tallest = usize::from(calls.max().unwrap_or(1));
            towers.block = if puzzle.pegs() > 3 { tallest } else { (tallest + 1).saturating_sub(depth) };
        }
        towers.ghost = match self.editing {
            Some(End::Goal) => Some(puzzle.start()),
            _ if self.editing.is_some()
                || options.mode == Mode::Play
                || options.assignment.goal.is_some() =>
            {
                Some(puzzle.goal())
            }
            _ => None,
        };
        if let Some(pointed) = &self.pointed {
            towers.position = pointed.clone();
        } else if let Some(held) = self.held {
            let is_target = |&peg: &Peg| {
                self.editing.is_some() || towers.position.try_move(puzzle.rules(), held.peg, peg).is_ok()
            };
            towers.targets = Peg::first(puzzle.pegs())
                .filter(is_target)
                .fold(PegSet::default(), PegSet::with)
                .without(held.peg);
            towers.held = Some(held);
        } else if let Some(flight) = model.playback.flight().filter(|_| self.editing.is_none()) {
            towers.position = model.playback.line.position_at(&flight.hop.begins).unwrap_or_default();
            towers.flight = Some(flight);
        } else {
            towers.traced = model.hint;
        }
        towers
    }

    /// The largest disk that fast playback would make flash.
    pub(super) fn restless(&mut self) -> u16 {
        if !self.model.playback.is_racing() {
            return 0;
        }
        let (totals, playback) = (self.totals(), &self.model.playback);
        let most = playback.line.length() * (MOST_STEADY_MOVES * 1000) / &playback.pace.speed.thousandths;
        totals
            .iter()
            .rposition(|moves| *moves > most.clone().max(2u32.into()))
            .map_or(0, |index| index as u16 + 1)
    }

    pub(super) fn towers_picture(&mut self) -> Element {
        let restless = self.restless();
        let scene = Towers { restless, ..self.towers() }.scene(self.size(Picture::Towers));
        let takes_moves = self.model.can_move() || self.editing.is_some();
        let pegs = takes_moves.then(|| {
            let mut pegs = div("pegs");
            for peg in Peg::first(self.model.puzzle().pegs()) {
                let verb = if self.held.is_some() { "Put the disk on" } else { "Lift the top disk of" };
                pegs.push(
                    button("", Input::PickPeg(peg))
                        .attr("aria-label", format!("{verb} {}", self.model.naming().peg(peg))),
                );
            }
            pegs
        });
        let preview = self
            .pointed
            .as_ref()
            .map(|node| span("badge", format!("Preview of {}", words::letters(node, 16))));
        let picture =
            self.picture(Picture::Towers, scene).attr("part", "towers").flag("data-grab", takes_moves);
        picture.on(On::Point(Picture::Towers)).maybe(pegs).maybe(preview)
    }

    pub(super) fn graph_picture(&mut self) -> Element {
        let Some(graph) = self.graph() else {
            return div("no-graph")
                .attr("part", "graph")
                .child(note(absence(self.model.puzzle()).unwrap_or_default()));
        };
        let position = self.handled_position();
        // A disk that springs back has not moved, so the marker stays.
        let flight = self.model.playback.flight().filter(|flight| flight.made);
        let [walked, marker] = graph.progress(&self.model, flight, &position, self.pointed.as_ref());
        let backdrop = self.kept(Kept::Backdrop, |screen| {
            let shapes = screen.graph().map(|graph| graph.backdrop(&screen.model));
            screen.layer(&shapes.unwrap_or_default())
        });
        let network = self.kept(Kept::Network, |screen| {
            let shapes = screen.graph().map(|graph| graph.network(screen.model.puzzle()));
            canvas(screen.size(Picture::Graph))
                .attr("class", "steady")
                .child(screen.layer(&shapes.unwrap_or_default()))
        });
        // Three drawings, so that a moving marker does not make the browser paint the network again.
        let size = self.size(Picture::Graph);
        let layers = div("layers")
            .attr("role", "img")
            .attr("aria-label", graph.description(self.model.puzzle(), &position));
        let layers = layers
            .child(canvas(size).node(backdrop).child(self.layer(&walked)))
            .node(network)
            .child(canvas(size).child(self.layer(&marker)));
        let picture = div("picture")
            .attr("data-picture", "graph")
            .flag("data-grab", self.camera.is_zoomed())
            .on(On::Point(Picture::Graph));
        let interactive = self.model.options.controls != Controls::None;
        let picture = match interactive {
            true => picture
                .attr("tabindex", "0")
                .attr("role", "application")
                .attr("aria-label", "State graph. Enter starts a walk with the arrow keys."),
            false => picture,
        };
        let (disks, hidden) = (self.model.puzzle().disks(), graph.hidden());
        let detail =
            (hidden > 0).then(|| span("detail", format!("Drawn for the {} largest disks", disks - hidden)));
        let tools = match interactive && self.model.puzzle().pegs() == 3 && disks > 2 {
            true => {
                let states = 2 * usize::from(self.camera.is_zoomed()) + usize::from(self.following);
                self.kept_while(Kept::GraphTools, states, |screen| screen.graph_tools())
            }
            false => Node::Empty,
        };
        div("graph")
            .attr("part", "graph")
            .child(picture.child(layers))
            .node(tools)
            .maybe(detail.filter(|_| !self.camera.is_zoomed()))
    }

    fn graph_tools(&self) -> Element {
        let zoomed = self.camera.is_zoomed();
        // With many disks a step takes several doublings, or the positions would be out of reach.
        let factor = if self.model.puzzle().disks() > 16 { 4.0 } else { 2.0 };
        let follow = icon_button("tool", "Follow the marker", icon::FOLLOW, Input::ToggleFollow)
            .state("aria-pressed", self.following);
        let deepest =
            icon_button("tool", "Zoom to single positions", icon::POSITIONS, Input::ZoomGraph(f64::MAX));
        let whole = icon_button("tool", "Show the whole graph", icon::WHOLE, Input::ZoomGraph(0.0));
        el("div", "tools")
            .child(icon_button("tool", "Zoom in on the graph", icon::PLUS, Input::ZoomGraph(factor)))
            .child(enabled(
                icon_button("tool", "Zoom out of the graph", icon::MINUS, Input::ZoomGraph(1.0 / factor)),
                zoomed,
            ))
            .child(if zoomed { whole } else { deepest })
            .maybe(zoomed.then_some(follow))
    }

    pub(super) fn timeline_picture(&mut self) -> Element {
        let size = self.size(Picture::Timeline);
        let ruler = self.kept(Kept::Ruler, |screen| {
            screen.layer(&screen.window.ruler(&screen.model.playback.line, screen.size(Picture::Timeline)))
        });
        let playback = &self.model.playback;
        let phases = self
            .model
            .selected_call()
            .zip(playback.line.walker())
            .map(|((_, call), walker)| self.window.phases(walker, &call, size));
        let svg = canvas(size)
            .state("aria-hidden", true)
            .child(self.layer(&phases.unwrap_or_default()))
            .node(ruler);
        // Assistive technology holds these as doubles, so a long solution is told in percent.
        let values = if playback.last.bits() <= 53 {
            [&playback.first, playback.step(), &playback.last].map(BigUint::to_string)
        } else {
            [0.0, ratio(playback.step(), &playback.last), 1.0].map(|share| super::svg::number(share * 100.0))
        };
        let mut slider =
            div("picture").attr("data-picture", "timeline").attr("part", "timeline").attr("role", "slider");
        for (name, value) in ["aria-valuemin", "aria-valuenow", "aria-valuemax"].into_iter().zip(values) {
            slider = slider.attr(name, value);
        }
        let slider = slider
            .attr("tabindex", "0")
            .attr("aria-label", "Timeline")
            .attr("aria-valuetext", words::progress(&self.model));
        slider
            .on(On::Point(Picture::Timeline))
            .child(svg.child(self.layer(&self.window.thumb(playback, size))))
    }
}
