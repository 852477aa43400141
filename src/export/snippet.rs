//! The HTML that puts a puzzle into course notes.

use super::svg;
use crate::model::{Settings, View};
use crate::scene::Scene;
use crate::scene::palette::Palette;
use crate::view::markup::el;

/// A frame cannot grow with its content, so a lesson beneath a picture gets a taller one.
pub fn iframe(address: String, views: &[View]) -> String {
    let pictures = views.iter().filter(|view| view.is_picture()).count();
    let height = if pictures > 0 && views.len() > pictures { "750" } else { "450" };
    let mut html = String::new();
    let frame = el("iframe", "").attr("src", address).attr("width", "700").attr("height", height);
    frame.attr("title", "Tower of Hanoi").write(&mut html);
    html
}

/// The script and the element, which shows `still` until it starts and wherever it cannot.
///
/// Markdown keeps the element whole because it is in a `div` and has no blank line.
pub fn element(script: String, settings: &Settings, still: &Scene) -> String {
    let mut tower = el("hanoi-tower", "");
    for (name, value) in settings.given() {
        tower = tower.attr(name.text(), String::from(value));
    }
    let (mut html, mut tags) = (String::new(), String::new());
    el("script", "").attr("src", script).write(&mut html);
    html += "\n<div>\n";
    tower.write(&mut tags);
    push_inert(tags.strip_suffix("</hanoi-tower>").unwrap_or(&tags), &mut html);
    html += "\n<svg style=\"max-width:100%;height:auto\"";
    let picture = svg::write(still, Palette::Colour);
    push_inert(picture.strip_prefix("<svg").unwrap_or(&picture).trim_end(), &mut html);
    html + "\n</hanoi-tower>\n</div>"
}

/// Pandoc, MathJax and template engines read their own marks even inside HTML, and labels may hold any.
fn push_inert(markup: &str, html: &mut String) {
    for c in markup.chars() {
        if matches!(c, '*' | '_' | '`' | '$' | '\\' | '{' | '[' | '@' | '~' | '^' | '\n' | '\r') {
            *html += &format!("&#{};", u32::from(c));
        } else {
            html.push(c);
        }
    }
}
