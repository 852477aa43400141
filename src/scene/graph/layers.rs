//! The graph's picture, from the back: the routes and phases, the network, and the marker.

use super::camera::ROW_HEIGHT;
use super::{Camera, Graph, Layout, nodes};
use crate::engine::{BigUint, Call, Part, Peg, Position, Puzzle, Solution};
use crate::model::{Flight, Model};
use crate::notation::number::{Within, superscript};
use crate::scene::{Anchor, Form, Ink, Path, Point, Shape, Size, point};

/// Positions with more disks than this are not spelled out beside the graph.
const LONGEST_LABEL: usize = 8;

impl Graph {
    fn band(&self) -> f32 {
        (self.edge() * 0.62).within(if self.line.whole().0.len() > 40 { 2.0 } else { 9.0 }, 16.0)
    }

    /// Under everything: the whole solution, and the selected call's sub-triangles.
    pub fn backdrop(&self, model: &Model) -> Vec<Shape> {
        let mut shapes =
            model.selected_call().map_or(Vec::new(), |(_, call)| self.phases(&model.playback.line, &call));
        let solution = self.shortest.as_ref().or(Some(&self.line).filter(|_| !self.own_moves));
        shapes.extend(solution.map(|route| Shape::stroked(route.whole(), Ink::Trail, self.band())));
        shapes
    }

    fn phases(&self, line: &Solution, call: &Call) -> Vec<Shape> {
        let (Layout::Triangle(triangle), Some(walker)) = (&self.layout, line.walker()) else {
            return Vec::new();
        };
        let mut shapes = Vec::new();
        let mut mark = |step: &BigUint, disks: u16, opacity, number: Option<usize>| {
            let corners = triangle.sub_triangle(&line.position_at(step).unwrap_or_default(), disks.into());
            let mut path = Path::default();
            path.polygon(&corners);
            // A corner that far out has been clamped, and the shape would be wrong.
            if corners.iter().all(|&corner| self.size.holds(corner, 1e5)) {
                let padding = (self.edge() * 0.7).within(6.0, 24.0);
                shapes.push(
                    Shape::new(Form::Path(path), Ink::Highlight)
                        .outline(Ink::Highlight, padding)
                        .faded(opacity),
                );
                let middle = (corners[0] + corners[1] + corners[2]) * (1.0 / 3.0);
                let number = number.filter(|_| (corners[0] - corners[1]).length() > 40.0);
                shapes.extend(number.map(|number| {
                    Shape::text(middle + point(0.0, 10.0), number.to_string(), 14.0, Ink::Text).bold()
                }));
            }
        };
        mark(&call.begins, call.task.disks, 0.4, None);
        let mut step = call.begins.clone();
        for (index, part) in walker.parts(call.task).into_iter().enumerate() {
            if let Part::Call(task) = part {
                mark(&step, task.disks, 1.0, Some(index + 1));
            }
            step += walker.length(part);
        }
        shapes
    }

    /// The edges and nodes, with the corners' names or, when zoomed, the locator.
    pub fn network(&self, puzzle: &Puzzle) -> Vec<Shape> {
        let (mut shapes, camera) = match &self.layout {
            Layout::Triangle(triangle) => (triangle.draw(puzzle), Some(&triangle.camera)),
            Layout::Polygon(polygon) => (polygon.draw(puzzle), None),
        };
        if let Some(camera) = camera.filter(|camera| camera.is_zoomed()) {
            shapes.extend(locator(camera));
        } else if self.edge() < nodes::LABELS {
            for peg in Peg::first(puzzle.pegs()) {
                let tower = Position::tower(self.disks, peg);
                let text =
                    if self.disks > LONGEST_LABEL { format!("all on {peg}") } else { tower.to_string() };
                shapes.push(Shape::text(self.beside(self.point(&tower), text.len()), text, 13.0, Ink::Muted));
            }
        }
        shapes
    }

    /// Above a point in the upper half and below one in the lower, with room for so many letters.
    fn beside(&self, at: Point, letters: usize) -> Point {
        let half_width = (letters as f32 * 5.0 + 2.0).min(self.size.width / 2.0);
        let x = at.x.max(half_width).min(self.size.width - half_width);
        point(x, at.y + if at.y < self.size.height * 0.45 { -16.0 } else { 19.0 })
    }

