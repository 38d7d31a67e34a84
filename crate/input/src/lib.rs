//! Everything between what a person types and a value the rest of the code can trust:
//! the one parser for whole numbers, the limits, and the wording of refusals.

mod field;
#[cfg(feature = "big")]
mod huge_field;
pub mod limits;
mod number;
mod refusal;
mod wording;

pub use field::Field;
#[cfg(feature = "big")]
pub use huge_field::HugeField;
pub use number::{NumberError, RAISED_DOT, Whole, fold_to_ascii, read_whole};
pub use refusal::{Code, Refusal};
pub use wording::{Grouped, Quoted};
