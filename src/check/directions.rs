//! Turns moves such as “1 left” into moves between pegs. The row of pegs wraps round.

use super::Brief;
use super::pattern::{Cells, Layout};
use super::transcript::{CELLS, Transcript};
use super::words::{LEFTWARD, RIGHTWARD, has};
use crate::engine::Position;
use crate::notation::naming::Naming;

pub struct Directions {
    layout: Layout,
    pegs: usize,
    /// The peg of each disk, by the disk's cell.
    places: Vec<u8>,
}

impl Directions {
    pub fn new(layout: Layout, brief: &Brief) -> Directions {
        let assignment = &brief.assignment;
        let mut places = vec![assignment.ends().0.index() as u8; CELLS];
        let start = assignment.start.as_ref().map_or(&[][..], Position::pegs);
        let naming =
            Naming { labels: Vec::new(), numbering: brief.numbering.unwrap_or_default(), disks: start.len() };
        for (index, peg) in start.iter().enumerate() {
            if let Some(place) = places.get_mut(naming.disk(index as u16 + 1)) {
                *place = peg.index() as u8;
            }
        }
        Directions { layout, pegs: assignment.pegs.unwrap_or(3).max(3), places }
    }

    /// Rewrites the cells as disk, source and target.
    pub fn resolve(&mut self, cells: &mut Cells, transcript: &mut Transcript) {
        let (disk, way) = (cells[self.layout.disk.unwrap_or(0)], cells[self.layout.from]);
        let place = &mut self.places[usize::from(disk)];
        let (from, key) = (usize::from(*place), transcript.key(way));
        let to = (from + if has(LEFTWARD, key) { self.pegs - 1 } else { 1 }) % self.pegs;
        *place = to as u8;
        let target = if has(LEFTWARD, key) || has(RIGHTWARD, key) { transcript.peg_cell(to) } else { way };
        cells[..3].copy_from_slice(&[disk, transcript.peg_cell(from), target]);
    }
}
