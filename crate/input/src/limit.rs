use crate::{Detail, Label, NumberError, Refusal, read_whole};

crate::messages! {
    subtraction(text: &str, value: i64) = "{text}, which works out as {value},";
    use_range(min: i64, max: i64) = "Use a whole number from {min} to {max}.";
    use_range_but_zero(min: i64, max: i64) = "Use a whole number from {min} to {max}, other than 0.";
}

/// The range of a named whole number.
///
/// ```
/// let age = swap_input::Limit::new(["age", "Age"], 1, 120);
/// assert_eq!(age.read("4e1"), Ok(40));
/// assert_eq!(
///     age.read("0").unwrap_err().to_string(),
///     "Age: 0 is too small. Use a whole number from 1 to 120."
/// );
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Limit<'a> {
    /// What a refusal calls it.
    pub label: Label<'a>,
    /// The least value allowed.
    pub min: i64,
    /// The greatest value allowed.
    pub max: i64,
}

impl<'a> Limit<'a> {
    /// Both ends are in the range.
    pub const fn new(label: Label<'a>, min: i64, max: i64) -> Self {
        Self { label, min, max }
    }

    /// The same, with its range ending no higher than `max`.
    pub const fn up_to(self, max: i64) -> Self {
        if max < self.max { Self { max, ..self } } else { self }
    }

    /// Reads typed text and checks it against the range.
    ///
    /// ```
    /// let refusal = swap_input::limits::RED.read("1-4").unwrap_err().to_string();
    /// assert!(refusal.starts_with("Red counters: “1-4”, which works out as -3, is too small."));
    /// ```
    pub fn read(&self, text: &str) -> Result<i64, Refusal> {
        let value = read_whole(text).map_err(|error| self.refuse(error, text.into()))?;
        // Someone who meant 1-4 as a range would not know where -3 had come from.
        if value < self.min && text.trim_ascii().bytes().skip(1).any(|byte| byte == b'-') {
            return Err(self.refuse(NumberError::TooSmall, subtraction(text, value).into()));
        }
        self.check(value)
    }

    /// Reads a place in a list. One past the end does not exist, so it is invalid input
    /// rather than too large.
    ///
    /// ```
    /// let place = |text| swap_input::limits::move_number(15).read_place(text).map_err(|why| why.code);
    /// assert_eq!([place("15"), place("16")], [Ok(15), Err(swap_input::Code::InvalidInput)]);
    /// ```
    pub fn read_place(&self, text: &str) -> Result<i64, Refusal> {
        let value = read_whole(text).map_err(|error| self.refuse(error, text.into()))?;
        self.check(value).map_err(|refusal| refusal.message.into())
    }

    /// Reads a number of either sign but 0. Its size is what is limited, so either end is too large.
    ///
    /// ```
    /// use swap_input::{Code, limits};
    ///
    /// let read = ["-7", "0", "-10^13"].map(|text| limits::PELL_N.read_signed(text).map_err(|why| why.code));
    /// assert_eq!(read, [Ok(-7), Err(Code::InvalidInput), Err(Code::TooLarge)]);
    /// ```
    pub fn read_signed(&self, text: &str) -> Result<i64, Refusal> {
        let error = match read_whole::<i64>(text) {
            Ok(0) => NumberError::Zero,
            Ok(value) if (self.min..=self.max).contains(&value) => return Ok(value),
            Ok(_) | Err(NumberError::TooSmall) => NumberError::TooLarge,
            Err(error) => error,
        };
        Err(error.refusal(self.label, text.into(), use_range_but_zero(self.min, self.max)))
    }

    /// Checks a value against the range.
    pub fn check(&self, value: i64) -> Result<i64, Refusal> {
        match value {
            _ if value < self.min => Err(self.refuse(NumberError::TooSmall, value.into())),
            _ if value > self.max => Err(self.refuse(NumberError::TooLarge, value.into())),
            _ => Ok(value),
        }
    }

    fn refuse(&self, error: NumberError, value: Detail) -> Refusal {
        error.refusal(self.label, value, use_range(self.min, self.max))
    }
}
