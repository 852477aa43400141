//! The step on show and how it moves with time.

use crate::engine::{BigUint, Move, Part, Peg, Position, Solution, TaskKind};
use crate::notation::number::Within;
use crate::notation::number::ratio;
use crate::notation::step::Speed;
use num_traits::ToPrimitive;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;

/// Progress through a hop is counted in these: thousandths of a move a second, times microseconds.
const WHOLE: u32 = 1_000_000_000;
/// A longer gap between frames means that the tab was asleep, and playback should not leap.
const LONGEST_FRAME_MS: f32 = 250.0;
/// In thousandths of a move a second. Above this a flight would last too few frames to be seen.
const FASTEST_FLIGHT: u32 = 12_000;
/// Each block costs a descent, so a frame passes only so many.
const MOST_BLOCKS_A_FRAME: usize = 8;

/// What is carried from peg to peg in one go: a disk, or a tower as one block.
#[derive(Clone, Debug, PartialEq)]
pub struct Hop {
    /// The step before the hop.
    pub begins: BigUint,
    pub moves: BigUint,
    pub smallest: u16,
    pub largest: u16,
    pub from: Peg,
    pub to: Peg,
}

impl Hop {
    pub fn single(begins: BigUint, Move { disk, from, to }: Move) -> Hop {
        Hop { begins, moves: BigUint::ONE, smallest: disk, largest: disk, from, to }
    }

    pub fn ends(&self) -> BigUint {
        &self.begins + &self.moves
    }
}

/// A hop in the air.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    pub hop: Hop,
    pub fraction: f32,
    /// False for an illegal move that is springing back.
    pub made: bool,
}

#[derive(Clone)]
enum Motion {
    Rest,
    Playing {
        progress: u32,
    },
    /// The picture catching up with a step that has already changed.
    Glide {
        flight: Flight,
        forwards: bool,
    },
}

/// How playback is set to run.
#[derive(Clone, Default)]
pub struct Pace {
    pub speed: Speed,
    pub looping: bool,
    pub depth: Option<usize>,
    /// Reduced motion: steps change with no flight.
    pub still: bool,
}

#[derive(Clone)]
pub struct Playback {
    /// The solution, attempt or move list on show.
    pub line: Rc<Solution>,
    pub first: BigUint,
    pub last: BigUint,
    pub pace: Pace,
    step: BigUint,
    motion: Motion,
    /// The last step asked about, with its position and move. Every view of a frame asks.
    looked_up: RefCell<Option<(BigUint, Position, Option<Move>)>>,
}

impl Playback {
    pub fn new(line: Rc<Solution>) -> Playback {
        let (first, last) = (BigUint::ZERO, line.length().clone());
        Playback {
            line,
            first,
            last,
            pace: Pace::default(),
            step: BigUint::ZERO,
            motion: Motion::Rest,
            looked_up: RefCell::default(),
        }
    }

    pub fn step(&self) -> &BigUint {
        &self.step
    }

    pub fn position(&self) -> Position {
        self.look_up().1.clone()
    }

    /// The move that led to this step.
    pub fn last_move(&self) -> Option<Move> {
        self.look_up().2
    }

