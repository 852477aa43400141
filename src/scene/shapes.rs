//! The few shapes that every picture is made of.

use super::{Path, Point, Segment, Size, point};
use crate::engine::{CallPath, Peg};
use std::ops::{Deref, DerefMut};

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

/// Boxed, so that a chain of calls passes one pointer along and compiles to little.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape(Box<Drawing>);

impl Deref for Shape {
    type Target = Drawing;

    fn deref(&self) -> &Drawing {
        &self.0
    }
}

impl DerefMut for Shape {
    fn deref_mut(&mut self) -> &mut Drawing {
        &mut self.0
    }
}

/// Strokes have round caps and joins. On text, the stroke is a halo behind the letters.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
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
    #[inline(never)]
    pub fn new(form: Form, fill: Ink) -> Shape {
        Shape(Box::new(Drawing {
            form,
            fill,
            stroke: Ink::None,
            width: 0.0,
            dashed: false,
            opacity: 1.0,
            disk: 0,
            part: None,
            link: None,
        }))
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

    pub fn named(mut self, part: &'static str) -> Shape {
        self.part = Some(part);
        self
    }

    pub fn linked(mut self, link: Option<Link>) -> Shape {
        self.link = link;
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
