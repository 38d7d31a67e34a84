use std::fmt::Display;

use crate::{Code, Grouped, NumberError, Quoted, Refusal, read_whole};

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
    pub name: &'static str,
    pub min: i64,
    pub max: i64,
}

impl Field {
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

    /// Checks a value against the range.
    pub fn check(&self, value: i64) -> Result<i64, Refusal> {
        let error = match value {
            _ if value < self.min => NumberError::TooSmall,
            _ if value > self.max => NumberError::TooLarge,
            _ => return Ok(value),
        };
        Err(self.refuse(error.code(), &format_args!("{} {error}", Grouped(value))))
    }

    fn parse(&self, text: &str) -> Result<i64, Refusal> {
        read_whole(text).map_err(|error| match error {
            NumberError::Empty => self.refuse(error.code(), &error),
            _ => self.refuse(error.code(), &format_args!("{} {error}", Quoted(text))),
        })
    }

    fn refuse(&self, code: Code, cause: &dyn Display) -> Refusal {
        let (name, min, max) = (self.name, Grouped(self.min), Grouped(self.max));
        let message = format!("{name}: {cause}. Use a whole number from {min} to {max}.");
        Refusal { code, message }
    }
}
