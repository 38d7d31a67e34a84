//! The module for whole terms and sums, which runs in a worker. Its transforms weigh as much as
//! all of the large module and need SIMD, so nothing else is made to depend on them.

use swap_digits::{Calculator, Fault};
use swap_numbers::Quantity;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Hears what fraction of the work is done.
    #[wasm_bindgen(typescript_type = "(fraction: number) => void")]
    pub type Listener;
    #[wasm_bindgen(method, catch)]
    fn call(this: &Listener, receiver: JsValue, fraction: f64) -> Result<(), JsValue>;
}

/// Of the first `count` terms.
#[wasm_bindgen]
pub fn sum(progress: &Listener, count: u32) -> Result<String, JsValue> {
    run(progress, |progress| Calculator::default().digits(Quantity::Sum, count, progress))
}

/// By its index from 1.
#[wasm_bindgen]
pub fn term(progress: &Listener, index: u32) -> Result<String, JsValue> {
    run(progress, |progress| Calculator::default().digits(Quantity::Term, index, progress))
}

/// Terms `first` to `last`, with their running sums.
#[wasm_bindgen(js_name = tableAsCsv)]
pub fn table_as_csv(progress: &Listener, first: u32, last: u32) -> Result<String, JsValue> {
    run(progress, |progress| swap_digits::table_as_csv(first..=last, progress))
}

fn run(
    listener: &Listener,
    work: impl FnOnce(swap_digits::Progress) -> Result<String, Fault>,
) -> Result<String, JsValue> {
    // A listener's failure is no reason to drop the work.
    let progress = |fraction: f64| drop(listener.call(JsValue::NULL, fraction));
    work(&progress).map_err(|fault| {
        let reason = match fault {
            Fault::OutOfMemory => "out_of_memory",
            Fault::Rounding => "rounding",
            Fault::FailedCheck => "failed_check",
        };
        swap_input::js::failure(reason, &fault.to_string())
    })
}
