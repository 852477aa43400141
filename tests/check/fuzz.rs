//! Mangled outputs under any settings: nothing panics, and each report agrees with itself.

use crate::program::Style;
use crate::{check_with, model, samples};
use fastrand::Rng;
use hanoi_tower::check::{Brief, Verdict};

const SETTINGS: &[&str] = &[
    "",
    "",
    "disks=0",
    "disks=1000",
    "pegs=10",
    "pegs=4&to=D",
    "to=A",
    "rules=cyclic",
    "rules=AB,BA,BC,CB",
    "start=CBA",
    "goal=BCA",
    "puzzle=double",
    "puzzle=bicolour",
    "puzzle=two-stack",
    "numbering=largest-first",
    "labels=a b,é,1",
];
const SCRAPS: &[&str] = &[
    "\n",
    "\r",
    " ",
    "0",
    "1",
    "4",
    "1000",
    "1001",
    "99999999999",
    "A",
    "D",
    "J",
    "AC",
    "[",
    "]",
    "[]",
    "(",
    ",",
    ":",
    "->",
    "<",
    "from",
    "to",
    "left",
    "é",
    "从",
    "Ａ",
    "🍎",
    "\u{1b}[1m",
    "\u{1b}",
    "\0",
    "\u{feff}",
];

fn mangled(text: &str, random: &mut Rng) -> String {
    let mut text: Vec<char> = text.chars().collect();
    for _ in 0..random.usize(..6) {
        let start = random.usize(..=text.len());
        let end = text.len().min(start + random.usize(..12));
        match random.u8(..8) {
            0 => text.truncate(start),
            1 => drop(text.drain(..start)),
            2 => drop(text.drain(start..end)),
            3 => text.extend_from_within(start..),
            _ => {
                let scrap = SCRAPS[random.usize(..SCRAPS.len())].repeat([1, 1, 1, 300][random.usize(..4)]);
                text.splice(start..end.min(start + 1), scrap.chars());
            }
        }
    }
    text.into_iter().collect()
}

#[test]
fn mangled_output_gets_a_consistent_report() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(4000, |rounds| rounds.parse().unwrap());
    let briefs: Vec<Brief> = SETTINGS.iter().map(|settings| model(settings).brief()).collect();
    let samples: Vec<String> = samples::expected().keys().map(|name| samples::read(name)).collect();
    for seed in 0..rounds {
        let mut random = Rng::with_seed(seed);
        let text = match random.bool() {
            true => Style::random(&mut random, 1).solved(),
            false => samples[random.usize(..samples.len())].clone(),
        };
        let text = mangled(&text, &mut random);
        let reading = (random.u8(..4) == 0).then(|| random.usize(..12));
        let brief = Brief { reading, ..briefs[random.usize(..briefs.len())].clone() };
        let run = std::panic::catch_unwind(|| check_with(&text, brief));
        let report = run.unwrap_or_else(|_| panic!("seed {seed}: {text:?}"));
        assert_eq!(report.replay.is_none(), report.verdict == Verdict::Unreadable, "seed {seed}");
        assert_eq!(report.bad_move.is_some(), report.verdict == Verdict::Illegal, "seed {seed}");
        assert!(report.line.is_none_or(|line| (1..=text.split(['\n', '\r']).count()).contains(&line)));
        if let Some(replay) = report.replay {
            let legal = report.bad_move.map_or(report.moves, |bad| bad - 1);
            assert_eq!(*replay.solution.length(), legal.into(), "seed {seed}");
        }
    }
}
