//! How long an answer is, found with no big numbers.

use swap_input::{Refusal, limits};

use super::Equation;

swap_input::messages! {
    long_answer(digits: i64, most: i64) = "The unit and the seeds of this equation’s chains have at least {digits} digits, and an \
        answer may have {most}. Try a smaller D, or an N with fewer factors.";
}

/// Far more than the logarithms' error, so a seed on an axis is never taken for its successor.
pub const MARGIN: f64 = 0.01;

pub fn check_digits(digits: f64) -> Result<f64, Refusal> {
    if digits <= limits::LISTED_DIGITS as f64 {
        return Ok(digits);
    }
    Err(Refusal::too_large(long_answer(digits as i64, limits::LISTED_DIGITS)))
}

/// No more than the digits of a unit with this logarithm, if those are within the limit.
pub fn check_unit(d: i64, log: f64) -> Result<f64, Refusal> {
    check_digits(fewest_digits(Equation { d, n: 1 }, log))
}

/// No more than the digits of the solution (x + y√D) = √|N|·10^`log`, and as a rule within two.
pub fn fewest_digits(Equation { d, n }: Equation, log: f64) -> f64 {
    // With t for that logarithm, x and y√D are each at least √|N|·(10ᵗ − 10⁻ᵗ)/2.
    let log = (log - 2.0 * MARGIN).max(0.0);
    let x = log + ((n.abs() as f64).sqrt() * (1.0 - 100f64.powf(-log)) / 2.0).log10();
    [x, x - (d as f64).log10() / 2.0].map(|part| part.max(0.0).floor() + 1.0).iter().sum()
}
