//! The heading: the modes, the puzzle as one sentence, and the rarer settings behind it.

use super::markup::{Element, Node, div, el};
use super::parts::{button, edit, enabled, icon, icon_button, options, select, span};
use super::{End, Field, Input, Panel, Screen};
use crate::engine::{MAX_DISKS, MAX_PEGS, Peg, Position, PuzzleKind};
use crate::model::assignment::RuleChoice;
use crate::model::{Action, Answers, Choice, Controls, Host, Mode, Name};
use crate::notation::moves::write_pairs;
use crate::notation::number::readable;
use crate::scene::words;

pub(super) fn heading(screen: &mut Screen) -> Element {
    let options = &screen.model.options;
    let editable = options.controls == Controls::Full;
    let whole_page = screen.model.host == Host::Page && !options.embed;
    let bar = (whole_page || editable).then(|| {
        let title = whole_page.then(|| el("h1", "").text("Tower of Hanoi"));
        div("bar")
            .maybe(title)
            .maybe(editable.then(|| modes(screen)))
            .maybe(whole_page.then(|| div("menu").node(Node::Slot)))
    });
    let sentence = match editable {
        true => Some(editable_sentence(screen)),
        false => screen.model.is_ready().then(|| {
            div("sentence")
                .text(words::task(screen.model.puzzle(), screen.model.naming()))
                .child(outcome(screen))
        }),
    };
    let settings = (editable && screen.panel == Some(Panel::Settings)).then(|| settings(screen));
    div("heading").maybe(bar).maybe(sentence).maybe(settings)
}

fn modes(screen: &Screen) -> Element {
    let mut modes = div("modes").attr("role", "group").attr("aria-label", "Mode");
    for (mode, label) in [(Mode::Watch, "Watch"), (Mode::Play, "Play"), (Mode::Check, "Check")] {
        if mode != Mode::Watch || screen.model.options.answers == Answers::Show {
            let current = mode == screen.model.options.mode;
            modes.push(
                button("", Input::Do(Action::SwitchMode(mode))).state("aria-pressed", current).text(label),
            );
        }
    }
    modes
}

fn editable_sentence(screen: &Screen) -> Element {
    let (model, puzzle) = (&screen.model, screen.model.set_puzzle());
    let (disks, kind) = (puzzle.disks(), puzzle.kind());
    let stepper = |label, icon, disks: usize| {
        enabled(
            icon_button("stepper", label, icon, edit(Name::Disks, disks.min(MAX_DISKS).to_string())),
            disks <= MAX_DISKS && disks != puzzle.disks(),
        )
    };
    let count = screen
        .field("Number of disks", Field::Setting(Name::Disks), readable(&disks.into()))
        .attr("inputmode", "numeric");
    let count = el("span", "count")
        .child(stepper("One disk fewer", icon::MINUS, disks.saturating_sub(1)))
        .child(count);
    let kinds = [
        ("tower", if disks == 1 { "disk" } else { "disks" }),
        ("double", "pairs in one tower"),
        ("bicolour", "striped pairs"),
        ("two-stack", "pairs in two towers"),
    ];
    let verb = ["Move ", "Move ", "Sort ", "Exchange "][kind as usize];
    let mut sentence = div("sentence")
        .text(verb)
        .child(count.child(stepper("One disk more", icon::PLUS, disks + 1)))
        .text(" ");
    sentence.push(word("Kind of puzzle", Name::Puzzle, kind.word(), options(&kinds)));
    if puzzle.has_free_ends() {
        let (from, to) = model.options.assignment.ends();
        sentence = sentence.text(" from ").child(end(screen, End::Start, puzzle.start(), from));
        sentence = sentence.text(" to ").child(end(screen, End::Goal, puzzle.goal(), to));
    }
    if kind == PuzzleKind::Tower {
        let pegs = (3..=MAX_PEGS).map(|pegs| (pegs.to_string(), pegs.to_string())).collect();
        let listed = write_pairs(&mut puzzle.rules().moves().into_iter());
        let current = match model.options.assignment.rules {
            RuleChoice::Listed(_) => &listed,
            _ => words::rules_name(puzzle.rules()),
        };
        let rules = options(&[
            ("classic", "classic"),
            ("cyclic", "cyclic"),
            ("adjacent", "adjacent"),
            (&listed, "custom"),
        ]);
        sentence =
            sentence.text(" on ").child(word("Number of pegs", Name::Pegs, &puzzle.pegs().to_string(), pegs));
        sentence =
            sentence.text(" pegs, by the ").child(word("Rules", Name::Rules, current, rules)).text(" rules");
    }
    let more = button("quiet", Input::Toggle(Panel::Settings))
        .state("aria-expanded", screen.panel == Some(Panel::Settings));
    sentence.child(outcome(screen)).text(" ").child(more.text("More"))
}

