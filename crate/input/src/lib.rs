//! Everything between what a person types and a value the rest of the code can trust:
//! the one parser for whole numbers, the limits, and refusals.

#[cfg(feature = "big")]
mod huge_limit;
#[cfg(feature = "js")]
pub mod js;
mod limit;
pub mod limits;
mod message;
mod number;
mod refusal;

#[cfg(feature = "big")]
pub use huge_limit::HugeLimit;
pub use limit::Limit;
pub use message::{Detail, Grouped, Label, Message};
pub use number::{NumberError, RAISED_DOT, Whole, as_typed, fold_to_ascii, read_whole};
pub use refusal::{Code, Refusal};
