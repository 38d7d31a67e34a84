//! What can be known of a term or a sum without its digits, at any index.

use num_bigint::BigUint;

use crate::{ClosedForm, Quantity, unit::UnitPower};

/// Digits kept at each end.
pub(crate) const KEPT: u32 = 40;

/// A number's length, and 40 digits from each end. Both are the whole of a shorter number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ends {
    /// How many it has.
    pub digits: BigUint,
    /// The first ones.
    pub leading: String,
    /// The last ones.
    pub trailing: String,
}

impl Ends {
    pub(crate) fn new(digits: BigUint, leading: String, last: &BigUint) -> Self {
        Self { digits, trailing: format!("{last:0width$}", width = leading.len()), leading }
    }
}

impl Quantity {
    /// Its length and its ends at an index.
    ///
    /// ```
    /// use swap_numbers::Quantity;
    ///
    /// let ends = Quantity::Sum.ends(&1_000_000_000u32.into());
    /// assert_eq!(ends.digits, 382_775_686u32.into());
    /// assert!(ends.leading.starts_with("26278") && ends.trailing.ends_with("16480"));
    /// ```
    pub fn ends(self, index: &BigUint) -> Ends {
        // Each squaring doubles the relative error, which costs under a third of a digit.
        let mut precision = KEPT + index.bits() as u32 / 3 + 10;
        let (digits, leading) = loop {
            let [low, high] =
                [Side::Low, Side::High].map(|side| self.bound(index, precision, side));
            if low == high {
                break low;
            }
            precision *= 2;
        };
        Ends::new(digits, leading, &self.remainder(index, &ten_to(KEPT)))
    }

    /// The remainder on dividing by any `modulus` but 0.
    pub fn remainder(self, index: &BigUint, modulus: &BigUint) -> BigUint {
        let power = UnitPower::reduced(&(index >> 1), |power| {
            power.p %= modulus;
            power.q %= modulus;
        });
        let (added, taken) = self.parts(index, &power);
        (added + modulus - taken % modulus) % modulus
    }

    /// The closed form, as what it adds and what it takes away.
    pub(crate) fn parts(self, index: &BigUint, power: &UnitPower) -> (BigUint, BigUint) {
        let ClosedForm { ps, qs, ks } = self.closed_form(index.bit(0));
        (ps * &power.p + qs * &power.q, ks * index + 1u32)
    }

    /// The length and first digits of a number on one side of the true one. Only sums and products
    /// of positive numbers make the power, so rounding them all one way gives a bound.
    fn bound(self, index: &BigUint, precision: u32, side: Side) -> (BigUint, String) {
        let mut dropped = BigUint::ZERO;
        let power = UnitPower::reduced(&(index >> 1), |power| {
            let excess = ((power.p.bits() * 3 / 10) as u32).saturating_sub(precision);
            let divisor = ten_to(excess);
            dropped = 2u32 * &dropped + excess;
            for part in [&mut power.p, &mut power.q] {
                *part = side.divide(part, &divisor);
            }
        });
        let (added, taken) = self.parts(index, &power);
        // Ten to its length in bits already exceeds it, so a higher power divides it the same.
        let scale = u32::try_from(&dropped).unwrap_or(u32::MAX).min(taken.bits() as u32);
        let mut leading = (added - side.opposite().divide(&taken, &ten_to(scale))).to_string();
        let digits = dropped + leading.len();
        leading.truncate(KEPT as usize);
        (digits, leading)
    }
}

/// Which way a bound is rounded.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Low,
    High,
}

impl Side {
    pub(crate) fn divide(self, number: &BigUint, divisor: &BigUint) -> BigUint {
        match self {
            Self::Low => number / divisor,
            Self::High => (number + divisor - 1u32) / divisor,
        }
    }

    fn opposite(self) -> Self {
        match self {
            Self::Low => Self::High,
            Self::High => Self::Low,
        }
    }
}

pub(crate) fn ten_to(power: u32) -> BigUint {
    BigUint::from(10u32).pow(power)
}
