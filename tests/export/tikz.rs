//! TikZ as text, and through pdflatex.

use crate::model;
use hanoi_tower::export::{figure, filmstrip, tikz};
use hanoi_tower::model::View;
use hanoi_tower::scene::Scene;
use hanoi_tower::scene::palette::Palette;
use hanoi_tower::view::{Input, Screen};
use std::process::Command;

const AWKWARD: &str = r"a_b,$&%,\x{}";

fn figure(view: View, zooms: usize, pairs: &[(&str, &str)]) -> Scene {
    let mut screen = Screen::new(model(pairs));
    (0..zooms).for_each(|_| _ = screen.handle(Input::ZoomGraph(2.0)));
    figure::scene(&screen, view).unwrap()
}

#[test]
fn labels_are_escaped() {
    let text = tikz::write(&figure(View::Towers, 0, &[("labels", AWKWARD)]), Palette::Colour);
    for label in [r"{a\_b}", r"{\$\&\%}", r"{$\backslash$x$\{$$\}$}"] {
        assert!(text.contains(label), "{label}");
    }
}

#[test]
#[ignore = "needs pdflatex; leaves target/tmp/figures.pdf to look at"]
fn pdflatex_fits_every_figure_on_a_page() {
    let strip = |pairs, last: u8| filmstrip::scene(&model(pairs), (0u8.into(), last.into())).unwrap();
    let scenes = [
        figure(View::Towers, 0, &[("step", "5"), ("labels", AWKWARD)]),
        figure(View::Towers, 0, &[("disks", "64"), ("step", "37%"), ("labels", "é<ß>|,\"#~^\",塔ą--")]),
        figure(View::Towers, 0, &[("disks", "1000"), ("step", "37%")]),
        figure(View::Towers, 0, &[("disks", "3"), ("rules", "cyclic"), ("step", "9")]),
        figure(View::Towers, 0, &[("puzzle", "bicolour"), ("step", "9")]),
        figure(View::Graph, 0, &[("disks", "3"), ("step", "5")]),
        figure(View::Graph, 0, &[("disks", "6"), ("rules", "adjacent"), ("step", "50%")]),
        figure(View::Graph, 0, &[("disks", "1000"), ("step", "37%")]),
        figure(View::Graph, 3, &[("disks", "5"), ("step", "11")]),
        figure(View::Graph, 20, &[("disks", "64"), ("step", "37%")]),
        figure(View::Graph, 0, &[("disks", "4"), ("pegs", "4"), ("step", "4")]),
        figure(View::Graph, 0, &[("disks", "2"), ("rules", "cyclic"), ("step", "4")]),
        figure(View::Recursion, 0, &[("step", "5"), ("labels", AWKWARD)]),
        figure(View::Recursion, 0, &[("disks", "1000"), ("step", "37%")]),
        figure(View::Recursion, 0, &[("disks", "8"), ("pegs", "4"), ("step", "12")]),
        strip(&[("disks", "3")], 7),
        strip(&[("disks", "5")], 31),
        strip(&[("disks", "4"), ("rules", "cyclic")], 31),
    ];
    let mut document = String::from("\\documentclass{article}\\usepackage{tikz}\\begin{document}\n");
    for scene in &scenes {
        for palette in [Palette::Colour, Palette::Print] {
            document += &format!("\\noindent\n{}\\newpage\n", tikz::write(scene, palette));
        }
    }
    let folder = env!("CARGO_TARGET_TMPDIR");
    std::fs::write(format!("{folder}/figures.tex"), document + "\\end{document}\n").unwrap();
    let arguments = ["-interaction=nonstopmode", "-halt-on-error", "figures.tex"];
    let run = Command::new("pdflatex").args(arguments).current_dir(folder).output().unwrap();
    let log = String::from_utf8_lossy(&run.stdout);
    assert!(run.status.success() && !log.contains("Overfull") && !log.contains("Warning"), "{log}");
}
