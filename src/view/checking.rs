//! Check mode: where a program's output goes in, and its verdict comes out.

use super::markup::{Element, On, div, el};
use super::parts::{action, button, headed, note, paragraph, scrolling, select, span, table};
use super::{Effect, Field, Input, Screen};
use crate::check::Report;
use crate::model::{Action, Answers, Controls, Submission};
use crate::notation::joined;
use crate::notation::quoted;
use crate::scene::words;

/// More rows than this are left to the CSV file.
const MOST_ROWS: usize = 300;

pub(super) fn panel(screen: &mut Screen) -> Element {
    let text = el("textarea", "")
        .attr("aria-label", "Your program's output")
        .attr("spellcheck", "false")
        .attr("wrap", "off");
    let text = text.attr(
        "placeholder",
        "Paste your output, or drop files:\nMove disk 1 from A to C\nMove disk 2 from A to B\n…",
    );
    let files = el("input", "").attr("type", "file").flag("multiple", true).on(On::ChooseFiles);
    let actions = div("actions")
        .child(button("plain strong", Input::CheckText).text("Check the text"))
        .child(el("label", "plain file").text("Open files").child(files))
        .child(span("note", "Nothing leaves your browser."));
    let entry = div("section")
        .child(text.attr("value", screen.homework.to_string()).on(On::Edit(Field::Homework)))
        .child(actions);

    let homework = &screen.model.homework;
    let progress = homework.progress().map(|share| {
        let bar = el("progress", "")
            .attr("aria-label", "Checking")
            .attr("max", "100")
            .attr("value", super::svg::number(share * 100.0));
        div("actions").child(bar).child(action("Cancel", Action::CancelWork))
    });
    let opened = homework.opened().and_then(|submission| Some((submission, submission.report.as_deref()?)));
    let verdict = opened.map(|(submission, report)| {
        let name = (!submission.name.is_empty()).then(|| el("b", "").text(format!("{}: ", submission.name)));
        el("p", "verdict")
            .attr("data-verdict", report.verdict.name())
            .maybe(name)
            .text(report.message.clone())
    });
    let result = div("section").child(div("").attr("role", "status").maybe(verdict)).maybe(progress);
    let result = result
        .maybe(opened.map(|(submission, report)| details(screen, submission, report)))
        .child(assignment(screen));
    div("card checking")
        .child(div("columns").child(entry).child(result))
        .maybe((homework.submissions.len() > 1).then(|| verdicts(screen)))
}

fn details(screen: &Screen, submission: &Submission, report: &Report) -> Element {
    let bad_line = report.line.and_then(|line| submission.line(line)).filter(|line| line.len() < 200);
    let go = |label: String, step: usize| button("plain", Input::Do(Action::Seek(step.into()))).text(label);
    let jumps = report.replay.as_ref().map(|replay| {
        let detour = replay.first_detour.filter(|_| screen.model.options.answers == Answers::Show);
        div("actions").maybe(report.bad_move.map(|bad| go("Go to the fault".into(), bad - 1))).maybe(
            detour.map(|detour| go(format!("Go to move {detour}, the first off a shortest path"), detour)),
        )
    });
    let readings = (!report.readings.is_empty()).then(|| {
        let mut options: Vec<_> = report
            .readings
            .iter()
            .enumerate()
            .map(|(index, reading)| (index.to_string(), reading.clone()))
            .collect();
        options.extend(report.reading.is_none().then(|| (String::new(), "choose a reading".into())));
        let current = report.reading.map_or(String::new(), |index| index.to_string());
        el("label", "reading").text("Read as").child(select("Read as", Field::Reading, &current, options))
    });
    let ignored = (report.ignored_count > 0).then(|| {
        let mut lines = scrolling("code", "Ignored lines");
        report
            .ignored
            .iter()
            .for_each(|(number, text)| lines.push(div("").text(format!("{number}: {text}"))));
        el("details", "")
            .child(el("summary", "").text(format!("{} ignored", words::count(report.ignored_count, "line"))))
            .child(lines)
    });
    div("section")
        .maybe(bad_line.map(|line| el("p", "quote").text(line.to_string())))
        .maybe(jumps)
        .maybe(readings)
        .maybe(ignored)
}

/// Which settings bind the checker, and the button that pins or frees them.
fn assignment(screen: &Screen) -> Element {
    let (model, given) = (&screen.model, &screen.model.options.assignment);
    let mut bound = Vec::new();
    bound.extend(given.disks.map(|disks| words::count(disks, "disk")));
    bound.extend(given.pegs.map(|pegs| words::count(pegs, "peg")));
    for (word, peg, position) in [("from", given.from, &given.start), ("to", given.to, &given.goal)] {
        let place = position
            .as_ref()
            .map(|position| words::letters(position, 12))
            .or(peg.map(|peg| model.set_naming().peg(peg)));
        bound.extend(place.map(|place| format!("{word} {place}")));
    }
    let text = match bound.is_empty() {
        true => "The disks and pegs are worked out from the text, not taken from the puzzle above.".into(),
        false => format!("Pinned: {}.", joined(&bound, ", ")),
    };
    let editable = model.options.controls == Controls::Full;
    div("actions")
        .child(note(text))
        .maybe((editable && bound.len() < 4).then(|| action("Pin the puzzle above", Action::Pin(true))))
        .maybe((editable && !bound.is_empty()).then(|| action("Unpin", Action::Pin(false))))
}

fn verdicts(screen: &Screen) -> Element {
    let homework = &screen.model.homework;
    let mut body = headed(&["File", "Verdict", "Moves", "Disks", "Line"]);
    for (index, submission) in homework.submissions.iter().enumerate().take(MOST_ROWS) {
        let name = if submission.name.chars().count() > 60 {
            quoted(&submission.name)
        } else {
            submission.name.clone()
        };
        let open = button("quiet", Input::Do(Action::OpenSubmission(index))).text(name);
        let mut row =
            el("tr", if index == homework.open { "current" } else { "" }).child(el("td", "").child(open));
        if let Some(report) = &submission.report {
            row.push(
                el("td", "verdict").attr("data-verdict", report.verdict.name()).text(report.verdict.name()),
            );
            for number in [Some(report.moves), Some(report.disks), report.line] {
                row.push(el("td", "").text(number.map_or(String::new(), |number| number.to_string())));
            }
        }
        body.push(row);
    }
    let more = (homework.submissions.len() > MOST_ROWS)
        .then(|| paragraph(format!("The CSV file has all {}.", homework.submissions.len())));
    let save = button("plain", Input::Save(Effect::SaveVerdicts)).text("Download as CSV");
    div("section files").child(table("Verdicts", body)).child(div("actions").child(save).maybe(more))
}
