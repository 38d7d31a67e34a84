use num_bigint::BigUint;

use crate::unit::UnitPower;

/// Roughly the part of the time that the power takes; writing it in decimal takes the rest.
const POWER_SHARE: f64 = 0.3;

/// The sum of the first `count` terms, in decimal. `progress` hears fractions that rise to 1.
///
/// ```
/// assert_eq!(swap_numbers::sum(10, |_| {}), "8108");
/// ```
pub fn sum(count: u32, mut progress: impl FnMut(f64)) -> String {
    let exponent = count / 2;
    let power = UnitPower::new(exponent, |reached| {
        progress(POWER_SHARE * f64::from(reached) / f64::from(exponent));
    });
    let digits = sum_from_power(count, &power).to_string();
    progress(1.0);
    digits
}

/// The closed form, given the unit to the power `count / 2`.
pub(crate) fn sum_from_power(count: u32, UnitPower { p, q }: &UnitPower) -> BigUint {
    let (ps, qs) = if count.is_multiple_of(2) { (1u32, 4u32) } else { (3, 9) };
    ps * p + qs * q - 1u32 - count
}
