//! The numbers behind the steps from triangles to chains.

use crate::Terms;

/// The moves for n a side, stacked in rows of 1, 2, 3 and so on.
///
/// ```
/// use swap_numbers::story;
///
/// assert_eq!(story::Stack::of(3).point(), [11, 4]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stack {
    /// Counters a side.
    pub n: u64,
    /// The fewest moves.
    pub moves: u64,
    /// Whole rows.
    pub k: u64,
    /// Moves that do not fill another row.
    pub leftover: u64,
}

impl Stack {
    /// For n a side.
    pub fn of(n: u64) -> Self {
        let moves = n * (n + 2);
        let k = ((8 * moves + 1).isqrt() - 1) / 2;
        Self { n, moves, k, leftover: moves - k * (k + 1) / 2 }
    }

    /// The sides of the two completed squares.
    pub fn point(self) -> [u64; 2] {
        [2 * self.k + 1, self.n + 1]
    }

    /// x² − 8y², which is −7 just when nothing is left over.
    pub fn norm(self) -> i64 {
        let [x, y] = self.point().map(|side| side as i64);
        x * x - 8 * y * y
    }
}

/// What makes the step down from (x, y) work: 3x > 8y, 3y > x and x > 2y, each as its two sides.
///
/// ```
/// use swap_numbers::story;
///
/// assert_eq!(story::descent([11, 4]), [[33, 32], [12, 11], [11, 8]]);
/// ```
pub fn descent([x, y]: [u64; 2]) -> [[u64; 2]; 3] {
    [[3 * x, 8 * y], [3 * y, x], [x, 2 * y]]
}

/// The sizes that trying each one finds, beside the terms that the chains give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BruteForce {
    /// By trying each.
    pub found: Vec<u64>,
    /// By stepping the chains.
    pub from_chains: Vec<u64>,
}

impl BruteForce {
    /// Tries every n from 1 to `last`, which is at most 10⁹.
    pub fn up_to(last: u64, progress: &dyn Fn(f64)) -> Self {
        let mut found = Vec::new();
        // Both counts only rise, so the triangle just keeps up: no root is taken.
        let mut rows = 0;
        let mut triangle = 0;
        for n in 1..=last {
            let moves = n * (n + 2);
            while triangle < moves {
                rows += 1;
                triangle += rows;
            }
            found.extend((triangle == moves).then_some(n));
            if n % (1 << 22) == 0 {
                progress(n as f64 / last as f64);
            }
        }
        let terms = Terms::starting_at(1).map_while(|term| u64::try_from(term.n()).ok());
        Self { found, from_chains: terms.take_while(|n| *n <= last).collect() }
    }
}

/// The factor by which a step along a chain multiplies x + y√8.
///
/// ```
/// assert_eq!(format!("{:.4}", swap_numbers::story::growth()), "5.8284");
/// ```
pub fn growth() -> f64 {
    3.0 + 8f64.sqrt()
}
