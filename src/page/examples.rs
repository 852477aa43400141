//! Links that each teach one thing.

/// A title, what it teaches, and its settings.
pub const EXAMPLES: [(&str, &str, &str); 13] = [
    ("Three disks", "The whole idea in seven moves.", "disks=3&autoplay"),
    ("Recursion in three moves", "Move n − 1, move the largest, move n − 1.", "disks=6&depth=1"),
    ("The 64-disk legend", "Halfway there, the largest disk has just moved.", "disks=64&step=2^63"),
    ("A thousand disks", "Any of its 2¹⁰⁰⁰ − 1 steps, exactly.", "disks=1000&step=37%25"),
    ("Cyclic", "Only A → B → C → A: 21 moves, not 26.", "disks=3&rules=cyclic"),
    ("Adjacent", "Only neighbours: 26 moves, through every position.", "disks=3&rules=adjacent"),
    ("The largest disk moves twice", "5 moves, where the greedy way takes 7.", "start=BAA&goal=ABB"),
    ("Two shortest solutions", "Straight or round the other side: a tie.", "start=AB&goal=BA"),
    ("Reve’s puzzle", "A fourth peg cuts 255 moves to 33.", "disks=8&pegs=4"),
    ("A poor split", "Frame–Stewart with the wrong k.", "disks=8&pegs=4&split=7"),
    ("Double", "Two of each size, and the colours must keep their order.", "disks=3&puzzle=double"),
    ("Bicolour", "Sort two striped towers.", "disks=3&puzzle=bicolour"),
    ("An exercise", "Solve it yourself, with no hints.", "disks=4&mode=play&answers=hide"),
];
