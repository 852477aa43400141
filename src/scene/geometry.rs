//! Points, sizes and paths, in pixels, with y downwards.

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
