//! Puzzles, positions, rules and solutions, with no web dependency.

pub mod bits;
mod calls;
mod frame_stewart;
mod move_list;
mod peg;
mod position;
mod puzzle;
mod rules;
mod search;
mod solution;
mod solver;
mod task;
mod three_pegs;
mod two_colours;
mod walker;

pub use calls::{Call, CallPath};
pub use frame_stewart::SplitTable;
pub use move_list::MoveList;
pub use num_bigint::BigUint;
pub use peg::{Peg, PegSet};
pub use position::{Disk, Illegal, Move, Position};
pub use puzzle::{Puzzle, PuzzleKind};
pub use rules::Rules;
pub use search::Search;
pub use solution::{Claim, Solution};
pub use solver::{Method, Solving, Unsolvable};
pub use task::{Part, Task, TaskKind};
pub use walker::Walker;

/// The most disks in a puzzle; in two colours, the most sizes.
pub const MAX_DISKS: usize = 1000;
/// The most pegs in a puzzle.
pub const MAX_PEGS: usize = 10;
