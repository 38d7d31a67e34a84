use num_bigint::{BigInt, Sign};

/// x + y√D, for a D that the caller keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surd {
    pub x: BigInt,
    pub y: BigInt,
}

impl Surd {
    pub fn new(x: impl Into<BigInt>, y: impl Into<BigInt>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    pub fn norm(&self, d: i64) -> BigInt {
        &self.x * &self.x - &self.y * &self.y * d
    }

    pub fn times(&self, other: &Self, d: i64) -> Self {
        let (xs, ys) = (&self.x * &other.x, &self.y * &other.y);
        let y = (&self.x + &self.y) * (&other.x + &other.y) - &xs - &ys;
        Self { x: xs + ys * d, y }
    }

    /// Multiplies by a fraction that leaves it whole.
    pub fn scaled(self, times: i64, over: i64) -> Self {
        Self { x: self.x * times / over, y: self.y * times / over }
    }

    pub fn conjugate(&self) -> Self {
        Self { x: self.x.clone(), y: -&self.y }
    }

    pub fn has_negative_part(&self) -> bool {
        self.x.sign() == Sign::Minus || self.y.sign() == Sign::Minus
    }
}
