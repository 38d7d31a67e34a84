use std::fmt::{self, Display};

use crate::{Grouped, NumberError, Quoted, Refusal, read_whole};

/// A named whole number with a range.
///
/// ```
/// use swap_input::Field;
///
/// let age = Field::new("Age", 1, 120);
/// assert_eq!(age.read("4e1"), Ok(40));
/// assert_eq!(
///     age.read("0").unwrap_err().message,
///     "Age: 0 is too small. Use a whole number from 1 to 120."
/// );
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// What a refusal calls it.
    pub name: &'static str,
    /// The least value allowed.
    pub min: i64,
    /// The greatest value allowed.
    pub max: i64,
}

impl Field {
    /// Both ends are in the range.
    pub const fn new(name: &'static str, min: i64, max: i64) -> Self {
        Self { name, min, max }
    }

    /// The same field, with its range ending no higher than `max`.
    pub const fn up_to(self, max: i64) -> Self {
        if max < self.max { Self { max, ..self } } else { self }
    }

    /// Reads typed text and checks it against the range.
    pub fn read(&self, text: &str) -> Result<i64, Refusal> {
        self.check(self.parse(text)?)
    }

    /// Reads a place in a list. One past the end does not exist, so it is invalid input
    /// rather than too large.
    pub fn read_place(&self, text: &str) -> Result<i64, Refusal> {
        self.check(self.parse(text)?).map_err(|refusal| Refusal::invalid(refusal.message))
    }

    /// Reads a number of either sign but 0. Its size is what is limited, so either end is too large.
    pub fn read_signed(&self, text: &str) -> Result<i64, Refusal> {
        let value = read_whole::<i64>(text).and_then(|value| match value {
            0 => Err(NumberError::Zero),
            _ if (self.min..=self.max).contains(&value) => Ok(value),
            _ => Err(NumberError::TooLarge),
        });
        value.map_err(|error| {
            let error = if error == NumberError::TooSmall { NumberError::TooLarge } else { error };
            refuse_text(self.name, text, error, &format_args!("{self}, other than 0"))
        })
    }

    /// Checks a value against the range.
    pub fn check(&self, value: i64) -> Result<i64, Refusal> {
        let error = match value {
            _ if value < self.min => NumberError::TooSmall,
            _ if value > self.max => NumberError::TooLarge,
            _ => return Ok(value),
        };
        Err(refuse(self.name, &format_args!("{} ", Grouped(value)), error, self))
    }

    fn parse(&self, text: &str) -> Result<i64, Refusal> {
        read_whole(text).map_err(|error| refuse_text(self.name, text, error, self))
    }
}

/// The range.
impl Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} to {}", Grouped(self.min), Grouped(self.max))
    }
}

pub(crate) fn refuse_text(
    name: &str,
    text: &str,
    error: NumberError,
    range: &dyn Display,
) -> Refusal {
    match error {
        NumberError::Empty => refuse(name, &"", error, range),
        _ => refuse(name, &format_args!("{} ", Quoted(text)), error, range),
    }
}

fn refuse(name: &str, value: &dyn Display, error: NumberError, range: &dyn Display) -> Refusal {
    let message = format!("{name}: {value}{error}. Use a whole number from {range}.");
    Refusal { code: error.code(), message }
}
