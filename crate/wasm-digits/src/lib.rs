//! The module for whole terms and sums, which runs in a worker. Its transforms weigh as much as
//! all of the large module and need SIMD, so nothing else is made to depend on them.

use js_sys::Function;
use swap_digits::{Calculator, Fault};
use swap_numbers::Quantity;
use wasm_bindgen::prelude::*;

/// Of the first `count` terms.
#[wasm_bindgen]
pub fn sum(progress: &Function, count: u32) -> Result<String, String> {
    run(progress, |progress| Calculator::default().digits(Quantity::Sum, count, progress))
}

/// By its index from 1.
#[wasm_bindgen]
pub fn term(progress: &Function, index: u32) -> Result<String, String> {
    run(progress, |progress| Calculator::default().digits(Quantity::Term, index, progress))
}

/// Terms `first` to `last`, with their running sums.
#[wasm_bindgen(js_name = tableAsCsv)]
pub fn table_as_csv(progress: &Function, first: u32, last: u32) -> Result<String, String> {
    run(progress, |progress| swap_digits::table_as_csv(first..=last, progress))
}

/// A fault is thrown as bare text, which tells it from a trap.
fn run(
    listener: &Function,
    work: impl FnOnce(swap_digits::Progress) -> Result<String, Fault>,
) -> Result<String, String> {
    // A listener's failure is no reason to drop the work.
    let progress = |fraction: f64| drop(listener.call1(&JsValue::NULL, &fraction.into()));
    work(&progress).map_err(|fault| fault.to_string())
}
