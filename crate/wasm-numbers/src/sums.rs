//! Whole terms and sums. Their text is given as bytes, which leave a worker without being copied.

use swap_digits::{Fault, digits, digits_sent_ahead};
use swap_input::limits;
use swap_numbers::Quantity;
use swap_wasm_values::{Progress, answer_in};
use wasm_bindgen::prelude::*;

/// A number with no more digits than this takes less time than a worker takes to start.
const BRIEF_DIGITS: f64 = 400_000.0;

/// Bytes of text in one message.
const PIECE: usize = 1 << 20;

fn quantity(is_sum: bool) -> Quantity {
    if is_sum { Quantity::Sum } else { Quantity::Term }
}

/// Every digit of a term, or of the sum up to it. They are sent in pieces, which the page decodes
/// while they are being checked, and so the result has none left to add.
#[wasm_bindgen(js_name = everyDigit)]
pub fn every_digit(
    progress: &Progress,
    answer: Option<String>,
    is_sum: bool,
    index: &str,
) -> Result<Vec<u8>, JsValue> {
    let answer = answer_in(answer);
    let form = answer.closed_form(quantity(is_sum), &limits::DESCRIBED_TERMS.read(index)?)?;
    form.check_length()?;
    let send = |text: &str| {
        text.as_bytes().chunks(PIECE).for_each(|piece| progress.send(JsValue::NULL, piece));
    };
    run(progress, |progress| digits_sent_ahead(&form, progress, send).map(|_| String::new()))
}

/// The same, or nothing if it is long enough for a worker.
#[wasm_bindgen(js_name = everyDigitBriefly)]
pub fn every_digit_briefly(
    progress: &Progress,
    answer: Option<String>,
    is_sum: bool,
    index: &str,
) -> Result<Option<Vec<u8>>, JsValue> {
    let answer = answer_in(answer);
    let form = answer.closed_form(quantity(is_sum), &limits::DESCRIBED_TERMS.read(index)?)?;
    form.check_length()?;
    let is_brief = 2.0 * form.power_digits() <= BRIEF_DIGITS;
    is_brief.then(|| run(progress, |progress| digits(&form, progress))).transpose()
}

/// Terms `first` to `last`, with their running sums.
#[wasm_bindgen(js_name = tableAsCsv)]
pub fn table_as_csv(
    progress: &Progress,
    answer: Option<String>,
    first: u32,
    last: u32,
) -> Result<Vec<u8>, JsValue> {
    run(progress, |progress| swap_digits::table_as_csv(&answer_in(answer), first..=last, progress))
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
