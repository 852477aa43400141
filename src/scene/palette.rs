//! Colour values for pictures that leave the page. The disks' are Okabe and Ito's colour-blind-safe set.

use super::Ink;

/// Disk colours repeat after this many sizes.
pub const DISK_COLOURS: u16 = 6;

/// The index of a disk's colour, from 1, as in `--hanoi-disk-1`.
pub fn disk_colour(size: u16) -> usize {
    usize::from(size.saturating_sub(1) % DISK_COLOURS) + 1
}

/// Whether a disk's colour is dark enough to need white text.
pub fn is_dark(size: u16) -> bool {
    disk_colour(size) == 4
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    /// The page's light theme.
    Colour,
    /// Greys, for black-and-white print.
    Print,
}

impl Palette {
    /// The ink as `0xRRGGBB`. Print has light fills under black text, but dark `stroke`s.
    pub fn rgb(self, ink: Ink, stroke: bool) -> Option<u32> {
        let (colour, grey) = match ink {
            Ink::None => return None,
            Ink::Paper => (0xffffff, 0xff),
            Ink::Text => (0x1f2329, 0x00),
            Ink::Muted => (0x565d68, 0x40),
            Ink::Peg => (0xcfc7b8, 0xa0),
            Ink::Trail => (0xe4e1db, 0xe4),
            Ink::Walked => (0xb4b2ad, 0xb4),
            Ink::Accent => (0x0067a3, 0x30),
            Ink::Highlight => (0xffe9a8, 0xee),
            Ink::OnDisk(size) => (if is_dark(size) { 0xffffff } else { 0x000000 }, 0x00),
            Ink::Disk(size) => {
                let colour =
                    [0xe69f00, 0xd55e00, 0x009e73, 0x0072b2, 0xcc79a7, 0x56b4e9][disk_colour(size) - 1];
                (colour, if stroke { 0x20 } else { [0x98, 0xdc][usize::from(size % 2)] })
            }
        };
        Some(if self == Palette::Colour { colour } else { grey * 0x010101 })
    }
}
