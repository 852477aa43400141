//! Remembers the move on each line, since output without a step counter repeats a few dozen lines.

use super::pattern::Cells;

const SLOT_BITS: u32 = 9;
/// The longest line that is remembered, in chunks of eight bytes.
const LONGEST: usize = 12;
const ONES: u64 = u64::MAX / 0xff;

/// A line with its line feed. Loops over single bytes would take most of a check's time.
type Chunks = [u64; LONGEST];

pub struct Repeats {
    /// The last line that fell into each slot, and its move if that is known.
    slots: Box<[(Chunks, Option<Cells>); 1 << SLOT_BITS]>,
    line: Chunks,
    slot: usize,
}

impl Repeats {
    pub fn new() -> Repeats {
        Repeats { slots: Box::new([([0; LONGEST], None); 1 << SLOT_BITS]), line: [0; LONGEST], slot: 0 }
    }

    /// The length of the text's first line, and the move on an earlier line of the very same bytes.
    /// The length is 0 for a long line, and perhaps at the very end of the text.
    #[inline(always)]
    pub fn recall(&mut self, mut text: &[u8]) -> (usize, Option<Cells>) {
        let (mut count, mut hash, mut feeds) = (0, 0u64, 0);
        while feeds == 0 {
            let (&[a, b, c, d, e, f, g, h, ref rest @ ..], ..LONGEST) = (text, count) else {
                return (0, None);
            };
            let bytes = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
            let zeroed = bytes ^ (ONES * b'\n' as u64);
            // The lowest bit set is the top bit of the first line feed.
            feeds = zeroed.wrapping_sub(ONES) & !zeroed & (ONES << 7);
            let in_line = bytes & (feeds ^ feeds.wrapping_sub(1));
            hash = (hash.rotate_left(29) ^ in_line).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            self.line[count] = in_line;
            (count, text) = (count + 1, rest);
        }
        self.slot = (hash >> (64 - SLOT_BITS)) as usize;
        let length = 8 * count - 7 + feeds.trailing_zeros() as usize / 8;
        let (earlier, cells) = &self.slots[self.slot];
        while count > 0 && earlier[count - 1] == self.line[count - 1] {
            count -= 1;
        }
        (length, if count == 0 { *cells } else { None })
    }

    /// Notes the move on the line that was last asked for.
    pub fn remember(&mut self, cells: Cells) {
        self.slots[self.slot] = (self.line, Some(cells));
    }
}
