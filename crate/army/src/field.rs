use std::collections::BTreeMap;

use num_bigint::BigUint;
use swap_input::{Grouped, limits};

use crate::{Batch, Spot};

/// Which rules hold, and what stands behind the line at the start.
///
/// ```
/// use swap_army::{Campaign, Game};
///
/// assert_eq!(Campaign::new(Game::Stacks(2)).field().at([-2, 7]), 9u32.into());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Game {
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
/// use swap_army::{Batch, Campaign, Direction, Game, Obstacle};
///
/// let jump = Batch::jump([-2, 0], Direction::Right);
/// assert_eq!(Campaign::new(Game::Soldiers).play(jump), Err(Obstacle::Occupied));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    /// Too few are on the square that it starts from.
    #[error("There are too few on that square to move.")]
    NothingToMove,
    /// The square that a soldier would pass is empty.
    #[error("There is no soldier there to jump over.")]
    NothingToJump,
    /// Too few are on the square of the discard.
    #[error("There are too few on that square to discard.")]
    NothingToDiscard,
    /// A soldier would land on another.
    #[error("A soldier must land on an empty square.")]
    Occupied,
    /// It would end past the edge of play.
    #[error("Moves must stay within {} squares of the middle.", Grouped(limits::FIELD_REACH.into()))]
    TooFar,
}

/// An endless board, kept as its differences from the start.
///
/// ```
/// use swap_army::{Batch, Campaign, Direction, Game};
///
/// let step = Batch::step([-1, 0], Direction::Left, Direction::Right, 1u32.into());
/// assert_eq!(Campaign::new(Game::Stacks(2)).field().room_for(&step), Ok(4u32.into()));
/// ```
#[derive(Clone, Debug)]
pub struct Field {
    game: Game,
    changed: BTreeMap<Spot, BigUint>,
}

impl Field {
    pub(crate) fn new(game: Game) -> Self {
        Self { game, changed: BTreeMap::new() }
    }

    /// What is being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The soldiers or tokens on a square.
    pub fn at(&self, spot @ [x, _]: Spot) -> BigUint {
        self.changed.get(&spot).cloned().unwrap_or_else(|| match &self.game {
            _ if x > 0 => BigUint::ZERO,
            Game::Soldiers => 1u32.into(),
            Game::Army(soldiers) => soldiers.contains(&spot).into(),
            Game::Stacks(n) => BigUint::from(x.unsigned_abs() + 1).pow(*n),
        })
    }

    /// How many times over a batch's move could be made, whatever its own count.
    pub fn room_for(&self, Batch { from, discard, to, .. }: &Batch) -> Result<BigUint, Obstacle> {
        let is_stacked = matches!(self.game, Game::Stacks(_));
        let [movers, spares, landed] = [from, discard, to].map(|spot| self.at(*spot));
        match () {
            () if to.iter().any(|at| at.unsigned_abs() > limits::FIELD_REACH) => {
                Err(Obstacle::TooFar)
            }
            () if movers == BigUint::ZERO => Err(Obstacle::NothingToMove),
            () if spares == BigUint::ZERO && is_stacked => Err(Obstacle::NothingToDiscard),
            () if spares == BigUint::ZERO => Err(Obstacle::NothingToJump),
            () if landed != BigUint::ZERO && !is_stacked => Err(Obstacle::Occupied),
            // Each token that arrives is there for the next to discard.
            () if discard == to => Ok(movers),
            () => Ok(movers.min(spares)),
        }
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
