//! Coordinates for plotting. They are logarithms because the terms soon outgrow `f64`.

use num_bigint::BigUint;

use crate::Term;

/// A point of the plane, as the base-10 logarithms of its x and y.
pub type LogPoint = [f64; 2];

pub fn point(term: &Term) -> LogPoint {
    [log10(&term.x), log10(&term.y)]
}

/// Points of x² − 8y² = −7 from beside its vertex up to x = 10^`log_x`. They are close together
/// where it bends; beyond that it is straight on both linear and logarithmic axes.
pub fn hyperbola(log_x: f64) -> Vec<LogPoint> {
    const STEPS_A_DECADE: i32 = 16;
    let bend = (-2 * STEPS_A_DECADE..=2 * STEPS_A_DECADE)
        .map(|step| f64::from(step) / f64::from(STEPS_A_DECADE));
    let straight = (3..=log_x.ceil() as i32).map(f64::from);
    // y² = x²(1 + 7/x²)/8, which keeps x itself out of the arithmetic.
    let log_y = |log_x: f64| log_x + ((1.0 + 7.0 * 10f64.powf(-2.0 * log_x)) / 8.0).log10() / 2.0;
    bend.chain(straight).map(|log_x| [log_x, log_y(log_x)]).collect()
}

fn log10(number: &BigUint) -> f64 {
    let shift = number.bits().saturating_sub(64);
    let top = (number >> shift).iter_u64_digits().next().unwrap_or(0);
    (top as f64).log10() + shift as f64 * std::f64::consts::LOG10_2
}
