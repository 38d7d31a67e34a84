use num_bigint::{BigInt, BigUint};

use crate::{NumberError, Refusal, field::refuse_text, read_whole};

/// A named whole number whose range ends at a power of ten too large for a [`Field`](crate::Field).
///
/// ```
/// let stars = swap_input::HugeField { name: "Stars", min: 1, most_zeros: 24 };
/// assert_eq!(stars.read("10^24 - 1")?.to_string(), "9".repeat(24));
/// assert_eq!(
///     stars.read("10^24 + 1").unwrap_err().message,
///     "Stars: “10^24 + 1” is too large. Use a whole number from 1 to 10^24."
/// );
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct HugeField {
    /// What a refusal calls it.
    pub name: &'static str,
    /// The least value allowed.
    pub min: u32,
    /// The greatest value allowed is ten to this power.
    pub most_zeros: u32,
}

impl HugeField {
    /// Reads typed text and checks it against the range.
    pub fn read(&self, text: &str) -> Result<BigUint, Refusal> {
        let value = read_whole::<BigInt>(text).and_then(|value| match value.to_biguint() {
            Some(value) if value > BigUint::from(10u32).pow(self.most_zeros) => {
                Err(NumberError::TooLarge)
            }
            Some(value) if value >= self.min.into() => Ok(value),
            _ => Err(NumberError::TooSmall),
        });
        let range = format_args!("{} to 10^{}", self.min, self.most_zeros);
        value.map_err(|error| refuse_text(self.name, text, error, &range))
    }
}
