//! Positions as text: `R`, `B`, and `.` for a gap and `x` for a hole.

use std::{
    fmt::{self, Display},
    ops::Range,
};

use swap_input::{Refusal, limits};

use crate::{Board, Colour, Shape, Square, error};

/// Reads a line. Lower case, `_` or `-` for the gap, and white space or `/` between squares are
/// all accepted.
///
/// ```
/// assert_eq!(swap_puzzle::read_position("r b _ b")?.to_string(), "RB.B");
/// # Ok::<(), swap_input::Refusal>(())
/// ```
pub fn read_position(text: &str) -> Result<Board, Refusal> {
    let mut is_red = Vec::new();
    let mut red = 0;
    let mut blue = 0;
    let mut gaps = Vec::new();
    let help = error::position_help();
    for character in text.chars() {
        match character {
            'R' | 'r' => red += 1,
            'B' | 'b' => blue += 1,
            '.' | '_' | '-' => gaps.push(is_red.len() as u32),
            '/' | '\u{FEFF}' => continue,
            _ if character.is_whitespace() => continue,
            _ => return Err(error::unknown_square(text, character, help).into()),
        }
        is_red.push(matches!(character, 'R' | 'r'));
        if red.max(blue) > limits::RED.max {
            return Err(Refusal::too_large(error::long_position(text, limits::RED.max)));
        }
    }
    let message = match gaps.len() {
        _ if is_red.is_empty() => error::no_position(help),
        0 => error::no_gap(text, help),
        many @ 2.. => error::many_gaps(text, many as i64, help),
        _ if red == 0 || blue == 0 => error::missing_colour(text, help),
        _ => return Ok(Board::listed(Shape::line(is_red.len() as u32), &is_red, gaps)),
    };
    Err(message.into())
}

impl Board {
    /// The part of the position that lies on these squares.
    pub fn excerpt(&self, squares: Range<Square>) -> String {
        let letter = |square| match self.counter(square) {
            Some(Colour::Red) => 'R',
            Some(Colour::Blue) => 'B',
            None if self.shape().has(square) => '.',
            None => 'x',
        };
        (squares.start..squares.end.min(self.size())).map(letter).collect()
    }
}

impl Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.excerpt(0..self.size()))
    }
}
