//! The numbers module: every digit of a sum, and solving any question or Pell equation. Its products need SIMD.

mod equations;
mod sums;

use std::alloc::System;

use swap_memory::Guarded;

#[global_allocator]
static ALLOCATOR: Guarded<System> = Guarded(System);
