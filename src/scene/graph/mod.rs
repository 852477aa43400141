//! The state graph: a node a position and an edge a move, with the routes through it and the marker.

mod camera;
mod edges;
mod layers;
mod nodes;
mod polygon;
mod route;
mod triangle;

pub use camera::Camera;

use super::{Point, Scene, Size, words};
use crate::engine::{BigUint, Claim, Position, Puzzle, PuzzleKind, Solution};
use crate::model::Model;
use crate::notation::number::counted;
use polygon::Polygon;
use route::Route;
use triangle::Triangle;

enum Layout {
    Triangle(Triangle),
    Polygon(Polygon),
}

/// What stays the same from step to step: for one puzzle, timeline, size and camera.
pub struct Graph {
    layout: Layout,
    size: Size,
    disks: usize,
    line: Route,
    /// The puzzle's solution, when somebody's own moves are on show.
    shortest: Option<Route>,
    own_moves: bool,
}

/// Why a puzzle has no graph drawn, if it has none.
pub fn absence(puzzle: &Puzzle) -> Option<String> {
    let (pegs, most) = (puzzle.pegs(), Polygon::most_disks(puzzle.pegs()));
    if puzzle.kind() != PuzzleKind::Tower {
        Some(
            "No graph: with two colours the positions do not lie flat, as there are 12 for each size.".into(),
        )
    } else {
        (pegs > 3 && puzzle.disks() > most)
            .then(|| format!("No graph: on {pegs} pegs it is legible only up to {most} disks."))
    }
}

impl Graph {
    /// For a puzzle with no [`absence`].
    pub fn new(model: &Model, camera: &Camera, size: Size) -> Graph {
        let (pegs, disks, line) = (model.puzzle().pegs(), model.puzzle().disks(), &model.playback.line);
        let layout = match pegs {
            3 => Layout::Triangle(Triangle::new(camera, disks, size)),
            _ => Layout::Polygon(Polygon::new(pegs, disks, size)),
        };
        let route = |line: &Solution| match &layout {
            Layout::Triangle(triangle) => triangle.route(line),
            Layout::Polygon(polygon) => polygon.route(line),
        };
        let own_moves = line.claim() == Claim::Given;
        let shortest = model.solution().filter(|_| own_moves && **model.puzzle() == *model.set_puzzle());
        Graph {
            line: route(line),
            shortest: shortest.map(|solution| route(solution)),
            layout,
            size,
            disks,
            own_moves,
        }
    }

    pub fn point(&self, position: &Position) -> Point {
        match &self.layout {
            Layout::Triangle(triangle) => triangle.point(position.pegs()),
            Layout::Polygon(polygon) => polygon.point(position.pegs()),
        }
    }

    fn edge(&self) -> f32 {
        match &self.layout {
            Layout::Triangle(triangle) => triangle.edge,
            Layout::Polygon(polygon) => polygon.edge,
        }
    }

    /// How many of the smallest disks the picture leaves out.
    pub fn hidden(&self) -> usize {
        match &self.layout {
            Layout::Triangle(triangle) => triangle.hidden,
            Layout::Polygon(_) => 0,
        }
    }

    /// The position at the node under a point. Disks that the picture leaves out are put where `line`
    /// has them there, or else in a tower.
    pub fn node_at(&self, at: Point, line: &Solution) -> Option<Position> {
        let drawn = match &self.layout {
            Layout::Triangle(triangle) => triangle.node_at(at, self.disks)?,
            Layout::Polygon(polygon) => polygon.node_at(at)?,
        };
        let visit = (self.hidden() > 0).then(|| line.position_at(&line.stays(&drawn).first()?.0)).flatten();
        visit.or_else(|| {
            Some(Position::new(
                [vec![drawn.first().copied().unwrap_or_default(); self.hidden()], drawn].concat(),
            ))
        })
    }

    /// The first step at which `line` is at `position`.
    pub fn step_of(&self, position: &Position, line: &Solution) -> Option<BigUint> {
        if matches!(self.layout, Layout::Polygon(_)) && line.walker().is_some() {
            let mut steps = (0u32..).map(BigUint::from).take_while(|step| step <= line.length());
            return steps.find(|step| line.position_at(step).as_ref() == Some(position));
        }
        line.stays(position.pegs()).into_iter().next().map(|(first, _)| first)
    }

    pub fn description(&self, puzzle: &Puzzle, position: &Position) -> String {
        let positions = counted(&BigUint::from(puzzle.pegs()).pow(self.disks as u32), "position");
        format!(
            "The state graph of {positions}, with an edge for each move. The marker is at {}.",
            words::letters(position, 24)
        )
    }

    /// All layers as one picture.
    pub fn scene(&self, model: &Model) -> Scene {
        let position = model.position();
        let [mut walked, mut marker] = self.progress(model, None, &position, None);
        let mut shapes = self.backdrop(model);
        shapes.append(&mut walked);
        shapes.append(&mut self.network(model.puzzle()));
        shapes.append(&mut marker);
        Scene { size: self.size, shapes, description: self.description(model.puzzle(), &position) }
    }
}
