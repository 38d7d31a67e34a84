use num_bigint::BigUint;

/// So many steps along a chain at once. They take a value w, whose next is w + δ, to `own`·w + `gain`·δ.
/// Only sums and products of positive numbers make it, so it holds modulo anything, and can be bounded.
pub(crate) struct Power {
    pub own: BigUint,
    pub gain: BigUint,
}

impl Power {
    /// `excess` is the chain's `times`, less 2. `reduce` may cut the numbers down, and hears
    /// whether they have been squared since it last could.
    pub fn reduced(
        excess: &BigUint,
        steps: &BigUint,
        mut reduce: impl FnMut(&mut Self, bool),
    ) -> Self {
        let mut power = Self { own: 1u32.into(), gain: BigUint::ZERO };
        for bit in (0..steps.bits()).rev() {
            let Self { own, gain } = &power;
            let shared = gain * gain * excess;
            power = Self { own: own * own + &shared, gain: own * gain * 2u32 + shared };
            // A long excess has made the square long, and two long numbers are slow to multiply.
            let is_long = excess.bits() > 64;
            if is_long {
                reduce(&mut power, true);
            }
            if steps.bit(bit) {
                power.step(excess);
            }
            reduce(&mut power, !is_long);
        }
        power
    }

    pub fn step(&mut self, excess: &BigUint) {
        self.own += &self.gain * excess;
        self.gain += &self.own;
    }

    pub fn applied(&self, [own, gain]: &[BigUint; 2]) -> BigUint {
        &self.own * own + &self.gain * gain
    }
}
