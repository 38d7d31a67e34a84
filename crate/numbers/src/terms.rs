use std::mem::replace;

use num_bigint::BigUint;

use crate::{
    Quantity,
    unit::{UnitPower, times_unit},
};

/// Chain A grows from (1, 1) and chain B from (5, 2).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub enum Chain {
    /// The even indices.
    A,
    /// The odd indices.
    B,
}

/// One solution of x² − 8y² = −7. Term 0 is (1, 1), which stands for an empty board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// Its place, by rising y.
    pub index: u32,
    /// 2k + 1.
    pub x: BigUint,
    /// n + 1.
    pub y: BigUint,
    /// The sum of n over the terms up to and including this one.
    pub sum: BigUint,
}

impl Term {
    /// Counters a side.
    pub fn n(&self) -> BigUint {
        &self.y - 1u32
    }

    /// The fewest moves, n(n + 2).
    pub fn moves(&self) -> BigUint {
        &self.y * &self.y - 1u32
    }

    /// The side of the triangle that the moves fill: they number k(k + 1)/2.
    pub fn k(&self) -> BigUint {
        &self.x >> 1
    }

    /// The one that it lies on.
    pub fn chain(&self) -> Chain {
        if self.index.is_multiple_of(2) { Chain::A } else { Chain::B }
    }
}

/// The terms in order, without end. The chains take turns.
pub struct Terms {
    next: Term,
    /// The (x, y) that follows it, on the other chain.
    after: (BigUint, BigUint),
}

impl Terms {
    /// Jumps to any index by the closed form.
    pub fn starting_at(index: u32) -> Self {
        let power = UnitPower::reduced(&(index / 2).into(), |_| {});
        let UnitPower { p, q } = &power;
        let on_a = (p + 8u32 * q, p + q);
        let on_b = (5u32 * p + 16u32 * q, 2u32 * p + 5u32 * q);
        let ((x, y), after) = if index.is_multiple_of(2) {
            (on_a, on_b)
        } else {
            (on_b, times_unit(&on_a.0, &on_a.1))
        };
        let (added, taken) = Quantity::Sum.parts(&index.into(), &power);
        Self { next: Term { index, x, y, sum: added - taken }, after }
    }
}

impl Iterator for Terms {
    type Item = Term;

    fn next(&mut self) -> Option<Term> {
        let (x, y) = replace(&mut self.after, times_unit(&self.next.x, &self.next.y));
        let sum = &self.next.sum + &y - 1u32;
        let index = self.next.index.checked_add(1)?;
        Some(replace(&mut self.next, Term { index, x, y, sum }))
    }
}
