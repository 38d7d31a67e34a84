//! Everyday arithmetic, for numbers of a few million digits at most.

use std::{
    cmp::Ordering,
    ops::{Add, Mul, Sub},
};

use crate::{Decimal, Multiplier, decimal::BASE};

/// With no more limbs than this on one side, long multiplication is the quicker.
const SHORT: usize = 40;

impl From<i128> for Decimal {
    fn from(value: i128) -> Self {
        const CUBE: i128 = (BASE as i128).pow(3);
        if let Some(short) =
            i64::try_from(value).ok().filter(|short| short.unsigned_abs() < 1 << 60)
        {
            return Self::carried(&[], short);
        }
        let low = value % CUBE;
        let middle = value / CUBE % CUBE;
        let high = value / CUBE / CUBE;
        Self::carried(&[low, 0, 0, middle, 0, 0, high].map(|part| part as i64), 0)
    }
}

impl Decimal {
    /// Whether it is below 0.
    pub fn is_negative(&self) -> bool {
        self.limbs.last().is_some_and(|top| *top < 0)
    }

    /// Multiplies by a fraction that leaves it whole. Neither part may be over 10¹³ in size.
    pub fn scaled(self, times: i64, over: i64) -> Self {
        if [times, over] == [1, 1] {
            return self;
        }
        let mut quotients = vec![0; self.limbs.len()];
        let mut rest = 0;
        for (quotient, limb) in quotients.iter_mut().zip(&self.limbs).rev() {
            let part = rest * BASE + times * i64::from(*limb);
            *quotient = part / over;
            rest = part % over;
        }
        Self::carried(&quotients, 0)
    }
}

impl Add for &Decimal {
    type Output = Decimal;

    fn add(self, other: Self) -> Decimal {
        self.combined(other, [1, 1], 0)
    }
}

impl Sub for &Decimal {
    type Output = Decimal;

    fn sub(self, other: Self) -> Decimal {
        self.combined(other, [1, -1], 0)
    }
}

impl Mul for &Decimal {
    type Output = Decimal;

    fn mul(self, other: Self) -> Decimal {
        let [long, short] =
            if self.limbs.len() < other.limbs.len() { [other, self] } else { [self, other] };
        if short.limbs.len() > SHORT {
            let product =
                Multiplier::default().multiply_and_add(self.clone(), other.clone(), 0, &|_| {});
            return product.unwrap_or_else(|fault| panic!("{fault}"));
        }
        let mut sums = vec![0; long.limbs.len() + short.limbs.len()];
        for (place, by) in short.limbs.iter().enumerate() {
            for (sum, limb) in sums[place..].iter_mut().zip(&long.limbs) {
                *sum += i64::from(*by) * i64::from(*limb);
            }
        }
        Decimal::carried(&sums, 0)
    }
}

/// A number has one set of limbs, and the highest that differs decides.
impl Ord for Decimal {
    fn cmp(&self, other: &Self) -> Ordering {
        let limb = |number: &Self, place| number.limbs.get(place).copied().unwrap_or(0);
        let places = (0..self.limbs.len().max(other.limbs.len())).rev();
        places.clone().map(|place| limb(self, place)).cmp(places.map(|place| limb(other, place)))
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
