//! What the counting view says of the puzzle as a whole: recurrence, growth, bound, graph and splits.

use crate::engine::{BigUint, Part, Peg, Puzzle, PuzzleKind, Solution, SplitTable};
use crate::model::assignment::{Assignment, RuleChoice};
use crate::model::{Action, Controls, Model, Name};
use crate::notation::joined;
use crate::notation::number::{readable, shortened};
use crate::scene::plot::{self, Series};
use crate::scene::words;
use crate::view::markup::{Element, div, el};
use crate::view::parts::{button, edit, formula, headed, note, paragraph, row, section, table};
use crate::view::{Input, Picture, Screen};

const PLOTTED_DISKS: usize = 12;
const TABLED_DISKS: usize = 6;
/// The table and plot must not hold up a frame, so their searches stay this small.
const MOST_SEARCHED: usize = 5000;
const SPLITS_EACH_SIDE: usize = 3;

pub(super) fn sections(screen: &mut Screen) -> Element {
    let model = &screen.model;
    let own = lengths(&Assignment { start: None, goal: None, ..model.options.assignment.clone() });
    let solution = model.solution();
    div("contents")
        .maybe(solution.map(|solution| recurrence(model, solution, &own)))
        .child(growth(screen, own))
        .maybe(solution.and_then(|solution| lower_bound(model, solution)))
        .maybe(splits(model))
        .child(graph_size(model.set_puzzle()))
}

/// From one disk up, for as long as each is quick to solve.
fn lengths(variant: &Assignment) -> Vec<BigUint> {
    let length = |disks| {
        let puzzle = Assignment { disks: Some(disks), ..variant.clone() }.puzzle().ok()?;
        let searched = puzzle.pegs() > 3 && puzzle.frame_stewart_ends().is_none();
        (!searched || puzzle.pegs().saturating_pow(disks as u32) <= MOST_SEARCHED)
            .then(|| Some(puzzle.solve().ok()?.length().clone()))?
    };
    (1..=PLOTTED_DISKS).map_while(length).collect()
}

fn general_form(puzzle: &Puzzle) -> &'static str {
    let end_to_end = puzzle.tower_ends().is_some_and(|(from, to)| from != Peg::B && to != Peg::B);
    match (puzzle.kind(), words::rules_name(puzzle.rules())) {
        (PuzzleKind::Double, _) => "T(n) = 2^(n+2) − 5",
        (PuzzleKind::TwoStack, _) => "T(n) = (7·2^(n+1) − 9n − 11 + n mod 2) / 3",
        (PuzzleKind::Bicolour, _) => "No closed formula is known.",
        _ if puzzle.pegs() > 3 => "T(p, n) = min over k of 2·T(p, n − k) + T(p − 1, k)",
        (_, "classic") if puzzle.tower_ends().is_some() => "T(n) = 2·T(n − 1) + 1 = 2^n − 1",
        (_, "adjacent") if end_to_end => "T(n) = 3·T(n − 1) + 2 = 3^n − 1",
        (_, "cyclic") if puzzle.tower_ends().is_some() => {
            "One peg on: Q(n) = 2·R(n − 1) + 1\nTwo pegs on: R(n) = 2·R(n − 1) + Q(n − 1) + 2"
        }
        _ => "The shorter of two routes: the largest disk goes straight, or by the third peg.",
    }
}

fn recurrence(model: &Model, solution: &Solution, lengths: &[BigUint]) -> Element {
    let puzzle = model.set_puzzle();
    let worked = solution.walker().filter(|walker| walker.root().disks > 0).map(|walker| {
        let parts = walker.parts(walker.root());
        let name = |task| words::call(task, puzzle, model.naming());
        let (mut calls, mut numbers) = (Vec::new(), Vec::new());
        for &part in &parts {
            calls.push(if let Part::Call(task) = part { name(task) } else { "1".into() });
            numbers.push(readable(walker.length(part)));
        }
        format!(
            "{}\n= {}\n= {} = {}",
            name(walker.root()),
            joined(&calls, " + "),
            joined(&numbers, " + "),
            readable(solution.length())
        )
    });
    let general = worked.as_ref().map(|_| formula(general_form(puzzle)));
    let text = worked.map_or_else(
        || paragraph(format!("No recursion is at work here: {}.", words::length(solution))),
        |text| el("p", "worked-sum").text(text),
    );
    let title = if puzzle.kind() == PuzzleKind::Tower { "Tower" } else { "Moves" };
    let (mut sizes, mut moves) = (vec!["n".into()], vec![title.into()]);
    for length in lengths.iter().take(TABLED_DISKS) {
        sizes.push(sizes.len().to_string());
        moves.push(readable(length));
    }
    let body = el("tbody", "").child(row("th", sizes)).child(row("td", moves));
    section("The recurrence").maybe(general).child(text).child(table("Moves for a few disks", body))
}

