use num_bigint::BigUint;

/// A power of the unit 3 + √8, as p + q√8.
pub struct UnitPower {
    pub p: BigUint,
    pub q: BigUint,
}

impl UnitPower {
    /// By repeated doubling. `reached` hears each exponent passed on the way.
    pub fn new(exponent: u32, mut reached: impl FnMut(u32)) -> Self {
        let mut power = Self { p: 1u32.into(), q: BigUint::ZERO };
        for bit in (0..u32::BITS - exponent.leading_zeros()).rev() {
            power = power.squared();
            if exponent >> bit & 1 == 1 {
                let (p, q) = times_unit(&power.p, &power.q);
                power = Self { p, q };
            }
            reached(exponent >> bit);
        }
        power
    }

    /// As p² − 8q² = 1, this takes two products rather than three.
    fn squared(&self) -> Self {
        Self { p: 2u32 * (&self.p * &self.p) - 1u32, q: 2u32 * (&self.p * &self.q) }
    }
}

/// Multiplies x + y√8 by the unit: one step along a chain.
pub fn times_unit(x: &BigUint, y: &BigUint) -> (BigUint, BigUint) {
    (3u32 * x + 8u32 * y, x + 3u32 * y)
}
