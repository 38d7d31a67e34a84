//! Every limit, in one place. Input past one is refused before any work starts.

use crate::Field;
#[cfg(feature = "big")]
use crate::HugeField;

/// Characters in a typed number.
pub const TYPED_CHARACTERS: usize = 1_000;
/// Moves in a written game, as a link or an attribute holds it.
pub const WRITTEN_MOVES: usize = 100_000;
/// Moves in a solution that is listed in full.
pub const LISTED_MOVES: i64 = 10_000_000;
/// Digits, over all fields, in one list of terms or one solved equation.
pub const LISTED_DIGITS: i64 = 10_000_000;
/// Squares in a row that is drawn whole. A longer one zooms, and has its moves written briefly.
pub const DRAWN_SQUARES: u32 = 101;
/// Sides of a grid.
pub const DIMENSIONS: usize = 6;
/// Squares in a grid.
pub const GRID_SQUARES: u32 = 10_000;
/// Squares on a board whose every position is searched.
pub const SEARCHED_SQUARES: u32 = 25;
/// Counters a side in the proofs, which include a search.
pub const PROVED_COUNTERS: i64 = (SEARCHED_SQUARES as i64 - 1) / 2;
/// Counters a side for which the graph of positions is drawn.
pub const GRAPHED_COUNTERS: u32 = 3;

/// Red counters in a line.
pub const RED: Field = Field::new("Red counters", 1, 1_000_000);
/// Blue counters in a line.
pub const BLUE: Field = Field::new("Blue counters", 1, RED.max);
/// Squares along one side of a grid.
pub const SIDE: Field = Field::new("A side", 3, GRID_SQUARES as i64 - 1);
/// Squares of a long row that are in view.
pub const ZOOM: Field = Field::new("Squares in view", 5, RED.max + BLUE.max + 1);
/// The arguments for the minimum, by number.
pub const ARGUMENT: Field = Field::new("Argument", 1, 5);
/// The lesson's stages, by number.
pub const STAGE: Field = Field::new("Stage", 1, 10);
/// A pupil's count may be wrong, so it has only to fit in a cell.
pub const TABULATED: Field = Field::new("Count", 0, 999_999_999);
/// Terms in a sum whose every digit is worked out.
pub const SUMMED_TERMS: Field = Field::new("Number of terms", 1, 100_000_000);
/// Terms in a sum that is described without its digits.
#[cfg(feature = "big")]
pub const DESCRIBED_TERMS: HugeField =
    HugeField { name: SUMMED_TERMS.name, min: 1, most_zeros: 100 };
/// What a sum is divided by for its remainder.
#[cfg(feature = "big")]
pub const MODULUS: HugeField = HugeField { name: "Modulus", ..DESCRIBED_TERMS };
/// The n of F(n).
#[cfg(feature = "big")]
pub const REACH_N: HugeField = HugeField { name: "Power n", min: 0, most_zeros: 100 };
/// Tokens that one tap moves in the infinite game.
#[cfg(feature = "big")]
pub const MOVED_TOKENS: HugeField = HugeField { name: "Move at once", min: 1, most_zeros: 900 };
/// An n whose plan is listed.
pub const PLANNED_N: Field = Field::new("Power n", 0, 200);
/// A column that Conway's soldiers can reach.
pub const REACHED_COLUMN: Field = Field::new("Column", 1, 4);
/// How far from the middle of an army's board a move may go. The plans stay well within it.
pub const FIELD_REACH: u32 = 10_000;
/// The D of x² − Dy² = N.
pub const PELL_D: Field = Field::new("D", -1_000_000_000_000, 1_000_000_000_000);
/// The N of x² − Dy² = N.
pub const PELL_N: Field = Field { name: "N", ..PELL_D };
/// The steps from triangles to chains, by number.
pub const STORY_STEP: Field = Field::new("Step", 1, 5);
/// Counters a side whose moves are drawn as dots.
pub const STACKED: Field = Field::new("Counters a side", 1, 70);
/// Sizes that brute force tries.
pub const TRIED_SIZES: Field = Field::new("Last size to try", 1, 1_000_000_000);
/// Terms in a list, and the last index in one.
pub const LISTED_TERMS: Field = SUMMED_TERMS.up_to(1_000_000);
/// Terms on a plot.
pub const PLOTTED_TERMS: Field = SUMMED_TERMS.up_to(1_000);
/// The index at which a list starts.
pub const FIRST_TERM: Field = Field::new("First term", 1, LISTED_TERMS.max);
/// Term 0 is the solution with n = 0, which is plotted but not summed.
pub const SELECTED_TERM: Field = Field::new("Selected term", 0, PLOTTED_TERMS.max);
