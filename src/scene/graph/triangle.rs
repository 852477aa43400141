//! The three-peg graph, in the detail that its pixels can show.
//!
//! Disks whose moves would be too short to see are left out, which leaves the graph of the larger ones.
//! The view is covered by a few tiles: sub-triangles placed exactly, and filled in with floats.

use super::camera::{Camera, Corners, Lattice, ROW_HEIGHT, identify, locate, power_of_two};
use super::edges::Edges;
use super::nodes::{Nodes, name_sub_triangle};
use super::route::Route;
use crate::engine::{BigUint, Peg, Position, Puzzle, Solution};
use crate::scene::{Point, Shape, Size, point};

const SHORTEST_EDGE: f64 = 2.6;
const ALWAYS_WHOLE: usize = 7;
/// The direction of each corner from the left one.
const TOWARDS: [Point; 3] = [point(0.0, 0.0), point(0.5, -ROW_HEIGHT), point(1.0, 0.0)];

/// A sub-triangle in view.
struct Tile {
    /// The pegs of the disks that do not move inside it, smallest first.
    pegs: Vec<Peg>,
    corners: Corners,
    /// The node in its left corner.
    origin: Point,
}

pub struct Triangle {
    pub(super) camera: Camera,
    size: Size,
    /// How many of the smallest disks are left out.
    pub(super) hidden: usize,
    /// The length of a drawn edge, in pixels.
    pub(super) edge: f32,
    /// How many drawn disks move inside a tile.
    levels: usize,
    tiles: Vec<Tile>,
}

impl Triangle {
    pub fn new(camera: &Camera, disks: usize, size: Size) -> Triangle {
        let edge = |hidden| camera.edge(size) * power_of_two(hidden);
        let visible = (0..disks).find(|&hidden| edge(hidden) >= SHORTEST_EDGE).unwrap_or(disks);
        let hidden = if disks <= ALWAYS_WHOLE { 0 } else { visible };
        let reach = f64::from(size.width.max(size.height));
        let levels = (0..disks - hidden)
            .find(|&levels| edge(hidden + levels) >= reach * 0.7)
            .unwrap_or(disks - hidden);
        let mut triangle = Triangle {
            camera: camera.clone(),
            size,
            hidden,
            edge: edge(hidden) as f32,
            levels,
            tiles: Vec::new(),
        };
        for place in neighbourhood(camera.place_at(size.centre(), hidden + levels, size), 2) {
            let origin = camera.project(&[&place[0] << levels, &place[1] << levels], hidden, size);
            if let Some((pegs, corners)) = triangle
                .is_in_view(origin, levels)
                .then(|| identify(&place, disks - hidden - levels))
                .flatten()
            {
                triangle.tiles.push(Tile { pegs, corners, origin });
            }
        }
        triangle
    }

    #[inline(always)]
    fn is_in_view(&self, origin: Point, levels: usize) -> bool {
        let side = self.edge * (1 << levels) as f32;
        self.size.holds(origin + point(side / 2.0, -side * ROW_HEIGHT / 2.0), side / 2.0 + self.edge)
    }

    pub fn point(&self, pegs: &[Peg]) -> Point {
        self.camera.project(&locate(&pegs[self.hidden..]), self.hidden, self.size)
    }

    /// The pegs of the drawn disks at the node nearest to `at`.
    pub fn node_at(&self, at: Point, disks: usize) -> Option<Vec<Peg>> {
        let mut nearest = ((self.edge * 0.38).max(9.0), None);
        for place in neighbourhood(self.camera.place_at(at, self.hidden, self.size), 3) {
            let distance = (self.camera.project(&place, self.hidden, self.size) - at).length();
            if let Some((pegs, _)) =
                (distance < nearest.0).then(|| identify(&place, disks - self.hidden)).flatten()
            {
                nearest = (distance, Some(pegs));
            }
        }
        nearest.1
    }

    /// The edges, and then what is drawn over them.
    pub fn draw(&self, puzzle: &Puzzle) -> Vec<Shape> {
        let mut sketch = Sketch {
            triangle: self,
            edges: Edges::new(puzzle.rules(), self.edge),
            nodes: Nodes::new(self.edge, self.hidden == 0),
            names: Vec::new(),
            plain: puzzle.rules().is_classic(),
            pegs: Vec::new(),
        };
        for tile in &self.tiles {
            sketch.pegs = [vec![Peg::A; self.levels], tile.pegs.clone()].concat();
            sketch.fill(self.levels, tile.origin, tile.corners);
            self.join(tile, &mut sketch.edges);
        }
        let mut shapes = sketch.edges.shapes(self.hidden);
        shapes.append(&mut sketch.names);
        shapes.append(&mut sketch.nodes.shapes());
        shapes
    }

