//! What can be known of a term or a sum without its digits, at any index.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use crate::{ClosedForm, pell::Unsolved, power::Power};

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

impl ClosedForm<'_> {
    /// The quantity's length and its ends.
    ///
    /// ```
    /// use swap_numbers::{Answer, Quantity};
    ///
    /// let ends = Answer::of_counters().closed_form(Quantity::Sum, &1_000_000_000u32.into())?.ends()?;
    /// assert_eq!(ends.digits, 382_775_686u32.into());
    /// assert!(ends.leading.starts_with("26278") && ends.trailing.ends_with("16480"));
    /// # Ok::<(), swap_numbers::pell::Unsolved>(())
    /// ```
    pub fn ends(&self) -> Result<Ends, Unsolved> {
        let (digits, leading) = self.beginning();
        Ok(Ends::new(digits, leading, &self.remainder(&ten_to(KEPT))?))
    }

    /// The remainder on dividing by any `modulus` but 0, once the terms' rule has given the same.
    pub fn remainder(&self, modulus: &BigUint) -> Result<BigUint, Unsolved> {
        let wider = modulus * &self.over;
        let power = Power::reduced(&(&self.excess % &wider), &self.steps, |power, _| {
            power.own %= &wider;
            power.gain %= &wider;
        });
        let top = BigInt::from(self.product(&power)) + &self.constant;
        let found = top.mod_floor(&wider.into()).magnitude() / &self.over;
        if found == self.remainder_by_rule(modulus) {
            Ok(found)
        } else {
            Err(Unsolved::FailedCheck)
        }
    }

    /// The length and the first digits, on which a bound from each side agrees.
    pub(crate) fn beginning(&self) -> (BigUint, String) {
        // Each squaring doubles the relative error, which costs under a third of a digit.
        let mut precision = KEPT + self.steps.bits() as u32 / 3 + 20;
        let mut tens = Tens::default();
        loop {
            let [low, high] =
                [Side::Low, Side::High].map(|side| self.bound(precision, side, &mut tens));
            if low == high {
                return low;
            }
            precision *= 2;
        }
    }

    /// The length and first digits of a number on one side of the true one.
    fn bound(&self, precision: u32, side: Side, tens: &mut Tens) -> (BigUint, String) {
        let spare_digits =
            |number: &BigUint| ((number.bits() * 3 / 10) as u32).saturating_sub(precision);
        let mut dropped = BigUint::ZERO;
        let power = Power::reduced(&self.excess, &self.steps, |power, is_squared| {
            let spare = spare_digits(&power.own);
            dropped = (&dropped << u8::from(is_squared)) + spare;
            for part in [&mut power.own, &mut power.gain] {
                *part = side.divide(part, tens.power(spare));
            }
        });
        dropped *= 2u32;
        // Ten to a third of its length in bits already exceeds the constant, so a higher power divides it the same.
        let scale =
            u32::try_from(&dropped).unwrap_or(u32::MAX).min(self.constant.bits() as u32 / 3 + 1);
        let size = self.constant.magnitude();
        let top = if self.constant < BigInt::ZERO {
            self.product(&power) - side.opposite().divide(size, tens.power(scale))
        } else {
            self.product(&power) + side.divide(size, tens.power(scale))
        };
        let spare = spare_digits(&top);
        let mut leading = side.divide(&top, &(&self.over * tens.power(spare))).to_string();
        let digits = dropped + spare + leading.len();
        leading.truncate(KEPT as usize);
        (digits, leading)
    }
}

/// The powers of ten that have been needed. The same few come again, and may be long.
#[derive(Default)]
struct Tens(Vec<(u32, BigUint)>);

impl Tens {
    fn power(&mut self, zeros: u32) -> &BigUint {
        let place = self.0.iter().position(|(known, _)| *known == zeros).unwrap_or_else(|| {
            let lower = self.0.iter().filter(|(known, _)| *known < zeros).max();
            let power =
                lower.map_or_else(|| ten_to(zeros), |(known, power)| power * ten_to(zeros - known));
            self.0.push((zeros, power));
            self.0.len() - 1
        });
        &self.0[place].1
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
