//! A scene as a standalone SVG file.

use crate::scene::palette::Palette;
use crate::scene::{Ink, Point, Scene, Shape};
use crate::view::markup::el;
use crate::view::svg::{Medium, canvas, group, number};

pub fn write(scene: &Scene, palette: Palette) -> String {
    let medium = Medium::File(palette);
    let svg = canvas(scene.size)
        .attr("xmlns", "http://www.w3.org/2000/svg")
        .attr("width", number(scene.size.width))
        .attr("height", number(scene.size.height))
        .attr("role", "img")
        .attr("font-family", "system-ui, Helvetica, Arial, sans-serif")
        .attr("text-anchor", "middle")
        .attr("stroke-linecap", "round")
        .attr("stroke-linejoin", "round")
        .child(el("title", "").text(scene.description.clone()))
        .child(group(&[Shape::rect(Point::default(), scene.size, 0.0, Ink::Paper)], medium))
        .child(group(&scene.shapes, medium));
    let mut text = String::new();
    svg.write(&mut text);
    text + "\n"
}
