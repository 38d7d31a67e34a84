//! Positions as text: `R`, `B`, and `.` for the gap.

use std::fmt::{self, Display, Write};

use swap_input::{Refusal, limits};

use crate::{Board, Colour, error::PuzzleError};

/// Reads a line with up to `most` counters of each colour. Lower case, `_` or `-` for the gap,
/// and white space or `/` between squares are all accepted.
///
/// ```
/// assert_eq!(swap_puzzle::read_position("r b _ b", 50)?.to_string(), "RB.B");
/// # Ok::<(), swap_input::Refusal>(())
/// ```
pub fn read_position(text: &str, most: i64) -> Result<Board, Refusal> {
    let mut squares = Vec::new();
    let (mut red, mut blue, mut gaps, mut gap) = (0, 0, 0, 0);
    for character in text.chars() {
        match character {
            'R' | 'r' => {
                red += 1;
                squares.push(Some(Colour::Red));
            }
            'B' | 'b' => {
                blue += 1;
                squares.push(Some(Colour::Blue));
            }
            '.' | '_' | '-' => {
                gaps += 1;
                gap = squares.len() as u32;
                squares.push(None);
            }
            '/' | '\u{FEFF}' => {}
            _ if character.is_whitespace() => {}
            _ => return Err(PuzzleError::UnknownSquare(text, character).into()),
        }
        if red.max(blue) > most.min(limits::RED.max) {
            return Err(PuzzleError::LongPosition(text, most).into());
        }
    }
    let error = match gaps {
        _ if squares.is_empty() => PuzzleError::EmptyPosition,
        0 => PuzzleError::NoGap(text),
        2.. => PuzzleError::ManyGaps(text, gaps),
        _ if red == 0 || blue == 0 => PuzzleError::MissingColour(text),
        _ => return Ok(Board::line(squares, gap)),
    };
    Err(error.into())
}

impl Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.squares().iter().try_for_each(|square| {
            out.write_char(match square {
                Some(Colour::Red) => 'R',
                Some(Colour::Blue) => 'B',
                None => '.',
            })
        })
    }
}
