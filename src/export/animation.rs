//! The frames of an animation of a range of steps, and how long each one shows.

use super::stretch::{CAPTION, Stretch};
use crate::engine::BigUint;
use crate::model::{Flight, Hop, Model};
use crate::scene::towers::Towers;
use crate::scene::{Scene, Size};
use num_traits::ToPrimitive;

/// A whole solution for eight disks.
pub const MOST_MOVES: u32 = 255;
pub const SIZE: Size = Size::new(600.0, 320.0);
/// One at rest, and the others in flight.
const FRAMES_A_MOVE: u32 = 12;
/// In hundredths of a second. Browsers slow down a GIF whose frames are any shorter.
const SHORTEST_DELAY: u32 = 2;
/// The first and last steps stay this long, so that a loop has a visible start and end.
const END_DELAY: u16 = 100;

pub struct Animation {
    stretch: Stretch,
    delay: u16,
}

impl Animation {
    pub fn new(model: &Model, range: (BigUint, BigUint)) -> Result<Animation, String> {
        let stretch = Stretch::new(model, range, MOST_MOVES, "an animation")?;
        let speed = model.options.speed.thousandths.to_u32().unwrap_or(u32::MAX).max(1);
        let delay = (100_000 / FRAMES_A_MOVE / speed).max(SHORTEST_DELAY) as u16;
        Ok(Animation { stretch, delay })
    }

    pub fn frames(&self) -> u32 {
        self.stretch.moves * FRAMES_A_MOVE + 1
    }

    /// In hundredths of a second.
    pub fn delay(&self, frame: u32) -> u16 {
        if frame == 0 || frame + 1 == self.frames() { END_DELAY } else { self.delay }
    }

    /// A frame to stand for the whole: the first move in mid-air.
    pub fn poster(&self) -> Scene {
        self.scene(FRAMES_A_MOVE / 2)
    }

    pub fn scene(&self, frame: u32) -> Scene {
        let (index, phase) = (frame / FRAMES_A_MOVE, frame % FRAMES_A_MOVE);
        let flight = self.stretch.next_move(index).filter(|_| phase > 0).map(|single| Flight {
            hop: Hop::single(self.stretch.step(index), single),
            fraction: phase as f32 / FRAMES_A_MOVE as f32,
            made: true,
        });
        let towers = Size::new(SIZE.width, SIZE.height - CAPTION);
        let mut scene = Towers { flight, ..self.stretch.towers(index) }.scene(towers);
        scene.shapes.push(self.stretch.caption(index, towers));
        scene.size = SIZE;
        scene
    }
}
