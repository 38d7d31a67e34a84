//! How a position can be won, and where a game went wrong. `docs/mathematics.md` gives the reasons.

mod advice;
mod analysis;
mod block;
mod bounded;
mod line;
mod nearby;
mod review;
mod solve;
mod sure;
mod sweep;
mod ways;

pub use advice::Coach;
pub use analysis::{Analysis, Patience};
pub use block::Block;
pub use review::{Blockage, Fatal, Review, Waste};
pub use solve::Method;
