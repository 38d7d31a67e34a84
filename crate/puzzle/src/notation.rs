//! Ways of writing moves down.

use swap_input::{Refusal, limits};

use crate::{Board, Move, MoveKind, Rules};

/// `S` for each slide and `J` for each hop, as in `SJSJJ`.
pub fn letters(kinds: impl Iterator<Item = MoveKind>) -> String {
    kinds.map(|kind| if kind == MoveKind::Slide { 'S' } else { 'J' }).collect()
}

/// `S` for each slide, with each run of hops counted, as in `S1S2`.
pub fn runs(kinds: impl Iterator<Item = MoveKind>) -> String {
    let mut text = String::new();
    let mut kinds = kinds.peekable();
    while let Some(kind) = kinds.next() {
        if kind == MoveKind::Slide {
            text.push('S');
        } else {
            let hops = 1 + std::iter::from_fn(|| kinds.next_if_eq(&MoveKind::Hop)).count();
            text += &hops.to_string();
        }
    }
    text
}

/// One entry in a written list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    /// Written as the square that it leaves.
    Move(Move),
    /// That of a counter with several places to go, written with where it went, as `3-5`.
    Choice(Move),
    /// So many moves along the standard solution, or its twin where the position is on that alone.
    Along(u64),
}

impl Word {
    /// The shortest word for a legal move.
    pub(crate) fn of(made: Move, board: &Board, rules: Rules) -> Self {
        if board.choices(made.from, rules).len() > 1 {
            Self::Choice(made)
        } else {
            Self::Move(made)
        }
    }

    /// Its move, unless it is a stretch.
    pub fn single(self) -> Option<Move> {
        match self {
            Self::Move(made) | Self::Choice(made) => Some(made),
            Self::Along(_) => None,
        }
    }
}

/// Squares from 1, and `~` before a stretch of the solution, joined by dots. Unlike letters, this
/// loses nothing.
///
/// ```
/// use swap_puzzle::notation::{Word, write};
///
/// assert_eq!(write([Word::Along(500), Word::Move(swap_puzzle::Move::on_line(6, 7))]), "~500.7");
/// ```
pub fn write(words: impl IntoIterator<Item = Word>) -> String {
    let mut text = String::new();
    for word in words {
        text += &match word {
            Word::Move(Move { from, .. }) => format!("{}.", from + 1),
            Word::Choice(Move { from, to, .. }) => format!("{}-{}.", from + 1, to + 1),
            Word::Along(moves) => format!("~{moves}."),
        };
    }
    text.pop();
    text
}

/// Splits a list at dots, commas and spaces.
pub(crate) fn words(text: &str) -> Result<impl Iterator<Item = &str>, Refusal> {
    let words = text
        .split(|character: char| matches!(character, '.' | ',') || character.is_whitespace())
        .filter(|word| !word.is_empty());
    if words.clone().nth(limits::WRITTEN_MOVES).is_some() {
        return Err(limits::too_many_moves());
    }
    Ok(words)
}
