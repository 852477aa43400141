//! The sample outputs in `tests/data/pastes`, against their expected verdicts.

use crate::{check_with, given};
use hanoi_tower::engine::Peg;
use hanoi_tower::model::assignment::{Assignment, RuleChoice};
use serde_json::{Value, json};

pub fn read(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/pastes/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn expected() -> serde_json::Map<String, Value> {
    serde_json::from_str(&read("expected.json")).unwrap()
}

fn assignment(settings: &Value) -> Assignment {
    Assignment {
        rules: match settings["rules"].as_str() {
            Some("cyclic") => RuleChoice::Cyclic,
            Some("adjacent") => RuleChoice::Adjacent,
            _ => RuleChoice::Classic,
        },
        disks: settings["disks"].as_str().map(|disks| disks.parse().unwrap()),
        to: settings["to"].as_str().and_then(|peg| Peg::from_letter(peg.chars().next()?)),
        ..Assignment::default()
    }
}

#[test]
fn every_sample_gets_its_verdict() {
    for (name, wanted) in expected() {
        let text = read(&name);
        for text in [text.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n")), text.trim_end().into()]
        {
            let report = check_with(&text, given(assignment(&wanted["settings"])));
            let found = json!({"verdict": report.verdict.name(), "disks": report.disks, "moves": report.moves, "line": report.line});
            for (key, value) in wanted.as_object().unwrap().iter().filter(|(key, _)| *key != "settings") {
                assert_eq!(found[key], *value, "{key} of {name}: {}", report.message);
            }
        }
    }
}
