//! Collects a graph's edges into one path a disk.

use crate::engine::{Peg, Rules};
use crate::notation::number::Within;
use crate::scene::{Ink, Path, Point, Shape};

/// Shorter edges have no room for an arrowhead.
const SHORTEST_ARROW: f32 = 9.0;

pub(super) struct Edges<'a> {
    rules: &'a Rules,
    /// The usual length of an edge, in pixels.
    length: f32,
    /// Few disks have edges in view, so a list beats a table of all sizes.
    paths: Vec<(u16, Path)>,
}

impl Edges<'_> {
    pub fn new(rules: &Rules, length: f32) -> Edges<'_> {
        Edges { rules, length, paths: Vec::new() }
    }

    #[inline(always)]
    pub fn path(&mut self, disk: u16) -> &mut Path {
        let index = self.paths.iter().rposition(|(known, _)| *known == disk).unwrap_or(self.paths.len());
        if index == self.paths.len() {
            self.paths.push((disk, Path::default()));
        }
        &mut self.paths[index].1
    }

    /// The edge on which `disk` moves between two pegs, if the rules allow either way.
    pub fn add(&mut self, disk: u16, (one, from): (Peg, Point), (other, to): (Peg, Point)) {
        let (forth, back, length) =
            (self.rules.allows(one, other), self.rules.allows(other, one), self.length);
        if forth || back {
            let (tail, head) = if forth { (from, to) } else { (to, from) };
            let path = self.path(disk);
            path.line(tail, head);
            if forth != back && length >= SHORTEST_ARROW {
                let arrow = (length * 0.2).within(2.5, 7.0);
                path.arrowhead(tail, tail.towards(head, 0.5 + arrow / 2.0 / (head - tail).length()), arrow);
            }
        }
    }

    /// Larger disks get thicker edges. Those up to size `smaller` are not drawn.
    pub fn shapes(self, smaller: usize) -> Vec<Shape> {
        let thinnest = (self.length * 0.07).within(0.8, 2.0);
        let mut shapes = Vec::new();
        for (disk, path) in self.paths {
            let rank = (usize::from(disk) - smaller - 1).min(4) as f32;
            shapes.push(Shape::stroked(path, Ink::Disk(disk), thinnest * (1.0 + rank * 0.4)).of_disk(disk));
        }
        shapes
    }
}
