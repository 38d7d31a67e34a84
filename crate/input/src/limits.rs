//! Every limit, in one place. Input past one is refused before any work starts.

use crate::Field;

/// Characters in a typed number.
pub const TYPED_CHARACTERS: usize = 1_000;
/// Moves in a written game, as a link or an attribute holds it.
pub const WRITTEN_MOVES: usize = 100_000;
/// Moves in a solution that is listed in full.
pub const LISTED_MOVES: i64 = 10_000_000;
/// Digits, over all fields, in one list of terms.
pub const LISTED_DIGITS: i64 = 10_000_000;
/// Counters a side on a board that is drawn.
pub const DRAWN_COUNTERS: i64 = 50;

pub const RED: Field = Field::new("Red counters", 1, 1_000_000);
pub const BLUE: Field = Field::new("Blue counters", 1, RED.max);
pub const SUMMED_TERMS: Field = Field::new("Number of terms", 1, 10_000_000);
pub const LISTED_TERMS: Field = SUMMED_TERMS.up_to(1_000_000);
pub const PLOTTED_TERMS: Field = SUMMED_TERMS.up_to(1_000);
pub const FIRST_TERM: Field = Field::new("First term", 1, LISTED_TERMS.max);
/// Term 0 is the solution with n = 0, which is plotted but not summed.
pub const SELECTED_TERM: Field = Field::new("Selected term", 0, PLOTTED_TERMS.max);
