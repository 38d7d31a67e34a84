//! F(n) = ⌈log_φ A(n)⌉ + 3, where A(n) = Σ dⁿφ⁻ᵈ. `docs/mathematics.md` derives it.

mod interval;
mod stirling;

use interval::Precision;
use num_bigint::BigUint;

use crate::Golden;

/// Up to here, exact arithmetic is as quick as intervals.
const EXACT_UP_TO: u32 = 40;

/// The farthest column that a token can reach, when column d behind the line has stacks of dⁿ.
pub fn reach(n: &BigUint) -> BigUint {
    let exactly = || reach_exactly(u32::try_from(n).expect("intervals serve every large n")).into();
    if *n <= EXACT_UP_TO.into() { exactly() } else { reach_by_intervals(n).unwrap_or_else(exactly) }
}

/// A(n), by A(n) = φ·(1 + Σ_{j<n} C(n, j)·A(j)).
pub(crate) fn row_weight(n: u32) -> Golden {
    let mut weights: Vec<Golden> = Vec::new();
    for row in 0..=n {
        let mut choices = BigUint::from(1u32);
        let mut sum = Golden::power(0);
        for (weight, taken) in weights.iter().zip(0..) {
            sum = &sum + &(weight * &choices.clone().into());
            choices = choices * (row - taken) / (taken + 1u32);
        }
        weights.push(&sum * &Golden::power(1));
    }
    weights.pop().expect("row 0 is always there")
}

/// The terms dⁿφ⁻ᵈ of A(n) from d = 1, as base-10 logarithms, until they are too small to draw.
///
/// ```
/// let terms = swap_army::column_weights(1).into_iter().map(|log| 10f64.powf(log));
/// assert_eq!(format!("{:.1}", terms.sum::<f64>()), "4.2");
/// ```
pub fn column_weights(n: u32) -> Vec<f64> {
    const THOUSANDTH: f64 = -3.0;
    let golden = Golden::power(1).log10();
    let logs = (1u32..).map(|d| f64::from(n) * f64::from(d).log10() - f64::from(d) * golden);
    let mut peak = f64::NEG_INFINITY;
    logs.take_while(|log| {
        peak = peak.max(*log);
        *log > peak + THOUSANDTH
    })
    .collect()
}

fn reach_exactly(n: u32) -> u32 {
    let weight = row_weight(n);
    // The logarithm only says where to start looking.
    let below = (weight.log10() / Golden::power(1).log10()) as i32 - 2;
    assert!(Golden::power(below) < weight);
    (below..).find(|power| Golden::power(*power) >= weight).expect("powers grow") as u32 + 3
}

/// By A(n) = (1 + ε)·n!/(ln φ)ⁿ⁺¹, with |ε| < 4/13ⁿ⁺¹. The precision rises until no whole number
/// is in the interval. It gives up when that would have to be finer than ε, so only on a small n.
///
/// The logarithm is then at least 2^−bits above the whole number below it, and bits ≤ 3n. For n over
/// 40 that leaves A(n) − φ^(F−4) ≥ 1, which is what the plan needs to attain the bound.
fn reach_by_intervals(n: &BigUint) -> Option<BigUint> {
    let precisions = std::iter::successors(Some(n.bits() + 64), |bits| Some(2 * bits));
    precisions.take_while(|bits| BigUint::from(*bits) <= 3u32 * n).map(Precision).find_map(
        |within| {
            let ln_phi = within.ln(&within.golden_ratio());
            let scaled = within.times(&within.whole(n + 1u32), &within.ln(&ln_phi));
            // |ln(1 + ε)| is below 2⁻³ⁿ, so below one unit in the last place.
            let ln_weight = stirling::ln_factorial(n, within).minus(&scaled).widened(&1.into());
            within.common_ceiling(&within.over(&ln_weight, &ln_phi)).map(|ceiling| ceiling + 3u32)
        },
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_drawn_columns_are_nearly_all_of_the_weight() {
        for n in [0, 1, 11, 200] {
            let whole = row_weight(n).log10();
            let share: f64 = column_weights(n).iter().map(|log| 10f64.powf(log - whole)).sum();
            assert!((0.998..1.0).contains(&share), "{n}: {share}");
        }
    }

    #[test]
    fn exact_arithmetic_and_intervals_agree() {
        for n in (24..=150).chain([200, 301, 400]) {
            assert_eq!(reach_by_intervals(&n.into()), Some(reach_exactly(n).into()), "{n}");
        }
        // These are exact ties, which no interval can settle.
        assert!((0..3u32).all(|n| reach_by_intervals(&n.into()).is_none()));
    }
}
