use num_bigint::{BigInt, BigUint};

use crate::{Label, NumberError, Refusal, read_whole};

crate::messages! {
    use_huge_range(min: i64, zeros: i64) = "Use a whole number from {min} to 10^{zeros}.";
}

/// A named whole number whose range ends at a power of ten too large for a [`Limit`](crate::Limit).
///
/// ```
/// let stars = swap_input::HugeLimit { label: ["stars", "Stars"], min: 1, most_zeros: 24 };
/// assert_eq!(stars.read("10^24 - 1")?.to_string(), "9".repeat(24));
/// assert_eq!(
///     stars.read("10^24 + 1").unwrap_err().to_string(),
///     "Stars: “10^24 + 1” is too large. Use a whole number from 1 to 10^24."
/// );
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct HugeLimit {
    /// What a refusal calls it.
    pub label: Label<'static>,
    /// The least value allowed.
    pub min: u32,
    /// The greatest value allowed is ten to this power.
    pub most_zeros: u32,
}

impl HugeLimit {
    /// Reads typed text and checks it against the range.
    pub fn read(&self, text: &str) -> Result<BigUint, Refusal> {
        let value = read_whole::<BigInt>(text).and_then(|value| match value.to_biguint() {
            Some(value) if value > BigUint::from(10u32).pow(self.most_zeros) => {
                Err(NumberError::TooLarge)
            }
            Some(value) if value >= self.min.into() => Ok(value),
            _ => Err(NumberError::TooSmall),
        });
        let advice = || use_huge_range(self.min.into(), self.most_zeros.into());
        value.map_err(|error| error.refusal(self.label, text.into(), advice()))
    }
}
