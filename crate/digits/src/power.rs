use num_bigint::BigInt;
use swap_decimal::{Decimal, LIMB_DIGITS, Multiplier};
use swap_numbers::ClosedForm;

use crate::{Fault, Progress, check::check};

/// The parts of the time that have gone once the power is ready, and once it has been multiplied.
const POWERED: f64 = 0.5;
const MULTIPLIED: f64 = 0.9;
/// A product's coefficients stay under 10¹³, so multiples up to this can be taken before they are carried.
const LARGEST_MIXED: i64 = 25_000;
/// What `Decimal::combined` takes.
const LARGEST_COMBINED: i64 = 10_000_000_000_000;

/// x·own² + y·own·gain + z.
type Form = [BigInt; 3];

/// A term or a sum in decimal, once it has passed an independent check.
pub fn digits(form: &ClosedForm, progress: Progress) -> Result<String, Fault> {
    digits_sent_ahead(form, progress, |_| {})
}

/// The same, but `send` has the digits before the check, to pass them on meanwhile.
pub fn digits_sent_ahead(
    form: &ClosedForm,
    progress: Progress,
    send: impl FnOnce(&str),
) -> Result<String, Fault> {
    let digits = evaluate(form, progress)?.written();
    send(&digits);
    check(form, &digits)?;
    progress(1.0);
    Ok(digits)
}

fn evaluate(form: &ClosedForm, progress: Progress) -> Result<Decimal, Fault> {
    // Taking the most memory first fails at once if at all, and leaves no holes behind.
    let mut multiplier = Multiplier::default();
    let longest = form.factors.iter().flatten().map(|part| part.bits()).max().unwrap_or(0) / 3;
    multiplier.reserve((form.power_digits() as usize + longest as usize) / LIMB_DIGITS + 3);
    let [first, second] = factors(&mut multiplier, form, &|done| progress(POWERED * done))?;
    let progress = |done| progress(POWERED + (MULTIPLIED - POWERED) * done);
    let top = match small(&form.constant, LARGEST_COMBINED) {
        Some(constant) => multiplier.multiply_and_add(first, second, constant, &progress)?,
        None => {
            &multiplier.multiply_and_add(first, second, 0, &progress)? + &decimal(&form.constant)
        }
    };
    drop(multiplier);
    Ok(top.scaled(1, i64::try_from(&form.over).expect("a scale is small")))
}

/// Squares its way to own and gain. The last round gives the two factors in their place.
fn factors(
    multiplier: &mut Multiplier,
    form: &ClosedForm,
    progress: Progress,
) -> Result<[Decimal; 2], Fault> {
    let excess = BigInt::from(form.excess.clone());
    let one = BigInt::from(1);
    // As own² + excess·own·gain − excess·gain² = 1, a square needs no gain².
    let squared = [[2.into(), excess.clone(), -&one], [one.clone(), &excess + 2, -&one]];
    let stepped = mixed(&squared, &[[one.clone(), excess.clone()], [one, &excess + 1]]);
    let mut pair = [1, 0].map(Decimal::from);
    for bit in (0..form.steps.bits().max(1)).rev() {
        let mut forms = if form.steps.bit(bit) { stepped.clone() } else { squared.clone() };
        if bit == 0 {
            forms = mixed(&forms, &form.factors.clone().map(|factor| factor.map(BigInt::from)));
        }
        // Each round takes about as long as all those before it.
        let progress = |done| progress((1.0 + done) / 2f64.powi(bit as i32 + 1));
        pair = applied(multiplier, &forms, pair, &progress)?;
    }
    Ok(pair)
}

/// For each pair of multiples, the sum of those multiples of two forms.
fn mixed([own, gain]: &[Form; 2], multiples: &[[BigInt; 2]; 2]) -> [Form; 2] {
    let mix = |[of_own, of_gain]: &[BigInt; 2]| {
        [0, 1, 2].map(|part| of_own * &own[part] + of_gain * &gain[part])
    };
    multiples.each_ref().map(mix)
}

fn applied(
    multiplier: &mut Multiplier,
    forms: &[Form; 2],
    [own, gain]: [Decimal; 2],
    progress: Progress,
) -> Result<[Decimal; 2], Fault> {
    let all_small =
        |[x, y, z]: &Form, most| Some([small(x, most)?, small(y, most)?, small(z, most)?]);
    if let [Some(first), Some(second)] = forms.each_ref().map(|form| all_small(form, LARGEST_MIXED))
    {
        return multiplier.square_and_multiply(own, gain, [first, second], progress);
    }
    let [square, product] =
        multiplier.square_and_multiply(own, gain, [[1, 0, 0], [0, 1, 0]], progress)?;
    Ok(forms.each_ref().map(|form| match all_small(form, LARGEST_COMBINED) {
        Some([x, y, z]) => square.combined(&product, [x, y], z),
        None => {
            let [x, y, z] = form.each_ref().map(decimal);
            Decimal::sum_of_products(&[[&square, &x], [&product, &y], [&z, &1.into()]])
        }
    }))
}

fn small(number: &BigInt, most: i64) -> Option<i64> {
    i64::try_from(number).ok().filter(|number| (-most..=most).contains(number))
}

fn decimal(number: &BigInt) -> Decimal {
    let size = Decimal::read(&number.magnitude().to_string());
    if *number < BigInt::ZERO { size.scaled(-1, 1) } else { size }
}
