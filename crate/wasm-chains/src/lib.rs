//! The module for the plot of the chains and for facts about sums. All of it takes moments, so it runs
//! on the calling thread. The front page needs it, so it is built for size.

mod chains;
mod story;
mod sums;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: swap_memory::Guarded<rlsf::SmallGlobalTlsf> =
    swap_memory::Guarded(rlsf::SmallGlobalTlsf::new());
