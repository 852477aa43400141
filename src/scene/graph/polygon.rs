//! The graph for four or more pegs: a polygon of polygons, each mirrored about its own corner.

use super::edges::Edges;
use super::nodes::{LABELS, Nodes};
use super::route::Route;
use crate::engine::{BigUint, Peg, Position, Puzzle, Rules, Solution};
use crate::scene::{Point, Shape, Size, point};

/// More positions than this cannot be told apart.
const MOST_POSITIONS: usize = 256;

pub struct Polygon {
    pegs: usize,
    disks: usize,
    centre: Point,
    /// From the centre to the middle of each of the largest disk's polygons.
    corners: Vec<Point>,
    /// The size of a polygon against the one it lies in.
    scale: f32,
    /// The distance between the nearest nodes, in pixels.
    pub(super) edge: f32,
}

impl Polygon {
    pub fn most_disks(pegs: usize) -> usize {
        MOST_POSITIONS.ilog(pegs) as usize
    }

    pub fn new(pegs: usize, disks: usize, size: Size) -> Polygon {
        let turn = std::f32::consts::TAU / pegs as f32;
        // A is at the bottom left and the last peg at the bottom right, as on three pegs.
        let directions: Vec<_> =
            (0..pegs).map(|peg| rotated(point(0.0, 1.0), turn * (peg as f32 + 0.5))).collect();
        let half_side = (directions[0] - directions[1]).length() / 2.0;
        let scale = half_side / (1.0 + half_side) * 0.84;
        let (mut reach, mut smallest) = (0.0, 1.0 / scale);
        for _ in 0..disks {
            smallest *= scale;
            reach += smallest;
        }
        let extent = directions.iter().fold(0.0, |most: f32, at| most.max(at.x.abs()).max(at.y.abs()));
        let radius = (size.width.min(size.height) / 2.0 - 28.0).max(4.0) / extent / f32::max(reach, 1.0);
        let corners = directions.into_iter().map(|direction| direction * radius).collect();
        Polygon {
            pegs,
            disks,
            centre: size.centre(),
            corners,
            scale,
            edge: (2.0 * half_side * radius * smallest).min(LABELS * 2.0),
        }
    }

    pub fn point(&self, pegs: &[Peg]) -> Point {
        let (mut at, mut scale) = (self.centre, 1.0);
        // A peg's corner is `offset + direction`·its index, round the polygon.
        let (mut offset, mut direction) = (0, 1);
        for peg in pegs.iter().rev() {
            let corner = (offset + direction * peg.index()) % self.pegs;
            at = at + self.corners[corner] * scale;
            (offset, direction) = ((2 * corner + self.pegs - offset) % self.pegs, self.pegs - direction);
            scale *= self.scale;
        }
        at
    }

    fn positions(&self) -> Vec<Position> {
        let digit =
            |number: usize, disk| Peg::new(number / self.pegs.pow(disk) % self.pegs).unwrap_or_default();
        let position =
            |number| Position::new((0..self.disks as u32).map(|disk| digit(number, disk)).collect());
        (0..self.pegs.pow(self.disks as u32)).map(position).collect()
    }

    pub fn node_at(&self, at: Point) -> Option<Vec<Peg>> {
        let mut nearest = (16.0, None);
        for position in &self.positions() {
            let distance = (self.point(position.pegs()) - at).length();
            if distance < nearest.0 {
                nearest = (distance, Some(position.pegs().to_vec()));
            }
        }
        nearest.1
    }

    pub fn draw(&self, puzzle: &Puzzle) -> Vec<Shape> {
        let any = Rules::classic(self.pegs);
        let (mut edges, mut nodes) =
            (Edges::new(puzzle.rules(), self.edge), Nodes::new(self.edge.max(10.0), true));
        for position in self.positions() {
            let here = self.point(position.pegs());
            nodes.add(here, position.pegs());
            for (from, to) in any.moves().into_iter().filter(|(from, to)| from < to) {
                if let Ok(single) = position.try_move(&any, from, to) {
                    let mut next = position.clone();
                    next.apply(single);
                    edges.add(single.disk, (from, here), (to, self.point(next.pegs())));
                }
            }
        }
        // Edges cross here, so they are thin and the long ones fainter.
        let mut shapes = edges.shapes(0);
        for edge in &mut shapes {
            (edge.width, edge.opacity) = (1.2, if edge.disk > 1 { 0.6 } else { 1.0 });
        }
        shapes.append(&mut nodes.shapes());
        shapes
    }

    pub fn route(&self, line: &Solution) -> Route {
        let (mut route, mut position) = (Route::default(), line.start().clone());
        route.begin(BigUint::ZERO, self.point(position.pegs()));
        line.each_move(
            &BigUint::ZERO,
            &line.length().clone().min(10_000u32.into()),
            0,
            &mut |step, single| {
                position.apply(single);
                route.extend(step, self.point(position.pegs()));
            },
        );
        route
    }
}

/// Clockwise on screen, in small exact-enough turns: the trigonometric functions would add kilobytes.
fn rotated(mut at: Point, angle: f32) -> Point {
    let small = angle / 64.0;
    let (sine, cosine) = (small - small * small * small / 6.0, 1.0 - small * small / 2.0);
    for _ in 0..64 {
        at = point(at.x * cosine - at.y * sine, at.x * sine + at.y * cosine);
    }
    at
}
