//! Pictures of a scene as the frames of a looping GIF, handed out a frame at a time.

use crate::scene::Ink;
use crate::scene::palette::{DISK_COLOURS, Palette};
use gif::{Encoder, Frame, Repeat};

/// How many shades lead from an ink to white, and to black, for the smoothed edges of shapes and text.
const SHADES: u32 = 5;
const REMEMBERED_COLOURS: usize = 4093;

pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    colours: Colours,
    width: usize,
    /// What a viewer shows after the frames so far, as indices of colours.
    shown: Vec<u8>,
}

impl Gif {
    pub fn new(width: u16, height: u16, palette: Palette) -> Option<Gif> {
        let colours = Colours::new(palette);
        let mut encoder = Encoder::new(Vec::new(), width, height, colours.table.as_flattened()).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;
        // No colour has this index, so all of the first frame counts as changed.
        let shown = vec![u8::MAX; usize::from(width) * usize::from(height)];
        Some(Gif { encoder, colours, width: width.into(), shown })
    }

    /// The file's next bytes. A frame holds only the box in which it differs from the one before.
    pub fn frame(&mut self, rgba: &[u8], delay: u16) -> Option<Vec<u8>> {
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        let (pixels, _) = rgba.as_chunks::<4>();
        let (mut last_pixel, mut colour) = (None, 0);
        for (index, (&pixel, shown)) in pixels.iter().zip(&mut self.shown).enumerate() {
            let pixel = u32::from_le_bytes(pixel);
            if last_pixel != Some(pixel) {
                (last_pixel, colour) = (Some(pixel), self.colours.nearest(pixel));
            }
            if *shown != colour {
                *shown = colour;
                let (x, y) = (index % self.width, index / self.width);
                (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), y);
            }
        }
        // With no change, one pixel carries the delay.
        let (left, top) = (left.min(right), top.min(bottom));
        let mut changed = Vec::new();
        for y in top..bottom + 1 {
            changed.extend_from_slice(self.shown.get(y * self.width + left..y * self.width + right + 1)?);
        }
        let frame = Frame {
            delay,
            left: left as u16,
            top: top as u16,
            width: (right + 1 - left) as u16,
            height: (bottom + 1 - top) as u16,
            buffer: changed.into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).ok()?;
        Some(std::mem::take(self.encoder.get_mut()))
    }

    /// The file's last bytes.
    pub fn finish(self) -> Option<Vec<u8>> {
        self.encoder.into_inner().ok()
    }
}

/// One fixed table for all frames, so that nothing flickers and no frame needs quantising.
struct Colours {
    table: Vec<[u8; 3]>,
    /// Pixels that were looked up before, each in the slot of its remainder.
    remembered: Vec<Option<(u32, u8)>>,
}

impl Colours {
    fn new(palette: Palette) -> Colours {
        let mut table = vec![[0xff; 3], [0; 3]];
        let mut add = |ink| {
            let [_, channels @ ..] = palette.rgb(ink, false).unwrap_or(0).to_be_bytes();
            for shade in 0..2 * SHADES {
                let (end, share) = (shade % 2 * 0xff, shade / 2);
                table.push(
                    channels.map(|own| ((u32::from(own) * (SHADES - share) + end * share) / SHADES) as u8),
                );
            }
        };
        [Ink::Text, Ink::Muted, Ink::Peg, Ink::Accent].into_iter().for_each(&mut add);
        (0..DISK_COLOURS).for_each(|index| add(Ink::Disk(index + 1)));
        Colours { table, remembered: vec![None; REMEMBERED_COLOURS] }
    }

    /// `pixel` has red in its lowest byte.
    fn nearest(&mut self, pixel: u32) -> u8 {
        let slot = &mut self.remembered[pixel as usize % REMEMBERED_COLOURS];
        if let Some((_, colour)) = slot.filter(|&(known, _)| known == pixel) {
            return colour;
        }
        let (mut least, mut nearest) = (u32::MAX, 0);
        for (index, colour) in self.table.iter().enumerate() {
            let gaps =
                colour.iter().zip(pixel.to_le_bytes()).map(|(own, wanted)| u32::from(own.abs_diff(wanted)));
            let distance = gaps.map(|gap| gap * gap).sum();
            if distance < least {
                (least, nearest) = (distance, index as u8);
            }
        }
        *slot = Some((pixel, nearest));
        nearest
    }
}
