//! Long work, cut into slices between which the page stays live.
//!
//! Workers cannot start from `file://` or in a sandboxed frame, so jobs share the main thread. They run
//! one after another, so that all the widgets on a page never hold more than one search's table.

use super::now;
use gloo_timers::callback::Timeout;
use std::cell::{Cell, RefCell};

/// Long against the 4 ms that browsers leave between timers, and short against a 50 ms "long task".
const SLICE_MS: f64 = 20.0;

/// Works while its argument says that there is time, and returns true once it has finished.
pub type Job = Box<dyn FnMut(&dyn Fn() -> bool) -> bool>;

thread_local! {
    /// The running job's place holds `None`, so that a job may queue another.
    static QUEUE: RefCell<Vec<Option<Job>>> = const { RefCell::new(Vec::new()) };
    static TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
}

pub fn spawn(job: Job) {
    let waiting = QUEUE.with_borrow_mut(|queue| {
        queue.push(Some(job));
        queue.len()
    });
    if waiting == 1 {
        run_soon();
    }
}

fn run_soon() {
    TIMER.set(Some(Timeout::new(0, run)));
}

fn run() {
    let deadline = now() + SLICE_MS;
    let Some(mut job) = QUEUE.with_borrow_mut(|queue| queue.first_mut()?.take()) else { return };
    let unfinished = (!job(&|| now() < deadline)).then_some(job);
    let is_idle = QUEUE.with_borrow_mut(|queue| {
        match unfinished {
            Some(job) => queue[0] = Some(job),
            None => drop(queue.remove(0)),
        }
        queue.is_empty()
    });
    if !is_idle {
        run_soon();
    }
}
