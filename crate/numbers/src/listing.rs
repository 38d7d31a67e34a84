//! Decides, before any work is done, whether a list of terms is within the limits.

use std::ops::RangeInclusive;

use swap_input::{Refusal, limits};

use crate::{Term, Terms};

/// `count` terms from index `from`, unless they pass the last index or hold too many digits.
pub fn listed_terms(from: u32, count: u32) -> Result<impl Iterator<Item = Term>, Refusal> {
    check_listing(from, count)?;
    Ok(Terms::starting_at(from).take(count as usize))
}

/// Whether [`listed_terms`] would refuse. It uses no big integers.
pub fn check_listing(from: u32, count: u32) -> Result<(), Refusal> {
    limits::FIRST_TERM.check(from.into())?;
    limits::LISTED_TERMS.check(count.into())?;
    let [first, last] = [from, from + count - 1].map(i64::from);
    if last > limits::LISTED_TERMS.max {
        return Err(Refusal::too_large(terms_past_end(first, last, limits::LISTED_TERMS.max)));
    }
    let fitting = fitting(from..=from + count - 1, |digits| digits.iter().sum());
    if fitting < count {
        let message = long_terms(first, last, limits::LISTED_DIGITS, fitting.into());
        return Err(Refusal::too_large(message));
    }
    Ok(())
}

/// The rows to save of a table of terms and sums that ends at `end`: all of them if their digits
/// are within the limit, or else as many as are from `shown` on.
///
/// ```
/// assert_eq!(swap_numbers::saved_terms(31, 45), 1..=45);
/// assert_eq!(swap_numbers::saved_terms(999_001, 1_000_000), 999_001..=999_013);
/// ```
pub fn saved_terms(shown: u32, end: u32) -> RangeInclusive<u32> {
    let rows_from = |first| fitting(first..=end, |[n, .., sum]| n + sum);
    if rows_from(1) == end { 1..=end } else { shown..=shown + rows_from(shown) - 1 }
}

/// How many of these terms fit in the limit, with `listed` adding up the digits of their fields.
fn fitting(indices: RangeInclusive<u32>, listed: fn([i64; 6]) -> i64) -> u32 {
    let mut digits = 0;
    let fits = |index: &u32| {
        digits += listed(digits_in_term(*index));
        digits <= limits::LISTED_DIGITS
    };
    indices.take_while(fits).count() as u32
}

/// The digits in each of a term's numbers, from the leading part of each closed form. That is a few
/// too many for the first terms, where the rest of the closed form still matters.
fn digits_in_term(index: u32) -> [i64; 6] {
    let root = 8f64.sqrt();
    // With P for the unit's power, p is close to P/2 and q to P/(2√8).
    let size = |ps: f64, qs: f64| {
        f64::from(index / 2) * (3.0 + root).log10() + ((ps + qs / root) / 2.0).log10()
    };
    let (x, y, sum) = if index.is_multiple_of(2) {
        (size(1.0, 8.0), size(1.0, 1.0), size(1.0, 4.0))
    } else {
        (size(5.0, 16.0), size(2.0, 5.0), size(3.0, 9.0))
    };
    let n = y;
    let moves = 2.0 * y;
    let k = x - std::f64::consts::LOG10_2;
    [n, moves, k, x, y, sum].map(|logarithm| logarithm as i64 + 1)
}

swap_input::messages! {
    terms_past_end(first: i64, last: i64, most: i64) =
        "Terms {first} to {last} go past the last that can be listed. End at term {most} or before.";
    long_terms(first: i64, last: i64, digits: i64, most: i64) =
        "Terms {first} to {last} hold more than {digits} digits. From there, ask for at most {most} terms.";
}
