//! A sequence of moves as lines on the graph, cut at the step on show.

use crate::engine::BigUint;
use crate::scene::{Path, Point};

/// A route with more corners than this is a blur anyway.
const MOST_CORNERS: usize = 20_000;

/// Unbroken runs of points, each with the step at which it is reached.
#[derive(Default)]
pub struct Route {
    runs: Vec<(Vec<BigUint>, Vec<Point>)>,
    corners: usize,
}

impl Route {
    pub(super) fn is_full(&self) -> bool {
        self.corners >= MOST_CORNERS
    }

    pub(super) fn begin(&mut self, step: BigUint, at: Point) {
        self.runs.push((vec![step], vec![at]));
        self.corners += 1;
    }

    /// Points that only carry a straight line on are merged.
    pub(super) fn extend(&mut self, step: BigUint, at: Point) {
        let full = self.is_full();
        let Some((steps, points)) = self.runs.last_mut().filter(|_| !full) else { return };
        if let [.., before, last] = points[..] {
            let (old, new) = (last - before, at - last);
            if old.dot(new) > 0.999 * old.length() * new.length() {
                steps.pop();
                points.pop();
                self.corners -= 1;
            }
        }
        steps.push(step);
        points.push(at);
        self.corners += 1;
    }

    pub fn whole(&self) -> Path {
        let mut path = Path::default();
        self.runs.iter().for_each(|(_, points)| path.polyline(points));
        path
    }

    /// The part up to `step`, ending at the marker.
    pub fn walked(&self, step: &BigUint, marker: Point) -> Path {
        let mut path = Path::default();
        for (steps, points) in &self.runs {
            let reached = steps.partition_point(|reached| reached <= step);
            path.polyline(&points[..reached]);
            if reached > 0 && reached < steps.len() {
                path.0.push(crate::scene::Segment::Line(marker));
            }
        }
        path
    }
}
