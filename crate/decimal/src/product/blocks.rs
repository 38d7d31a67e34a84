//! A product of two numbers of N limbs is taken modulo xᴺ − i, which leaves its low half in the real
//! parts and its high half in the imaginary ones. That modulus is split into a few blocks, each a
//! power of two long, so that N can be close to what is needed and a factor is held one block at a time.

use std::array::from_fn;

use wide::{f64x2, i32x4};

use super::{block, pair::Pair, roots::Roots};
use crate::{BATCH, Fault, Progress};

/// Adding this rounds a smaller number to a whole one, which is then the low bits of the sum.
const ROUNDER: f64 = (3u64 << 51) as f64;
/// A coefficient is wrong from 0.5. Errors are spread over all of them, so some show long before.
const MOST_ERROR: f64 = 0.25;

/// Reads a part of what [`convolve`] leaves.
pub fn coefficient(rounded: f64) -> i64 {
    rounded.to_bits() as i64 - ROUNDER.to_bits() as i64
}

/// Fills `products` with ab. `others` takes a², if it is as long, and is otherwise room for a block.
pub fn convolve<const BLOCKS: usize>(
    [a, b]: [&[i32]; 2],
    [others, products]: [&mut [Pair]; 2],
    progress: Progress,
) -> Result<(), Fault> {
    let roots = Roots::new(4 * a.len());
    let squares = others.len() == products.len();
    let length = products.len() / BLOCKS;
    let power_of = |block: usize| 2 * length * (1 + 4 * block);
    let powers: [[Pair; BLOCKS]; BLOCKS] =
        from_fn(|block| from_fn(|times| roots.power(power_of(block) * times % roots.order)));
    for (block, product) in products.chunks_mut(length).enumerate() {
        let other = &mut others[if squares { block * length } else { 0 }..][..length];
        for (limbs, pairs) in [(a, &mut *other), (b, &mut *product)] {
            for (batch, start) in pairs.chunks_mut(BATCH).zip((0..).step_by(BATCH)) {
                reduce(
                    from_fn(|row| &limbs.as_chunks().0[row * length + start..]),
                    &powers[block],
                    batch,
                );
            }
        }
        let multiply = if squares { block::multiply::<true> } else { block::multiply::<false> };
        multiply(&roots, other, product, power_of(block));
        progress(0.9 * (block + 1) as f64 / BLOCKS as f64);
    }
    let scale = f64x2::splat(1.0 / products.len() as f64);
    let weights = powers.map(|row| row.map(|power| power.scaled(scale)));
    for pairs in [products].into_iter().chain(squares.then_some(others)) {
        let mut rows = pairs.chunks_mut(length).map(|row| row.chunks_mut(BATCH));
        let mut rows: [_; BLOCKS] = from_fn(|_| rows.next().expect("a block"));
        for _ in (0..length).step_by(BATCH) {
            restore(rows.each_mut().map(|row| row.next().expect("a batch")), &weights)?;
        }
    }
    Ok(())
}

/// A remainder modulo one block's factor, whose root has these powers.
#[inline(never)]
fn reduce<const BLOCKS: usize>(
    rows: [&[[i32; 2]]; BLOCKS],
    powers: &[Pair; BLOCKS],
    pairs: &mut [Pair],
) {
    let rows = rows.map(|row| &row[..pairs.len()]);
    for (place, pair) in pairs.iter_mut().enumerate() {
        let limbs = |row: usize| {
            let [low, high] = rows[row][place];
            f64x2::from_i32x4_lower2(i32x4::new([low, high, 0, 0]))
        };
        let first = Pair { re: limbs(0), im: f64x2::ZERO };
        *pair = (1..BLOCKS).fold(first, |sum, row| sum + powers[row].scaled(limbs(row)));
    }
}

/// Joins the blocks' products, and rounds the coefficients.
#[inline(never)]
fn restore<const BLOCKS: usize>(
    rows: [&mut [Pair]; BLOCKS],
    weights: &[[Pair; BLOCKS]; BLOCKS],
) -> Result<(), Fault> {
    let length = rows[0].len();
    let rounder = Pair::both([ROUNDER; 2]);
    let mut worst = f64x2::ZERO;
    let rows = rows.map(|row| &mut row[..length]);
    #[allow(clippy::needless_range_loop, reason = "it goes along all the rows at once")]
    for place in 0..length {
        let parts: [Pair; BLOCKS] = from_fn(|block| rows[block][place]);
        for row in 0..BLOCKS {
            let term = |block: usize| parts[block].over(weights[block][row]);
            let found = (1..BLOCKS).fold(term(0), |sum, block| sum + term(block));
            rows[row][place] = found + rounder;
            let error = found + rounder - rounder - found;
            worst = worst.fast_max(error.re.abs()).fast_max(error.im.abs());
        }
    }
    if worst.to_array().iter().all(|error| *error < MOST_ERROR) {
        Ok(())
    } else {
        Err(Fault::Rounding)
    }
}
