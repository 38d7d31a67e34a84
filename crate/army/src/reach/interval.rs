//! Fixed-point intervals. Every operation rounds outwards, so the true value is always inside.

use num_bigint::{BigInt, BigUint};

/// Its ends count in units of the last place.
#[derive(Clone, Debug)]
pub struct Interval {
    low: BigInt,
    high: BigInt,
}

impl Interval {
    pub fn plus(&self, other: &Self) -> Self {
        Self { low: &self.low + &other.low, high: &self.high + &other.high }
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self { low: &self.low - &other.high, high: &self.high - &other.low }
    }

    pub fn widened(&self, units: &BigInt) -> Self {
        Self { low: &self.low - units, high: &self.high + units }
    }

    /// With anything from −`other` to `other` added, for an `other` that is not negative.
    pub fn give_or_take(&self, other: &Self) -> Self {
        self.widened(&other.high)
    }

    /// By a positive whole number. Division is off by less than a unit, whichever way it rounds.
    pub fn divided(&self, by: &BigInt) -> Self {
        Self { low: &self.low / by - 1, high: &self.high / by + 1 }
    }
}

/// Bits after the point.
#[derive(Clone, Copy)]
pub struct Precision(pub u64);

impl Precision {
    pub fn whole(self, value: impl Into<BigInt>) -> Interval {
        let exact = value.into() << self.0;
        Interval { low: exact.clone(), high: exact }
    }

    pub fn times(self, a: &Interval, b: &Interval) -> Interval {
        self.corners(a, b, |a, b| (a * b) >> self.0)
    }

    /// `b` is positive.
    pub fn over(self, a: &Interval, b: &Interval) -> Interval {
        assert!(b.low > BigInt::ZERO);
        self.corners(a, b, |a, b| (a << self.0) / b)
    }

    pub fn golden_ratio(self) -> Interval {
        let low: BigInt =
            ((BigInt::from(5) << (2 * self.0)).sqrt() + (BigInt::from(1) << self.0)) >> 1;
        Interval { high: &low + 2, low }
    }

    /// By Machin's formula.
    pub fn pi(self) -> Interval {
        let arctangent = |of: u32, times: u32| {
            let angle = self.odd_series(&self.whole(1).divided(&of.into()), -1);
            self.times(&angle, &self.whole(times))
        };
        arctangent(5, 16).minus(&arctangent(239, 4))
    }

    /// Of a narrow, positive interval: ln x = k·ln 2 + 2·artanh((x − 2ᵏ)/(x + 2ᵏ)).
    pub fn ln(self, x: &Interval) -> Interval {
        let place = x.low.bits() - 1;
        let power = Interval { low: BigInt::from(1) << place, high: BigInt::from(1) << place };
        let half = self.odd_series(&self.over(&x.minus(&power), &x.plus(&power)), 1);
        let half_ln_2 = self.odd_series(&self.whole(1).divided(&3.into()), 1);
        let half = half.plus(&self.times(&half_ln_2, &self.whole(place as i64 - self.0 as i64)));
        half.plus(&half)
    }

    /// The next whole number up, if both ends lie strictly between the same two.
    pub fn common_ceiling(self, x: &Interval) -> Option<BigUint> {
        let below: BigInt = (&x.low - 1) >> self.0;
        let below_high: BigInt = &x.high >> self.0;
        (below == below_high).then(|| below.magnitude() + 1u32)
    }

    /// z ± z³/3 + z⁵/5 ± …, for z of about 1/3 at most.
    fn odd_series(self, z: &Interval, sign: i32) -> Interval {
        let ratio = self.times(&self.times(z, z), &self.whole(sign));
        let mut sum = self.whole(0);
        let mut power = z.clone();
        let mut odd = 1u32;
        while power.low.bits().max(power.high.bits()) > 4 {
            sum = sum.plus(&power.divided(&odd.into()));
            power = self.times(&power, &ratio);
            odd += 2;
        }
        // The next term is under 16 units, and each one after it under half the last.
        sum.widened(&32.into())
    }

    /// For an operation that is off by less than a unit, and whose extremes are at the ends.
    fn corners(
        self,
        a: &Interval,
        b: &Interval,
        of: impl Fn(&BigInt, &BigInt) -> BigInt,
    ) -> Interval {
        let pairs = [(&a.low, &b.low), (&a.low, &b.high), (&a.high, &b.low), (&a.high, &b.high)];
        let mut values = pairs.map(|(a, b)| of(a, b));
        values.sort_unstable();
        let [low, _, _, high] = values;
        Interval { low: low - 1, high: high + 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_constants_lie_in_narrow_intervals() {
        let within = Precision(80);
        let constants = [
            (within.pi(), "3141592653589793238462643383279"),
            (within.ln(&within.whole(10)), "2302585092994045684017991454684"),
            (within.ln(&within.golden_ratio()), "481211825059603447497758913424"),
        ];
        for (Interval { low, high }, digits) in constants {
            let exact = (digits.parse::<BigInt>().unwrap() << 80) / BigInt::from(10).pow(30);
            assert!(low <= exact && exact <= high && high - low < 5_000.into());
        }
    }
}
