//! The code that each recursion runs, and which of its lines a call is at.

use crate::engine::{Part, Peg, Puzzle, PuzzleKind, Task, TaskKind};
use crate::model::Language;

/// `CALL` stands for the arguments of the outermost call. The textbook function's first line is followed
/// by its base case and its three parts.
const PROGRAMS: [(&str, usize); 4] = [
    (
        "hanoi(n, from, to, via):
  if n = 0: return
  hanoi(n − 1, from, via, to)
  move the top disk: from → to
  hanoi(n − 1, via, to, from)

hanoi(CALL)",
        0,
    ),
    (
        r#"def hanoi(n, src, dst, via):
    if n == 0: return
    hanoi(n - 1, src, via, dst)
    print(n, src, "->", dst)
    hanoi(n - 1, via, dst, src)

hanoi(CALL)"#,
        0,
    ),
    (
        r#"#include <stdio.h>
void hanoi(int n, char src, char dst, char via) {
  if (n == 0) return;
  hanoi(n - 1, src, via, dst);
  printf("%d %c -> %c\n", n, src, dst);
  hanoi(n - 1, via, dst, src);
}
int main(void) { hanoi(CALL); }"#,
        1,
    ),
    (
        r#"class Hanoi {
  static void hanoi(int n, char src, char dst, char via) {
    if (n == 0) return;
    hanoi(n - 1, src, via, dst);
    System.out.println(n + " " + src + " -> " + dst);
    hanoi(n - 1, via, dst, src);
  }
  public static void main(String[] args) {
    hanoi(CALL);
  }
}"#,
        1,
    ),
];

const FRAME_STEWART: &str = "hanoi(n, from, to, via, others…):
  if n = 0: return
  k = the split for n disks on these pegs
  hanoi(n − k, from, via, to, others…)
  if k = 1: move the top disk: from → to
  else: hanoi(k, from, to, others…)
  hanoi(n − k, via, to, from, others…)";

const CARRY: &str = "carry(n, from, to, via):
  if n = 0: return
  carry(n − 1, from, via, to)
  move the upper of the pair: from → to
  move the other: from → to
  carry(n − 1, via, to, from)";

/// The whole program for the textbook puzzle.
pub fn program(language: Language, disks: usize, (from, to): (Peg, Peg)) -> String {
    let quote = if language == Language::Pseudocode { "" } else { "'" };
    let mut arguments = disks.to_string();
    for peg in [from, to, from.third(to)] {
        arguments += &format!(", {quote}{peg}{quote}");
    }
    PROGRAMS[language as usize].0.replace("CALL", &arguments)
}

/// The code of `task`, and the line of its part at `index`. With no parts, that is its base case.
pub(super) fn listing(
    puzzle: &Puzzle,
    language: Language,
    task: Task,
    parts: &[Part],
    index: usize,
) -> (String, usize) {
    let part = parts.get(index);
    let or_base = |line| if part.is_some() { line } else { 1 };
    if let Some(ends) = puzzle.classic_ends() {
        return (program(language, puzzle.disks(), ends), PROGRAMS[language as usize].1 + or_base(2 + index));
    }
    if puzzle.pegs() > 3 {
        let line = [3, if matches!(part, Some(Part::Move(_))) { 4 } else { 5 }, 6][index.min(2)];
        return (FRAME_STEWART.into(), or_base(line));
    }
    if puzzle.kind() == PuzzleKind::Tower {
        return (any_rules(task), or_base(if parts.len() == 3 { 3 } else { 7 } + index));
    }
    if task.kind == TaskKind::Tower {
        return (CARRY.into(), or_base(2 + index));
    }
    let gathers = usize::from(task.source().is_none());
    let line = match part {
        Some(Part::Call(call)) if call.source().is_none() => 2,
        Some(Part::Call(call))
            if call.target().is_none() || task.target().is_some() && index + 1 == parts.len() =>
        {
            6 + gathers
        }
        Some(Part::Call(_)) => 4 + gathers,
        _ => 5 + gathers,
    };
    (two_colours(task), or_base(line))
}

fn signature(task: Task) -> &'static str {
    match task.kind {
        TaskKind::Tower => "hanoi(n, from, to, via):",
        TaskKind::Reorder => "reorder(n, from, to, via):  # a carry that mends the colours",
        TaskKind::Gather => "gather(n, to):  # the start to a tower",
        TaskKind::Spread => "spread(n, from):  # a tower to the goal",
        TaskKind::Solve => "solve(n):  # the start to the goal",
    }
}

fn any_rules(task: Task) -> String {
    let first = |to, via| {
        if task.source().is_some() {
            format!("hanoi(n − 1, from, {to}, {via})")
        } else {
            format!("gather(n − 1, {to})")
        }
    };
    let last = |from, via| {
        if task.target().is_some() {
            format!("hanoi(n − 1, {from}, to, {via})")
        } else {
            format!("spread(n − 1, {from})")
        }
    };
    let base = if task.kind == TaskKind::Tower {
        "if n = 0: return"
    } else {
        "skip large disks in place; if n = 0: return"
    };
    format!(
        "{}
  {base}
  if from → to is allowed, and no longer:
    {}
    move the largest: from → to
    {}
  else:
    {}
    move the largest: from → via
    hanoi(n − 1, to, from, via)
    move the largest: via → to
    {}",
        signature(task),
        first("via", "to"),
        last("via", "from"),
        first("to", "via"),
        last("from", "via"),
    )
}

fn two_colours(task: Task) -> String {
    format!(
        "{}
  if n = 0: return{}
  for each move on the pair's best route:
    if the smaller disks are in the way:
      carry(n − 1, …) to the third peg
    move the disk
  {}",
        signature(task),
        if task.source().is_none() { "\n  gather(n − 1, the peg first left alone)" } else { "" },
        if task.target().is_none() {
            "spread(n − 1, where they stand)"
        } else {
            "carry(n − 1, …) onto the pair, if need be"
        },
    )
}
