//! What can be shown of an equation that has no solution.

use super::{Equation, curve::plotted};

const ROWS: i64 = 6;
const LARGEST_MODULUS: i64 = 200;

/// A whole-number point beside the curve.
#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    /// The nearest to the curve in its row.
    pub x: i64,
    /// Its row.
    pub y: i64,
    /// x² − Dy² there.
    pub value: i64,
    /// Where it is plotted, as for a [`Curve`](super::Curve).
    pub logs: [f64; 2],
}

impl Equation {
    /// The nearest point in each of a few rows, spread over the curve's bend.
    pub fn misses(self) -> Vec<Miss> {
        let Self { d, n } = self;
        let radius = (n / d).abs().isqrt();
        let (first, last) = match (d > 0, n > 0) {
            (true, true) => (0, (2 * radius).max(ROWS - 1)),
            (true, false) => (radius + 1, (2 * radius).max(radius + ROWS)),
            (false, true) => (0, radius),
            (false, false) => (0, 2),
        };
        let rows = ROWS.min(last - first + 1);
        let miss = |row: i64| {
            let y = first + (last - first) * row / (rows - 1).max(1);
            let times = i128::from(d) * i128::from(y).pow(2);
            let square = i128::from(n) + times;
            let below = square.max(0).isqrt();
            let x = below + i128::from(square - below * below > below);
            let [x, value] = [x, x * x - times].map(|part| part as i64);
            Miss { x, y, value, logs: [x, y].map(|part| plotted(part as f64)) }
        };
        (0..rows).map(miss).collect()
    }

    /// The least modulus at which remainders alone show that there is no solution, if a small one does.
    ///
    /// ```
    /// use swap_numbers::pell::Equation;
    ///
    /// assert_eq!(Equation::read("3", "-1")?.obstacle(), Some(3));
    /// assert_eq!(Equation::read("34", "-1")?.obstacle(), None);
    /// # Ok::<(), swap_input::Refusal>(())
    /// ```
    pub fn obstacle(self) -> Option<i64> {
        (2..=LARGEST_MODULUS).find(|&modulus| {
            let squares: Vec<_> = (0..modulus).map(|root| root * root % modulus).collect();
            !squares
                .iter()
                .any(|y| squares.contains(&(self.n + self.d % modulus * y).rem_euclid(modulus)))
        })
    }
}
