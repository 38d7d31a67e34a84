use swap_decimal::Decimal;

use super::Pair;

/// x + y√D, for a D that the caller keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Surd {
    pub x: Decimal,
    pub y: Decimal,
}

impl Surd {
    pub fn new(x: i128, y: i128) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    pub fn read(pair: &Pair) -> Self {
        let [x, y] = pair.each_ref().map(|part| Decimal::read(part));
        Self { x, y }
    }

    pub fn written(&self) -> Pair {
        [&self.x, &self.y].map(Decimal::written)
    }

    pub fn norm(&self, d: i64) -> Decimal {
        plus_multiple(&(&self.x * &self.x), -d, &(&self.y * &self.y))
    }

    pub fn times(&self, other: &Self, d: i64) -> Self {
        let xs = &self.x * &other.x;
        let ys = &self.y * &other.y;
        let y = &(&(&self.x + &self.y) * &(&other.x + &other.y)) - &(&xs + &ys);
        Self { x: plus_multiple(&xs, d, &ys), y }
    }

    /// The square of one whose norm is ±1, which takes a product fewer.
    pub fn squared(&self, norm: i128) -> Self {
        let twice = &self.x + &self.x;
        Self { x: &(&twice * &self.x) - &norm.into(), y: &twice * &self.y }
    }

    /// A power of one whose norm is 1.
    pub fn raised(&self, exponent: u32, d: i64) -> Self {
        (0..u32::BITS - exponent.leading_zeros()).rev().fold(Self::new(1, 0), |power, bit| {
            let square = power.squared(1);
            if exponent >> bit & 1 == 1 { square.times(self, d) } else { square }
        })
    }

    /// Multiplies by a fraction that leaves it whole.
    pub fn scaled(self, times: i64, over: i64) -> Self {
        Self { x: self.x.scaled(times, over), y: self.y.scaled(times, over) }
    }

    pub fn conjugate(&self) -> Self {
        Self { x: self.x.clone(), y: self.y.clone().scaled(-1, 1) }
    }

    pub fn has_negative_part(&self) -> bool {
        self.x.is_negative() || self.y.is_negative()
    }
}

fn plus_multiple(number: &Decimal, times: i64, other: &Decimal) -> Decimal {
    number + &(other * &i128::from(times).into())
}
