//! How long the recipe is, with no need to build it.

use crate::StandardSolution;

/// For each axis, outermost first: how many lines the recipe solves along it, and the moves in each.
///
/// ```
/// assert_eq!(swap_puzzle::recipe_parts(&[5, 5]), [[5, 8], [1, 8]]);
/// ```
pub fn recipe_parts(sides: &[u32]) -> Vec<[u64; 2]> {
    let part = |(axis, side): (usize, &u32)| {
        let lines = sides[axis + 1..].iter().map(|side| u64::from(*side)).product();
        [lines, StandardSolution::new(side / 2, side / 2).length()]
    };
    sides.iter().enumerate().map(part).collect()
}

/// The closed form that a shape has, with the numbers that go into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecipeFormula {
    /// 2 × n × (n + 1) × (n + 2), for sides of 2n + 1.
    Square([u32; 3]),
    /// (2b + 1) × a × (a + 2) + b × (b + 2), for sides of 2a + 1 and 2b + 1.
    Rectangle([u32; 5]),
    /// (n + 2) × ((2n + 1)^d − 1)/2, for d sides of 2n + 1.
    Cube([u32; 3]),
}

impl RecipeFormula {
    /// A box with unequal sides has none that is short.
    pub fn of(sides: &[u32]) -> Option<Self> {
        let [first, second, ..] = *sides else { return None };
        let a = first / 2;
        let b = second / 2;
        match (sides.len(), sides.iter().all(|side| *side == first)) {
            (2, true) => Some(Self::Square([a, a + 1, a + 2])),
            (2, false) => Some(Self::Rectangle([second, a, a + 2, b, b + 2])),
            (dimensions, true) => Some(Self::Cube([a + 2, first, dimensions as u32])),
            _ => None,
        }
    }
}
