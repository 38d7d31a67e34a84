use std::f64::consts::TAU;

use super::pair::Pair;

/// The powers of one root of unity. Two short tables stand for one as long as the transform.
pub struct Roots {
    pub order: usize,
    fine_bits: u32,
    fine: Vec<Pair>,
    coarse: Vec<Pair>,
}

impl Roots {
    pub fn new(order: usize) -> Self {
        let fine_bits = order.ilog2() / 2;
        let root = |power: usize| {
            let (sin, cos) = (TAU * power as f64 / order as f64).sin_cos();
            Pair::both([cos, sin])
        };
        let fine = (0..1 << fine_bits).map(root).collect();
        let coarse = (0..order).step_by(1 << fine_bits).map(root).collect();
        Self { order, fine_bits, fine, coarse }
    }

    /// `power` is less than the order.
    pub fn power(&self, power: usize) -> Pair {
        self.coarse[power >> self.fine_bits] * self.fine[power & (self.fine.len() - 1)]
    }
}
