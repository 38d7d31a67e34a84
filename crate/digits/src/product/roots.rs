use std::f64::consts::TAU;

use rustfft::num_complex::Complex64;

/// The powers of one root of unity. Two short tables stand for one as long as the transform.
pub struct Roots {
    order: u64,
    fine_bits: u32,
    fine: Vec<Complex64>,
    coarse: Vec<Complex64>,
}

impl Roots {
    pub fn new(order: usize) -> Self {
        let fine_bits = order.ilog2() / 2;
        let root = |power: usize| Complex64::cis(TAU * power as f64 / order as f64);
        let fine = (0..1 << fine_bits).map(root).collect();
        let coarse = (0..order).step_by(1 << fine_bits).map(root).collect();
        Self { order: order as u64, fine_bits, fine, coarse }
    }

    pub fn power(&self, power: i64) -> Complex64 {
        let power = power.rem_euclid(self.order as i64) as usize;
        self.coarse[power >> self.fine_bits] * self.fine[power % self.fine.len()]
    }

    /// Fills `powers` with the powers 0, `step`, 2·`step`, … Repeated multiplying would drift.
    #[inline(never)]
    pub fn fill(&self, step: i64, powers: &mut [Complex64]) {
        let (first, rest) = powers.split_at_mut(1 << (powers.len().ilog2() / 2));
        for (power, place) in first.iter_mut().zip(0..) {
            *power = self.power(step * place);
        }
        for (run, place) in rest.chunks_mut(first.len()).zip(1..) {
            let start = self.power(step * place * first.len() as i64);
            for (power, offset) in run.iter_mut().zip(&*first) {
                *power = start * offset;
            }
        }
    }
}
