//! The large module, which loads on first need and runs in a worker.
//! Each task takes a progress callback, and numbers that the small module has read if it can.

mod coach;
mod formula;
mod game;
mod proof;
mod search;
mod solve;
mod terms;

use swap_wasm_values::{Progress, typed};
use wasm_bindgen::prelude::*;

/// A panic otherwise reaches the console as a bare "unreachable".
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
