use num_bigint::{BigInt, BigUint};

use super::interval::{Interval, Precision};

/// Stirling's series, whose error is less than the first term that is left out.
pub fn ln_factorial(n: &BigUint, within: Precision) -> Interval {
    let whole = within.whole(n.clone());
    let two = BigInt::from(2);
    let ln_n = within.ln(&whole);
    let ln_tau = within.ln(&within.times(&within.pi(), &within.whole(2)));
    let mut sum = within.times(&whole, &ln_n).plus(&ln_n.plus(&ln_tau).divided(&two)).minus(&whole);

    let count = (within.0 / n.bits().max(8)) as usize + 2;
    for (tangent, k) in tangent_numbers(count).into_iter().zip(1u32..) {
        let four = two.pow(2 * k);
        let divisor = (&four - 1) * four * (2 * k - 1) * BigInt::from(n.pow(2 * k - 1));
        let term = within.whole(tangent).divided(&divisor);
        sum = match k {
            _ if k as usize == count => sum.give_or_take(&term),
            _ if k % 2 == 1 => sum.plus(&term),
            _ => sum.minus(&term),
        };
    }
    sum
}

/// 1, 2, 16, 272, …, which give the Bernoulli numbers with no fractions on the way.
fn tangent_numbers(count: usize) -> Vec<BigUint> {
    let mut numbers = vec![BigUint::from(1u32); count];
    for place in 1..count {
        numbers[place] = &numbers[place - 1] * place;
    }
    for start in 1..count {
        for place in start..count {
            let apart = place - start;
            numbers[place] = &numbers[place - 1] * apart + &numbers[place] * (apart + 2);
        }
    }
    numbers
}
