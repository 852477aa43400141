//! The pegs and disks, at rest, in flight or in a player's hand.

mod arrows;
mod layout;

pub use layout::Layout;

use super::{Anchor, Form, Ink, Path, Point, Scene, Shape, Size, point, words};
use crate::engine::{Disk, Move, Peg, PegSet, Position, Puzzle};
use crate::model::Flight;
use crate::notation::naming::Naming;
use crate::notation::number::Within;
use layout::{BASE, MOST_SEPARATE};

/// Thinner disks have no room for their numbers.
const THINNEST_NUMBERED: f32 = 9.5;
/// Faint enough that a disk jumping about at any rate stays under WCAG's threshold for a flash.
const RESTLESS_OPACITY: f32 = 0.14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrows {
    Hidden,
    Shown,
    Editable,
}

/// A disk that a user has picked up: over its peg, or dragged to `at`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub peg: Peg,
    pub size: u16,
    pub at: Option<Point>,
}

pub struct Towers<'a> {
    pub puzzle: &'a Puzzle,
    pub naming: &'a Naming,
    /// With a flight, the position before it.
    pub position: Position,
    pub flight: Option<Flight>,
    pub held: Option<Held>,
    /// Pegs to light up.
    pub targets: PegSet,
    /// A move to trace, such as a hint.
    pub traced: Option<Move>,
    /// Drawn faintly behind.
    pub ghost: Option<&'a Position>,
    pub arrows: Arrows,
    /// How many sizes the tallest block in flight can have.
    pub block: usize,
    /// Disks up to this size move too fast to follow.
    pub restless: u16,
}

