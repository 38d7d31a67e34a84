//! The search module: boards solved by search, the coach and the proofs. It runs in a worker, and so also
//! has the other long tasks that need no SIMD, which are testing formulas and listing terms.
//! Each task takes a progress callback, and numbers that the core module has read if it can.

mod coach;
mod formula;
mod game;
mod proof;
mod search;
mod solve;
mod terms;
mod weighing;

use std::alloc::System;

use swap_memory::Guarded;
use swap_wasm_values::{Progress, typed};
use wasm_bindgen::prelude::*;

#[global_allocator]
static ALLOCATOR: Guarded<System> = Guarded(System);

/// A panic otherwise reaches the console as a bare "unreachable".
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
