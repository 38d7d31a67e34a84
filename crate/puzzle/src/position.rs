//! Positions as text: `R`, `B`, and `.` for the gap.

use std::{
    fmt::{self, Display},
    ops::Range,
};

use swap_input::{Refusal, limits};

use crate::{Board, Colour, Shape, Square, error::PuzzleError};

/// Reads a line. Lower case, `_` or `-` for the gap, and white space or `/` between squares are
/// all accepted.
///
/// ```
/// assert_eq!(swap_puzzle::read_position("r b _ b")?.to_string(), "RB.B");
/// # Ok::<(), swap_input::Refusal>(())
/// ```
pub fn read_position(text: &str) -> Result<Board, Refusal> {
    let mut squares = Vec::new();
    let (mut red, mut blue, mut gaps, mut gap) = (0, 0, 0, 0);
    for character in text.chars() {
        match character {
            'R' | 'r' => {
                red += 1;
                squares.push(true);
            }
            'B' | 'b' => {
                blue += 1;
                squares.push(false);
            }
            '.' | '_' | '-' => {
                gaps += 1;
                gap = squares.len() as u32;
                squares.push(false);
            }
            '/' | '\u{FEFF}' => {}
            _ if character.is_whitespace() => {}
            _ => return Err(PuzzleError::UnknownSquare(text, character).into()),
        }
        if red.max(blue) > limits::RED.max {
            return Err(PuzzleError::LongPosition(text).into());
        }
    }
    let error = match gaps {
        _ if squares.is_empty() => PuzzleError::EmptyPosition,
        0 => PuzzleError::NoGap(text),
        2.. => PuzzleError::ManyGaps(text, gaps),
        _ if red == 0 || blue == 0 => PuzzleError::MissingColour(text),
        _ => return Ok(Board::listed(Shape::line(squares.len() as u32), &squares, gap)),
    };
    Err(error.into())
}

impl Board {
    /// The part of the position that lies on these squares.
    pub fn excerpt(&self, squares: Range<Square>) -> String {
        let letter = |square| match self.counter(square) {
            Some(Colour::Red) => 'R',
            Some(Colour::Blue) => 'B',
            None => '.',
        };
        (squares.start..squares.end.min(self.size())).map(letter).collect()
    }
}

impl Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.excerpt(0..self.size()))
    }
}
