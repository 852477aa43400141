//! The Tower of Hanoi and its variants, with any step of any solution on demand.
//!
//! A solution is never listed, so the middle of the 64-disk legend is as near as its start:
//!
//! ```
//! use hanoi_tower::engine::{BigUint, Peg, Puzzle};
//!
//! let solution = Puzzle::classic(64).solve()?;
//! assert_eq!(*solution.length(), BigUint::from(u64::MAX));
//!
//! let middle = BigUint::from(1u64 << 63);
//! let largest = solution.move_at(&middle).unwrap();
//! assert_eq!((largest.disk, largest.from, largest.to), (64, Peg::A, Peg::C));
//! # Ok::<(), hanoi_tower::engine::Unsolvable>(())
//! ```
//!
//! Any rules, start and goal work alike. A position is a peg letter a disk, largest disk first:
//!
//! ```
//! use hanoi_tower::engine::{Position, Puzzle, Rules};
//!
//! let [start, goal] = ["BAA", "ABB"].map(|letters| Position::from_letters(letters).unwrap());
//! let solution = Puzzle::new(Rules::classic(3), start, goal)?.solve()?;
//! assert_eq!(*solution.length(), 5u8.into());
//! assert_eq!(solution.position_at(&1u8.into()).unwrap().to_string(), "CAA");
//! # Ok::<(), hanoi_tower::engine::Unsolvable>(())
//! ```
//!
//! [`engine`] is the library. The other modules make up the visualiser and may change in any release.

pub mod engine;

#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod view;

#[cfg(feature = "web")]
#[doc(hidden)]
pub mod browser;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod element;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod page;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod widget;
