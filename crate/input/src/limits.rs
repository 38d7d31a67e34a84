//! The limits of the engine, in one place. Input past one is refused before any work starts.

#[cfg(feature = "big")]
use crate::HugeLimit;
use crate::{Limit, Refusal};

/// Characters in a typed number.
pub const TYPED_CHARACTERS: usize = 1_000;
/// Moves in a written game, as a link or an attribute holds it.
pub const WRITTEN_MOVES: usize = 100_000;
/// Moves in a solution that is listed in full.
pub const LISTED_MOVES: i64 = 10_000_000;
/// Digits, over all fields, in one list of terms or one solved equation.
pub const LISTED_DIGITS: i64 = 10_000_000;
/// Digits in a sum whose every digit is worked out.
pub const SUMMED_DIGITS: i64 = 40_000_000;
/// Digits that a question's terms gain in one round of its chains, times the number of chains.
pub const ROUND_DIGITS: i64 = 200_000;
/// Squares on a short board. A longer one has its stretches of the solution written briefly.
pub const SHORT_SQUARES: u32 = 101;
/// Sides of a grid.
pub const DIMENSIONS: usize = 6;
/// Squares in a grid.
pub const GRID_SQUARES: u32 = 10_000;
/// Squares in a drawn board's rectangle, holes included.
pub const DRAWN_SQUARES: u32 = 1_024;
/// Arrangements of the counters on a board whose every position is searched.
pub const SEARCHED_ARRANGEMENTS: i64 = 300_000_000;
/// Squares on a line or a grid that is searched without being asked, as it takes only seconds.
pub const SMALL_SQUARES: u32 = 25;
/// Counters a side in the proofs, which include a search.
pub const PROVED_COUNTERS: i64 = (SMALL_SQUARES as i64 - 1) / 2;

/// Red counters in a line.
pub const RED: Limit = Limit::new(["red", "Red counters"], 1, 1_000_000);
/// Blue counters in a line.
pub const BLUE: Limit = Limit::new(["blue", "Blue counters"], 1, RED.max);
/// How many times its usual work the command line may give to a board.
pub const EFFORT: Limit = Limit::new(["effort", "Effort"], 1, 1_000);
/// Counters that one hop may pass on a drawn board.
pub const HOP: Limit = Limit::new(["hop", "Longest hop"], 1, 3);
/// Terms in a sum for the default question, whose every digit is worked out.
pub const SUMMED_TERMS: Limit = Limit::new(["terms", "Number of terms"], 1, 100_000_000);
/// Terms in a sum that is described without its digits.
#[cfg(feature = "big")]
pub const DESCRIBED_TERMS: HugeLimit =
    HugeLimit { label: SUMMED_TERMS.label, min: 1, most_zeros: 100 };
/// What a sum is divided by for its remainder.
#[cfg(feature = "big")]
pub const MODULUS: HugeLimit = HugeLimit { label: ["modulus", "Modulus"], ..DESCRIBED_TERMS };
/// The n of F(n).
#[cfg(feature = "big")]
pub const REACH_N: HugeLimit = HugeLimit { label: ["power", "Power n"], min: 0, most_zeros: 100 };
/// Tokens that one tap moves in the infinite game.
#[cfg(feature = "big")]
pub const MOVED_TOKENS: HugeLimit =
    HugeLimit { label: ["amount", "Move at once"], min: 1, most_zeros: 900 };
/// An n whose plan is listed.
pub const PLANNED_N: Limit = Limit::new(["power", "Power n"], 0, 200);
/// A column that Conway's soldiers can reach.
pub const REACHED_COLUMN: Limit = Limit::new(["column", "Column"], 1, 4);
/// How far from the middle of an army's board a move may go. The plans stay well within it.
pub const ARMY_REACH: u32 = 10_000;
/// The D of x² − Dy² = N.
pub const PELL_D: Limit = Limit::new(["d", "D"], -(10i64.pow(18)), 10i64.pow(18));
/// The N of x² − Dy² = N.
pub const PELL_N: Limit = Limit::new(["rhs", "N"], -(10i64.pow(12)), 10i64.pow(12));
/// Sizes that brute force tries.
pub const TRIED_SIZES: Limit = Limit::new(["upto", "Last size to try"], 1, 1_000_000_000);
/// Terms in a list, and the last index in one.
pub const LISTED_TERMS: Limit = SUMMED_TERMS.up_to(1_000_000);
/// The index at which a list starts.
pub const FIRST_TERM: Limit = Limit::new(["from", "First term"], 1, LISTED_TERMS.max);

/// A place in a list of so many moves.
pub const fn move_number(moves: u64) -> Limit<'static> {
    Limit::new(["at", "Move number"], 0, moves as i64)
}

crate::messages! {
    long_move_list(most: i64) = "Moves: the list is too long. Use at most {most} moves.";
}

/// The refusal of more than [`WRITTEN_MOVES`].
pub fn too_many_moves() -> Refusal {
    Refusal::too_large(long_move_list(WRITTEN_MOVES as i64))
}
