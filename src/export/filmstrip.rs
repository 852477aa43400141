//! A range of steps side by side in one scene, for a handout.

use super::stretch::{CAPTION, Stretch};
use crate::engine::BigUint;
use crate::model::Model;
use crate::notation::number::readable;
use crate::scene::towers::Towers;
use crate::scene::{Form, Point, Scene, Segment, Shape, Size, point};

/// A whole solution for five disks, which about fills a page.
pub const MOST_MOVES: u32 = 31;
/// As TikZ, this fits the text area of LaTeX's `article`.
const PAGE: Size = Size::new(600.0, 980.0);
const GUTTER: f32 = 16.0;

/// Each frame has an arrow for the move that leads to the next.
pub fn scene(model: &Model, range: (BigUint, BigUint)) -> Result<Scene, String> {
    let stretch = Stretch::new(model, range, MOST_MOVES, "a filmstrip")?;
    let (frames, puzzle) = (stretch.moves + 1, &stretch.puzzle);
    let towers = Size::new(
        (puzzle.pegs() as f32 * 50.0).max(200.0),
        if puzzle.rules().is_classic() { 150.0 } else { 180.0 },
    );
    let columns = match frames {
        ..=4 => 2,
        5..=12 => 3,
        _ => 4,
    };
    let cell = point(towers.width + GUTTER, towers.height + CAPTION);
    let rows = frames.div_ceil(columns) as f32;
    let scale = (PAGE.width / (cell.x * columns as f32)).min(PAGE.height / (cell.y * rows));
    let mut shapes = Vec::new();
    for index in 0..frames {
        let corner =
            point((index % columns) as f32 * cell.x + GUTTER / 2.0, (index / columns) as f32 * cell.y);
        let mut frame = Towers { traced: stretch.next_move(index), ..stretch.towers(index) }.scene(towers);
        frame.shapes.push(stretch.caption(index, towers));
        for mut shape in frame.shapes {
            place(&mut shape, corner, scale);
            shapes.push(shape);
        }
    }
    let size = Size::new(cell.x * columns.min(frames) as f32 * scale, cell.y * rows * scale);
    let (first, last) = (readable(&stretch.step(0)), readable(&stretch.step(stretch.moves)));
    Ok(Scene { size, shapes, description: format!("The towers at each step from {first} to {last}") })
}

/// Shifts a shape, then scales it about the origin.
fn place(shape: &mut Shape, shift: Point, scale: f32) {
    let moved = |at: &mut Point| *at = (*at + shift) * scale;
    shape.width *= scale;
    match &mut shape.form {
        Form::Rect { corner, size, radius } => {
            moved(corner);
            *size = Size::new(size.width * scale, size.height * scale);
            *radius *= scale;
        }
        Form::Circle { centre: at, radius: size } | Form::Text { at, size, .. } => {
            moved(at);
            *size *= scale;
        }
        Form::Dots { centres, radius } => {
            centres.iter_mut().for_each(moved);
            *radius *= scale;
        }
        Form::Path(path) => {
            for segment in &mut path.0 {
                match segment {
                    Segment::Move(to) | Segment::Line(to) => moved(to),
                    Segment::Curve(first, second, to) => {
                        moved(first);
                        moved(second);
                        moved(to);
                    }
                    Segment::Close => {}
                }
            }
        }
    }
}
