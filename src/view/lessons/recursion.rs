//! The recursion view: the code, the call stack and the tree of calls, with a debugger's steps.

use super::listings::listing;
use crate::engine::{Call, Claim};
use crate::model::{Action, Choice, Controls, Name, Stride};
use crate::scene::{tree, words};
use crate::view::markup::{Element, Node, div, el};
use crate::view::parts::{action, button, note, options, scrolling, select};
use crate::view::screen::Kept;
use crate::view::{Field, Input, Picture, Screen};

/// A deep stack shows this many outermost calls, and the rest of its rows from the innermost.
const OUTERMOST: usize = 1;
const STACK_ROWS: usize = 6;
const DEEPEST_OFFERED: usize = 8;

pub fn view(screen: &mut Screen) -> Element {
    let tools = if screen.model.options.controls == Controls::None {
        Node::Empty
    } else {
        screen.kept(Kept::Debugger, tools)
    };
    let (model, line) = (&screen.model, &screen.model.playback.line);
    let Some(walker) = line.walker() else {
        return note(match line.claim() {
            Claim::Given => "These moves are not the recursion's. Watch the solution to see its calls.",
            _ => "This solution was found by search, so it has no calls to show.",
        });
    };
    let (stack, cursor) = tree::running(model, walker);
    let task = stack[stack.len() - 1].task;
    let (code, marked) = listing(
        model.puzzle(),
        model.options.language,
        task,
        &walker.parts(task),
        cursor[cursor.len() - 1].into(),
    );
    let mut lines = scrolling("code", "The code");
    for (index, text) in code.lines().enumerate() {
        let line = div("").text(text.to_string());
        lines.push(if index == marked { line.state("aria-current", true) } else { line });
    }
    let tree = screen
        .picture(Picture::Tree, tree::scene(model, walker, (&stack, &cursor), screen.size(Picture::Tree)));

    div("")
        .node(tools)
        .child(div("recursion").child(lines).child(call_stack(screen, &stack, &cursor)).child(tree))
}

fn call_stack(screen: &Screen, stack: &[Call], cursor: &[u8]) -> Element {
    let model = &screen.model;
    let skipped =
        if stack.len() > STACK_ROWS { OUTERMOST..stack.len() + OUTERMOST + 1 - STACK_ROWS } else { 0..0 };
    let mut calls = div("stack").attr("role", "group").attr("aria-label", "Call stack");
    for (depth, call) in stack.iter().enumerate() {
        if !skipped.contains(&depth) {
            let select = Input::Do(Action::SelectCall(Some(cursor[..depth].to_vec())));
            let row = button("", select).state("aria-current", depth + 1 == stack.len());
            let row = row.text(words::call(call.task, model.puzzle(), model.naming()));
            calls.push(if call.task.disks > 0 { screen.of_disk(row, call.task.largest()) } else { row });
        } else if depth == skipped.start {
            calls.push(note(format!("⋮ {} more", skipped.len())));
        }
    }
    calls
}

fn tools(screen: &mut Screen) -> Element {
    let (model, chosen) = (&screen.model, &screen.model.options);
    let labelled = |label: &'static str, name, current: &str, options| {
        el("label", "").text(label).child(select(label, Field::Setting(name), current, options))
    };
    let languages = model.puzzle().classic_ends().map(|_| {
        let languages =
            options(&[("pseudocode", "Pseudocode"), ("python", "Python"), ("c", "C"), ("java", "Java")]);
        labelled("Code", Name::Code, chosen.language.word(), languages)
    });
    let offered = model.puzzle().disks().saturating_sub(2).min(DEEPEST_OFFERED);
    let mut depths = options(&[("all", "every move")]);
    let levels = (1..=offered).chain(chosen.depth.filter(|&depth| depth > offered));
    depths.extend(levels.map(|depth| (depth.to_string(), words::count(depth, "level"))));
    div("actions")
        .maybe(languages)
        .child(action("Step into", Action::Stride(Stride::Into)))
        .child(action("Step over", Action::Stride(Stride::Over)))
        .child(action("Step out", Action::Stride(Stride::Out)))
        .child(labelled(
            "Depth",
            Name::Depth,
            &chosen.depth.map_or("all".into(), |depth| depth.to_string()),
            depths,
        ))
        .maybe(model.selected_call().map(|_| action("Unmark the call", Action::SelectCall(None))))
}
