//! Stands in for a student's program: prints the textbook solution in a chosen style.

#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub disk: usize,
    pub from: usize,
    pub to: usize,
}

/// The textbook solution, from peg 0 to peg 2.
pub fn solution(disks: usize) -> Vec<Move> {
    fn solve(disk: usize, from: usize, to: usize, moves: &mut Vec<Move>) {
        if disk > 0 {
            solve(disk - 1, from, 3 - from - to, moves);
            moves.push(Move { disk, from, to });
            solve(disk - 1, 3 - from - to, to, moves);
        }
    }
    let mut moves = Vec::new();
    solve(disks, 0, 2, &mut moves);
    moves
}

/// `#` is the step, `%` the disk, `$` the source and `@` the target.
pub const WORDINGS: &[&str] = &[
    "Move disk % from $ to @",
    "Move disk % from rod $ to rod @.",
    "Move disk % to @ from $",
    "Move the top disk from $ to @",
    "move disk %: $ -> @",
    "Step #: move disk % from $ to @",
    "#. Disk % : $ --> @",
    "[#] $ => @ (disk %)",
    "Move #: $ to @",
    "From $ to @: disk %",
    "Take disk % off $ and put it on @",
    "disk=% from=$ to=@",
    "$ -> @",
    "$->@",
    "@ <- $",
    "$ → @",
    "$ to @",
    "$ @",
    "% $ @",
    "#,%,$,@",
    "($, @)",
    "#) $ - @",
    "Mover disco % de $ a @",
    "Déplacer le disque % de $ vers @",
    "Bewege Scheibe % von $ nach @",
    "Sposta il disco % da $ a @",
    "Przenieś krążek % z $ na @",
    "Переместить диск % с $ на @",
    "Siirrä levy % tangosta $ tankoon @",
    "%. diski $ çubuğundan @ çubuğuna taşı",
    "把第%个盘子从$移动到@",
    "円盤%を$から@へ移動",
    "원반 %을 $에서 @로 이동",
    "انقل القرص % من $ إلى @",
];

pub const PEG_NAMES: &[[&str; 3]] = &[
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["'A'", "'B'", "'C'"],
    ["source", "auxiliary", "destination"],
    ["left", "middle", "right"],
    ["Tower 1", "Tower 2", "Tower 3"],
    ["Oak", "Elm", "Fir"],
];

/// What comes before and after the moves; `%` is the number of disks and `#` that of moves.
const FRAMES: &[(&str, &str)] = &[
    ("", ""),
    ("Enter the number of disks: %\n", "Total moves: #\n"),
    ("Towers of Hanoi\n===============\n\n", "\nDone in # steps.\n"),
    ("#\n", ""),
    ("How many disks? ", "Process finished with exit code 0\n"),
    ("\u{feff}", "\n\n"),
    ("$ python3 hanoi.py %\nSolving % disks from A to C using B\n", "Elapsed: 0.002 s\n"),
];

#[derive(Clone, Debug)]
pub struct Style {
    pub wording: &'static str,
    pub pegs: [&'static str; 3],
    pub disks: usize,
    /// The number of the smallest disk; `None` counts from the largest.
    pub smallest: Option<usize>,
    pub frame: (&'static str, &'static str),
    pub line_end: &'static str,
}

impl Style {
    pub fn plain(wording: &'static str, disks: usize) -> Style {
        Style { wording, pegs: PEG_NAMES[0], disks, smallest: Some(1), frame: FRAMES[0], line_end: "\n" }
    }

    pub fn random(random: &mut fastrand::Rng, fewest_disks: usize) -> Style {
        let wording = WORDINGS[random.usize(..WORDINGS.len())];
        Style {
            wording,
            pegs: PEG_NAMES[random.usize(..PEG_NAMES.len())],
            disks: random.usize(fewest_disks..=6),
            smallest: [Some(1), Some(1), Some(0), None][random.usize(..4)],
            frame: FRAMES[random.usize(..FRAMES.len())],
            line_end: ["\n", "\n", "\r\n", "\n\n"][random.usize(..4)],
        }
    }

    pub fn lines(&self, moves: &[Move]) -> Vec<String> {
        let line = |(index, single): (usize, &Move)| {
            let disk = self.smallest.map_or(self.disks + 1 - single.disk, |first| first + single.disk - 1);
            let numbered =
                self.wording.replace('#', &(index + 1).to_string()).replace('%', &disk.to_string());
            numbered.replace('$', self.pegs[single.from]).replace('@', self.pegs[single.to])
        };
        moves.iter().enumerate().map(line).collect()
    }

    pub fn framed(&self, lines: &[String]) -> String {
        let fill = |text: &str| {
            text.replace('%', &self.disks.to_string()).replace('#', &((1 << self.disks) - 1).to_string())
        };
        fill(self.frame.0) + &lines.join(self.line_end) + "\n" + &fill(self.frame.1)
    }

    pub fn print(&self, moves: &[Move]) -> String {
        self.framed(&self.lines(moves))
    }

    pub fn solved(&self) -> String {
        self.print(&solution(self.disks))
    }

    /// The line, from 1, of the move with this index.
    pub fn line_of(&self, index: usize) -> usize {
        1 + self.frame.0.matches('\n').count() + index * self.line_end.matches('\n').count()
    }
}
