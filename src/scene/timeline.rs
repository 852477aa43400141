//! The timeline: a ruler with a tick a move, as tall as the disk is large, over a window of the steps.

use super::{Ink, Path, Shape, Size, point};
use crate::engine::{BigUint, Call, MAX_DISKS, Part, Solution, Walker};
use crate::model::Playback;
use crate::notation::number::Within;
use crate::notation::number::{portion, ratio};

/// Room at each end for the thumb.
const INSET: f32 = 11.0;
const TRACK_FROM_BOTTOM: f32 = 13.0;
const CLOSEST_TICKS: f32 = 5.0;
/// The deepest zoom leaves 2^this to twice as many steps in view, few enough for a finger.
const FINEST_BITS: u64 = 4;

/// The steps in view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Window {
    pub first: BigUint,
    pub last: BigUint,
    /// How many times the whole range has been halved.
    pub zoom: usize,
}

impl Window {
    /// The most halvings that are of use; 0 for a short solution.
    pub fn deepest(playback: &Playback) -> usize {
        (&playback.last - &playback.first).bits().saturating_sub(FINEST_BITS + 1) as usize
    }

    /// The window that has the step on show at `share` of its width, or as near as the ends allow.
    pub fn around(playback: &Playback, zoom: usize, share: f32) -> Window {
        let zoom = zoom.min(Window::deepest(playback));
        let span = (&playback.last - &playback.first) >> zoom;
        let before = portion(&span, share).min(playback.step() - &playback.first);
        let first = (playback.step() - before).min(&playback.last - &span);
        Window { last: &first + span, first, zoom }
    }

    pub fn holds(&self, step: &BigUint) -> bool {
        self.first <= *step && *step <= self.last
    }

    pub fn share(&self, step: &BigUint) -> f32 {
        ratio(&(step.clamp(&self.first, &self.last) - &self.first), &(&self.last - &self.first))
    }

    pub fn step_at(&self, x: f32, size: Size) -> BigUint {
        &self.first + portion(&(&self.last - &self.first), (x - INSET) / track_length(size))
    }

    fn x(&self, step: &BigUint, size: Size) -> f32 {
        INSET + self.share(step) * track_length(size)
    }

    /// The ticks, which do not change with the step.
    pub fn ruler(&self, line: &Solution, size: Size) -> Vec<Shape> {
        let span = &self.last - &self.first;
        let run = &span / (track_length(size) / CLOSEST_TICKS).max(1.0) as u32;
        let ticks = line.landmarks(&self.first, &self.last, &(run * 2u32));
        let mut by_disk = vec![Vec::new(); MAX_DISKS + 1];
        for (step, single) in &ticks {
            by_disk[usize::from(single.disk)].push(self.x(step, size));
        }
        // Heights go by rank, so that a window of small disks is a ruler too.
        let ranks = by_disk.iter().filter(|ticks| !ticks.is_empty()).count();
        let foot = size.height - TRACK_FROM_BOTTOM - 9.0;
        let rise = ((foot - 6.0) / (ranks.max(2) - 1) as f32).min(8.0);
        let width = (track_length(size) / ticks.len().max(1) as f32 * 0.45).within(1.5, 6.0);
        let mut shapes = Vec::new();
        for (disk, ticks) in by_disk.iter().enumerate().filter(|(_, ticks)| !ticks.is_empty()) {
            let mut path = Path::default();
            ticks
                .iter()
                .for_each(|&x| path.line(point(x, foot), point(x, foot - 3.0 - rise * shapes.len() as f32)));
            shapes.push(Shape::stroked(path, Ink::Disk(disk as u16), width).of_disk(disk as u16));
        }
        shapes
    }

    /// The track and its thumb, and a veil over the ticks still to come.
    pub fn thumb(&self, playback: &Playback, size: Size) -> Vec<Shape> {
        let y = size.height - TRACK_FROM_BOTTOM;
        let x = match playback.flight() {
            Some(flight) if playback.is_playing() => {
                let [from, to] = [&flight.hop.begins, &flight.hop.ends()].map(|step| self.x(step, size));
                from + (to - from) * flight.fraction
            }
            _ => self.x(playback.step(), size),
        };
        let (start, end) = (point(INSET, y), point(size.width - INSET, y));
        vec![
            Shape::rect(point(x + 3.5, 0.0), Size::new((size.width - x).max(0.0), y - 4.0), 0.0, Ink::Paper)
                .faded(0.5),
            Shape::line(start, end, Ink::Peg, 4.0),
            Shape::line(start, point(x, y), Ink::Text, 4.0),
            Shape::circle(point(x, y), 9.0, Ink::Text).outline(Ink::Paper, 3.0),
        ]
    }

    /// A numbered band for each part of a call.
    pub fn phases(&self, walker: &Walker, call: &Call, size: Size) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let mut step = call.begins.clone();
        for (index, part) in walker.parts(call.task).into_iter().enumerate() {
            let left = self.x(&step, size);
            step += walker.length(part);
            let width = self.x(&step, size) - left;
            let ink = if matches!(part, Part::Move(_)) { Ink::Walked } else { Ink::Highlight };
            if width > 0.0 {
                let band = Size::new((width - 2.0).max(1.5), size.height - TRACK_FROM_BOTTOM);
                shapes.push(Shape::rect(point(left + 1.0, 0.0), band, 3.0, ink));
            }
            if width > 18.0 {
                shapes.push(
                    Shape::text(point(left + 9.0, 8.0), (index + 1).to_string(), 12.0, Ink::Text).bold(),
                );
            }
        }
        shapes
    }
}

fn track_length(size: Size) -> f32 {
    (size.width - 2.0 * INSET).max(1.0)
}
