//! Settings that were given bind the checker; the rest is inferred.

use crate::program::Style;
use crate::{check, check_with, model};

#[test]
fn given_settings_bind() {
    let text = Style::plain("Move disk % from $ to @", 3).solved();
    for (settings, opening) in [
        ("", "Optimal for 3 disks, from A to C."),
        ("disks=4", "Unfinished for 4 disks, from A to C."),
        ("disks=2", "Illegal for 2 disks"),
        ("to=B", "Unfinished for 3 disks, from A to B."),
        ("from=B", "Illegal for 3 disks, from B to C."),
        ("pegs=4", "Solved for 3 disks on 4 pegs, from A to C."),
        ("rules=cyclic", "Illegal for 3 disks, from A to C, under the cyclic rules. Line 1"),
        ("rules=adjacent", "Illegal for 3 disks, from A to C, under the adjacent rules. Line 1"),
        ("numbering=0", "Illegal"),
        ("goal=CCB", "Unfinished for 3 disks, from A to position CCB."),
    ] {
        let message = check_with(&text, model(settings).brief()).message;
        assert!(message.starts_with(opening), "{settings}: {message}");
    }
}

#[test]
fn a_fourth_peg_must_continue_the_names() {
    for (text, opening) in [
        ("A B\nA C\nA D\nC D\nB D\n", "Optimal for 3 disks on 4 pegs, from A to D."),
        ("1 2\n1 3\n1 4\n3 4\n2 4\n", "Optimal for 3 disks on 4 pegs, from 1 to 4."),
        ("A B\nA C\nA F\nC F\nB F\n", "Illegal"),
    ] {
        let message = check(text).message;
        assert!(message.starts_with(opening), "{text}: {message}");
    }
}
