use num_bigint::BigUint;

/// x, then y.
pub type Spot = [i32; 2];

/// A way along a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To greater x, which is forwards.
    Right,
    /// To greater y.
    Up,
    /// To lesser x.
    Left,
    /// To lesser y.
    Down,
}

impl Direction {
    /// Anticlockwise from the right.
    pub const ALL: [Self; 4] = [Self::Right, Self::Up, Self::Left, Self::Down];

    pub(crate) fn between([x, y]: Spot, to: Spot) -> Option<Self> {
        let toward = [to[0] - x, to[1] - y].map(i32::signum);
        Self::ALL.into_iter().find(|direction| direction.of([0, 0], 1) == toward)
    }

    /// The square that is so many steps this way.
    pub(crate) fn of(self, [x, y]: Spot, steps: i32) -> Spot {
        match self {
            Self::Right => [x + steps, y],
            Self::Up => [x, y + steps],
            Self::Left => [x - steps, y],
            Self::Down => [x, y - steps],
        }
    }

    pub(crate) fn letter(self) -> char {
        b"RULD"[self as usize].into()
    }
}

/// The same move, so many times over. A soldier's jump discards the one that it passes.
///
/// ```
/// use swap_army::{Batch, Timeline, Direction, Start};
///
/// let mut timeline = Timeline::new(Start::Stacks(2));
/// timeline.play(Batch::step([-1, 0], Direction::Left, Direction::Up, 4u32.into())).unwrap();
/// assert_eq!(timeline.moves(), 4u32.into());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// Where each mover starts.
    pub from: Spot,
    /// Where one is taken off for each move.
    pub discard: Spot,
    /// Where each mover ends.
    pub to: Spot,
    /// How many times it is made.
    pub count: BigUint,
}

impl Batch {
    /// One soldier's jump.
    pub fn jump(from: Spot, way: Direction) -> Self {
        Self { from, discard: way.of(from, 1), to: way.of(from, 2), count: 1u32.into() }
    }

    /// Tokens step one way, and as many are discarded from a neighbour.
    pub fn step(from: Spot, discard: Direction, way: Direction, count: BigUint) -> Self {
        Self { from, discard: discard.of(from, 1), to: way.of(from, 1), count }
    }
}
