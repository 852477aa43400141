//! Tests of the homework checker.

mod exports;
mod fuzz;
mod limits;
mod program;
mod readings;
mod samples;
mod settings;
mod wordings;
mod wrong;

use hanoi_tower::check::{Brief, Check, Report, Verdict};
use hanoi_tower::model::assignment::Assignment;
use hanoi_tower::model::{Action, Host, Model, Settings};
use std::rc::Rc;

fn check(text: &str) -> Report {
    check_with(text, Brief::default())
}

fn check_with(text: &str, brief: Brief) -> Report {
    Check::new(Rc::new(text.into()), brief).finish()
}

fn given(assignment: Assignment) -> Brief {
    Brief { assignment, ..Brief::default() }
}

/// The model for `a=1&b=2`, solved.
fn model(settings: &str) -> Model {
    let pairs = settings.split('&').filter_map(|pair| pair.split_once('='));
    let mut model = Model::new(Host::Page, &Settings::from_pairs(pairs));
    while model.has_work() {
        model.update(Action::Work);
    }
    assert!(model.is_ready(), "{settings}");
    model
}

fn is_optimal(report: &Report, disks: usize) -> bool {
    (report.verdict, report.disks, report.moves) == (Verdict::Optimal, disks, (1 << disks) - 1)
}

/// Gathers misjudged texts, so that one run shows every kind.
#[derive(Default)]
struct Misjudged(Vec<String>);

impl Misjudged {
    fn unless(&mut self, is_right: bool, text: &str, report: &Report) {
        if !is_right {
            let clipped = |text: &str, most| text.chars().take(most).collect::<String>();
            self.0.push(format!("{:?} => {}", clipped(text, 130), clipped(&report.message, 130)));
        }
    }

    #[track_caller]
    fn assert_none(self) {
        assert!(self.0.is_empty(), "{} misjudged:\n{}", self.0.len(), self.0.join("\n"));
    }
}
