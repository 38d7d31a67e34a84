//! The core module: rules, timelines and typed numbers. It runs on the main thread, so that a tap is
//! answered at once. Every page downloads it, so it stays clear of big integers and serde.

mod counts;
mod puzzle;
mod timeline;

/// A fraction of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: swap_memory::Guarded<rlsf::SmallGlobalTlsf> =
    swap_memory::Guarded(rlsf::SmallGlobalTlsf::new());
