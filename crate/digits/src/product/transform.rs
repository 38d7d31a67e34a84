//! One product's transforms, arranged to stay in the cache and to need no spare array.
//!
//! A product of two numbers of N limbs is taken modulo xᴺ − i, which leaves its low half in the
//! real parts and its high half in the imaginary ones. Weighting limb j by θʲ, with θᴺ = i, makes
//! that a cyclic convolution of length N. Its transform is done on a grid: down the columns, then
//! along the rows. The way back is the same transform of the conjugate.

use std::sync::Arc;

use rustfft::{Fft, FftPlanner, num_complex::Complex64};

use super::{
    roots::Roots,
    shape::{BLOCK, shape},
};
use crate::Fault;

/// Adding this rounds a smaller number to a whole one, which is then the low bits of the sum.
const ROUNDER: f64 = (3u64 << 51) as f64;
/// A coefficient is wrong from 0.5. Errors are spread over all of them, so some show long before.
const MOST_ERROR: f64 = 0.25;

/// Reads a part of what [`Transform::finish`] leaves.
pub fn coefficient(rounded: f64) -> i64 {
    rounded.to_bits() as i64 - ROUNDER.to_bits() as i64
}

pub struct Transform {
    down: Arc<dyn Fft<f64>>,
    along: Arc<dyn Fft<f64>>,
    roots: Roots,
    /// Each row's share of the weights. The columns' share goes in with the twiddles.
    weights: Vec<Complex64>,
    twiddles: Vec<Complex64>,
    /// A block of columns, one after another, or a row.
    work: [Vec<Complex64>; 2],
    scratch: Vec<Complex64>,
}

impl Transform {
    pub fn new(limbs: usize, planner: &mut FftPlanner<f64>) -> Self {
        let (rows, columns) = shape(limbs);
        let [down, along] = [rows, columns].map(|length| planner.plan_fft_forward(length));
        let roots = Roots::new(4 * rows * columns);
        let weights = (0..rows).map(|row| roots.power((row * columns) as i64)).collect();
        let zeros = |length| vec![Complex64::ZERO; length];
        let scratch = down.get_outofplace_scratch_len().max(along.get_outofplace_scratch_len());
        let work = [(); 2].map(|()| zeros(columns.max(BLOCK * rows)));
        Self {
            down,
            along,
            roots,
            weights,
            twiddles: zeros(columns),
            work,
            scratch: zeros(scratch),
        }
    }

    pub fn length(&self) -> usize {
        self.down.len() * self.along.len()
    }

    /// Weights the limbs, and transforms them down the columns into `grid`.
    pub fn begin(&mut self, limbs: &[i32], grid: &mut [Complex64]) {
        for left in (0..self.along.len()).step_by(BLOCK) {
            self.begin_block(limbs, left, grid);
        }
    }

    /// Turns `b` into the product, and `a` into its square if `squares`, but for the last columns.
    /// Each row goes forward, is multiplied and comes back while it is in the cache.
    pub fn multiply(&mut self, a: &mut [Complex64], b: &mut [Complex64], squares: bool) {
        let columns = self.along.len();
        for ((a, b), row) in a.chunks_mut(columns).zip(b.chunks_mut(columns)).zip(0..) {
            self.roots.fill(1 - 4 * row, &mut self.twiddles);
            self.multiply_row(a, b, squares);
        }
    }

    /// Leaves the low half of the coefficients in the real parts, and the high half in the others.
    pub fn finish(&mut self, grid: &mut [Complex64]) -> Result<(), Fault> {
        let mut blocks = (0..self.along.len()).step_by(BLOCK);
        if blocks.all(|left| self.finish_block(left, grid)) { Ok(()) } else { Err(Fault::Rounding) }
    }

    #[inline(never)]
    fn begin_block(&mut self, limbs: &[i32], left: usize, grid: &mut [Complex64]) {
        let (rows, columns) = (self.down.len(), self.along.len());
        let [before, after] = self.work.each_mut().map(|work| &mut work[..BLOCK * rows]);
        for (row, weight) in self.weights.iter().enumerate() {
            let rest = limbs.get(row * columns + left..).unwrap_or_default();
            let run = rest.first_chunk::<BLOCK>().copied().unwrap_or_else(|| {
                std::array::from_fn(|place| rest.get(place).copied().unwrap_or(0))
            });
            for (column, limb) in run.into_iter().enumerate() {
                before[column * rows + row] = weight * f64::from(limb);
            }
        }
        self.down.process_outofplace_with_scratch(before, after, &mut self.scratch);
        for (row, points) in grid.chunks_exact_mut(columns).enumerate() {
            for (column, point) in points[left..][..BLOCK].iter_mut().enumerate() {
                *point = after[column * rows + row];
            }
        }
    }

    #[inline(never)]
    fn multiply_row(&mut self, a: &mut [Complex64], b: &mut [Complex64], squares: bool) {
        let [a_spectrum, b_spectrum] = self.work.each_mut().map(|work| &mut work[..a.len()]);
        let mut along = |from: &mut [Complex64], to: &mut [Complex64]| {
            self.along.process_outofplace_with_scratch(from, to, &mut self.scratch);
        };
        let twiddle = |row: &mut [Complex64]| {
            row.iter_mut().zip(&self.twiddles).for_each(|(point, twiddle)| *point *= twiddle);
        };
        twiddle(a);
        along(a, a_spectrum);
        twiddle(b);
        along(b, b_spectrum);
        b_spectrum.iter_mut().zip(&*a_spectrum).for_each(|(b, a)| *b = (*b * a).conj());
        along(b_spectrum, b);
        twiddle(b);
        if squares {
            a_spectrum.iter_mut().for_each(|a| *a = (*a * *a).conj());
            along(a_spectrum, a);
            twiddle(a);
        }
    }

    /// Returns whether every coefficient was close to a whole number.
    #[inline(never)]
    fn finish_block(&mut self, left: usize, grid: &mut [Complex64]) -> bool {
        let (rows, columns) = (self.down.len(), self.along.len());
        let [before, after] = self.work.each_mut().map(|work| &mut work[..BLOCK * rows]);
        for (row, points) in grid.chunks_exact(columns).enumerate() {
            for (column, point) in points[left..][..BLOCK].iter().enumerate() {
                before[column * rows + row] = *point;
            }
        }
        self.down.process_outofplace_with_scratch(before, after, &mut self.scratch);
        let (scale, rounder) = (1.0 / grid.len() as f64, Complex64::new(ROUNDER, ROUNDER));
        let mut close = true;
        for (row, points) in grid.chunks_exact_mut(columns).enumerate() {
            let weight = self.weights[row] * scale;
            for (column, point) in points[left..][..BLOCK].iter_mut().enumerate() {
                let found = (after[column * rows + row] * weight).conj();
                *point = found + rounder;
                let error = *point - rounder - found;
                close &= (error.re.abs() < MOST_ERROR) & (error.im.abs() < MOST_ERROR);
            }
        }
        close
    }
}
