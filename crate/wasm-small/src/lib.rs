//! The small module, which runs on the main thread so that a tap is answered at once.
//! Every page downloads it or its plain build, so it stays clear of big integers and serde.
//! Its crates write every number as an `i64`, as each other type would bring its own formatter,
//! and the plain build uses no `Display` or `write!` at all.

mod counts;
mod puzzle;
mod timeline;

/// A fraction of the size of the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
