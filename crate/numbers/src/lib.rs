//! The sizes n for which the move count n(n + 2) is triangular. They come from the two chains
//! of solutions of x² − 8y² = −7; `docs/mathematics.md` derives every formula used here.
//!
//! ```
//! let sizes: Vec<String> = swap_numbers::Terms::starting_at(1).take(5).map(|t| t.n().to_string()).collect();
//! assert_eq!(sizes, ["1", "3", "10", "22", "63"]);
//! ```

mod closed_form;
mod facts;
pub mod formula;
mod listing;
pub mod pell;
pub mod story;
mod terms;
mod unit;

pub use closed_form::{ClosedForm, Quantity};
pub use facts::Ends;
pub use listing::{check_listing, listed_terms, saved_terms};
pub use terms::{Chain, Term, Terms};
