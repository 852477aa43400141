//! The bits view: each move and each disk's peg, read straight from the digits of the step.

use super::digits::{Counter, spelled, strip};
use crate::engine::{BigUint, Move, Part, Peg, bits};
use crate::model::Model;
use crate::notation::joined;
use crate::notation::naming::Numbering;
use crate::notation::number::{counted, readable, shortened};
use crate::scene::words;
use crate::view::markup::{Element, div, el};
use crate::view::parts::{button, headed, note, paragraph, row, scrolling, section, span, table};
use crate::view::{Field, Input, Screen};

const TABLE_DIGITS: usize = 6;
const MOST_FALSE_VALUES: usize = 3;

pub fn view(screen: &mut Screen) -> Element {
    let Some(counter) = Counter::of(&screen.model) else {
        return note(
            "This view applies to the solution for one tower on 3 pegs: by the classic rules, or end to end by the adjacent ones.",
        );
    };
    let (strip, model) = (strip(screen, counter), &screen.model);
    let last = model.playback.last_move();
    let moved = last.map_or(0, |single| single.disk);
    let legend = note(
        "Dashed: the trailing zeros. Ringed: the one Gray digit that this move changed. Click a digit to change it.",
    );
    let sections = div("columns three")
        .child(iteration(model, counter, last))
        .child(peg_from_digits(screen, counter, screen.explained_disk()))
        .child(smallest_disk(model, counter, last))
        .child(nearby_steps(model, counter))
        .child(reflection(model, counter))
        .child(false_values(model, counter, moved));
    div("").child(strip).child(legend).child(sections)
}

/// In the user's numbering: disk k from the trailing zeros, and from k its size and its size less one.
fn formulas(model: &Model) -> [&'static str; 3] {
    match model.naming().numbering {
        Numbering::FromOne => ["ctz(m) + 1", "k", "(k − 1)"],
        Numbering::FromZero => ["ctz(m)", "(k + 1)", "k"],
        Numbering::LargestFirst => ["n − ctz(m)", "(n − k + 1)", "(n − k)"],
    }
}

fn round(model: &Model, cycle: &[Peg]) -> String {
    let mut text = String::new();
    for &peg in cycle {
        text = text + &model.naming().peg(peg) + " → ";
    }
    text + &model.naming().peg(cycle[0])
}

/// The loop with this step's numbers, and the recursive call that makes the same move.
fn iteration(model: &Model, counter: Counter, last: Option<Move>) -> Element {
    let (step, naming, [disk_formula, size, smaller]) =
        (model.playback.step(), model.naming(), formulas(model));
    let (before_formula, period) = match counter.base {
        2 => (format!("m >> {size}"), 3),
        _ => (format!("m/3^{smaller} − ⌊m/3^{size}⌋ − 1"), 4),
    };
    let values = last.map(|single| {
        let before = counter.times_moved(step, single.disk) - 1u32;
        let (cycle, turn) = (counter.cycle(single.disk), bits::remainder(&before, period));
        let [from, to] = [turn, (turn + 1) % period].map(|turn| naming.peg(cycle[turn]));
        [
            shortened(step, 9),
            naming.disk(single.disk).to_string(),
            shortened(&before, 9),
            round(model, &cycle),
            format!("{from} → {to}"),
        ]
    });
    let lines = [
        format!("for m = 1 to {}^n − 1:", counter.base),
        format!("  k = {disk_formula}"),
        format!("  j = {before_formula}"),
        "  c = disk k's cycle".into(),
        format!("  move c[j % {period}] → c[(j+1) % {period}]"),
    ];
    let mut code = scrolling("code worked", "The loop");
    for (line, value) in lines.into_iter().zip(values.unwrap_or_default()) {
        code.push(div("").child(span("", line)).child(el("b", "").text(value)));
    }
    let agreement = last.and(model.playback.line.walker()).and_then(|walker| {
        let path = walker.path_after(&(step - 1u32));
        let (Part::Move(single), call) = (walker.part_at(&path)?, walker.stack(&path).0.pop()?) else {
            return None;
        };
        let call = words::call(call.task, model.puzzle(), naming);
        Some(format!(
            "The recursion agrees, in {call}: {}.",
            words::moved(single, naming, "goes").replacen('D', "d", 1)
        ))
    });
    let terms = format!(
        "ctz counts trailing zeros{}; j counts the disk's earlier moves.",
        if counter.base == 3 { " in base 3" } else { "" }
    );
    section("A loop makes the same moves")
        .child(code)
        .child(note(terms))
        .child(paragraph(agreement.unwrap_or("Take a step to see its numbers.".into())))
}

fn peg_from_digits(screen: &Screen, counter: Counter, disk: u16) -> Element {
    let (model, [_, size, smaller]) = (&screen.model, formulas(&screen.model));
    let (times, cycle) = (counter.times_moved(model.playback.step(), disk), counter.cycle(disk));
    let turn = bits::remainder(&times, cycle.len());
    let formula = match counter.base {
        2 => format!("(m + 2^{smaller}) >> {size}"),
        _ => format!("⌊m/3^{smaller}⌋ − ⌊m/3^{size}⌋"),
    };
    let field = screen
        .field("Disk to explain", Field::Disk, model.naming().disk(disk).to_string())
        .attr("inputmode", "numeric");
    let gray = if counter.base == 2 {
        "Its Gray bit is the parity of that count, not its peg."
    } else {
        "Its Gray digit is how many pegs it stands from the start."
    };
    let flip = |label: &'static str, gray| button("plain", Input::FlipDigit { disk, gray }).text(label);
    section("Where any disk is")
        .child(
            paragraph("After m moves, disk k = ")
                .child(field)
                .text(" has moved ")
                .child(el("code", "whole").text(formula))
                .text(format!(" = {}.", counted(&times, "time"))),
        )
        .child(
            paragraph(format!(
                "It goes {}, and {} mod {} = {turn}, so it is on ",
                round(model, &cycle),
                shortened(&times, 9),
                cycle.len()
            ))
            .child(el("b", "").text(model.naming().peg(cycle[turn])))
            .text("."),
        )
        .child(note(gray))
        .child(
            div("actions").child(flip("Change its digit", false)).child(flip("Change its Gray digit", true)),
        )
}

