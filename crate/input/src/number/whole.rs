/// The arithmetic that the parser needs, so that it can serve `i64` where a big-integer
/// library would weigh too much. `None` means that the result is too big to hold.
pub trait Whole: Clone + PartialOrd + From<i32> + From<i64> {
    /// The sum.
    fn plus(&self, other: &Self) -> Option<Self>;
    /// The product.
    fn times(&self, other: &Self) -> Option<Self>;
    /// The value divided by ten, if that leaves no remainder.
    fn tenth(&self) -> Option<Self>;
    /// The value, if it is small enough.
    fn to_i32(&self) -> Option<i32>;
}

impl Whole for i64 {
    fn plus(&self, other: &Self) -> Option<Self> {
        self.checked_add(*other)
    }

    fn times(&self, other: &Self) -> Option<Self> {
        self.checked_mul(*other)
    }

    fn tenth(&self) -> Option<Self> {
        (self % 10 == 0).then_some(self / 10)
    }

    fn to_i32(&self) -> Option<i32> {
        i32::try_from(*self).ok()
    }
}

#[cfg(feature = "big")]
impl Whole for num_bigint::BigInt {
    fn plus(&self, other: &Self) -> Option<Self> {
        Some(self + other)
    }

    fn times(&self, other: &Self) -> Option<Self> {
        // Room for any number that can be typed out in full, at under 4 bits a digit.
        const MAX_BITS: u64 = 4 * crate::limits::TYPED_CHARACTERS as u64;
        (self.bits() + other.bits() <= MAX_BITS).then(|| self * other)
    }

    fn tenth(&self) -> Option<Self> {
        (self % 10 == Self::ZERO).then(|| self / 10)
    }

    fn to_i32(&self) -> Option<i32> {
        i32::try_from(self).ok()
    }
}
