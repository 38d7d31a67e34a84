use num_bigint::BigUint;
use serde::Serialize;
use swap_input::{Refusal, limits};
use swap_numbers::Quantity;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Progress, typed};

#[derive(Serialize, Tsify)]
pub struct Abridged {
    digits: String,
    leading: String,
    trailing: String,
}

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

impl From<swap_numbers::Ends> for Abridged {
    fn from(swap_numbers::Ends { digits, leading, trailing }: swap_numbers::Ends) -> Self {
        Self { digits: digits.to_string(), leading, trailing }
    }
}

impl RunningSum {
    fn at(index: &BigUint) -> Self {
        let [n, sum] = [Quantity::Term, Quantity::Sum].map(|quantity| quantity.ends(index).into());
        Self { index: index.to_string(), n, sum }
    }
}

/// Typed text as plain digits. The small module cannot hold numbers of this size.
#[wasm_bindgen(js_name = readTerms)]
pub fn read_terms(_: &Progress, text: &str) -> Result<String, Refusal> {
    Ok(limits::DESCRIBED_TERMS.read(text)?.to_string())
}

#[wasm_bindgen(js_name = readModulus)]
pub fn read_modulus(_: &Progress, text: &str) -> Result<String, Refusal> {
    Ok(limits::MODULUS.read(text)?.to_string())
}

#[wasm_bindgen(js_name = sumFacts)]
pub fn sum_facts(
    progress: &Progress,
    count: &str,
    modulus: Option<String>,
) -> Result<Ts<Facts>, JsValue> {
    let count = limits::DESCRIBED_TERMS.read(count)?;
    let modulus = modulus.map(|text| limits::MODULUS.read(&text)).transpose()?;
    let remainder = modulus.map(|modulus| Quantity::Sum.remainder(&count, &modulus).to_string());
    let facts = Facts { last: RunningSum::at(&count), remainder };
    progress.report(1.0);
    typed(&facts)
}

/// Terms `first` to `last` of a table that ends at `end`.
#[wasm_bindgen(js_name = tablePage)]
pub fn table_page(_: &Progress, first: u32, last: u32, end: u32) -> Result<Ts<TablePage>, JsValue> {
    let rows = (first..=last).map(|index| RunningSum::at(&index.into())).collect();
    typed(&TablePage { rows, saved: swap_numbers::saved_terms(first, end).into_inner().into() })
}
