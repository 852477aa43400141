//! The recursion, bits and counting views say true things.

use crate::support::*;
use hanoi_tower::engine::{BigUint, Peg};
use hanoi_tower::model::{Action, Language, Stride};
use hanoi_tower::view::{Input, Screen, program};
use std::process::Command;

/// The marked line, and the innermost call.
fn marked(screen: &mut Screen) -> Vec<String> {
    find_all(&screen.render(), "aria-current", "true")
        .into_iter()
        .map(|element| text(element).trim().into())
        .collect()
}

#[test]
fn each_listing_prints_the_solution_where_its_compiler_is_at_hand() {
    let line = model("disks=4&from=B&to=A").playback.line;
    let mut expected = String::new();
    line.each_move(&BigUint::ZERO, line.length(), 0, &mut |_, single| {
        expected += &format!("{} {} -> {}\n", single.disk, single.from, single.to)
    });
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    for (language, file, tool, command) in [
        (Language::Python, "hanoi.py", "python3", "python3 hanoi.py"),
        (Language::C, "hanoi.c", "cc", "cc -Wall -Werror hanoi.c -o hanoi && ./hanoi"),
        (Language::Java, "Hanoi.java", "javac", "javac Hanoi.java && java Hanoi"),
    ] {
        if !Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success()) {
            eprintln!("No {tool}, so {file} was not run.");
            continue;
        }
        std::fs::write(folder.join(file), program(language, 4, (Peg::B, Peg::A))).unwrap();
        let output = Command::new("sh").args(["-c", command]).current_dir(folder).output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout),
            expected,
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}

#[test]
fn the_debugger_steps_into_over_and_out() {
    let mut screen = Screen::new(model("disks=2&code=python"));
    for (stride, step, line, call) in [
        (Stride::Into, 0, "hanoi(n - 1, src, via, dst)", "hanoi(1, A, B, C)"),
        (Stride::Into, 0, "if n == 0: return", "hanoi(0, A, C, B)"),
        (Stride::Into, 1, "print(n, src, \"->\", dst)", "hanoi(1, A, B, C)"),
        (Stride::Out, 2, "print(n, src, \"->\", dst)", "hanoi(2, A, C, B)"),
        (Stride::Over, 2, "hanoi(n - 1, via, dst, src)", "hanoi(2, A, C, B)"),
        (Stride::Over, 3, "print(n, src, \"->\", dst)", "hanoi(1, B, C, A)"),
    ] {
        screen.handle(Input::Do(Action::Stride(stride)));
        assert_eq!(
            (screen.model.playback.step().clone(), marked(&mut screen)),
            ((step as u32).into(), vec![line.into(), call.into()])
        );
    }
}

#[test]
fn in_every_recursion_stepping_into_makes_each_move_on_a_line_that_moves() {
    for settings in [
        "disks=3&code=java",
        "disks=3&rules=cyclic",
        "start=BAAC&goal=ABBA",
        "disks=6&pegs=5",
        "disks=4&puzzle=bicolour",
        "disks=3&puzzle=double",
    ] {
        let mut screen = Screen::new(model(settings));
        while screen.model.playback.step() < screen.model.playback.line.length() {
            let before = screen.model.playback.step().clone();
            screen.handle(Input::Do(Action::Stride(Stride::Into)));
            let line = marked(&mut screen).remove(0);
            let moves = line.contains("move the") || line.contains("println");
            assert_eq!(*screen.model.playback.step(), before + u32::from(moves), "{settings}: {line}");
        }
    }
}

#[test]
fn the_bits_view_finds_each_move_and_peg_from_the_step_alone() {
    for (settings, total) in [
        ("disks=4", 15),
        ("disks=5&from=C&to=B&numbering=0", 31),
        ("disks=3&rules=adjacent&from=C&numbering=largest-first", 26),
    ] {
        for step in 1..=total {
            let model = model(&format!("{settings}&views=bits&step={step}"));
            let single = model.playback.line.move_at(model.playback.step()).unwrap();
            let text = text(&Screen::new(model).render());
            assert!(text.contains(&format!("]{} → {}ctz", single.from, single.to)), "{text}");
            assert!(text.contains(&format!("so it is on {}.", single.to)), "{text}");
        }
    }
    assert!(shown("views=bits&step=8").contains("0111 → 0110 → 0100 → 0000 → 1000"));
    assert!(shown("views=bits&rules=cyclic").contains("This view applies to"));
}

#[test]
fn a_clicked_digit_goes_to_its_step() {
    for (settings, disk, gray, step) in
        [("step=10", 3, false, 14u32), ("step=10", 3, true, 13), ("rules=adjacent&step=4", 1, true, 3)]
    {
        let mut screen = Screen::new(model(settings));
        screen.handle(Input::FlipDigit { disk, gray });
        assert_eq!(*screen.model.playback.step(), step.into());
    }
}

#[test]
fn the_counting_view_has_the_known_figures() {
    for (settings, figures) in [
        (
            "disks=64",
            &["Left: 585 billion years, or 42.4 times the age of the universe", "Gone: 0 seconds"][..],
        ),
        ("disks=4&step=10", &["= 7 + 1 + 7 = 15", "= 81", "= 120", "Go to step 8", "Tower137153163"]),
        ("disks=8&pegs=4", &["k = 32·13 + 733 (best)", "= 65,536", "= 195,840"]),
        ("disks=3&rules=adjacent", &["= 8 + 1 + 8 + 1 + 8 = 26"]),
    ] {
        let text = shown(&format!("views=counting&{settings}"));
        figures.iter().for_each(|figure| assert!(text.contains(figure), "{figure} is not in {text}"));
    }
}

#[test]
fn each_length_says_what_it_is() {
    assert!(shown("disks=8&pegs=4").contains("33 moves, the fewest possible"));
    assert!(shown("disks=8&pegs=5").contains("23 moves, the best known"));
    assert!(shown("disks=8&pegs=4&split=7").contains("129 moves with the chosen split"));
    assert!(shown("disks=8&puzzle=bicolour").contains("not proven shortest"));
}
