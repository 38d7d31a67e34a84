use num_bigint::BigUint;

/// A power of the unit 3 + √8, as p + q√8.
pub struct UnitPower {
    pub p: BigUint,
    pub q: BigUint,
}

impl UnitPower {
    /// By repeated squaring. `reduce` may cut the numbers down after each round.
    pub fn reduced(exponent: &BigUint, mut reduce: impl FnMut(&mut Self)) -> Self {
        let mut power = Self { p: 1u32.into(), q: BigUint::ZERO };
        for bit in (0..exponent.bits()).rev() {
            let Self { p, q } = &power;
            let square = (p * p + 8u32 * (q * q), 2u32 * (p * q));
            let (p, q) = if exponent.bit(bit) { times_unit(&square.0, &square.1) } else { square };
            power = Self { p, q };
            reduce(&mut power);
        }
        power
    }
}

/// Multiplies x + y√8 by the unit: one step along a chain.
pub fn times_unit(x: &BigUint, y: &BigUint) -> (BigUint, BigUint) {
    (3u32 * x + 8u32 * y, x + 3u32 * y)
}
