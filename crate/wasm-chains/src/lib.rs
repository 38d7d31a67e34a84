//! The module for a question's terms and for facts about their sums. It runs on the calling thread.
//! The front page needs it, so it is built for size, and leaves solving to the numbers module.

mod chains;
mod story;
mod sums;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: swap_memory::Guarded<rlsf::SmallGlobalTlsf> =
    swap_memory::Guarded(rlsf::SmallGlobalTlsf::new());