    /// From each corner of a tile, the edge of the smallest disk that stands elsewhere.
    fn join(&self, tile: &Tile, edges: &mut Edges) {
        let inner = self.hidden + self.levels;
        for corner in Peg::first(3) {
            let Some(index) = tile.pegs.iter().position(|&peg| peg != corner) else { continue };
            let mut pegs = [vec![corner; inner], tile.pegs.clone()].concat();
            let (from, here) = (tile.pegs[index], self.point(&pegs));
            pegs[inner + index] = from.third(corner);
            edges.add((inner + index + 1) as u16, (from, here), (from.third(corner), self.point(&pegs)));
        }
    }

    pub fn route(&self, line: &Solution) -> Route {
        let mut route = Route::default();
        let at = |step: &BigUint| line.position_at(step).map(|position| self.point(position.pegs()));
        for tile in &self.tiles {
            for (first, last) in line.stays(&tile.pegs) {
                let Some(position) = line.position_at(&first).filter(|_| !route.is_full()) else { break };
                let mut pegs = position.pegs()[self.hidden..self.hidden + self.levels].to_vec();
                route.begin(first.clone(), self.in_tile(tile, &pegs));
                line.each_move(&first, &last, self.hidden as u16, &mut |step, single| {
                    pegs[usize::from(single.disk) - self.hidden - 1] = single.to;
                    route.extend(step, self.in_tile(tile, &pegs));
                });
                let leaving = last + 1u32;
                if let Some(next) = at(&leaving) {
                    route.extend(leaving, next);
                }
            }
        }
        route
    }

    fn in_tile(&self, tile: &Tile, pegs: &[Peg]) -> Point {
        let (mut at, mut corners) = (tile.origin, tile.corners);
        for (level, &peg) in pegs.iter().enumerate().rev() {
            at = at + TOWARDS[corners.of(peg)] * (self.edge * (1 << level) as f32);
            corners = corners.inside(peg);
        }
        at
    }

    /// The corners of the sub-triangle in which only the `disks` smallest disks of `position` move.
    pub fn sub_triangle(&self, position: &Position, disks: usize) -> [Point; 3] {
        [Peg::A, Peg::B, Peg::C].map(|corner| {
            let mut pegs = position.pegs().to_vec();
            pegs[..disks].fill(corner);
            self.point(&pegs)
        })
    }
}

/// The places within `reach` of `centre` along each axis.
fn neighbourhood(centre: Lattice, reach: u32) -> Vec<Lattice> {
    let lowest = centre.map(|coordinate| coordinate.max(reach.into()) - reach);
    let side = 2 * reach + 1;
    (0..side * side).map(|index| [&lowest[0] + index % side, &lowest[1] + index / side]).collect()
}

struct Sketch<'a> {
    triangle: &'a Triangle,
    edges: Edges<'a>,
    nodes: Nodes,
    names: Vec<Shape>,
    /// Every edge runs both ways.
    plain: bool,
    /// The pegs of the drawn disks in the sub-triangle being filled.
    pegs: Vec<Peg>,
}

impl Sketch<'_> {
    fn fill(&mut self, levels: usize, origin: Point, corners: Corners) {
        let Triangle { edge, hidden, .. } = *self.triangle;
        if levels == 0 {
            return self.nodes.add(origin, &self.pegs);
        }
        if !self.triangle.is_in_view(origin, levels) {
            return;
        }
        let (disk, half) = ((hidden + levels) as u16, edge * (1 << (levels - 1)) as f32);
        if hidden > 0 || self.pegs.len() > 4 {
            self.names.extend(name_sub_triangle(origin, 2.0 * half - edge, edge, &self.pegs[levels..]));
        }
        if levels == 1 && self.plain {
            self.edges.path(disk).polygon(&[origin, origin + TOWARDS[1] * edge, origin + TOWARDS[2] * edge]);
        } else {
            let end = |own: Peg, other: Peg| {
                (own, origin + TOWARDS[corners.of(own)] * half + TOWARDS[corners.of(other)] * (half - edge))
            };
            for (one, other) in [(Peg::A, Peg::B), (Peg::B, Peg::C), (Peg::C, Peg::A)] {
                self.edges.add(disk, end(one, other), end(other, one));
            }
        }
        if levels > 1 || self.nodes.are_drawn() {
            for peg in [Peg::A, Peg::B, Peg::C] {
                self.pegs[levels - 1] = peg;
                self.fill(levels - 1, origin + TOWARDS[corners.of(peg)] * half, corners.inside(peg));
            }
        }
    }
}