    fn look_up(&self) -> RefMut<'_, (BigUint, Position, Option<Move>)> {
        RefMut::map(self.looked_up.borrow_mut(), |known| {
            known.take_if(|(step, ..)| *step != self.step);
            known.get_or_insert_with(|| {
                let (position, last_move) = self.line.arrival(&self.step).unwrap_or_default();
                (self.step.clone(), position, last_move)
            })
        })
    }

    pub fn covers(&self, step: &BigUint) -> bool {
        self.first <= *step && *step <= self.last
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.motion, Motion::Playing { .. })
    }

    pub fn is_moving(&self) -> bool {
        !matches!(self.motion, Motion::Rest)
    }

    /// Whether moves pass too quickly to be followed one by one.
    pub fn is_racing(&self) -> bool {
        self.is_playing() && self.pace.speed.thousandths > FASTEST_FLIGHT.into()
    }

    pub fn flight(&self) -> Option<Flight> {
        match &self.motion {
            Motion::Playing { progress } if *progress > 0 && !self.pace.still && !self.is_racing() => {
                Some(Flight { hop: self.hop(true)?, fraction: *progress as f32 / WHOLE as f32, made: true })
            }
            Motion::Glide { flight, .. } => Some(flight.clone()),
            _ => None,
        }
    }

    /// Goes to the nearest step that playback covers, and plays on if it was playing.
    pub fn seek(&mut self, step: BigUint) {
        self.step = step.max(self.first.clone()).min(self.last.clone());
        self.motion = if self.is_playing() { Motion::Playing { progress: 0 } } else { Motion::Rest };
    }

    pub fn play(&mut self) {
        if !self.is_playing() && self.first < self.last {
            if self.step == self.last {
                self.step = self.first.clone();
            }
            self.motion = Motion::Playing { progress: 0 };
        }
    }

    /// A disk in the air goes back, since its move has not been made.
    pub fn pause(&mut self) {
        if self.is_playing() {
            self.motion =
                self.flight().map_or(Motion::Rest, |flight| Motion::Glide { flight, forwards: false });
        }
    }

    /// One hop on or back.
    pub fn nudge(&mut self, forwards: bool) {
        let Some(hop) = self.hop(forwards) else { return self.pause() };
        let airborne = self.flight().filter(|flight| flight.hop == hop).map(|flight| flight.fraction);
        self.step = if forwards { hop.ends() } else { hop.begins.clone() };
        self.glide(
            Flight { hop, fraction: airborne.unwrap_or(if forwards { 0.0 } else { 1.0 }), made: true },
            forwards,
        );
    }

    pub fn glide(&mut self, flight: Flight, forwards: bool) {
        self.motion = if self.pace.still { Motion::Rest } else { Motion::Glide { flight, forwards } };
    }

    /// Lets time pass. True when playback has just run to its end.
    pub fn tick(&mut self, milliseconds: f32) -> bool {
        let milliseconds = milliseconds.within(0.0, LONGEST_FRAME_MS);
        match &mut self.motion {
            Motion::Rest => false,
            Motion::Glide { flight, forwards } => {
                let moves_a_second = ratio(&self.pace.speed.thousandths, &1000u32.into()).within(2.5, 8.0);
                flight.fraction +=
                    milliseconds / 1000.0 * if *forwards { moves_a_second } else { -moves_a_second };
                if !(0.0..=1.0).contains(&flight.fraction) {
                    self.motion = Motion::Rest;
                }
                false
            }
            Motion::Playing { progress } => {
                let covered = &self.pace.speed.thousandths * (milliseconds * 1000.0) as u32 + *progress;
                *progress = (&covered % WHOLE).to_u32().unwrap_or(0);
                self.advance(covered / WHOLE);
                let ended = self.step == self.last && !self.pace.looping;
                if ended {
                    self.motion = Motion::Rest;
                }
                ended
            }
        }
    }

    /// A loop rests on its last step for the length of one hop.
    fn advance(&mut self, hops: BigUint) {
        if self.pace.depth.is_some() {
            for _ in 0..hops.to_usize().unwrap_or(usize::MAX).min(MOST_BLOCKS_A_FRAME) {
                match self.hop(true) {
                    Some(hop) => self.step = hop.ends(),
                    None if self.pace.looping => self.step = self.first.clone(),
                    None => {}
                }
            }
        } else if self.pace.looping {
            self.step = (&self.step + hops - &self.first) % (&self.last + 1u32 - &self.first) + &self.first;
        } else {
            self.step = (&self.step + hops).min(self.last.clone());
        }
    }

    /// The hop that leaves this step, or the one that led to it.
    pub fn hop(&self, forwards: bool) -> Option<Hop> {
        if self.step == *if forwards { &self.last } else { &self.first } {
            return None;
        }
        let before = if forwards { self.step.clone() } else { &self.step - 1u32 };
        let touches = |hop: &Hop| self.step == if forwards { hop.begins.clone() } else { hop.ends() };
        let fits = |hop: &Hop| touches(hop) && self.covers(&hop.begins) && self.covers(&hop.ends());
        let block = self.pace.depth.zip(self.line.walker()).and_then(|(depth, walker)| {
            let (calls, _) = walker.stack(&walker.path_after(&before));
            let towers = calls.into_iter().skip(depth).filter(|call| call.task.kind == TaskKind::Tower);
            let mut blocks = towers.map(|call| {
                let (task, moves) = (call.task, walker.length(Part::Call(call.task)).clone());
                Hop {
                    begins: call.begins,
                    moves,
                    smallest: task.smaller + 1,
                    largest: task.largest(),
                    from: task.from,
                    to: task.to,
                }
            });
            blocks.find(fits)
        });
        let single = || if forwards { self.line.move_at(&(&before + 1u32)) } else { self.last_move() };
        block.or_else(|| Some(Hop::single(before.clone(), single()?)))
    }
}