fn smallest_disk(model: &Model, counter: Counter, last: Option<Move>) -> Element {
    let (naming, binary) = (model.naming(), counter.base == 2);
    let (smallest, cycle) = (naming.disk(1), round(model, &counter.cycle(1)));
    let (own, others) =
        if binary { ("odd steps", "even steps") } else { ("two steps in three", "multiples of 3") };
    let now = last.map(|Move { disk, from, to }| {
        let [from_name, to_name, idle] = [from, to, from.third(to)].map(|peg| naming.peg(peg));
        paragraph(match disk {
            1 => format!("This step is its turn: {from_name} → {to_name}."),
            _ => format!("Here it stays on {idle}. Between the other two pegs only the smaller top disk can move: disk {}, {from_name} → {to_name}.", naming.disk(disk)),
        })
    });
    let rule =
        format!("On {own}, disk {smallest} moves {cycle}. On {others}, make the only other legal move.");
    section("The smallest disk, then the only other move").child(paragraph(rule)).maybe(now)
}

fn nearby_steps(model: &Model, counter: Counter) -> Element {
    let (playback, naming) = (&model.playback, model.naming());
    let mut body =
        headed(&["m", if counter.base == 2 { "Binary" } else { "Base 3" }, "Gray", "Changed", "Move"]);
    let latest_first = playback.line.length().max(&BigUint::from(4u32)) - 4u32;
    let mut step = (playback.step().max(&BigUint::from(2u32)) - 2u32).min(latest_first);
    for _ in 0..5 {
        if step <= *playback.line.length() {
            let (plain, gray) = counter.digits(&step);
            let single = counter.move_at(&step, &plain);
            let decimal = step.to_string();
            let decimal =
                if decimal.len() > 4 { format!("…{}", &decimal[decimal.len() - 3..]) } else { decimal };
            let changed =
                single.map(|single| format!("disk {}", naming.disk(single.disk))).unwrap_or_default();
            let pegs = single
                .map(|single| format!("{} → {}", naming.peg(single.from), naming.peg(single.to)))
                .unwrap_or_default();
            let row = row(
                "td",
                vec![decimal, spelled(&plain, TABLE_DIGITS), spelled(&gray, TABLE_DIGITS), changed, pegs],
            );
            body.push(if step == *playback.step() { row.attr("class", "current") } else { row });
        }
        step += 1u32;
    }
    section("The steps around this one").child(table("Nearby steps", body))
}

/// The Gray lists for the first few widths, with the entry that the largest disks are at.
fn reflection(model: &Model, counter: Counter) -> Element {
    let (base, now) = (u32::from(counter.base), counter.digits(model.playback.step()).1);
    let mut lists = div("reflection");
    for width in 1..=5 - base {
        let mut list = div("");
        for index in 0..base.pow(width) {
            let code = bits::digits(&index.into(), counter.base, width as usize).1;
            let class =
                if index > 0 && index % base.pow(width - 1) == 0 && width > 1 { "mirror" } else { "" };
            let text = spelled(&code, TABLE_DIGITS);
            list.push(
                el("span", class)
                    .flag("data-current", now.ends_with(&code))
                    .child(el("b", "").text(text[..1].to_string()))
                    .text(text[1..].to_string()),
            );
        }
        lists.push(list);
    }
    let rule = match counter.base {
        2 => "Write the list behind a 0, then its reflection behind a 1.",
        _ => "Write the list behind a 0, its reflection behind a 1, and the list again behind a 2.",
    };
    section("Reflect and prefix")
        .child(lists)
        .child(note(format!("{rule} Marked: the digits of the largest disks now.")))
}

/// What a plain counter shows while its digits change one after another, lowest first.
fn false_values(model: &Model, counter: Counter, moved: u16) -> Element {
    let why = section("Why Gray code");
    if moved <= 1 {
        let when = if counter.base == 2 { "an even step" } else { "a multiple of 3" };
        return why.child(paragraph(format!("A counter that changes several digits at once can be misread mid-change. Go to {when} to see it happen.")));
    }
    let step = model.playback.step();
    let mut digits = counter.digits(&(step - 1u32)).0;
    let mut trail = spelled(&digits, TABLE_DIGITS);
    let mut values = Vec::new();
    for index in 0..usize::from(moved - 1).min(MOST_FALSE_VALUES) {
        digits[index] = 0;
        trail += &format!(" → {}", spelled(&digits, TABLE_DIGITS));
        values.push(format!("m − {}", readable(&(step - bits::from_digits(&digits, counter.base, false)))));
    }
    let more = if usize::from(moved - 1) > MOST_FALSE_VALUES { " → …" } else { "" };
    let trail = format!("{trail}{more} → {}", spelled(&counter.digits(step).0, TABLE_DIGITS));
    // A word joiner keeps each ellipsis on the line of its digits.
    let trail = trail.replace('…', "…\u{2060}");
    why.child(paragraph(format!("This step changes {moved} digits of m. If they change one by one, the counter passes through false values, such as {}:", joined(&values, " and "))))
        .child(el("p", "").child(el("code", "").text(trail)))
        .child(note("The Gray code changes one digit, so it can only read as this step or the last."))
}
