//! Multiplies long decimals by Fourier transforms in `f64`.

mod block;
mod blocks;
mod pair;
mod roots;
#[cfg(test)]
mod tests;

use blocks::{coefficient, convolve};
use pair::Pair;
use wide::f64x2;

use crate::{
    BATCH, Decimal, Fault, Progress,
    decimal::{Carrier, limb_of},
};

/// In limbs.
const SHORTEST_BLOCK: usize = 32;

/// How many blocks a transform of so many limbs has, and the limbs in each.
fn shape(limbs: usize) -> (usize, usize) {
    let with = |blocks| (blocks, limbs.div_ceil(blocks).next_power_of_two().max(SHORTEST_BLOCK));
    let shapes = [3, 4, 5, 7].map(with).into_iter();
    shapes.min_by_key(|(blocks, length)| blocks * length).expect("a shape")
}

/// Holds the working array that products share.
///
/// Rounding is watched, and a product that is in doubt is a [`Fault::Rounding`]. Ordinary digits
/// stay far from that within the limits; it takes 50,000 or so limbs that are all at one extreme.
#[derive(Default)]
pub struct Multiplier {
    pairs: Vec<Pair>,
}

impl Multiplier {
    /// a·b + `constant`.
    pub fn multiply_and_add(
        &mut self,
        a: Decimal,
        b: Decimal,
        constant: i64,
        progress: Progress,
    ) -> Result<Decimal, Fault> {
        let [_, products] = self.convolve([a, b], false, progress)?;
        Ok(carried([products, products], constant, |product, _| coefficient(product)))
    }

    /// Two numbers x·a² + y·ab + z, for each small `[x, y, z]` in `forms`. The two products share
    /// the transform of a.
    pub fn square_and_multiply(
        &mut self,
        a: Decimal,
        b: Decimal,
        forms: [[i64; 3]; 2],
        progress: Progress,
    ) -> Result<[Decimal; 2], Fault> {
        let both = self.convolve([a, b], true, progress)?;
        Ok(forms.map(|[x, y, z]| {
            carried(both, z, |square, product| x * coefficient(square) + y * coefficient(product))
        }))
    }

    /// Makes room to multiply numbers of up to so many limbs, or to square ones of half as many.
    pub fn reserve(&mut self, limbs: usize) {
        let (blocks, length) = shape(limbs);
        self.grow((blocks + 1) * length / 2);
    }

    fn grow(&mut self, pairs: usize) {
        if self.pairs.len() < pairs {
            self.pairs = Vec::new();
            self.pairs.reserve_exact(pairs);
            self.pairs.resize(pairs, Pair::default());
        }
    }

    /// The coefficients of a², if `squares`, and of ab.
    fn convolve(
        &mut self,
        factors: [Decimal; 2],
        squares: bool,
        progress: Progress,
    ) -> Result<[&[Pair]; 2], Fault> {
        let mut factors = factors.map(|factor| factor.limbs);
        let (blocks, length) = shape(factors[0].len().max(factors[1].len()));
        for limbs in &mut factors {
            limbs.reserve_exact(blocks * length - limbs.len());
            limbs.resize(blocks * length, 0);
        }
        let [own, other] =
            [blocks, if squares { blocks } else { 1 }].map(|blocks| blocks * length / 2);
        self.grow(own + other);
        let (products, others) = self.pairs[..own + other].split_at_mut(own);
        let convolve = match blocks {
            3 => convolve::<3>,
            4 => convolve::<4>,
            5 => convolve::<5>,
            _ => convolve::<7>,
        };
        convolve([&factors[0], &factors[1]], [others, products], progress)?;
        Ok([others, products])
    }
}

/// The number whose coefficients are a `mix` of those of two products.
fn carried([one, other]: [&[Pair]; 2], constant: i64, mix: impl Fn(f64, f64) -> i64) -> Decimal {
    let mut carrier = Carrier::new(4 * one.len(), 0);
    let half = 2 * one.len();
    carrier.limbs.resize(2 * half, 0);
    // The halves are carried side by side, as each step must wait for the last in its own half.
    let (low, high) = carrier.limbs.split_at_mut(half);
    let limbs =
        low.as_chunks_mut().0.chunks_mut(BATCH).zip(high.as_chunks_mut().0.chunks_mut(BATCH));
    let batches = one.chunks(BATCH).zip(other.chunks(BATCH)).zip(limbs);
    let [mut middle, last] = batches
        .fold([constant, 0], |carries, (pairs, limbs)| carry_batch(pairs, limbs, carries, &mix));
    for limb in high {
        if middle == 0 {
            break;
        }
        *limb = limb_of((*limb).into(), &mut middle);
    }
    carrier.carry = middle + last;
    carrier.finish()
}

#[inline(never)]
fn carry_batch(
    (one, other): (&[Pair], &[Pair]),
    (low, high): (&mut [[i32; 2]], &mut [[i32; 2]]),
    [mut low_carry, mut high_carry]: [i64; 2],
    mix: impl Fn(f64, f64) -> i64,
) -> [i64; 2] {
    for (((one, other), low), high) in one.iter().zip(other).zip(low).zip(high) {
        for lane in 0..2 {
            let mixed = |one: &f64x2, other: &f64x2| {
                mix(one.as_array_ref()[lane], other.as_array_ref()[lane])
            };
            low[lane] = limb_of(mixed(&one.re, &other.re), &mut low_carry);
            high[lane] = limb_of(mixed(&one.im, &other.im), &mut high_carry);
        }
    }
    [low_carry, high_carry]
}
