use num_bigint::BigInt;

use crate::Quadratic;

/// Any three rows fit some quadratic, so a guess needs this many more.
pub const SPARE_ROWS: usize = 2;

/// A formula that fits the last rows of a table. That proves nothing about later ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    /// In n.
    pub formula: Quadratic,
    /// The first n that it fits.
    pub from: usize,
}

/// `values` are for n = 1, 2, 3 and so on. Small boards are often exceptions, so it works back from the end.
///
/// ```
/// let found = swap_numbers::guess(&[5, 10, 18, 28, 40, 54, 70].map(Some)).unwrap();
/// assert_eq!((found.formula.written('n'), found.from), ("n(n + 3)".into(), 2));
/// assert_eq!(swap_numbers::guess(&[3, 5, 10, 16, 24, 33, 44, 55, 68].map(Some)), None);
/// ```
pub fn guess(values: &[Option<i64>]) -> Option<Guess> {
    let &[.., Some(first), Some(second), Some(third)] = values else { return None };
    let n = values.len() as i64 - 2;
    // These are twice the coefficients, which may be halves.
    let square = third - 2 * second + first;
    let linear = 2 * (second - first) - square * (2 * n + 1);
    let constant = 2 * first - (square * n + linear) * n;
    let formula = Quadratic::new([square, linear, constant], 2);
    let fits = |n: &usize| {
        values[n - 1]
            .is_some_and(|value| formula.top_at(&BigInt::from(*n)) == value * &formula.over)
    };
    let fitting = (1..=values.len()).rev().take_while(fits).count();
    (fitting >= 3 + SPARE_ROWS).then(|| Guess { formula, from: values.len() - fitting + 1 })
}
