//! Times the Rust library natively: a line a variant, with microseconds a seek for each size.

use bench_engine::{STEPS, VARIANTS, prepare, seek_all};
use std::time::Instant;

fn main() {
    let sizes: Vec<usize> =
        std::env::args().skip(1).map(|disks| disks.parse().expect("a number of disks")).collect();
    for (variant, name) in VARIANTS.iter().enumerate() {
        print!("{name}");
        for &disks in &sizes {
            prepare(variant, disks, std::process::id());
            let mut times = [(); 15].map(|()| {
                let start = Instant::now();
                seek_all();
                start.elapsed()
            });
            times.sort();
            print!("\t{}", times[7].as_secs_f64() * 1e6 / STEPS as f64);
        }
        println!();
    }
}
