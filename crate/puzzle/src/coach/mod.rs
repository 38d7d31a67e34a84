//! How a position can be won, and where a game went wrong. `docs/mathematics.md` gives the reasons.

mod advice;
mod analysis;
mod block;
mod follow;
mod nearby;
mod review;
mod solve;
mod sweep;

pub use advice::{Coach, is_always_exact};
pub use analysis::Analysis;
pub use block::Block;
pub use review::{Blockage, Fatal, Review, Waste};
pub use solve::Method;
