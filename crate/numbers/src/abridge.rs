//! The two ends of a long number, without the cost of writing all of it in decimal.

use num_bigint::BigUint;

/// The fewest digits kept at each end.
const KEPT: u32 = 40;

/// A number's ends. They overlap, or are the whole of it, when it is short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Abridged {
    pub digits: usize,
    pub leading: String,
    pub trailing: String,
}

/// Abridges numbers of about the same size, sharing the power of ten that takes most of the time.
///
/// ```
/// use num_bigint::BigUint;
///
/// let number = BigUint::from(2u32).pow(1000);
/// let ends = swap_numbers::Abridger::for_at_least(&number).abridge(&number);
/// assert_eq!(ends.digits, 302);
/// assert!(ends.leading.starts_with("10715") && ends.trailing.ends_with("69376"));
/// ```
pub struct Abridger {
    dropped: u32,
    divisor: BigUint,
}

impl Abridger {
    pub fn for_at_least(smallest: &BigUint) -> Self {
        let digits = smallest.bits().saturating_sub(1) as f64 * std::f64::consts::LOG10_2;
        let dropped = (digits as u32).saturating_sub(KEPT);
        Self { dropped, divisor: BigUint::from(10u32).pow(dropped) }
    }

    pub fn abridge(&self, number: &BigUint) -> Abridged {
        debug_assert!(self.dropped == 0 || *number >= self.divisor);
        let leading = (number / &self.divisor).to_string();
        let digits = leading.len() + self.dropped as usize;
        let width = digits.min(KEPT as usize);
        let trailing = format!("{:0width$}", number % BigUint::from(10u32).pow(KEPT));
        Abridged { digits, leading, trailing }
    }
}
