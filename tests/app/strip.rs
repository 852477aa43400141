//! The strip of digits, read back from its drawing.

use hanoi_tower::scene::strip::{Digits, Strip};
use hanoi_tower::scene::{Form, Ink, Segment, Shape, point};

type Cell = (u16, bool);

/// The cell of each pen stroke or filled box among the shapes, with its segments after the first.
fn strokes(strip: &Strip, shapes: &[Shape], filled: bool) -> Vec<(Cell, Vec<Segment>)> {
    let mut strokes: Vec<(Cell, Vec<Segment>)> = Vec::new();
    for shape in shapes.iter().filter(|shape| (shape.fill != Ink::None) == filled) {
        let Form::Path(path) = &shape.form else { continue };
        for &segment in &path.0 {
            match segment {
                Segment::Move(at) => strokes.push((strip.cell_at(at).unwrap(), Vec::new())),
                _ => strokes.last_mut().unwrap().1.push(segment),
            }
        }
    }
    strokes
}

#[test]
fn each_digit_is_drawn_in_its_own_cell_and_filled_unless_zero_or_restless() {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..200 {
        let disks = random.choice([1, 5, 64, 65, 1000]).unwrap();
        let (chosen, restless) = (random.u16(1..=disks), random.u16(..8));
        let strip = Strip::new(disks, chosen, 200.0 + random.f32() * 1400.0);
        let rows: [Vec<u8>; 2] = [(); 2].map(|()| (0..disks).map(|_| random.u8(..3)).collect());
        let digit = |(disk, gray): Cell| rows[usize::from(gray)][usize::from(disk - 1)];
        let shapes = strip.digits(&Digits { rows: [&rows[0], &rows[1]], moved: 0, restless });

        let mut cells = Vec::new();
        for (cell, segments) in strokes(&strip, &shapes, false) {
            let curves = segments.iter().filter(|segment| matches!(segment, Segment::Curve(..))).count();
            assert_eq!(curves, [2, 0, 1][usize::from(digit(cell))], "{cell:?}");
            cells.push(cell);
        }
        cells.sort();
        cells.dedup();
        assert_eq!(cells.len(), 2 * usize::from(disks.min(64)));
        assert!(cells.contains(&(chosen, false)));

        let mut filled: Vec<_> = strokes(&strip, &shapes, true).into_iter().map(|(cell, _)| cell).collect();
        filled.sort();
        cells.retain(|&cell| digit(cell) > 0 && cell.0 > restless);
        assert_eq!(filled, cells);
    }
}

#[test]
fn the_trailing_zeros_are_dashed_and_the_changed_gray_digit_is_ringed() {
    let strip = Strip::new(5, 3, 360.0);
    let twelve = Digits { rows: [&[0, 0, 1, 1, 0], &[0, 1, 0, 1, 0]], moved: 3, restless: 0 };
    let mut marks = Vec::new();
    for shape in strip.digits(&twelve) {
        if let Form::Rect { corner, size, .. } = shape.form {
            marks.push((strip.cell_at(corner + size.centre()).unwrap(), shape.dashed));
        }
    }
    assert_eq!(marks, [((1, false), true), ((2, false), true), ((3, true), false)]);
}

#[test]
fn the_cells_fit_any_width() {
    for width in (200..1600).step_by(7) {
        let strip = Strip::new(64, 1, width as f32);
        for shape in strip.grid(["disk", "binary", "Gray"], &Default::default()) {
            if let Form::Rect { corner, size, .. } = shape.form {
                assert!(strip.size.holds(corner + point(size.width, size.height), -4.0), "{width}");
            }
        }
    }
}
