//! The module for the armies. It runs on the calling thread, so that a tap is answered at once, and
//! only pages with an army fetch it. Nothing in it takes long.

mod answers;
mod timeline;

use std::alloc::System;

use swap_memory::Guarded;

#[global_allocator]
static ALLOCATOR: Guarded<System> = Guarded(System);
