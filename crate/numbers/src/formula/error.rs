//! The wording of a formula's refusals. No example here may be the answer.

use swap_input::{Grouped, Refusal, limits};

#[derive(Debug, thiserror::Error)]
pub(super) enum FormulaError {
    #[error("nothing was entered. Write one such as 3n + 1.")]
    Empty,
    #[error("it is too long. Use at most {} characters.", Grouped(limits::TYPED_CHARACTERS as i64))]
    TooLong,
    #[error("it has too many brackets or powers inside one another. Write it more simply.")]
    TooDeep,
    #[error("“{0}” is not understood there. Use numbers, letters, brackets and + − × ÷ ^.")]
    Unexpected(char),
    #[error("“{0}” does not stand for anything. Use n for equal sides, or r and b for any.")]
    UnknownLetter(char),
    #[error("it has n as well as r or b. Use n for equal sides, or r and b for any.")]
    MixedLetters,
    #[error("a number comes straight after something else. Put ^ between for a power, or ×.")]
    LooseNumber,
    #[error("a raised dot between digits could be a point or a times sign. Use . or ×.")]
    RaisedDot,
    #[error("a bracket is opened and not closed. Add a closing bracket.")]
    Unclosed,
    #[error("it stops in the middle. Finish it with a number or a letter.")]
    Unfinished,
}

impl From<FormulaError> for Refusal {
    fn from(error: FormulaError) -> Self {
        let refusal =
            if matches!(error, FormulaError::TooLong) { Self::too_large } else { Self::invalid };
        refusal(format!("Formula: {error}"))
    }
}
