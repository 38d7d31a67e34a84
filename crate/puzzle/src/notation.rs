//! Ways of writing moves down.

use std::fmt::Write;

use swap_input::{Field, Refusal, limits};

use crate::{MoveKind, Square, error::PuzzleError};

/// `S` for each slide and `J` for each hop.
pub fn letters(kinds: impl Iterator<Item = MoveKind>) -> String {
    kinds.map(|kind| if kind == MoveKind::Slide { 'S' } else { 'J' }).collect()
}

/// `S` for each slide, with each run of hops counted.
///
/// ```
/// use swap_puzzle::{MoveKind::*, notation};
///
/// assert_eq!(notation::runs([Slide, Hop, Slide, Hop, Hop].into_iter()), "S1S2");
/// ```
pub fn runs(kinds: impl Iterator<Item = MoveKind>) -> String {
    let mut text = String::new();
    let mut kinds = kinds.peekable();
    while let Some(kind) = kinds.next() {
        if kind == MoveKind::Slide {
            text.push('S');
        } else {
            let hops = 1 + std::iter::from_fn(|| kinds.next_if_eq(&MoveKind::Hop)).count();
            let _ = write!(text, "{hops}");
        }
    }
    text
}

/// Squares from 1, joined by dots. Unlike letters, this loses nothing.
pub fn squares(moves: impl Iterator<Item = Square>) -> String {
    let mut text = String::new();
    for square in moves {
        let _ = write!(text, "{}.", square + 1);
    }
    text.pop();
    text
}

/// Reads squares from 1, joined by dots, commas or spaces, for a board of `size` squares.
/// They come one at a time, so that the moves before a damaged one can still be played.
///
/// ```
/// let moves: Result<Vec<_>, _> = swap_puzzle::notation::read_squares("2.4, 5", 5)?.collect();
/// assert_eq!(moves?, [1, 3, 4]);
/// # Ok::<(), swap_input::Refusal>(())
/// ```
pub fn read_squares(
    text: &str,
    size: usize,
) -> Result<impl Iterator<Item = Result<Square, Refusal>>, Refusal> {
    let words = text
        .split(|character: char| matches!(character, '.' | ',') || character.is_whitespace())
        .filter(|word| !word.is_empty());
    if words.clone().nth(limits::WRITTEN_MOVES).is_some() {
        return Err(PuzzleError::LongMoveList.into());
    }
    let field = Field::new("Square in the list of moves", 1, size as i64);
    Ok(words.map(move |word| field.read_place(word).map(|from| from as Square - 1)))
}
