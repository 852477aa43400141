//! The few shapes that every picture is made of, in pixels, with y downwards.

use crate::engine::{CallPath, Peg};
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[inline(always)]
pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Point;

    #[inline(always)]
    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    #[inline(always)]
    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    #[inline(always)]
    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

impl Size {
    pub const fn new(width: f32, height: f32) -> Size {
        Size { width, height }
    }

    pub fn centre(self) -> Point {
        point(self.width / 2.0, self.height / 2.0)
    }

    /// Whether `at` is inside, or outside by less than `margin`.
    #[inline(always)]
    pub fn holds(self, at: Point, margin: f32) -> bool {
        at.x > -margin && at.y > -margin && at.x < self.width + margin && at.y < self.height + margin
    }
}

/// A colour by its job. The stylesheet and [`super::palette`] give the values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    None,
    Paper,
    Text,
    Muted,
    Peg,
    /// The solution's path on the graph.
    Trail,
    /// The part of that path already walked.
    Walked,
    Accent,
    Highlight,
    /// The colour of the disk of this size.
    Disk(u16),
    /// Text on the disk of this size.
    OnDisk(u16),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points and the end.
    Curve(Point, Point, Point),
    Close,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    #[inline(always)]
    pub fn line(&mut self, from: Point, to: Point) {
        self.0.push(Segment::Move(from));
        self.0.push(Segment::Line(to));
    }

    pub fn polyline(&mut self, points: &[Point]) {
        for (index, &at) in points.iter().enumerate() {
            self.0.push(if index == 0 { Segment::Move(at) } else { Segment::Line(at) });
        }
    }

    pub fn polygon(&mut self, corners: &[Point]) {
        self.polyline(corners);
        self.0.push(Segment::Close);
    }

    pub fn rectangle(&mut self, corner: Point, Size { width, height }: Size) {
        self.polygon(&[
            corner,
            corner + point(width, 0.0),
            corner + point(width, height),
            corner + point(0.0, height),
        ]);
    }

    /// An open arrowhead at `tip`, for a line that comes from `behind`.
    pub fn arrowhead(&mut self, behind: Point, tip: Point, length: f32) {
        let back = (behind - tip) * (length / (behind - tip).length().max(0.01));
        let side = point(-back.y, back.x) * 0.6;
        self.polyline(&[tip + back + side, tip, tip + back - side]);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Rect {
        corner: Point,
        size: Size,
        radius: f32,
    },
    Circle {
        centre: Point,
        radius: f32,
    },
    /// Many filled circles as one shape.
    Dots {
        centres: Vec<Point>,
        radius: f32,
    },
    Path(Path),
    /// `at` is on the baseline.
    Text {
        at: Point,
        text: String,
        size: f32,
        anchor: Anchor,
        bold: bool,
    },
}

/// What a click on a shape stands for.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Call(CallPath),
    Rule(Peg, Peg),
}

/// Strokes have round caps and joins. On text, the stroke is a halo behind the letters.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub fill: Ink,
    pub stroke: Ink,
    pub width: f32,
    pub dashed: bool,
    pub opacity: f32,
    /// The size of the disk that the shape stands for, or 0.
    pub disk: u16,
    /// The shape's name among the element's parts.
    pub part: Option<&'static str>,
    pub link: Option<Link>,
}

impl Shape {
    pub fn new(form: Form, fill: Ink) -> Shape {
        Shape {
            form,
            fill,
            stroke: Ink::None,
            width: 0.0,
            dashed: false,
            opacity: 1.0,
            disk: 0,
            part: None,
            link: None,
        }
    }

    pub fn rect(corner: Point, size: Size, radius: f32, fill: Ink) -> Shape {
        Shape::new(Form::Rect { corner, size, radius }, fill)
    }

    pub fn circle(centre: Point, radius: f32, fill: Ink) -> Shape {
        Shape::new(Form::Circle { centre, radius }, fill)
    }

    pub fn stroked(path: Path, ink: Ink, width: f32) -> Shape {
        Shape::new(Form::Path(path), Ink::None).outline(ink, width)
    }

    pub fn line(from: Point, to: Point, ink: Ink, width: f32) -> Shape {
        Shape::stroked(Path(vec![Segment::Move(from), Segment::Line(to)]), ink, width)
    }

    /// Text whose capitals are centred on `centre`.
    pub fn text(centre: Point, text: String, size: f32, fill: Ink) -> Shape {
        Shape::new(
            Form::Text {
                at: centre + point(0.0, size * 0.35),
                text,
                size,
                anchor: Anchor::Middle,
                bold: false,
            },
            fill,
        )
    }

    pub fn bold(mut self) -> Shape {
        if let Form::Text { bold, .. } = &mut self.form {
            *bold = true;
        }
        self
    }

    pub fn anchored(mut self, side: Anchor) -> Shape {
        if let Form::Text { anchor, .. } = &mut self.form {
            *anchor = side;
        }
        self
    }

    pub fn outline(mut self, stroke: Ink, width: f32) -> Shape {
        (self.stroke, self.width) = (stroke, width);
        self
    }

    pub fn dashed(mut self) -> Shape {
        self.dashed = true;
        self
    }

    pub fn faded(mut self, opacity: f32) -> Shape {
        self.opacity = opacity;
        self
    }

    pub fn of_disk(mut self, disk: u16) -> Shape {
        self.disk = disk;
        self
    }
}

/// A whole picture, back to front, with the words that stand for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub size: Size,
    pub shapes: Vec<Shape>,
    pub description: String,
}

/// Writes a coordinate to a tenth of a pixel. The standard float formatter is many times slower and larger.
#[inline]
pub fn push_number(text: &mut String, number: f32) {
    let tenths = (number.abs() * 10.0 + 0.5) as u32;
    if number < 0.0 && tenths > 0 {
        text.push('-');
    }
    let mut place = 10;
    while tenths / place >= 10 {
        place *= 10;
    }
    while place > 1 {
        text.push(char::from(b'0' + (tenths / place % 10) as u8));
        place /= 10;
    }
    if !tenths.is_multiple_of(10) {
        text.push('.');
        text.push(char::from(b'0' + (tenths % 10) as u8));
    }
}
