use crate::{Code, Grouped, limits::TYPED_CHARACTERS};

/// Why text was not read as a whole number. Each message but the first follows the quoted text.
///
/// ```
/// use swap_input::{Code, NumberError, read_whole};
///
/// let error = read_whole::<i64>("2.5").unwrap_err();
/// assert_eq!((error, error.code()), (NumberError::NotWhole, Code::InvalidInput));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    /// There is only white space.
    #[error("nothing was entered")]
    Empty,
    /// It has no digits, or stops in the middle.
    #[error("is not a number")]
    NotANumber,
    /// The first character that does not belong.
    #[error("has stray text, “{0}”")]
    StrayText(char),
    /// As `2.5`.
    #[error("is not a whole number")]
    NotWhole,
    /// As `1.000`.
    #[error("is ambiguous, as its separator could be a decimal point or mark thousands")]
    Ambiguous,
    /// As `1,,000`.
    #[error("has its digits grouped wrongly")]
    BadGrouping,
    /// As `12,00`.
    #[error("is not a whole number, or has its digits grouped wrongly")]
    NotWholeOrBadGrouping,
    /// 0, in a field that takes either sign.
    #[error("would make it no Pell equation")]
    Zero,
    /// Below the range, or too far below 0 to hold.
    #[error("is too small")]
    TooSmall,
    /// Above the range, or too large to hold.
    #[error("is too large")]
    TooLarge,
    /// It has too many characters.
    #[error("is longer than {} characters", Grouped(TYPED_CHARACTERS as i64))]
    TooLong,
}

impl NumberError {
    /// The kind of refusal that it leads to.
    pub fn code(self) -> Code {
        match self {
            Self::TooLarge | Self::TooLong => Code::TooLarge,
            _ => Code::InvalidInput,
        }
    }
}
