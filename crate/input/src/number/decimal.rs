//! Exact decimals, so that `2.5 × 10^6` is whole although `2.5` is not.

use super::{NumberError, Whole};

/// The value `digits × 10^scale`. `digits` never ends in 0, and zero has scale 0.
#[derive(Clone)]
pub struct Decimal<T> {
    digits: T,
    scale: i32,
}

/// A scale past this, either way, is refused. One that was cut short to fit an `i32` is no longer
/// exact, and this is far enough within that range that no such scale comes back inside it.
const MOST_SCALE: u32 = 1 << 29;

type Outcome<T> = Result<Decimal<T>, NumberError>;

/// The error for a value too big to hold. Far below zero is under every range, not over it.
fn overflow(negative: bool) -> NumberError {
    if negative { NumberError::TooSmall } else { NumberError::TooLarge }
}

impl<T: Whole> Decimal<T> {
    /// From ASCII digits and a power of ten.
    pub fn from_digits(digits: &[u8], scale: i32) -> Outcome<T> {
        let zeros = digits.iter().rev().take_while(|digit| **digit == b'0').count();
        let scale = scale.saturating_add(zeros as i32);
        let digits = digits.iter().take(digits.len() - zeros).try_fold(T::from(0), |sum, digit| {
            sum.times(&T::from(10))?.plus(&T::from(i32::from(digit - b'0')))
        });
        Self::new(digits, scale, false)
    }

    fn new(digits: Option<T>, mut scale: i32, negative: bool) -> Outcome<T> {
        let Some(mut digits) = digits else {
            return Err(if scale < 0 { NumberError::NotWhole } else { overflow(negative) });
        };
        if digits == T::from(0) {
            return Ok(Self { digits, scale: 0 });
        }
        while let Some(tenth) = digits.tenth() {
            digits = tenth;
            scale = scale.saturating_add(1);
        }
        match scale {
            _ if scale.unsigned_abs() < MOST_SCALE => Ok(Self { digits, scale }),
            0.. => Err(overflow(digits < T::from(0))),
            _ => Err(NumberError::NotWhole),
        }
    }

    fn is_negative(&self) -> bool {
        self.digits < T::from(0)
    }

    /// The digits as they would stand at a scale no higher than their own.
    fn digits_at(&self, scale: i32) -> Option<T> {
        if self.digits == T::from(0) {
            return Some(T::from(0));
        }
        (scale..self.scale).try_fold(self.digits.clone(), |digits, _| digits.times(&T::from(10)))
    }

    pub fn negated(&self) -> Outcome<T> {
        Self::new(self.digits.times(&T::from(-1)), self.scale, false)
    }

    pub fn plus(&self, other: &Self) -> Outcome<T> {
        let (low, high) = if self.scale < other.scale { (self, other) } else { (other, self) };
        let sum = high.digits_at(low.scale).and_then(|digits| digits.plus(&low.digits));
        Self::new(sum, low.scale, high.is_negative())
    }

    pub fn times(&self, other: &Self) -> Outcome<T> {
        let negative = self.is_negative() != other.is_negative();
        Self::new(self.digits.times(&other.digits), self.scale + other.scale, negative)
    }

    pub fn to_power(&self, exponent: &Self) -> Outcome<T> {
        let exponent = exponent.to_whole()?;
        let base = if exponent < T::from(0) { self.reciprocal()? } else { self.clone() };
        let exponent = exponent.to_i32().ok_or(NumberError::TooLarge)?.unsigned_abs();
        let mut power = Self { digits: T::from(1), scale: 0 };
        for bit in (0..u32::BITS).rev() {
            power = power.times(&power)?;
            if exponent >> bit & 1 == 1 {
                power = power.times(&base)?;
            }
        }
        Ok(power)
    }

    /// Only powers of ten, of either sign, are inverted, which is all that scientific notation needs.
    fn reciprocal(&self) -> Outcome<T> {
        if self.digits.times(&self.digits) != Some(T::from(1)) {
            return Err(NumberError::NotWhole);
        }
        Ok(Self { digits: self.digits.clone(), scale: -self.scale })
    }

    pub fn to_whole(&self) -> Result<T, NumberError> {
        if self.scale < 0 {
            return Err(NumberError::NotWhole);
        }
        self.digits_at(0).ok_or(overflow(self.is_negative()))
    }
}
