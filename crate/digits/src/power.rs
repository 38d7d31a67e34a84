use swap_decimal::{Decimal, LIMB_DIGITS, Multiplier};
use swap_numbers::{ClosedForm, Quantity};

use crate::{Fault, Progress, check::check};

/// The parts of the time that have gone once the power is ready, and once it has been multiplied.
const POWERED: f64 = 0.5;
const MULTIPLIED: f64 = 0.9;

/// A term or a sum in decimal, once it has passed an independent check.
pub fn digits(quantity: Quantity, index: u32, progress: Progress) -> Result<String, Fault> {
    let digits = evaluate(quantity, index, progress)?.written();
    check(quantity, index, &digits)?;
    progress(1.0);
    Ok(digits)
}

fn evaluate(quantity: Quantity, index: u32, progress: Progress) -> Result<Decimal, Fault> {
    // Taking the most memory first fails at once if at all, and leaves no holes behind.
    let mut multiplier = Multiplier::default();
    let half_length = f64::from(index / 4) * (3.0 + 8f64.sqrt()).log10();
    multiplier.reserve(half_length as usize / LIMB_DIGITS + 3);
    let ClosedForm { ps, qs, ks } = quantity.closed_form(index % 2 == 1);
    let [ps, qs, taken] = [ps, qs, 1 + ks * index].map(i64::from);
    // A last factor of the unit goes into the form, which leaves a square.
    let (ps, qs) = if index / 2 % 2 == 1 { (3 * ps + qs, 8 * ps + 3 * qs) } else { (ps, qs) };
    // ps·(2p² − 1) + qs·2pq is one product, where the square itself would be two.
    let powered = &|done| progress(POWERED * done);
    let [p, factor] = unit_power(&mut multiplier, index / 4, [2 * ps, 2 * qs], powered)?;
    let progress = |done| progress(POWERED + (MULTIPLIED - POWERED) * done);
    multiplier.multiply_and_add(p, factor, -ps - taken, &progress)
}

/// With (3 + √8)^`exponent` as p + q√8, this is p and `ps`·p + `qs`·q.
fn unit_power(
    multiplier: &mut Multiplier,
    exponent: u32,
    [ps, qs]: [i64; 2],
    progress: Progress,
) -> Result<[Decimal; 2], Fault> {
    let [mut p, mut q] = [1, 0].map(Decimal::from);
    for bit in (0..(u32::BITS - exponent.leading_zeros()).max(1)).rev() {
        // As p² − 8q² = 1, the square is (2p² − 1, 2pq). An odd exponent needs the unit too.
        let odd = exponent >> bit & 1 == 1;
        let mut forms = if odd { [[6, 16, -3], [2, 6, -1]] } else { [[2, 0, -1], [0, 2, 0]] };
        if bit == 0 {
            forms[1] = [0, 1, 2].map(|part| ps * forms[0][part] + qs * forms[1][part]);
        }
        // Each round takes about as long as all those before it.
        let progress = |done| progress((1.0 + done) / f64::from(2u32 << bit));
        [p, q] = multiplier.square_and_multiply(p, q, forms, &progress)?;
    }
    Ok([p, q])
}
