//! Every digit of a term or a sum. `docs/mathematics.md` has the method.
//!
//! ```
//! use swap_numbers::Quantity;
//!
//! assert_eq!(swap_digits::digits(Quantity::Sum, 10, &|_| {})?, "8108");
//! # Ok::<(), swap_digits::Fault>(())
//! ```

mod check;
mod power;
mod table;

pub use check::check;
pub use power::digits;
pub use swap_decimal::{Fault, Progress};
pub use table::table_as_csv;
