use std::{fmt::Write, ops::RangeInclusive};

use swap_numbers::Quantity;

use crate::{Fault, Progress, digits};

/// Some terms and their running sums, whole, after a line of headings.
///
/// ```
/// let csv = swap_digits::table_as_csv(4..=5, &|_| {})?;
/// assert_eq!(csv, "term,n,sum\r\n4,22,36\r\n5,63,99\r\n");
/// # Ok::<(), swap_digits::Fault>(())
/// ```
pub fn table_as_csv(indices: RangeInclusive<u32>, progress: Progress) -> Result<String, Fault> {
    let mut csv = String::from("term,n,sum\r\n");
    let rows = indices.clone().count() as f64;
    for (index, done) in indices.zip(1..) {
        let n = digits(Quantity::Term, index, &|_| {})?;
        let sum = digits(Quantity::Sum, index, &|_| {})?;
        write!(csv, "{index},{n},{sum}\r\n").expect("a string takes any text");
        progress(f64::from(done) / rows);
    }
    Ok(csv)
}
