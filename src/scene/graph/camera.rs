//! Where the three-peg graph is looked at from, exactly, at any depth.
//!
//! Every position has whole coordinates on a triangular lattice: the first counts edges towards corner
//! `C`, the second towards corner `B`. The camera's centre is kept in big integers, and only differences
//! from it become floats, so nothing is lost at 2^1000 times magnification.

use crate::engine::{BigUint, Peg};
use crate::notation::number::Within;
use crate::scene::{Point, Size, point};
use num_traits::{FromPrimitive, ToPrimitive};

pub(super) type Lattice = [BigUint; 2];

/// The centre has this many bits after the point.
const FRACTION_BITS: usize = 12;
const UNIT: f64 = (1 << FRACTION_BITS) as f64;
pub(super) const ROW_HEIGHT: f32 = 0.866_025_4;
/// The longest that zooming makes an edge, in pixels.
const LONGEST_EDGE: f64 = 112.0;

/// Which corner of a sub-triangle belongs to each peg: 0 is the left, 1 the top and 2 the right.
#[derive(Clone, Copy)]
pub(super) struct Corners([u8; 3]);

impl Corners {
    pub const WHOLE: Corners = Corners([0, 1, 2]);

    #[inline(always)]
    pub fn of(self, peg: Peg) -> usize {
        self.0[peg.index()].into()
    }

    /// Inside a peg's sub-triangle the other two pegs exchange corners.
    #[inline(always)]
    pub fn inside(self, peg: Peg) -> Corners {
        let [a, b, c] = self.0;
        Corners(match peg {
            Peg::A => [a, c, b],
            Peg::B => [c, b, a],
            _ => [b, a, c],
        })
    }
}

/// The place of the sub-triangle in which the largest disks are on `pegs`, smallest first, counted in
/// sub-triangles of its own size.
pub(super) fn locate(pegs: &[Peg]) -> Lattice {
    let mut words = [vec![0u32; pegs.len().div_ceil(32)], vec![0u32; pegs.len().div_ceil(32)]];
    let mut corners = Corners::WHOLE;
    for (index, &peg) in pegs.iter().enumerate().rev() {
        if corners.of(peg) > 0 {
            words[2 - corners.of(peg)][index / 32] |= 1 << (index % 32);
        }
        corners = corners.inside(peg);
    }
    words.map(BigUint::new)
}

/// The inverse of [`locate`] for `disks` disks, with the corners inside; `None` in a hole or outside.
pub(super) fn identify(place: &Lattice, disks: usize) -> Option<(Vec<Peg>, Corners)> {
    if place.iter().any(|coordinate| coordinate.bits() > disks as u64) {
        return None;
    }
    let (mut pegs, mut corners) = (vec![Peg::A; disks], Corners::WHOLE);
    for index in (0..disks).rev() {
        let corner = 2 * usize::from(place[0].bit(index as u64)) + usize::from(place[1].bit(index as u64));
        pegs[index] = Peg::first(3).find(|&peg| corners.of(peg) == corner)?;
        corners = corners.inside(pegs[index]);
    }
    Some((pegs, corners))
}

pub(super) fn power_of_two(exponent: usize) -> f64 {
    f64::from_bits((1023 + exponent as u64) << 52)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    disks: usize,
    /// 1 shows the whole graph.
    magnification: f64,
    centre: Lattice,
}

impl Camera {
    pub fn whole(disks: usize) -> Camera {
        let side = Camera::side(disks);
        Camera { disks, magnification: 1.0, centre: [&side >> 2usize, side >> 1usize] }
    }

    fn side(disks: usize) -> BigUint {
        ((BigUint::ONE << disks) - 1u32) << FRACTION_BITS
    }

    pub fn is_zoomed(&self) -> bool {
        self.magnification > 1.0
    }

    /// The number of whole doublings of the magnification.
    pub fn doublings(&self) -> usize {
        (self.magnification.to_bits() >> 52) as usize - 1023
    }

