//! The few words that the checker knows. They are hints: a text needs none of them.

use super::token::{mark, word};

macro_rules! words {
    ($($text:literal)* $(; $($mark:literal)*)?) => { &[$(word($text),)* $($(mark($mark),)*)?] };
}

pub const FROM: &[u32] = words!(
    "from" "source" "src" "de" "desde" "del" "da" "dal" "dalla" "von" "vom" "van" "fra" "från" "od" "dari"
    "từ" "из" "с" "со" "从" "從" "由"
);
pub const TO: &[u32] = words!(
    "to" "onto" "destination" "dest" "dst" "target" "hacia" "para" "vers" "à" "nach" "auf" "zu" "naar" "til"
    "till" "na" "ke" "sang" "на" "в" "到" "至"
);
/// These stand between a source and its target.
pub const FORWARD: &[u32] = words!("から" "에서"; '>' '→' '⇒' '⟶' '➔' '➜' '➡');
pub const BACKWARD: &[u32] = words!(; '<' '←');
pub const DISK: &[u32] =
    words!("disk" "disc" "disco" "disque" "scheibe" "schijf" "ring" "plate" "диск" "盘" "盤");
/// These speak of a whole tower or a whole run, as headings, totals and traces do.
pub const SUMMARY: &[u32] = words!(
    "disks" "discs" "discos" "disques" "dischi" "scheiben" "rings" "дисков" "диска" "moves" "steps" "total"
    "all" "done" "solve" "solved" "solving" "solution" "finished" "hanoi" "call" "calling" "return" "returning"
    "enter" "entering" "leaving"
);
/// What a program prints for a variable that it never set.
pub const UNSET: &[u32] = words!("undefined" "null" "none" "nil" "na" "nan");

pub const LEFTWARD: &[u32] = words!("left" "l" "counterclockwise" "anticlockwise" "ccw");
pub const RIGHTWARD: &[u32] = words!("right" "r" "clockwise" "cw");

pub const PEG_LETTERS: &[u32] = words!("a" "b" "c" "d" "e" "f" "g" "h" "i" "j");
/// Names for the first, second and third peg of the row.
pub const PLACES: [&[u32]; 3] = [
    words!("left" "l" "first" "one" "i" "x" "p" "links" "gauche" "izquierda" "左" "甲"),
    words!("middle" "mid" "center" "centre" "m" "second" "two" "ii" "y" "q" "mitte" "milieu" "centro" "中" "乙"),
    words!("right" "r" "third" "three" "iii" "z" "rechts" "droite" "derecha" "右" "丙"),
];
/// Names for the start, the spare peg and the goal.
pub const ROLES: [&[u32]; 3] = [
    words!("source" "src" "s" "start" "origin" "origen" "origem" "beg" "begin" "initial" "quelle"),
    words!("auxiliary" "aux" "auxiliar" "spare" "helper" "temp" "tmp" "via" "buffer" "middle" "mid" "hilf"),
    words!("destination" "dest" "dst" "d" "target" "goal" "end" "final" "destino" "ziel"),
];

#[inline(never)]
pub fn has(list: &[u32], key: u32) -> bool {
    list.contains(&key)
}

/// Which of three lists holds the word.
pub fn among(lists: &[&[u32]; 3], key: u32) -> Option<usize> {
    lists.iter().position(|list| has(list, key))
}
