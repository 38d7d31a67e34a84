//! The numbers module: every digit of a sum, and any Pell equation. Its products need SIMD.

mod equations;
mod sums;
