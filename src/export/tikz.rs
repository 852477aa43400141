//! A scene as a TikZ picture that pdflatex compiles with no package but `tikz`.

use crate::notation::number::Within;
use crate::scene::palette::Palette;
use crate::scene::{Anchor, Form, Ink, Point, Scene, Segment, Shape, point};
use crate::view::svg::number;

/// Points to a pixel: 600 pixels then fit the text width of `article`.
const SCALE: f32 = 0.55;
/// TeX overflows past 16,383 pt, and a zoomed graph reaches much further beyond its frame.
const FARTHEST: f32 = 8000.0;

pub fn write(scene: &Scene, palette: Palette) -> String {
    let mut out = format!(
        "% Needs \\usepackage{{tikz}}.\n\\begin{{tikzpicture}}[x=0.55pt, y=-0.55pt, line cap=round, line join=round]\n\\clip (0,0) rectangle {};\n",
        at(point(scene.size.width, scene.size.height))
    );
    scene.shapes.iter().for_each(|shape| draw(shape, palette, &mut out));
    out + "\\end{tikzpicture}\n"
}

fn at(point: Point) -> String {
    let [x, y] = [point.x, point.y].map(|coordinate| number(coordinate.within(-FARTHEST, FARTHEST)));
    format!("({x},{y})")
}

fn draw(shape: &Shape, palette: Palette, out: &mut String) {
    let colour = |key: &str, ink: Ink, stroke| {
        let rgb = palette.rgb(ink, stroke).map(u32::to_be_bytes);
        rgb.map_or(String::new(), |[_, red, green, blue]| {
            format!("{key}={{rgb,255:red,{red};green,{green};blue,{blue}}}, ")
        })
    };
    let opacity = format!("opacity={}/100", (shape.opacity * 100.0) as u32);
    let mut style = colour("fill", shape.fill, false) + &colour("draw", shape.stroke, true);
    style += &format!("line width={}pt, ", number((shape.width * SCALE).max(0.2)));
    if shape.dashed {
        style += "dash pattern=on 1pt off 3pt, ";
    }
    let mut outline = String::new();
    match &shape.form {
        Form::Rect { corner, size, radius } => {
            style += &format!("rounded corners={}pt, ", number(radius.min(size.width / 2.0) * SCALE));
            outline = format!("{} rectangle {}", at(*corner), at(*corner + point(size.width, size.height)));
        }
        Form::Circle { centre, radius } => {
            outline = format!("{} circle[radius={}]", at(*centre), number(*radius))
        }
        Form::Dots { centres, radius } => {
            style = colour("draw", shape.fill, false)
                + &format!("line width={}pt, ", number(2.0 * radius * SCALE));
            centres.iter().for_each(|&centre| outline += &format!("\n  {} -- +(0,0)", at(centre)));
        }
        Form::Path(path) => {
            for segment in &path.0 {
                outline += &match *segment {
                    Segment::Move(to) => format!("\n  {}", at(to)),
                    Segment::Line(to) => format!(" -- {}", at(to)),
                    Segment::Curve(first, second, to) => {
                        format!(" .. controls {} and {} .. {}", at(first), at(second), at(to))
                    }
                    Segment::Close => " -- cycle".into(),
                };
            }
        }
        Form::Text { at: baseline, text, size, anchor, bold } => {
            let anchor = ["base west", "base", "base east"]
                [[Anchor::Start, Anchor::Middle].iter().position(|side| side == anchor).unwrap_or(2)];
            let (ink, weight) = (colour("text", shape.fill, false), if *bold { "\\bfseries" } else { "" });
            // TikZ cannot outline letters, so a halo becomes a patch behind them.
            let halo = colour("fill", shape.stroke, true);
            // Scaling one size avoids asking for font sizes that Computer Modern lacks.
            let font = format!(
                "scale={}/100, font=\\fontsize{{10}}{{10}}\\sffamily{weight}",
                (size * SCALE * 10.0) as u32
            );
            if !text.is_empty() {
                *out += &format!(
                    "\\node[{ink}{halo}anchor={anchor}, inner sep=0.5pt, {font}, {opacity}] at {} {{{}}};\n",
                    at(*baseline),
                    escaped(text)
                );
            }
            return;
        }
    }
    // Long paths are slow to parse and can exhaust TeX's memory, so strokes go in batches.
    let mut rest = outline.trim();
    while !rest.is_empty() {
        let (batch, later) =
            rest.split_at(rest.match_indices('\n').nth(200).map_or(rest.len(), |(at, _)| at));
        *out += &format!("\\path[{style}{opacity}] {batch};\n");
        rest = later.trim();
    }
}

/// Text that TeX prints as it is. What pdflatex has no glyph for becomes its code point.
fn escaped(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        let superscript = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == c);
        match (c, superscript) {
            (_, Some(digit)) => out += &format!("\\textsuperscript{{{digit}}}"),
            ('#' | '$' | '%' | '&' | '_', _) => out.extend(['\\', c]),
            // As text, these three draw a warning from the sans-serif font.
            ('{' | '}', _) => out.extend(['$', '\\', c, '$']),
            ('\\', _) => out += "$\\backslash$",
            ('^', _) => out += "\\textasciicircum{}",
            ('~', _) => out += "\\textasciitilde{}",
            ('<' | '>' | '|', _) => out.extend(['$', c, '$']),
            ('…', _) => out += "\\dots{}",
            ('∗', _) => out += "$\\ast$",
            ('×', _) => out += "$\\times$",
            ('≈', _) => out += "$\\approx$",
            // Braces stop ligatures such as `--` and `?\``.
            ('-' | '`' | '\'' | '"', _) => out.extend(['{', c, '}']),
            (' '..='~' | 'À'..='Ï' | 'Ñ'..='Ý' | 'ß'..='ï' | 'ñ'..='ý', _) => out.push(c),
            _ => out += &format!("[U+{:04x}]", u32::from(c)),
        }
    }
    out
}
