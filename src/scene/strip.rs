//! The step's digits, plain and Gray, in a column of two cells a disk.
//!
//! Digits are drawn, not typeset: a seek changes half of them, and a few paths cost a browser far less
//! than a box of text each.

use super::palette::{DISK_COLOURS, disk_colour, is_dark};
use super::{Anchor, Form, Ink, Path, Point, Segment, Shape, Size, point};
use crate::notation::naming::Naming;

/// More disks than this show as a window.
const MOST_COLUMNS: u16 = 64;
const COLUMN: Size = Size::new(31.0, 84.0);
/// Room on the left for the rows' names.
const MARGIN: f32 = 52.0;
const CELL: Size = Size::new(25.0, 24.0);
/// Its square corners lie within the cell's edge.
const FILL: Size = Size::new(CELL.width - 2.0, CELL.height - 2.0);
/// The middles of a column's number and of its two cells.
const ROWS: [f32; 3] = [9.0, 34.0, 64.0];

/// Which disks have columns, and where. The largest comes first, and a line that is full wraps.
pub struct Strip {
    pub lowest: u16,
    pub highest: u16,
    disks: u16,
    per_line: u16,
    pub size: Size,
}

/// What the cells show at one step.
pub struct Digits<'a> {
    /// The plain digits and the Gray code's, lowest first.
    pub rows: [&'a [u8]; 2],
    /// The disk of the last move, or 0.
    pub moved: u16,
    /// Digits of disks up to this size change so fast that a fill would flash.
    pub restless: u16,
}

impl Strip {
    /// `chosen` is a disk that must have a column.
    pub fn new(disks: u16, chosen: u16, width: f32) -> Strip {
        let skipped = (chosen / 32 * 32).saturating_sub(16).min(disks.saturating_sub(MOST_COLUMNS));
        let highest = disks.min(skipped + MOST_COLUMNS);
        // A whole number of fours, as digits are usually grouped.
        let per_line = (((width - MARGIN - 12.0) / COLUMN.width) as u16 / 4 * 4).max(4);
        let lines = (highest - skipped).div_ceil(per_line).max(1);
        let size = Size::new(width, f32::from(lines) * COLUMN.height);
        Strip { lowest: skipped + 1, highest, disks, per_line, size }
    }

    fn middle(&self, disk: u16, row: usize) -> Point {
        let place = self.highest - disk;
        let [line, column] = [place / self.per_line, place % self.per_line].map(f32::from);
        point(MARGIN + (column + 0.5) * COLUMN.width, line * COLUMN.height + ROWS[row])
    }

    /// The disk whose cell is under a point, and whether that cell is the Gray one.
    pub fn cell_at(&self, at: Point) -> Option<(u16, bool)> {
        let holds = |disk, row| CELL.holds(at - self.middle(disk, row) + CELL.centre(), 3.0);
        (self.lowest..self.highest + 1)
            .find_map(|disk| (holds(disk, 1) || holds(disk, 2)).then(|| (disk, holds(disk, 2))))
    }

    /// What no step changes: the rows' `names`, the disks' numbers and the empty cells.
    pub fn grid(&self, names: [&str; 3], naming: &Naming) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let label = |at, text: &str, size| Shape::text(at, text.into(), size, Ink::Muted);
        for disk in self.lowest..self.highest + 1 {
            let top = self.middle(disk, 0);
            shapes.push(label(top, &naming.disk(disk).to_string(), 10.0));
            for row in 1..3 {
                let mut cell = frame(self.middle(disk, row), 0.0).outline(Ink::Disk(disk), 2.0);
                cell.fill = Ink::Paper;
                shapes.push(cell.of_disk(disk));
            }
            if (self.highest - disk).is_multiple_of(self.per_line) {
                for (row, name) in names.iter().enumerate() {
                    let is_cut = row == 0 && disk == self.highest && disk < self.disks;
                    let at = point(MARGIN - 6.0, self.middle(disk, row).y);
                    shapes.push(label(at, if is_cut { "disk …" } else { name }, 13.0).anchored(Anchor::End));
                }
            }
        }
        if self.lowest > 1 {
            shapes.push(label(self.middle(self.lowest, 0) + point(21.0, 0.0), "…", 13.0));
        }
        shapes
    }

    /// The digits, on their disks' colours unless zero, and then the last move's marks.
    pub fn digits(&self, &Digits { rows, moved, restless }: &Digits) -> Vec<Shape> {
        let mut fills = vec![Path::default(); DISK_COLOURS.into()];
        let mut figures = [Ink::Text, Ink::OnDisk(1), Ink::OnDisk(4)].map(|ink| (ink, Path::default()));
        let mut marks = Vec::new();
        for disk in self.lowest..self.highest + 1 {
            for (row, digits) in (1..).zip(rows) {
                let (at, digit) = (self.middle(disk, row), digits[usize::from(disk - 1)]);
                let mut ink = 0;
                if digit > 0 && disk > restless {
                    fills[disk_colour(disk) - 1].rectangle(at - FILL.centre(), FILL);
                    ink = 1 + usize::from(is_dark(disk));
                }
                figure(digit, at, &mut figures[ink].1);
                if restless == 0 && row == 1 && disk < moved {
                    marks.push(frame(at, 0.0).outline(Ink::Paper, 3.0).dashed());
                } else if restless == 0 && row == 2 && disk == moved {
                    marks.push(frame(at, 3.0).outline(Ink::Text, 2.0));
                }
            }
        }
        let mut shapes = Vec::new();
        for (disk, path) in (1..).zip(fills) {
            shapes.push(Shape::new(Form::Path(path), Ink::Disk(disk)));
        }
        for (ink, path) in figures {
            shapes.push(Shape::stroked(path, ink, 2.0));
        }
        shapes.append(&mut marks);
        shapes
    }
}

/// A cell's edge, or a line that is `apart` from it.
fn frame(middle: Point, apart: f32) -> Shape {
    let size = Size::new(CELL.width + 2.0 * apart, CELL.height + 2.0 * apart);
    Shape::rect(middle - size.centre(), size, 5.0 + apart, Ink::None)
}

/// A 0, 1 or 2 as pen strokes about `at`.
fn figure(digit: u8, at: Point, path: &mut Path) {
    const FIGURES: [&[Segment]; 3] = [
        &[
            Segment::Move(point(-3.5, 0.0)),
            Segment::Curve(point(-3.5, -7.0), point(3.5, -7.0), point(3.5, 0.0)),
            Segment::Curve(point(3.5, 7.0), point(-3.5, 7.0), point(-3.5, 0.0)),
        ],
        &[Segment::Move(point(-2.5, -3.0)), Segment::Line(point(0.5, -5.0)), Segment::Line(point(0.5, 5.0))],
        &[
            Segment::Move(point(-2.5, -4.0)),
            Segment::Curve(point(2.5, -7.0), point(6.5, -3.0), point(-2.5, 5.0)),
            Segment::Line(point(3.5, 5.0)),
        ],
    ];
    for segment in FIGURES[usize::from(digit)] {
        path.0.push(match *segment {
            Segment::Move(to) => Segment::Move(at + to),
            Segment::Line(to) => Segment::Line(at + to),
            Segment::Curve(first, second, to) => Segment::Curve(at + first, at + second, at + to),
            Segment::Close => Segment::Close,
        });
    }
}