    /// What changes with the step: the part walked, which lies under the network, and the marker over it.
    pub fn progress(
        &self,
        model: &Model,
        flight: Option<Flight>,
        position: &Position,
        pointed: Option<&Position>,
    ) -> [Vec<Shape>; 2] {
        let playback = &model.playback;
        let at = |step: &BigUint| self.point(&playback.line.position_at(step).unwrap_or_default());
        let (step, marker) = match flight {
            Some(flight) => {
                let marker = at(&flight.hop.begins).towards(at(&flight.hop.ends()), flight.fraction);
                (flight.hop.begins, marker)
            }
            None => (playback.step().clone(), self.point(position)),
        };
        let walked = self.line.walked(&step, marker);
        let walked = match self.own_moves {
            true => Shape::stroked(walked, Ink::Accent, self.band() * 0.6).faded(0.55),
            false => Shape::stroked(walked, Ink::Walked, self.band()),
        };
        let ring = |at: Point, ink| {
            Shape::rect(at - point(36.0, 26.0), Size::new(72.0, 52.0), 10.0, Ink::None).outline(ink, 3.0)
        };
        let miniatures = self.edge() >= nodes::MINIATURES;
        let radius = (self.edge() * 0.35).within(5.5, 8.0);
        let dot = if miniatures {
            ring(marker, Ink::Text)
        } else {
            Shape::circle(marker, radius, Ink::Text).outline(Ink::Paper, 2.0)
        };
        let mut over = vec![dot.named("current")];
        let mut label = |at: Point, position: &Position, ink| {
            if self.disks <= LONGEST_LABEL && self.edge() < nodes::LABELS && self.size.holds(at, 0.0) {
                let (mut centre, size) =
                    (self.beside(at, self.disks), Size::new(self.disks as f32 * 10.0 + 8.0, 17.0));
                // A label may cover its own corner's, but not lie half across it.
                let crowds = |peg| {
                    let apart =
                        self.beside(self.point(&Position::tower(self.disks, peg)), self.disks) - centre;
                    apart.x.abs() < size.width
                        && apart.y.abs() < size.height
                        && position.tower_peg() != Some(peg)
                };
                if Peg::first(model.puzzle().pegs()).any(crowds) {
                    centre.y = 2.0 * at.y - centre.y;
                }
                over.push(Shape::rect(centre - size.centre(), size, 4.0, Ink::Paper).faded(0.92));
                over.push(Shape::text(centre, position.to_string(), 13.0, ink).bold());
            }
        };
        if !playback.is_racing() {
            label(marker, position, Ink::Text);
        }
        if let Some(pointed) = pointed {
            let at = self.point(pointed);
            label(at, pointed, Ink::Accent);
            over.push(if miniatures {
                ring(at, Ink::Accent)
            } else {
                Shape::circle(at, radius, Ink::None).outline(Ink::Accent, 3.0)
            });
        }
        [vec![walked], over]
    }
}

/// The whole triangle in small, with a dot where the view lies.
fn locator(camera: &Camera) -> [Shape; 4] {
    const SIDE: f32 = 48.0;
    let left = point(10.0, 50.0);
    let corners = [left, left + point(SIDE / 2.0, -SIDE * ROW_HEIGHT), left + point(SIDE, 0.0)];
    let mut outline = Path::default();
    outline.polygon(&corners);
    outline.polygon(&[0, 1, 2].map(|side| corners[side].towards(corners[(side + 1) % 3], 0.5)));
    [
        Shape::rect(point(1.0, 1.0), Size::new(66.0, 72.0), 8.0, Ink::Paper).outline(Ink::Trail, 1.5),
        Shape::stroked(outline, Ink::Muted, 1.0),
        Shape::circle(left + camera.whereabouts() * SIDE, 3.5, Ink::Accent),
        Shape::text(point(10.0, 63.0), format!("×2{}", superscript(camera.doublings())), 12.0, Ink::Muted)
            .anchored(Anchor::Start),
    ]
}
