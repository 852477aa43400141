//! Numbers and steps as people write them.

use hanoi_tower::engine::BigUint;
use hanoi_tower::notation::number::{grouped, parse_count, readable};
use hanoi_tower::notation::step::{Speed, parse_range, parse_step};

#[test]
fn every_spelling_of_a_step() {
    let total = BigUint::from(u64::MAX);
    for (spellings, value) in [
        (
            &[
                "1234567",
                "1,234,567",
                "1 234 567",
                "1_234_567",
                " 1\u{202f}234\u{202f}567 ",
                "12,34,567",
                "1'234'567",
            ][..],
            1_234_567,
        ),
        (&["0b1011", "0B10_11", "0xb", "0XB", "11.0", "1.1e1", "011"], 11),
        (&["1e18", "1E18", "1e+18", "10^18"], 1_000_000_000_000_000_000),
        (&["2^63", "2 ^ 63", "2**63"], 1 << 63),
        (&["2^63+1", "2^63 + 1", "2^63 1"], (1 << 63) + 1),
        (&["2^64-1", "2^64 − 1", "end", " END ", "100%"], u64::MAX),
        (&["50%", "50 %", "50.0%"], (1 << 63) - 1),
        (&["12.5%"], (1 << 61) - 1),
        (&["0", "0%", "2^0-1"], 0),
    ] {
        for text in spellings {
            assert_eq!(parse_step(text, &total), Ok(value.into()), "{text}");
        }
    }
}

#[test]
fn a_bad_step_says_why() {
    let huge = "9".repeat(1 << 20);
    for (texts, cause) in [
        (
            &["", "-1", "abc", "1,5", "1,23", "0x", "2^", "2^3-9", "1e", "%", "1..2", "１"][..],
            "is not a step",
        ),
        (&["16", "101%", "9^999999999", "1e999999999", huge.as_str()], "is past the end"),
        (&["1.5", "1.000", "1e-1"], "has a decimal point"),
    ] {
        for text in texts {
            let message = parse_step(text, &15u8.into()).unwrap_err();
            assert!(
                message.contains(cause) && message.contains("0 to 15") && message.len() < 250,
                "{message}"
            );
        }
    }
}

#[test]
fn ranges() {
    let range = |text| parse_range(text, &15u8.into()).ok().map(|(first, last)| format!("{first} {last}"));
    assert_eq!(
        ["4..11", " 4 .. END", "..50%", "2^2.."].map(|text| range(text).unwrap()),
        ["4 11", "4 15", "0 7", "4 15"]
    );
    assert_eq!(["11..4", "4", "4-11", "1...3", "0..16"].map(range), [const { None }; 5]);
}

#[test]
fn speeds_and_counts() {
    let speed = |text| Speed::parse(text).map(|speed| speed.to_string());
    assert_eq!(
        ["0.1", ".25", "1.5", "1e6", "2^60"].map(|text| speed(text).unwrap()),
        ["0.1", "0.25", "1.5", "1,000,000", "2⁶⁰"]
    );
    assert_eq!(["0.09", "0", "1,5", "fast"].map(speed), [const { None }; 4]);
    assert_eq!(["1,000", " 8 ", "1.000", "4.5"].map(parse_count), [Some(1000), Some(8), None, None]);
}

#[test]
fn long_numbers_are_readable_and_read_back() {
    assert_eq!(readable(&u64::MAX.into()), "18,446,744,073,709,551,615");
    assert_eq!(readable(&(BigUint::ONE << 1000)), "≈1.07×10³⁰¹");
    assert_eq!(readable(&(BigUint::from(10u8).pow(30) - 1u8)), "≈1.00×10³⁰");
    let longest = BigUint::from(3u8).pow(1000) - 1u8;
    assert_eq!(parse_step(&grouped(&longest), &longest).as_ref(), Ok(&longest));
    assert_eq!(parse_step(&format!("0b{longest:b}"), &longest), Ok(longest));
}
