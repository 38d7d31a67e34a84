use crate::{Code, Grouped, limits::TYPED_CHARACTERS};

/// Why text was not read as a whole number. Each message but the first follows the quoted text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("nothing was entered")]
    Empty,
    #[error("is not a number")]
    NotANumber,
    #[error("has stray text, “{0}”")]
    StrayText(char),
    #[error("is not a whole number")]
    NotWhole,
    #[error("is ambiguous, as its separator could be a decimal point or mark thousands")]
    Ambiguous,
    #[error("has its digits grouped wrongly")]
    BadGrouping,
    #[error("is not a whole number, or has its digits grouped wrongly")]
    NotWholeOrBadGrouping,
    #[error("would make it no Pell equation")]
    Zero,
    #[error("is too small")]
    TooSmall,
    #[error("is too large")]
    TooLarge,
    #[error("is longer than {} characters", Grouped(TYPED_CHARACTERS as i64))]
    TooLong,
}

impl NumberError {
    pub fn code(self) -> Code {
        match self {
            Self::TooLarge | Self::TooLong => Code::TooLarge,
            _ => Code::InvalidInput,
        }
    }
}
