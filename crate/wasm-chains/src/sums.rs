use num_bigint::BigUint;
use serde::Serialize;
use swap_input::{Refusal, js, limits};
use swap_numbers::{Quantity, Terms};
use swap_wasm_values::{Abridged, typed};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A term and the sum up to it, by their ends.
#[derive(Serialize, Tsify)]
pub struct RunningSum {
    index: String,
    n: Abridged,
    sum: Abridged,
}

#[derive(Serialize, Tsify)]
pub struct Facts {
    last: RunningSum,
    remainder: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct TablePage {
    rows: Vec<RunningSum>,
    /// The first and last term that saving the table would write.
    saved: [u32; 2],
}

impl RunningSum {
    fn at(index: &BigUint) -> Self {
        let [n, sum] = [Quantity::Term, Quantity::Sum].map(|quantity| quantity.ends(index).into());
        Self { index: index.to_string(), n, sum }
    }
}

/// Typed text as plain digits. The core module cannot hold numbers of this size.
#[wasm_bindgen(js_name = readTerms)]
pub fn read_terms(text: &str) -> Result<String, Refusal> {
    Ok(limits::DESCRIBED_TERMS.read(text)?.to_string())
}

#[wasm_bindgen(js_name = readModulus)]
pub fn read_modulus(text: &str) -> Result<String, Refusal> {
    Ok(limits::MODULUS.read(text)?.to_string())
}

#[wasm_bindgen(js_name = sumFacts)]
pub fn sum_facts(count: &str, modulus: Option<String>) -> Result<Ts<Facts>, JsValue> {
    let count = limits::DESCRIBED_TERMS.read(count)?;
    let modulus = modulus.map(|text| limits::MODULUS.read(&text)).transpose()?;
    let remainder = modulus.map(|modulus| Quantity::Sum.remainder(&count, &modulus).to_string());
    let facts = Facts { last: RunningSum::at(&count), remainder };
    typed(&facts)
}

/// Terms `first` to `last` of a table that ends at `end`.
#[wasm_bindgen(js_name = tablePage)]
pub fn table_page(first: u32, last: u32, end: u32) -> Result<Ts<TablePage>, JsValue> {
    let rows = (first..=last).map(|index| RunningSum::at(&index.into())).collect();
    typed(&TablePage { rows, saved: swap_numbers::saved_terms(first, end).into_inner().into() })
}

#[wasm_bindgen(js_name = checkListing)]
pub fn check_listing(from: u32, count: u32) -> Result<(), Refusal> {
    swap_numbers::check_listing(from, count)
}

/// Every digit of a term, or of the sum up to it. A few thousand need none of the numbers module's transforms.
#[wasm_bindgen(js_name = shortDigits)]
pub fn short_digits(is_sum: bool, index: u32) -> Result<String, JsValue> {
    let term = Terms::starting_at(index).next().expect("the terms have no end");
    let (quantity, number) =
        if is_sum { (Quantity::Sum, term.sum) } else { (Quantity::Term, term.n()) };
    let digits = number.to_string();
    let checked = swap_digits::check(quantity, index, &digits);
    checked.map(|()| digits).map_err(|fault| js::failure("failed_check", &fault.to_string()))
}
