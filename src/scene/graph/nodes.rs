//! Detail that grows with the zoom: names of sub-triangles, then dots, labels and miniature towers.

use super::camera::ROW_HEIGHT;
use crate::engine::Peg;
use crate::notation::number::Within;
use crate::scene::{Form, Ink, Path, Point, Shape, Size, point};

/// The shortest edges, in pixels, that get each kind of detail.
const DOTS: f32 = 8.0;
pub(super) const LABELS: f32 = 44.0;
pub(super) const MINIATURES: f32 = 96.0;
const MINIATURE_DISKS: usize = 5;
const MINIATURE: Size = Size::new(66.0, 46.0);

/// The last few letters of the pegs of some disks, given smallest first.
fn last_letters(pegs: &[Peg], most: usize) -> String {
    let shown = if pegs.len() > most { most - 1 } else { most };
    (pegs.len() > most)
        .then_some('…')
        .into_iter()
        .chain(pegs.iter().take(shown).rev().map(|peg| peg.letter()))
        .collect()
}

/// In the hole of a sub-triangle of a legible size, the pegs of the disks that stay put in it.
pub(super) fn name_sub_triangle(origin: Point, side: f32, edge: f32, pegs: &[Peg]) -> Option<Shape> {
    let hole = origin + point(side / 2.0, -side * ROW_HEIGHT * 0.36);
    let fits = (110.0..220.0).contains(&(side + edge)) && edge < LABELS / 2.0 && !pegs.is_empty();
    fits.then(|| Shape::text(hole, last_letters(pegs, 4) + "∗", (side / 12.0).min(14.0), Ink::Muted))
}

pub(super) struct Nodes {
    edge: f32,
    /// Whether a node is one position, and not a sub-triangle too small to see into.
    single: bool,
    centres: Vec<Point>,
    details: Vec<Shape>,
    miniature_disks: [Path; MINIATURE_DISKS],
}

impl Nodes {
    pub fn new(edge: f32, single: bool) -> Nodes {
        Nodes { edge, single, centres: Vec::new(), details: Vec::new(), miniature_disks: Default::default() }
    }

    pub fn are_drawn(&self) -> bool {
        self.single && self.edge >= DOTS
    }

    pub fn add(&mut self, at: Point, pegs: &[Peg]) {
        if self.edge >= MINIATURES {
            self.add_miniature(at, pegs);
        } else if self.are_drawn() {
            self.centres.push(at);
            if self.edge >= LABELS {
                let label = last_letters(pegs, (self.edge / 9.5) as usize);
                self.details.push(
                    Shape::text(at + point(0.0, 15.0), label, 11.0, Ink::Muted).outline(Ink::Paper, 3.0),
                );
            }
        }
    }

    /// The smallest disks only: they are what differs between neighbours.
    fn add_miniature(&mut self, at: Point, pegs: &[Peg]) {
        let corner = at - MINIATURE.centre();
        self.details.push(Shape::rect(corner, MINIATURE, 7.0, Ink::Paper).outline(Ink::Peg, 1.5));
        self.details.push(Shape::text(at + point(0.0, 15.0), last_letters(pegs, 7), 11.0, Ink::Muted));
        let shown = &pegs[..pegs.len().min(MINIATURE_DISKS)];
        let pitch = (24.0 / shown.len() as f32).min(7.0);
        for (index, peg) in shown.iter().enumerate() {
            let below = shown[index + 1..].iter().filter(|&other| other == peg).count();
            let size = Size::new(5.0 + 14.0 * (index + 1) as f32 / shown.len() as f32, pitch - 1.0);
            let seat = at + point((peg.index() as f32 - 1.0) * 20.0, 7.0 - (below + 1) as f32 * pitch);
            self.miniature_disks[index].rectangle(seat - point(size.width / 2.0, 0.0), size);
        }
    }

    pub fn shapes(mut self) -> Vec<Shape> {
        let radius = (self.edge * 0.14).within(1.7, 4.5);
        let dots = |radius, ink| Shape::new(Form::Dots { centres: self.centres.clone(), radius }, ink);
        let mut shapes = vec![dots(radius, Ink::Muted), dots(radius - 0.9, Ink::Paper)];
        shapes.append(&mut self.details);
        for (path, disk) in self.miniature_disks.into_iter().zip(1..).filter(|(path, _)| !path.0.is_empty()) {
            shapes.push(Shape::new(Form::Path(path), Ink::Disk(disk)).of_disk(disk));
        }
        shapes
    }
}