fn growth(screen: &Screen, own: Vec<BigUint>) -> Element {
    let variant = |rules, pegs| lengths(&Assignment { rules, pegs: Some(pegs), ..Assignment::default() });
    let mut series = Vec::new();
    for (name, rules, pegs) in [
        ("adjacent", RuleChoice::Adjacent, 3),
        ("cyclic", RuleChoice::Cyclic, 3),
        ("classic", RuleChoice::Classic, 3),
        ("4 pegs", RuleChoice::Classic, 4),
        ("5 pegs", RuleChoice::Classic, 5),
    ] {
        let lengths = variant(rules, pegs);
        series.push(Series { name, current: lengths == own, lengths });
    }
    if !series.iter().any(|series| series.current) {
        let place = series.iter().take_while(|series| series.lengths.last() > own.last()).count();
        series.insert(place, Series { name: "this one", lengths: own, current: true });
    }
    section("Moves against disks")
        .child(screen.picture(Picture::Plot, plot::scene(&series, screen.size(Picture::Plot))))
}

fn lower_bound(model: &Model, solution: &std::rc::Rc<Solution>) -> Option<Element> {
    let puzzle = model.set_puzzle();
    let walker = solution.walker().filter(|_| puzzle.pegs() == 3)?;
    let (step, single) = walker.largest_move(Part::Call(walker.root()), BigUint::ZERO)?;
    let disk = model.naming().disk(single.disk);
    let argument = match puzzle.classic_ends() {
        Some(_) => format!(
            "Disk {disk} must move. Before it first does, and after it last does, all the others stand together on one other peg. \
             So T(n) ≥ 2·T(n − 1) + 1, and the recursion wastes nothing."
        ),
        None => format!(
            "Disk {disk} must move, and each time it does, all smaller disks stand together on the third peg. Every solution pays for those gatherings."
        ),
    };
    let reachable = std::rc::Rc::ptr_eq(solution, &model.playback.line) && model.playback.covers(&step);
    let link = reachable.then(|| {
        let label = format!("Go to step {}, where disk {disk} moves", shortened(&step, 9));
        button("quiet", Input::Do(Action::Seek(step))).text(label)
    });
    Some(section("Why no fewer will do").child(paragraph(argument)).maybe(link))
}

/// The cost of each split near the best one and near the chosen one, and of the two extremes.
fn splits(model: &Model) -> Option<Element> {
    let puzzle = model.set_puzzle();
    puzzle.frame_stewart_ends()?;
    let (pegs, disks) = (puzzle.pegs(), puzzle.disks());
    let costs = SplitTable::new(pegs, disks);
    let best = costs.best_split(pegs, disks);
    let chosen = model.options.method.split.unwrap_or(best);
    let near = |k: usize, centre: usize| k.abs_diff(centre) <= SPLITS_EACH_SIDE;
    let mut body = headed(&["k", &format!("2·T({pegs}, n − k) + T({}, k)", pegs - 1), "Moves"]);
    for k in (1..=disks).filter(|&k| disks <= 16 || k == 1 || k == disks || near(k, best) || near(k, chosen))
    {
        let cost = costs.cost(pegs, disks, k);
        let sum = format!(
            "2·{} + {}",
            shortened(costs.length(pegs, disks - k), 7),
            shortened(costs.length(pegs - 1, k), 7)
        );
        let cheapest = if cost == *costs.length(pegs, disks) { " (best)" } else { "" };
        let cell = match model.options.controls {
            Controls::None => el("td", "").text(k.to_string()),
            _ => {
                el("td", "").child(button("quiet", edit(Name::Split, k.to_string())).text(format!("k = {k}")))
            }
        };
        let row =
            el("tr", if k == chosen { "current" } else { "" }).child(cell).child(el("td", "").text(sum));
        body.push(row.child(el("td", "").text(shortened(&cost, 7) + cheapest)));
    }
    let about = note(
        "Park the n − k smallest using every peg, move the k largest without that peg, then bring the rest back.",
    );
    Some(section("Frame–Stewart: the cost of each split").child(table("Splits", body)).child(about))
}

fn graph_size(puzzle: &Puzzle) -> Element {
    let (pegs, rules) = (puzzle.pegs(), puzzle.rules());
    let power = |base: usize| BigUint::from(base).pow(puzzle.disks() as u32);
    let facts = section("The state graph");
    if puzzle.kind() != PuzzleKind::Tower {
        return facts.child(formula(&format!("Positions: 12^n = {}", readable(&power(12)))));
    }
    // Between two pegs there is exactly one move, unless both are empty.
    let joined = rules.moves().iter().filter(|&&(from, to)| from < to || !rules.allows(to, from)).count();
    let edges = (power(pegs) - power(pegs - 2)) * joined as u32 / 2u32;
    let unmoved = if pegs == 3 { "1".into() } else { format!("{}^n", pegs - 2) };
    let diameter = match (pegs, words::rules_name(rules)) {
        (3, "classic") => Some(2),
        (3, "adjacent") => Some(3),
        _ => None,
    };
    facts
        .child(formula(&format!("Positions: {pegs}^n = {}", readable(&power(pegs)))))
        .child(formula(&format!("Edges: {joined}({pegs}^n − {unmoved})/2 = {}", readable(&edges))))
        .maybe(
            diameter.map(|base| {
                formula(&format!("Diameter: {base}^n − 1 = {}", readable(&(power(base) - 1u32))))
            }),
        )
}