/// A menu as wide as its current word: the word is drawn, and the real menu lies unseen over it.
fn word(label: &'static str, name: Name, current: &str, options: Vec<(String, String)>) -> Element {
    let shown =
        options.iter().find(|(value, _)| value == current).map_or(String::new(), |(_, label)| label.clone());
    el("span", "word").child(span("", shown).state("aria-hidden", true)).child(select(
        label,
        Field::Setting(name),
        current,
        options,
    ))
}

/// A menu of pegs for a tower, and for any other position a button that opens its editor.
fn end(screen: &Screen, end: End, position: &Position, default: Peg) -> Element {
    let (label, name) = if end == End::Start { ("Start peg", Name::From) } else { ("Goal peg", Name::To) };
    match position.tower_peg().or((position.sizes() == 0).then_some(default)) {
        Some(peg) => {
            let pegs = Peg::first(screen.model.set_puzzle().pegs())
                .map(|peg| (peg.to_string(), screen.model.set_naming().peg(peg)));
            word(label, name, &peg.to_string(), pegs.collect())
        }
        None => button("word", Input::EditEnd(Some(end))).text(words::letters(position, 12)),
    }
}

/// The end of the sentence: how long the solution is, and what that length is worth.
fn outcome(screen: &Screen) -> Element {
    let model = &screen.model;
    let Some(solution) = model.solution().filter(|_| model.replay().is_none()) else { return span("", ".") };
    let length = span("outcome", format!(" {}.", words::length(solution)));
    let routes = solution.has_two_routes().then(|| {
        let second = model.options.method.second_route;
        let text = format!(
            " Two solutions are that short; in this one the largest disk out of place moves {}. ",
            if second { "twice" } else { "once" }
        );
        let other = button("quiet", edit(Name::Route, if second { "1" } else { "2" })).text("Show the other");
        span("outcome", text).maybe((model.options.controls != Controls::None).then_some(other))
    });
    span("", ":").child(length).maybe(routes)
}

fn settings(screen: &Screen) -> Element {
    let (model, puzzle) = (&screen.model, screen.model.set_puzzle());
    let labelled = |label: &'static str, control| el("label", "").text(label).child(control);
    let typed = |label, name, example: &'static str| {
        let field = screen.field(label, Field::Setting(name), model.given(name).unwrap_or("").into());
        labelled(label, field.attr("placeholder", example))
    };
    let chosen = |label, name, current, choices: &[(&str, &str)]| {
        labelled(label, select(label, Field::Setting(name), current, options(choices)))
    };
    let one_colour = puzzle.kind() == PuzzleKind::Tower;
    let numbering = model.options.numbering.unwrap_or_default().word();
    div("card settings")
        .maybe(
            one_colour
                .then(|| button("plain", Input::EditEnd(Some(End::Start))).text("Edit the start and goal")),
        )
        .maybe(one_colour.then(|| typed("Allowed moves", Name::Rules, "AB,BC,CA")))
        .maybe(puzzle.frame_stewart_ends().map(|_| typed("Split", Name::Split, "best")))
        .child(typed("Peg names", Name::Labels, "left,middle,right"))
        .maybe((model.options.mode != Mode::Play).then(|| typed("Range of steps", Name::Range, "0..end")))
        .child(typed("Moves a second", Name::Speed, "1.5"))
        .child(chosen(
            "Disk numbers",
            Name::Numbering,
            numbering,
            &[("1", "from 1"), ("0", "from 0"), ("largest-first", "largest first")],
        ))
        .child(chosen(
            "Answers",
            Name::Answers,
            model.options.answers.word(),
            &[("show", "shown"), ("hide", "hidden")],
        ))
        .child(chosen(
            "Theme",
            Name::Theme,
            model.options.theme.word(),
            &[("auto", "automatic"), ("light", "light"), ("dark", "dark")],
        ))
}
