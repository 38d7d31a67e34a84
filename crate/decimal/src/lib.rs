//! Long whole numbers. A general library spends most of its time turning an answer into decimal,
//! so this works in decimal from the start. `docs/mathematics.md` has the method.
//!
//! ```
//! use swap_decimal::Decimal;
//!
//! let square = &Decimal::from(99_999_999_999) * &Decimal::from(99_999_999_999);
//! assert_eq!(square.written(), "9999999999800000000001");
//! ```

mod arithmetic;
mod decimal;
mod fault;
mod product;
mod text;

use decimal::BATCH;
pub use decimal::{Decimal, LIMB_DIGITS};
pub use fault::Fault;
pub use product::Multiplier;

/// Hears the fraction of the work that is done.
pub type Progress<'a> = &'a dyn Fn(f64);
