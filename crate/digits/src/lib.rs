//! Every digit of a term or a sum. `docs/mathematics.md` has the method.
//!
//! ```
//! use swap_numbers::{Answer, Quantity};
//!
//! let answer = Answer::of_counters();
//! let form = answer.closed_form(Quantity::Sum, &10u32.into())?;
//! assert_eq!(swap_digits::digits(&form, &|_| {})?, "8108");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod power;
mod table;

pub use check::check;
pub use power::{digits, digits_sent_ahead};
pub use swap_decimal::{Fault, Progress};
pub use table::table_as_csv;
