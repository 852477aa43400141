//! Tests of the homework checker.

mod samples;

use hanoi_tower::check::{Brief, Check, Report};
use hanoi_tower::model::assignment::Assignment;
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
