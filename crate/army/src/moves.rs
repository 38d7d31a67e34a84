use num_bigint::BigUint;

/// x, then y.
pub type Spot = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Right,
    Up,
    Left,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Right, Self::Up, Self::Left, Self::Down];

    pub fn from([x, y]: Spot, to: Spot) -> Option<Self> {
        let toward = [to[0] - x, to[1] - y].map(i32::signum);
        Self::ALL.into_iter().find(|direction| direction.of([0, 0], 1) == toward)
    }

    /// The square that is so many steps this way.
    pub fn of(self, [x, y]: Spot, steps: i32) -> Spot {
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    pub from: Spot,
    pub discard: Spot,
    pub to: Spot,
    pub count: BigUint,
}

impl Batch {
    pub fn jump(from: Spot, way: Direction) -> Self {
        Self { from, discard: way.of(from, 1), to: way.of(from, 2), count: 1u32.into() }
    }

    pub fn step(from: Spot, discard: Direction, way: Direction, count: BigUint) -> Self {
        Self { from, discard: discard.of(from, 1), to: way.of(from, 1), count }
    }
}
