//! Where the pegs and disks are, and the way that a disk takes between them.

use super::{Arrows, Towers, arrows};
use crate::engine::{Disk, Peg};
use crate::notation::number::Within;
use crate::scene::{Path, Point, Segment, Size, point};

/// With more sizes than this, a stack is drawn as one silhouette.
pub(super) const MOST_SEPARATE: usize = 64;
pub(super) const BASE: f32 = 10.0;
/// The height of the arc that a disk makes over the pegs.
const ARC: f32 = 18.0;
/// The shares of a flight at which the lift ends and the drop begins.
const LIFTED: f32 = 0.3;
const DROPPING: f32 = 0.7;

pub struct Layout {
    pub column: f32,
    pub(super) pegs: usize,
    pub(super) sizes: usize,
    pub(super) floor: f32,
    /// The height that each disk takes in a stack.
    pub(super) pitch: f32,
    pub(super) peg_top: f32,
}

impl Layout {
    pub(super) fn new(towers: &Towers, size: Size) -> Layout {
        let (pegs, sizes, colours) = (towers.puzzle.pegs(), towers.puzzle.disks(), towers.position.colours());
        let below = BASE + 32.0 + if towers.arrows == Arrows::Hidden { 0.0 } else { arrows::HEIGHT - 16.0 };
        let (floor, column) = (size.height - below, size.width / pegs as f32);
        let room = (floor - ARC - 14.0).max(10.0);
        let (stacked, flying) =
            ((sizes * colours) as f32, if towers.block > 1 { (towers.block * colours) as f32 } else { 1.0 });
        let pitch = (room / (stacked + flying + 0.3)).min((column * 0.2).within(16.0, 40.0));
        let peg_height = (pitch * (stacked + 0.3) + 4.0)
            .max((room - pitch * flying).min(pitch * (stacked + 1.5).max(4.5)));
        // Short towers sit in the middle of a tall frame.
        let floor = floor - (room - peg_height - pitch * flying).max(0.0) * 0.35;
        Layout { column, pegs, sizes, floor, pitch, peg_top: floor - peg_height }
    }

    pub fn x(&self, peg: Peg) -> f32 {
        (peg.index() as f32 + 0.5) * self.column
    }

    pub fn label_y(&self) -> f32 {
        self.floor + BASE + 17.0
    }

    pub fn peg_at(&self, at: Point) -> Peg {
        Peg::new(((at.x / self.column) as usize).min(self.pegs - 1)).unwrap_or_default()
    }

    /// How many disks fit under the point.
    pub fn layer_at(&self, at: Point) -> usize {
        ((self.floor - at.y) / self.pitch) as usize
    }

    pub(super) fn peg_width(&self) -> f32 {
        if self.sizes > MOST_SEPARATE { 3.0 } else { (self.column * 0.04).within(3.0, 8.0) }
    }

    pub(super) fn width(&self, size: u16) -> f32 {
        let widest = (self.column * 0.92).min(300.0);
        let narrowest = (widest * 1.5 / (self.sizes + 1) as f32).within(widest * 0.12, widest * 0.55);
        let narrowest = if self.sizes > MOST_SEPARATE {
            self.peg_width() + 3.0
        } else {
            narrowest.max(self.peg_width() + 8.0)
        };
        let share = if self.sizes > 1 { f32::from(size - 1) / (self.sizes - 1) as f32 } else { 0.4 };
        narrowest + (widest - narrowest).max(0.0) * share
    }

    /// The middle of the underside of the disk that has `layer` disks below it.
    pub(super) fn seat(&self, peg: Peg, layer: usize) -> Point {
        point(self.x(peg), self.floor - layer as f32 * self.pitch)
    }

    pub(super) fn over(&self, peg: Peg) -> Point {
        point(self.x(peg), self.peg_top - 4.0)
    }

    /// Straight up, across above the pegs, and straight down, so that nothing is passed through.
    pub(super) fn along(&self, (from, to): (Point, Point), fraction: f32) -> Point {
        let [above_from, above_to] = [from, to].map(|seat| point(seat.x, self.peg_top - 4.0));
        if fraction < LIFTED {
            from.towards(above_from, (fraction / LIFTED) * (fraction / LIFTED))
        } else if fraction > DROPPING {
            let left = (1.0 - fraction) / (1.0 - DROPPING);
            to.towards(above_to, left * left)
        } else {
            let share = (fraction - LIFTED) / (DROPPING - LIFTED);
            above_from.towards(above_to, share * share * (3.0 - 2.0 * share))
                - point(0.0, 4.0 * ARC * share * (1.0 - share))
        }
    }

    pub(super) fn trace(&self, (from, to): (Point, Point)) -> Path {
        let lift = point(0.0, self.pitch / 2.0);
        let [above_from, above_to] =
            [LIFTED, DROPPING].map(|fraction| self.along((from, to), fraction) - lift);
        let arc = point(0.0, ARC * 4.0 / 3.0);
        let curve = Segment::Curve(above_from - arc, above_to - arc, above_to);
        Path(vec![Segment::Move(from - lift), Segment::Line(above_from), curve, Segment::Line(to - lift)])
    }

    /// The edge of a stack, with only the corners that are half a pixel or more off a straight line.
    pub(super) fn outline(&self, stack: &[Disk], seat: Point, path: &mut Path) {
        let Some(bottom) = stack.first() else { return };
        let widest = self.width(self.sizes as u16) / 2.0;
        let slope = (widest - self.width(1) / 2.0) / (self.sizes.max(2) - 1) as f32;
        let corner = |size: u16, layer: usize| {
            point(widest - slope * (self.sizes - usize::from(size)) as f32, -(layer as f32) * self.pitch)
        };
        let mut edge = vec![corner(bottom.size, 0)];
        let mut skipped = 0.0;
        for layer in 1..stack.len() {
            let (below, size) = (stack[layer - 1].size, stack[layer].size);
            skipped += f32::from((below - size).saturating_sub(1)) * slope;
            if skipped > 0.5 {
                edge.extend([corner(below, layer), corner(size, layer)]);
                skipped = 0.0;
            }
        }
        edge.push(corner(stack[stack.len() - 1].size, stack.len()));
        for index in (0..edge.len()).rev() {
            edge.push(point(-edge[index].x, edge[index].y));
        }
        edge.iter_mut().for_each(|at| *at = *at + seat);
        path.polygon(&edge);
    }
}
