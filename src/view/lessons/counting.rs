//! The counting view: how long the solution is, and how far it has got.

use super::facts;
use crate::engine::BigUint;
use crate::notation::number::{counted, readable, shortened};
use crate::view::Screen;
use crate::view::markup::{Element, div};
use crate::view::parts::{formula, headed, note, paragraph, row, section, table};
use crate::view::screen::Kept;

/// With many disks, the table has this many of the smallest and of the largest.
const ROWS_AT_EACH_END: usize = 4;
const YEAR: u64 = 31_557_600;
/// 13.8 billion years.
const AGE_OF_THE_UNIVERSE: u64 = 13_800_000_000 * YEAR;
const UNITS: [(u64, &str); 7] = [
    (1_000_000_000 * YEAR, "billion years"),
    (1_000_000 * YEAR, "million years"),
    (YEAR, "years"),
    (86_400, "days"),
    (3600, "hours"),
    (60, "minutes"),
    (1, "seconds"),
];

pub fn view(screen: &mut Screen) -> Element {
    let facts = screen.kept(Kept::Facts, facts::sections);
    div("columns three").node(facts).child(moves_of_each_disk(screen)).child(legend(screen))
}

fn moves_of_each_disk(screen: &mut Screen) -> Element {
    let (totals, model) = (screen.totals(), &screen.model);
    let so_far = model.playback.line.move_counts(model.playback.step());
    let (disks, mut body) = (totals.len(), headed(&["Disk", "So far", "In all"]));
    let picked = |index: usize| [screen.chosen_disk, Some(screen.lit)].contains(&Some(index as u16 + 1));
    let shown = |index| {
        disks <= 2 * ROWS_AT_EACH_END + 1
            || index < ROWS_AT_EACH_END
            || index + ROWS_AT_EACH_END >= disks
            || picked(index)
    };
    for index in 0..disks {
        if shown(index) {
            let disk = index as u16 + 1;
            let cells = vec![
                model.naming().disk(disk).to_string(),
                shortened(&so_far[index], 12),
                shortened(&totals[index], 12),
            ];
            body.push(screen.of_disk(row("td", cells), disk));
        } else if shown(index - 1) {
            body.push(row("td", vec!["⋮".into(), String::new(), String::new()]));
        }
    }
    let closed_form = model.puzzle().classic_ends().and(model.playback.line.walker()).map(|_| {
        let exponent = ["(n − k)", "(n − k − 1)", "(k − 1)"][model.naming().numbering as usize];
        formula(&format!("Disk k moves 2^{exponent} times in all."))
    });
    section("Moves of each disk").child(table("Moves of each disk", body)).maybe(closed_form)
}

/// To a tenth while that matters.
fn measured(amount: &BigUint, unit: u64) -> String {
    let tenths = (amount * 10u32 + unit / 2) / unit;
    match tenths < 1000u32.into() && &tenths % 10u32 != BigUint::ZERO {
        true => format!("{}.{}", &tenths / 10u32, tenths % 10u32),
        false => shortened(&((tenths + 5u32) / 10u32), 9),
    }
}

fn duration(seconds: &BigUint) -> String {
    let &(unit, name) = match *seconds > BigUint::from(UNITS[0].0) * 1_000_000u32 {
        true => &UNITS[2],
        false => UNITS.iter().find(|(unit, _)| *seconds >= BigUint::from(*unit) * 2u32).unwrap_or(&UNITS[6]),
    };
    let mut text =
        if unit == 1 { counted(seconds, "second") } else { format!("{} {name}", measured(seconds, unit)) };
    if *seconds >= AGE_OF_THE_UNIVERSE.into() {
        text += &format!(", or {} times the age of the universe", measured(seconds, AGE_OF_THE_UNIVERSE));
    }
    text
}

fn legend(screen: &Screen) -> Element {
    let (step, length) = (screen.model.playback.step(), screen.model.playback.line.length());
    let age = BigUint::from(AGE_OF_THE_UNIVERSE);
    let against = (*length != BigUint::ZERO && *length < age).then(|| {
        note(format!(
            "The universe, at 13.8 billion years, has had time for all of it {} times over.",
            shortened(&(age / length), 9)
        ))
    });
    section("At one move a second")
        .child(paragraph(format!("Gone: {}.", duration(step))))
        .child(paragraph(format!("Left: {}.", duration(&(length - step)))))
        .maybe(against)
        .child(note(format!(
            "In the legend, the world ends when 64 disks have been moved: {} moves.",
            readable(&u64::MAX.into())
        )))
}
