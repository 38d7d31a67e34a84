use std::{fmt::Write, ops::RangeInclusive};

use swap_numbers::{Answer, Quantity};

use crate::{Fault, Progress, digits};

/// Some terms and their running sums, whole, after a line of headings. The terms must not end sooner.
///
/// ```
/// let csv = swap_digits::table_as_csv(&swap_numbers::Answer::of_counters(), 4..=5, &|_| {})?;
/// assert_eq!(csv, "term,n,sum\r\n4,22,36\r\n5,63,99\r\n");
/// # Ok::<(), swap_digits::Fault>(())
/// ```
pub fn table_as_csv(
    answer: &Answer,
    indices: RangeInclusive<u32>,
    progress: Progress,
) -> Result<String, Fault> {
    let mut csv = String::from("term,n,sum\r\n");
    let rows = indices.clone().count() as f64;
    for (index, done) in indices.zip(1..) {
        let form = |quantity| answer.closed_form(quantity, &index.into()).expect("a term");
        let n = digits(&form(Quantity::Term), &|_| {})?;
        let sum = digits(&form(Quantity::Sum), &|_| {})?;
        write!(csv, "{index},{n},{sum}\r\n").expect("a string takes any text");
        progress(f64::from(done) / rows);
    }
    Ok(csv)
}
