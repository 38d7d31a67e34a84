//! Whole terms and sums. Their text is given as bytes, which leave a worker without being copied.

use swap_digits::{Fault, digits};
use swap_numbers::Quantity;
use swap_wasm_values::Progress;
use wasm_bindgen::prelude::*;

/// Of the first `count` terms.
#[wasm_bindgen]
pub fn sum(progress: &Progress, count: u32) -> Result<Vec<u8>, JsValue> {
    run(progress, |progress| digits(Quantity::Sum, count, progress))
}

/// By its index from 1.
#[wasm_bindgen]
pub fn term(progress: &Progress, index: u32) -> Result<Vec<u8>, JsValue> {
    run(progress, |progress| digits(Quantity::Term, index, progress))
}

/// Terms `first` to `last`, with their running sums.
#[wasm_bindgen(js_name = tableAsCsv)]
pub fn table_as_csv(progress: &Progress, first: u32, last: u32) -> Result<Vec<u8>, JsValue> {
    run(progress, |progress| swap_digits::table_as_csv(first..=last, progress))
}

fn run(
    listener: &Progress,
    work: impl FnOnce(swap_digits::Progress) -> Result<String, Fault>,
) -> Result<Vec<u8>, JsValue> {
    work(&|done| listener.report(done)).map(String::into_bytes).map_err(|fault| {
        let reason = match fault {
            Fault::Rounding => "rounding",
            Fault::FailedCheck => "failed_check",
        };
        swap_input::js::failure(reason, &fault.to_string())
    })
}
