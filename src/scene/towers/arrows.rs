//! The allowed moves, as arrows under the pegs.

use super::Layout;
use crate::engine::{Peg, Rules};
use crate::scene::{Ink, Link, Path, Segment, Shape, point};

pub(super) const HEIGHT: f32 = 54.0;

/// When `editable`, forbidden moves show faintly too, and every arrow is a link.
pub(super) fn draw(rules: &Rules, layout: &Layout, editable: bool, shapes: &mut Vec<Shape>) {
    let pegs = rules.pegs();
    for from in Peg::first(pegs) {
        for to in Peg::first(pegs).filter(|&to| to != from) {
            let (apart, allowed) = (from.index().abs_diff(to.index()), rules.allows(from, to));
            // Beyond four pegs there is room to offer only the moves round the circle.
            let offered = editable && (pegs <= 4 || apart == 1 || apart == pegs - 1);
            if !allowed && !offered {
                continue;
            }
            let (direction, lane) = if from < to { (1.0, 0.0) } else { (-1.0, 1.0) };
            let y = layout.label_y() + if apart == 1 { lane * 14.0 - 7.0 } else { 16.0 };
            let inset = direction * if apart == 1 { layout.column * 0.28 } else { 8.0 - lane * 12.0 };
            let (tail, tip) = (point(layout.x(from) + inset, y), point(layout.x(to) - inset, y));
            let depth =
                if apart == 1 { 0.0 } else { (30.0 + lane * 17.0) * apart as f32 / (pegs - 1) as f32 };
            let [leaving, arriving] = [0.12, 0.88].map(|share| tail.towards(tip, share) + point(0.0, depth));
            let mut path = Path(vec![Segment::Move(tail), Segment::Curve(leaving, arriving, tip)]);
            path.arrowhead(arriving, tip, 7.0);
            let link = editable.then_some(Link::Rule(from, to));
            if editable {
                let target = Shape::stroked(path.clone(), Ink::Highlight, 13.0).faded(0.0);
                shapes.push(target.linked(link.clone()));
            }
            let arrow = if allowed {
                Shape::stroked(path, Ink::Text, 1.8)
            } else {
                Shape::stroked(path, Ink::Muted, 1.2).dashed().faded(0.5)
            };
            shapes.push(arrow.linked(link));
        }
    }
}
