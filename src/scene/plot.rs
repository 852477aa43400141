//! Moves against disks for several variants, on a logarithmic scale.

use super::{Anchor, Ink, Path, Scene, Shape, Size, point};
use crate::engine::BigUint;
use crate::notation::number::{ratio, readable, superscript};

const DECADES: usize = 6;

pub struct Series {
    pub name: &'static str,
    /// From one disk up.
    pub lengths: Vec<BigUint>,
    pub current: bool,
}

pub fn scene(series: &[Series], size: Size) -> Scene {
    let most = series.iter().map(|series| series.lengths.len()).max().unwrap_or(0).max(2);
    let (left, right, top, bottom) = (34.0, size.width - 76.0, 10.0, size.height - 22.0);
    let x = |disks: usize| left + (right - left) * (disks - 1) as f32 / (most - 1) as f32;
    let y = |decades: f32| bottom - (bottom - top) * decades / DECADES as f32;
    let mut shapes = Vec::new();
    for decade in (0..=DECADES).step_by(2) {
        let y = y(decade as f32);
        shapes.push(Shape::line(point(left, y), point(right, y), Ink::Trail, 1.0));
        shapes.push(
            Shape::text(point(left - 6.0, y), format!("10{}", superscript(decade)), 12.0, Ink::Muted)
                .anchored(Anchor::End),
        );
    }
    for disks in [1, most / 3, most * 2 / 3, most] {
        shapes.push(Shape::text(point(x(disks.max(1)), bottom + 13.0), disks.to_string(), 12.0, Ink::Muted));
    }
    shapes.push(
        Shape::text(point(right + 14.0, bottom + 13.0), "disks".into(), 12.0, Ink::Muted)
            .anchored(Anchor::Start),
    );

    let mut description = format!("Moves against disks, on a logarithmic scale. With {most} disks:");
    let mut lowest_label = 0.0;
    for Series { name, lengths, current } in series {
        let points = lengths
            .iter()
            .zip(1..)
            .map(|(length, disks)| point(x(disks), y(ratio(length, &BigUint::ONE).max(1.0).log10())));
        let points: Vec<_> = points.collect();
        let (Some(&end), Some(length)) = (points.last(), lengths.last()) else { continue };
        let mut path = Path::default();
        path.polyline(&points);
        let (ink, width) = if *current { (Ink::Accent, 3.5) } else { (Ink::Muted, 1.3) };
        shapes.push(Shape::stroked(path, ink, width));
        lowest_label = end.y.max(lowest_label + 12.0);
        let label =
            Shape::text(point(right + 7.0, lowest_label), (*name).into(), 12.0, ink).anchored(Anchor::Start);
        shapes.push(if *current { label.bold() } else { label });
        description += &format!(" {name} {}.", readable(length));
    }
    Scene { size, shapes, description }
}
