//! Every digit of a term or a sum. A general library spends most of its time turning the answer
//! into decimal, so this works in decimal from the start. `docs/mathematics.md` has the method.
//!
//! ```
//! use swap_digits::Calculator;
//! use swap_numbers::Quantity;
//!
//! assert_eq!(Calculator::default().digits(Quantity::Sum, 10, &|_| {})?, "8108");
//! # Ok::<(), swap_digits::Fault>(())
//! ```

mod calculator;
mod check;
mod decimal;
mod fault;
mod product;
mod table;

pub use calculator::Calculator;
use decimal::Decimal;
pub use fault::Fault;
use product::Multiplier;
pub use table::table_as_csv;

/// Hears the fraction of the work that is done.
pub type Progress<'a> = &'a dyn Fn(f64);
