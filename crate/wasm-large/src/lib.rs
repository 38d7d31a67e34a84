//! The large module, which loads on first need and runs in a worker.
//! Each task takes a progress callback, and numbers that the small module has read if it can.

mod chains;
mod coach;
mod formula;
mod game;
mod pell;
mod proof;
mod search;
mod solve;
mod story;
mod sums;
mod terms;

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Hears the fraction of the work that is done.
    #[wasm_bindgen(typescript_type = "(fraction: number) => void", extends = js_sys::Function)]
    pub type Progress;
}

impl Progress {
    fn report(&self, fraction: f64) {
        // A listener's failure is no reason to drop the work.
        let _ = self.call1(&JsValue::NULL, &fraction.into());
    }
}

/// A plain JavaScript object that keeps its TypeScript type.
fn typed<T: Tsify + serde::Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(value.into_ts().map_err(JsError::from)?)
}

/// A panic otherwise reaches the console as a bare "unreachable".
#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
