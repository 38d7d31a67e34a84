//! Whole numbers as people type or paste them.

mod characters;
mod decimal;
mod error;
mod expression;
mod literal;
mod whole;

pub use characters::{RAISED_DOT, as_typed, fold_to_ascii};
pub use error::NumberError;
pub use whole::Whole;

use crate::limits::TYPED_CHARACTERS;

/// Reads a whole number: digits of any script, grouped in any usual way, in scientific
/// notation, or as a small sum such as `2 × 10^6 − 1`. Text with two readings is refused.
///
/// ```
/// use swap_input::{NumberError, read_whole};
///
/// assert_eq!(read_whole::<i64>("1 000 000"), Ok(1_000_000));
/// assert_eq!(read_whole::<i64>("2.5 × 10⁶"), Ok(2_500_000));
/// assert_eq!(read_whole::<i64>("1.000"), Err(NumberError::Ambiguous));
/// ```
pub fn read_whole<T: Whole>(text: &str) -> Result<T, NumberError> {
    if text.chars().nth(TYPED_CHARACTERS).is_some() {
        return Err(NumberError::TooLong);
    }
    let plain = characters::to_ascii(text)?;
    expression::evaluate(&plain).map_err(|error| match error {
        NumberError::StrayText(sign) => {
            NumberError::StrayText(as_typed(text, sign as u8).unwrap_or(sign))
        }
        other => other,
    })
}