    /// The length of an edge, in pixels.
    pub(super) fn edge(&self, size: Size) -> f64 {
        // The fewest disks get miniature towers, which need a wider margin.
        let margin = if self.disks <= 2 { 84.0 } else { 52.0 };
        let side = (size.width - margin - 12.0).min((size.height - margin) / ROW_HEIGHT).max(8.0);
        // A lone node has no edge, and is drawn as a plain dot.
        let side = if self.disks == 0 { 30.0 } else { side };
        f64::from(side) / (power_of_two(self.disks) - 1.0).max(1.0) * self.magnification
    }

    /// Where the middle of the sub-triangle of `smaller` disks at `place` is drawn.
    pub(super) fn project(&self, place: &Lattice, smaller: usize, size: Size) -> Point {
        let inset = (power_of_two(smaller) - 1.0) / 3.0;
        let [across, up] = [0, 1].map(|axis| {
            let (at, centre) = (&place[axis] << (smaller + FRACTION_BITS), &self.centre[axis]);
            let (sign, apart) = if at < *centre { (-1.0, centre - at) } else { (1.0, at - centre) };
            // Far enough to be off any screen, and near enough for a renderer to cope.
            ((sign * apart.to_f64().unwrap_or(f64::MAX) / UNIT + inset) * self.edge(size)).within(-1e6, 1e6)
                as f32
        });
        size.centre() + point(across + up / 2.0, -up * ROW_HEIGHT)
    }

    /// The place, among sub-triangles of `smaller` disks, that is under a point.
    pub(super) fn place_at(&self, at: Point, smaller: usize, size: Size) -> Lattice {
        self.shifted(at - size.centre(), size).map(|coordinate| coordinate >> (smaller + FRACTION_BITS))
    }

    fn shifted(&self, by: Point, size: Size) -> Lattice {
        let up = -by.y / ROW_HEIGHT;
        [(0, by.x - up / 2.0), (1, up)].map(|(axis, pixels)| {
            let distance =
                BigUint::from_f64(f64::from(pixels.abs()) / self.edge(size) * UNIT).unwrap_or_default();
            let centre = &self.centre[axis];
            if pixels < 0.0 { centre - distance.min(centre.clone()) } else { centre + distance }
        })
    }

    /// Drags the picture by so many pixels. The centre stays inside the triangle.
    pub fn pan(&mut self, by: Point, size: Size) {
        if self.is_zoomed() {
            let [across, up] = self.shifted(by * -1.0, size);
            let side = Camera::side(self.disks);
            let up = up.min(side.clone());
            self.centre = [across.min(side - &up), up];
        }
    }

    /// Magnifies, keeping still what is under `at`.
    pub fn zoom(&mut self, factor: f64, at: Point, size: Size) {
        let factor = factor.min((LONGEST_EDGE / self.edge(size)).max(1.0));
        if self.magnification * factor <= 1.0 {
            *self = Camera::whole(self.disks);
        } else {
            self.magnification *= factor;
            self.pan((at - size.centre()) * (1.0 - factor as f32), size);
        }
    }

    /// Centres on a position, unless the whole graph is in view or that would show the void under it.
    pub fn look_at(&mut self, pegs: &[Peg], size: Size) {
        if self.is_zoomed() {
            self.centre = locate(pegs).map(|coordinate| coordinate << FRACTION_BITS);
            let base = self.project(&Lattice::default(), 0, size).y;
            self.pan(point(0.0, (size.height * 0.8 - base).max(0.0)), size);
        }
    }

    /// Where the centre lies in a triangle of side 1, from its left corner.
    pub(super) fn whereabouts(&self) -> Point {
        let [across, up] =
            [0, 1].map(|axis| crate::notation::number::ratio(&self.centre[axis], &Camera::side(self.disks)));
        point(across + up / 2.0, -up * ROW_HEIGHT)
    }
}
