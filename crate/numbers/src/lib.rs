//! A question asks when one quadratic equals another. Its terms come from the solutions of a Pell
//! equation, and `docs/mathematics.md` derives every formula used here.
//!
//! ```
//! let answer = swap_numbers::Question::read("n(n + 4) = k(k + 1)/2")?.solve(&|_| {})?;
//! let sizes: Vec<String> = answer.terms_from(1).take(4).map(|term| term.n.to_string()).collect();
//! assert_eq!(sizes, ["3", "5", "26", "38"]);
//! # Ok::<(), swap_numbers::pell::Unsolved>(())
//! ```

mod answer;
mod closed_form;
mod end_to_end;
mod facts;
pub mod formula;
mod guess;
mod listing;
pub mod pell;
mod power;
mod quadratic;
mod question;
mod recurrence;
mod sliding;
mod solving;
pub mod story;
mod terms;

pub use answer::{Answer, Ending, Kind, Summary};
pub use closed_form::{ClosedForm, Quantity};
pub use end_to_end::{EndToEnd, Laid};
pub use facts::Ends;
pub use guess::{Guess, SPARE_ROWS, guess};
pub use quadratic::Quadratic;
pub use question::{Question, Substitution};
pub use sliding::{Sliding, WholePoint};
pub use terms::Term;