impl<'a> Towers<'a> {
    /// The position at rest, with the arrows of any rules that need them.
    pub fn still(puzzle: &'a Puzzle, naming: &'a Naming, position: Position) -> Towers<'a> {
        let arrows = if puzzle.rules().is_classic() { Arrows::Hidden } else { Arrows::Shown };
        let (flight, held, traced, ghost) = (None, None, None, None);
        Towers {
            puzzle,
            naming,
            position,
            flight,
            held,
            targets: PegSet::default(),
            traced,
            ghost,
            arrows,
            block: 1,
            restless: 0,
        }
    }

    pub fn layout(&self, size: Size) -> Layout {
        Layout::new(self, size)
    }

    pub fn scene(&self, size: Size) -> Scene {
        let layout = self.layout(size);
        let stacks = self.position.stacks(layout.pegs);
        let mut shapes = self.furniture(&layout, size);
        let height = |peg: Peg| stacks[peg.index()].len();

        // What is off its peg: the peg, the layers, and the underside of the lowest.
        let mut lifted = None;
        let mut trace = Shape::stroked(Path::default(), Ink::None, 0.0);
        if let Some(Flight { hop, fraction, .. }) = &self.flight {
            let count = if hop.moves == 1u8.into() {
                1
            } else {
                usize::from(hop.largest - hop.smallest + 1) * self.position.colours()
            };
            let lowest = height(hop.from).saturating_sub(count);
            let seats = (layout.seat(hop.from, lowest), layout.seat(hop.to, height(hop.to)));
            lifted = Some((hop.from, lowest..height(hop.from), layout.along(seats, *fraction)));
            trace = Shape::stroked(layout.trace(seats), Ink::Disk(hop.largest), 2.0).dashed();
        } else if let Some(Held { peg, size, at }) = self.held {
            let layer = stacks[peg.index()].iter().rposition(|disk| disk.size == size).unwrap_or(0);
            lifted = Some((
                peg,
                layer..layer + 1,
                at.map_or(layout.over(peg), |at| at + point(0.0, layout.pitch / 2.0)),
            ));
        }
        if let Some(Move { from, to, .. }) = self.traced.filter(|_| self.flight.is_none()) {
            let seats = (layout.seat(from, height(from)), layout.seat(to, height(to)));
            let mut path = layout.trace(seats);
            path.arrowhead(seats.1 - point(0.0, 99.0), seats.1 - point(0.0, layout.pitch / 2.0), 9.0);
            trace = Shape::stroked(path, Ink::Accent, 2.5);
        }
        shapes.push(trace);

        let is_lifted =
            |peg, layer| lifted.as_ref().filter(|(from, layers, _)| *from == peg && layers.contains(&layer));
        let seat = |peg, layer: usize| match is_lifted(peg, layer) {
            Some((_, layers, at)) => *at - point(0.0, (layer - layers.start) as f32 * layout.pitch),
            None => layout.seat(peg, layer),
        };
        if layout.sizes <= MOST_SEPARATE {
            self.separate_disks(&layout, &stacks, &seat, &mut shapes);
        }
        for (peg, stack) in Peg::first(layout.pegs).zip(&stacks) {
            let resting =
                (0..stack.len()).rfind(|&layer| is_lifted(peg, layer).is_none()).map_or(0, |top| top + 1);
            for (layers, in_air) in [(0..resting, false), (resting..stack.len(), true)] {
                if layout.sizes > MOST_SEPARATE {
                    self.silhouette(
                        &layout,
                        &stack[layers.clone()],
                        seat(peg, layers.start),
                        in_air,
                        &mut shapes,
                    );
                }
                if layout.pitch < THINNEST_NUMBERED {
                    let top = layers.last().filter(|&top| stack[top].size > self.restless);
                    shapes.push(self.side_label(&layout, top.map(|top| (stack[top], seat(peg, top)))));
                }
            }
        }
        if self.arrows != Arrows::Hidden {
            arrows::draw(self.puzzle.rules(), &layout, self.arrows == Arrows::Editable, &mut shapes);
        }
        Scene { size, shapes, description: words::position(&self.position, layout.pegs, self.naming) }
    }

    /// The base, the pegs with their names and lights, and the ghost.
    fn furniture(&self, layout: &Layout, size: Size) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let (mut lights, mut pegs) = (Path::default(), Path::default());
        for peg in Peg::first(layout.pegs) {
            let x = layout.x(peg);
            if self.targets.contains(peg) {
                let size = Size::new(layout.column * 0.94 - 12.0, layout.floor - layout.peg_top);
                lights.rectangle(point(x - size.width / 2.0, layout.peg_top), size);
            }
            pegs.line(point(x, layout.peg_top + layout.peg_width() / 2.0), point(x, layout.floor + 2.0));
            let label = self.naming.peg(peg);
            let room = layout.column * if self.arrows == Arrows::Hidden { 1.5 } else { 0.7 };
            let font = (room / label.chars().count() as f32).within(6.0, 17.0);
            shapes.push(Shape::text(point(x, layout.label_y()), label, font, Ink::Text).bold());
        }
        shapes.push(Shape::new(Form::Path(lights), Ink::Highlight).outline(Ink::Highlight, 12.0));
        shapes.push(Shape::stroked(pegs, Ink::Peg, layout.peg_width()));
        shapes.push(Shape::rect(
            point(1.0, layout.floor),
            Size::new(size.width - 2.0, BASE),
            BASE / 2.0,
            Ink::Peg,
        ));

        let mut ghosts = [Path::default(), Path::default()];
        for (peg, stack) in
            Peg::first(layout.pegs).zip(self.ghost.map_or(Vec::new(), |ghost| ghost.stacks(layout.pegs)))
        {
            if layout.pitch < 5.0 {
                layout.outline(&stack, layout.seat(peg, 0), &mut ghosts[0]);
                continue;
            }
            for (layer, disk) in stack.iter().enumerate() {
                let size = Size::new(layout.width(disk.size) - 6.0, layout.pitch * 0.9 - 3.0);
                let corner =
                    layout.seat(peg, layer + 1) + point(-size.width / 2.0, layout.pitch * 0.05 + 1.5);
                ghosts[usize::from(disk.colour)].rectangle(corner, size);
            }
        }
        for (path, ink) in ghosts.into_iter().zip([Ink::Muted, Ink::Disk(1)]) {
            shapes.push(Shape::new(Form::Path(path), ink).outline(ink, 1.5).faded(0.2));
        }
        shapes
    }

    /// In order of size whatever the position, so that a move changes only one disk's shapes.
    fn separate_disks(
        &self,
        layout: &Layout,
        stacks: &[Vec<Disk>],
        seat: &dyn Fn(Peg, usize) -> Point,
        shapes: &mut Vec<Shape>,
    ) {
        let colours = self.position.colours();
        let mut seats = vec![Point::default(); layout.sizes * colours];
        for (peg, stack) in Peg::first(layout.pegs).zip(stacks) {
            for (layer, disk) in stack.iter().enumerate() {
                seats[usize::from(disk.size - 1) * colours + usize::from(disk.colour)] = seat(peg, layer);
            }
        }
        let gap = (layout.pitch * 0.1).min(2.0);
        for (index, seat) in seats.into_iter().enumerate().rev() {
            let (disk, light) = ((index / colours + 1) as u16, index % colours == 1);
            let size = Size::new(layout.width(disk), layout.pitch - gap);
            // In two colours, dark disks are round and light ones are square and edged.
            let ink = [disk, 4, 1][(colours - 1) * (1 + usize::from(light))];
            let radius = size.height * if light { 0.08 } else { 0.4 };
            let opacity = if disk <= self.restless { RESTLESS_OPACITY } else { 1.0 };
            let body = Shape::rect(
                seat - point(size.width / 2.0, layout.pitch - gap / 2.0),
                size,
                radius,
                Ink::Disk(ink),
            );
            let body = if light && layout.pitch > 6.0 { body.outline(Ink::Text, 1.2) } else { body };
            shapes.push(body.of_disk(disk).faded(opacity).named("disk"));
            if layout.pitch >= THINNEST_NUMBERED {
                let (centre, font) = (
                    seat - point(0.0, layout.pitch / 2.0),
                    (layout.pitch * 0.88).min(10.0 + layout.pitch * 0.2),
                );
                let number = Shape::text(centre, self.naming.disk(disk).to_string(), font, Ink::OnDisk(ink));
                shapes.push(number.bold().of_disk(disk).faded(opacity));
            }
        }
    }

    fn silhouette(
        &self,
        layout: &Layout,
        stack: &[Disk],
        seat: Point,
        in_air: bool,
        shapes: &mut Vec<Shape>,
    ) {
        let steady = stack.iter().take_while(|disk| disk.size > self.restless).count();
        for (layers, opacity) in [(0..steady, 1.0), (steady..stack.len(), RESTLESS_OPACITY)] {
            let mut path = Path::default();
            layout.outline(
                &stack[layers.clone()],
                seat - point(0.0, layers.start as f32 * layout.pitch),
                &mut path,
            );
            let ink = Ink::Disk(stack.first().filter(|_| in_air).map_or(4, |disk| disk.size));
            // The stroke keeps a lone disk, a fraction of a pixel thick, in sight.
            let stroke = if in_air {
                4.0
            } else if layers.len() as f32 * layout.pitch < 2.0 {
                1.5
            } else {
                0.0
            };
            shapes.push(
                Shape::new(Form::Path(path), ink)
                    .outline(if stroke > 0.0 { ink } else { Ink::None }, stroke)
                    .faded(opacity),
            );
        }
    }

    /// The number of a stack's top disk, beside it.
    fn side_label(&self, layout: &Layout, top: Option<(Disk, Point)>) -> Shape {
        let (text, at) = top.map_or_else(Default::default, |(disk, seat)| {
            let beside = (layout.width(disk.size) / 2.0 + 4.0).min(layout.column / 2.0 - 32.0).max(5.0);
            (self.naming.disk(disk.size).to_string(), seat + point(beside, -layout.pitch - 7.0))
        });
        Shape::text(at, text, 13.0, Ink::Text).bold().anchored(Anchor::Start).outline(Ink::Paper, 3.0)
    }
}
