//! Prints the verdict on a program's output: `cargo run --example check -- FILE`.

use hanoi_tower::check::{Brief, Check};
use std::rc::Rc;

fn main() -> std::io::Result<()> {
    for path in std::env::args().skip(1) {
        let text = String::from_utf8_lossy(&std::fs::read(path)?).into_owned();
        let report = Check::new(Rc::new(text), Brief::default()).finish();
        println!("{}: {}", report.verdict.name(), report.message);
        if let Some(reading) = report.reading {
            println!("read as: {}", report.readings[reading]);
        }
    }
    Ok(())
}
