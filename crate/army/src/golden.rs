use std::{
    cmp::Ordering,
    f64::consts::LOG10_2,
    ops::{Add, Mul, Sub},
};

use num_bigint::{BigInt, BigUint};

/// a + bφ, exactly, where φ is the golden ratio. Every weight is one.
///
/// ```
/// use swap_army::Golden;
///
/// assert_eq!(&Golden::power(-1) + &Golden::power(-2), Golden::power(0));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Golden {
    a: BigInt,
    b: BigInt,
}

impl Golden {
    pub(crate) fn whole(a: BigInt) -> Self {
        Self { a, b: BigInt::ZERO }
    }

    /// φ to any whole power.
    pub fn power(exponent: i32) -> Self {
        let base = Self { a: (-i32::from(exponent < 0)).into(), b: 1.into() };
        let size = exponent.unsigned_abs();
        (0..u32::BITS - size.leading_zeros()).rev().fold(
            BigUint::from(1u32).into(),
            |power, bit| {
                let square = &power * &power;
                if size >> bit & 1 == 1 { &square * &base } else { square }
            },
        )
    }

    /// The base-10 logarithm of one that is not negative.
    pub fn log10(&self) -> f64 {
        // The two parts may all but cancel, though never below one over their own size.
        let shift = self.b.bits() + 64;
        let root = BigInt::from(((5u32 * self.b.magnitude().pow(2)) << (2 * shift)).sqrt());
        let root = if self.b < BigInt::ZERO { -root } else { root };
        log10((((2u32 * &self.a + &self.b) << shift) + root).magnitude())
            - (shift + 1) as f64 * LOG10_2
    }
}

fn log10(number: &BigUint) -> f64 {
    let shift = number.bits().saturating_sub(64);
    let top = (number >> shift).iter_u64_digits().next().unwrap_or(0);
    (top as f64).log10() + shift as f64 * LOG10_2
}

impl From<BigUint> for Golden {
    fn from(whole: BigUint) -> Self {
        Self::whole(whole.into())
    }
}

impl Add for &Golden {
    type Output = Golden;

    fn add(self, other: Self) -> Golden {
        Golden { a: &self.a + &other.a, b: &self.b + &other.b }
    }
}

impl Sub for &Golden {
    type Output = Golden;

    fn sub(self, other: Self) -> Golden {
        Golden { a: &self.a - &other.a, b: &self.b - &other.b }
    }
}

impl Mul for &Golden {
    type Output = Golden;

    /// As φ² = φ + 1.
    fn mul(self, other: Self) -> Golden {
        let both = &self.b * &other.b;
        Golden { a: &self.a * &other.a + &both, b: &self.a * &other.b + &self.b * &other.a + both }
    }
}

impl Ord for Golden {
    /// Twice the difference is u + b√5, and squaring each part with its sign keeps their order.
    fn cmp(&self, other: &Self) -> Ordering {
        let Self { a, b } = self - other;
        let signed_square = |part: BigInt| BigInt::from(part.magnitude().clone()) * part;
        (signed_square(2u32 * a + &b) + 5u32 * signed_square(b)).cmp(&BigInt::ZERO)
    }
}

impl PartialOrd for Golden {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
