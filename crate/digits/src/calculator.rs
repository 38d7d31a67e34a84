use swap_numbers::{ClosedForm, Quantity};

use crate::{Decimal, Fault, Multiplier, Progress, check::check, decimal::LIMB_DIGITS};

/// The parts of the time that have gone once the power is ready, and once it has been multiplied.
const POWERED: f64 = 0.5;
const MULTIPLIED: f64 = 0.9;

/// Works out terms and sums in full. It keeps its memory and plans from one to the next.
///
/// ```
/// use swap_digits::Calculator;
///
/// let term = Calculator::default().digits(swap_numbers::Quantity::Term, 5, &|_| {})?;
/// assert_eq!(term, "63");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Calculator {
    multiplier: Multiplier,
}

impl Calculator {
    /// A term or a sum in decimal, once it has passed an independent check.
    pub fn digits(
        &mut self,
        quantity: Quantity,
        index: u32,
        progress: Progress,
    ) -> Result<String, Fault> {
        // Taking the most memory first fails at once if at all, and leaves no holes behind.
        let half_length = f64::from(index / 4) * (3.0 + 8f64.sqrt()).log10();
        self.multiplier.reserve(half_length as usize / LIMB_DIGITS + 3)?;
        let digits = self.evaluate(quantity, index, progress)?.written()?;
        check(quantity, index, &digits)?;
        progress(1.0);
        Ok(digits)
    }

    fn evaluate(
        &mut self,
        quantity: Quantity,
        index: u32,
        progress: Progress,
    ) -> Result<Decimal, Fault> {
        let ClosedForm { ps, qs, ks } = quantity.closed_form(index % 2 == 1);
        let [ps, qs, taken] = [ps, qs, 1 + ks * index].map(i64::from);
        // A last factor of the unit goes into the form, which leaves a square.
        let (ps, qs) = if index / 2 % 2 == 1 { (3 * ps + qs, 8 * ps + 3 * qs) } else { (ps, qs) };
        let (p, q) = self.unit_power(index / 4, &|done| progress(POWERED * done))?;
        // ps·(2p² − 1) + qs·2pq is one product, where the square itself would be two.
        let factor = p.combined(&{ q }, [2 * ps, 2 * qs, 0])?;
        let progress = |done| progress(POWERED + (MULTIPLIED - POWERED) * done);
        self.multiplier.multiply_and_add(&p, &factor, -ps - taken, &progress)
    }

    /// (3 + √8)^`exponent` as p + q√8.
    fn unit_power(
        &mut self,
        exponent: u32,
        progress: Progress,
    ) -> Result<(Decimal, Decimal), Fault> {
        let (mut p, mut q) = (Decimal::carried([].into_iter(), 1)?, Decimal::default());
        for bit in (0..u32::BITS - exponent.leading_zeros()).rev() {
            // As p² − 8q² = 1, the square is (2p² − 1, 2pq). An odd exponent needs the unit too.
            let odd = exponent >> bit & 1 == 1;
            let forms = if odd { [[6, 16, -3], [2, 6, -1]] } else { [[2, 0, -1], [0, 2, 0]] };
            // Each round takes about as long as all those before it.
            let progress = |done| progress((1.0 + done) / f64::from(2u32 << bit));
            [p, q] = self.multiplier.square_and_multiply(p, q, forms, &progress)?;
        }
        Ok((p, q))
    }
}
