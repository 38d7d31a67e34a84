use std::collections::BTreeMap;

use num_bigint::BigUint;
use swap_input::{Message, limits};

use crate::{Batch, Spot};

/// Which rules hold, and what stands behind the line at the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// A soldier on every square.
    Soldiers,
    /// Soldiers on these squares alone.
    Army(Vec<Spot>),
    /// Stacks of dⁿ tokens, for this n.
    Stacks(u32),
}

/// Why a move cannot be made.
///
/// ```
/// use swap_army::{Batch, Timeline, Direction, Start, Obstacle};
///
/// let jump = Batch::jump([-2, 0], Direction::Right);
/// assert_eq!(Timeline::new(Start::Soldiers).play(jump), Err(Obstacle::Occupied));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Too few are on the square that it starts from.
    NothingToMove,
    /// The square that a soldier would pass is empty.
    NothingToJump,
    /// Too few are on the square of the discard.
    NothingToDiscard,
    /// A soldier would land on another.
    Occupied,
    /// It would end past the edge of play.
    TooFar,
}

swap_input::messages! {
    nothing_to_move() = "There are too few on that square to move.";
    nothing_to_jump() = "There is no soldier there to jump over.";
    nothing_to_discard() = "There are too few on that square to discard.";
    occupied() = "A soldier must land on an empty square.";
    past_the_edge(most: i64) = "Moves must stay within {most} squares of the middle.";
}

impl From<Obstacle> for Message {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::NothingToMove => nothing_to_move(),
            Obstacle::NothingToJump => nothing_to_jump(),
            Obstacle::NothingToDiscard => nothing_to_discard(),
            Obstacle::Occupied => occupied(),
            Obstacle::TooFar => past_the_edge(limits::ARMY_REACH.into()),
        }
    }
}

/// An endless board, kept as its differences from the start.
///
/// ```
/// use swap_army::{Batch, Timeline, Direction, Start};
///
/// let step = Batch::step([-1, 0], Direction::Left, Direction::Right, 1u32.into());
/// assert_eq!(Timeline::new(Start::Stacks(2)).board().room_for(&step), Ok(4u32.into()));
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    start: Start,
    changed: BTreeMap<Spot, BigUint>,
}

impl Board {
    pub(crate) fn new(start: Start) -> Self {
        Self { start, changed: BTreeMap::new() }
    }

    /// What is being played.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The soldiers or tokens on a square.
    pub fn at(&self, spot @ [x, _]: Spot) -> BigUint {
        self.changed.get(&spot).cloned().unwrap_or_else(|| match &self.start {
            _ if x > 0 => BigUint::ZERO,
            Start::Soldiers => 1u32.into(),
            Start::Army(soldiers) => soldiers.contains(&spot).into(),
            Start::Stacks(n) => BigUint::from(x.unsigned_abs() + 1).pow(*n),
        })
    }

    /// How many times over a batch's move could be made, whatever its own count.
    pub fn room_for(&self, Batch { from, discard, to, .. }: &Batch) -> Result<BigUint, Obstacle> {
        let is_stacked = matches!(self.start, Start::Stacks(_));
        let [movers, spares, landed] = [from, discard, to].map(|spot| self.at(*spot));
        let is_past_edge = to.iter().any(|at| at.unsigned_abs() > limits::ARMY_REACH);
        match () {
            () if is_past_edge => Err(Obstacle::TooFar),
            () if movers == BigUint::ZERO => Err(Obstacle::NothingToMove),
            () if spares == BigUint::ZERO && is_stacked => Err(Obstacle::NothingToDiscard),
            () if spares == BigUint::ZERO => Err(Obstacle::NothingToJump),
            () if landed != BigUint::ZERO && !is_stacked => Err(Obstacle::Occupied),
            // Each token that arrives is there for the next to discard.
            () if discard == to => Ok(movers),
            () => Ok(movers.min(spares)),
        }
    }

    /// A batch's move, as many times over as it can be made, up to `most` if that is given.
    pub fn fullest(&self, batch: Batch, most: Option<BigUint>) -> Result<Batch, Obstacle> {
        let room = self.room_for(&batch)?;
        Ok(Batch { count: most.into_iter().fold(room, BigUint::min), ..batch })
    }

    pub(crate) fn check(&self, batch: &Batch) -> Result<(), Obstacle> {
        match self.room_for(batch)? {
            room if batch.count <= room => Ok(()),
            _ if batch.count > self.at(batch.from) => Err(Obstacle::NothingToMove),
            _ => Err(Obstacle::NothingToDiscard),
        }
    }

    /// For a batch that has been checked.
    pub(crate) fn make(&mut self, Batch { from, discard, to, count }: &Batch) {
        self.transfer(&[*to], &[*from, *discard], count);
    }

    pub(crate) fn take_back(&mut self, Batch { from, discard, to, count }: &Batch) {
        self.transfer(&[*from, *discard], &[*to], count);
    }

    fn transfer(&mut self, gaining: &[Spot], losing: &[Spot], count: &BigUint) {
        for spot in gaining {
            self.changed.insert(*spot, self.at(*spot) + count);
        }
        for spot in losing {
            self.changed.insert(*spot, self.at(*spot) - count);
        }
    }
}
