//! The visualiser's own listings of every variant read back as optimal.

use crate::{Misjudged, check_with, model};
use hanoi_tower::check::{Brief, Verdict};
use hanoi_tower::export::moves::{Listing, ListingFormat};
use hanoi_tower::model::Model;

const PUZZLES: &[&str] = &[
    "disks=1",
    "disks=2",
    "disks=5",
    "disks=9",
    "disks=3&from=C&to=B",
    "disks=6&pegs=4",
    "disks=12&pegs=10",
    "disks=4&rules=cyclic",
    "disks=3&rules=adjacent",
    "disks=3&rules=adjacent&pegs=4",
    "disks=3&rules=AB,BC,CA,BA",
    "start=CBAC",
    "start=ABCA&goal=CCAB",
    "start=AB&goal=AC",
    "disks=3&puzzle=double",
    "disks=3&puzzle=bicolour",
    "disks=3&puzzle=two-stack",
];

fn listing(model: &Model, format: ListingFormat) -> String {
    let mut listing = Listing::new(model, format).unwrap();
    listing.heading().to_owned() + &std::iter::from_fn(|| listing.advance()).collect::<String>()
}

fn assert_read_back(settings: impl Iterator<Item = String>, brief: fn(&Model) -> Brief) {
    let mut misjudged = Misjudged::default();
    for settings in settings {
        let model = model(&settings);
        for format in [ListingFormat::Text, ListingFormat::Csv] {
            let text = listing(&model, format);
            let report = check_with(&text, brief(&model));
            let is_whole = *model.playback.line.length() == report.moves.into();
            let is_right = report.verdict == Verdict::Optimal && is_whole;
            misjudged.unless(is_right, &format!("{settings} {text}"), &report);
        }
    }
    misjudged.assert_none();
}

#[test]
fn every_variant_reads_back_in_every_numbering() {
    let numbered = |puzzle| ["1", "0", "largest-first"].map(|first| format!("{puzzle}&numbering={first}"));
    assert_read_back(PUZZLES.iter().flat_map(numbered), Model::brief);
}

#[test]
fn any_labels_read_back() {
    let labels = [
        "left,middle,right",
        "C,A,B",
        "3,1,2",
        "Peg 1,Peg 2,Peg 3",
        "Old oak,Elm,7",
        "左,中,右",
        "🍎,🍌,🍒",
        "a;b,say \"hi\",=1+1",
        "from,to,disk",
    ];
    let puzzles = ["disks=1", "disks=2", "disks=4", "disks=3&rules=cyclic"];
    let labelled = |labels| puzzles.map(|puzzle| format!("{puzzle}&labels={labels}"));
    assert_read_back(labels.iter().flat_map(labelled), Model::brief);
}

#[test]
fn classic_listings_need_no_settings() {
    let settings = ["disks=1", "disks=4&to=B", "disks=5&pegs=4", "numbering=0", "labels=Oak,Elm,Fir"];
    assert_read_back(settings.into_iter().map(String::from), |_| Brief::default());
}

#[test]
fn compact_lists_read_back() {
    let mut misjudged = Misjudged::default();
    for settings in PUZZLES {
        let model = model(settings);
        let rows = listing(&model, ListingFormat::Csv);
        let pairs: Vec<String> = rows.lines().skip(1).map(|row| row.split(',').skip(2).collect()).collect();
        for text in [pairs.join(","), pairs.join(" "), pairs.join("\n"), pairs.join(", ").to_lowercase()] {
            let report = check_with(&text, model.brief());
            misjudged.unless(
                (report.verdict, report.moves) == (Verdict::Optimal, pairs.len()),
                &text,
                &report,
            );
        }
    }
    misjudged.assert_none();
}
