//! Shapes as SVG elements, for the screen and for files.

use super::Input;
use super::markup::{Element, On, Text, el};
use crate::model::Action;
use crate::scene::palette::{Palette, disk_colour, is_dark};
use crate::scene::{Anchor, Form, Ink, Link, Point, Segment, Shape, Size, push_number};

/// Where the SVG is going.
#[derive(Clone, Copy)]
pub enum Medium {
    /// Colours are the stylesheet's. `lit` is the disk being pointed at, or 0.
    Screen {
        lit: u16,
    },
    File(Palette),
}

impl Medium {
    fn colour(self, ink: Ink, stroke: bool) -> Text {
        const DISKS: [&str; 6] =
            ["var(--d1)", "var(--d2)", "var(--d3)", "var(--d4)", "var(--d5)", "var(--d6)"];
        if let Medium::File(palette) = self {
            return palette.rgb(ink, stroke).map_or("none".into(), |rgb| format!("#{rgb:06x}").into());
        }
        Text::Borrowed(match ink {
            Ink::None => "none",
            Ink::Paper => "var(--paper)",
            Ink::Text => "var(--text)",
            Ink::Muted => "var(--muted)",
            Ink::Peg => "var(--peg)",
            Ink::Trail => "var(--trail)",
            Ink::Walked => "var(--walked)",
            Ink::Accent => "var(--accent)",
            Ink::Highlight => "var(--highlight)",
            Ink::Disk(size) => DISKS[disk_colour(size) - 1],
            Ink::OnDisk(size) if is_dark(size) => "var(--on-dark-disk)",
            Ink::OnDisk(_) => "var(--on-disk)",
        })
    }
}

pub fn number(value: f32) -> String {
    let mut text = String::new();
    push_number(&mut text, value);
    text
}

pub fn canvas(size: Size) -> Element {
    el("svg", "").attr("viewBox", format!("0 0 {} {}", number(size.width), number(size.height)))
}

pub fn group(shapes: &[Shape], medium: Medium) -> Element {
    let mut group = el("g", "");
    shapes.iter().for_each(|shape| group.push(element(shape, medium)));
    group
}

#[inline]
fn push_point(data: &mut String, command: char, at: Point) {
    data.push(command);
    push_number(data, at.x);
    data.push(' ');
    push_number(data, at.y);
}

fn path_data(segments: &[Segment]) -> String {
    let mut data = String::with_capacity(segments.len() * 12);
    for segment in segments {
        match *segment {
            Segment::Move(to) => push_point(&mut data, 'M', to),
            Segment::Line(to) => push_point(&mut data, 'L', to),
            Segment::Curve(first, second, to) => {
                [('C', first), (' ', second), (' ', to)]
                    .into_iter()
                    .for_each(|(command, at)| push_point(&mut data, command, at));
            }
            Segment::Close => data.push('Z'),
        }
    }
    data
}

fn element(shape: &Shape, medium: Medium) -> Element {
    let (mut fill, mut stroke, mut width) = (shape.fill, shape.stroke, shape.width);
    let measured = |name, measures: &[(&'static str, f32)]| {
        measures.iter().fold(el(name, ""), |element, &(name, value)| element.attr(name, number(value)))
    };
    let mut element = match &shape.form {
        Form::Rect { corner, size, radius } => measured(
            "rect",
            &[
                ("x", corner.x),
                ("y", corner.y),
                ("width", size.width),
                ("height", size.height),
                ("rx", *radius),
            ],
        ),
        Form::Circle { centre, radius } => {
            measured("circle", &[("cx", centre.x), ("cy", centre.y), ("r", *radius)])
        }
        Form::Path(path) => el("path", "").attr("d", path_data(&path.0)),
        Form::Dots { centres, radius } => {
            // A line of no length with round caps is a dot, in a fifth of the text that two arcs take.
            (fill, stroke, width) = (Ink::None, fill, 2.0 * radius);
            let mut data = String::new();
            for &centre in centres {
                push_point(&mut data, 'M', centre);
                data.push_str("h0");
            }
            el("path", "").attr("d", data)
        }
        Form::Text { at, text, size, anchor, bold } => {
            let element =
                measured("text", &[("x", at.x), ("y", at.y), ("font-size", *size)]).text(text.clone());
            let element = if stroke == Ink::None { element } else { element.attr("paint-order", "stroke") };
            let element = if *bold { element.attr("font-weight", "700") } else { element };
            match anchor {
                Anchor::Start => element.attr("text-anchor", "start"),
                Anchor::Middle => element,
                Anchor::End => element.attr("text-anchor", "end"),
            }
        }
    };
    element = element.attr("fill", medium.colour(fill, false));
    if stroke != Ink::None {
        element = element.attr("stroke", medium.colour(stroke, true)).attr("stroke-width", number(width));
    }
    if shape.dashed {
        element = element.attr("stroke-dasharray", "2 6");
    }
    if shape.opacity < 1.0 {
        element = element.attr("opacity", format!("0.{:02}", (shape.opacity * 100.0) as u32));
    }
    let Medium::Screen { lit } = medium else { return element };
    if shape.disk > 0 {
        element = element.attr("data-size", shape.disk.to_string()).flag("data-lit", shape.disk == lit);
    }
    if let Some(part) = shape.part {
        element = element.attr("part", part);
    }
    match shape.link.clone() {
        Some(Link::Call(path)) => {
            element.attr("class", "link").on(On::Click(Input::Do(Action::SelectCall(Some(path)))))
        }
        Some(Link::Rule(from, to)) => {
            element.attr("class", "link").on(On::Click(Input::ToggleRule(from, to)))
        }
        None => element,
    }
}
