use num_bigint::BigUint;
use serde::Serialize;
use swap_input::{Refusal, js, limits};
use swap_numbers::{Answer, Kind, Quantity};
use swap_wasm_values::{Abridged, answer_in, typed, unsolved};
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
    sum: Abridged,
    remainder: Option<String>,
    /// Whether every digit may be asked for.
    fits: bool,
}

#[derive(Serialize, Tsify)]
pub struct TablePage {
    rows: Vec<RunningSum>,
    /// The first and last term that saving the table would write.
    saved: [u32; 2],
}

fn ends_at(answer: &Answer, quantity: Quantity, index: &BigUint) -> Result<Abridged, JsValue> {
    Ok(answer.closed_form(quantity, index)?.ends().map_err(unsolved)?.into())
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
pub fn sum_facts(
    answer: Option<String>,
    count: &str,
    modulus: Option<String>,
) -> Result<Ts<Facts>, JsValue> {
    let answer = answer_in(answer);
    let form = answer.closed_form(Quantity::Sum, &limits::DESCRIBED_TERMS.read(count)?)?;
    let modulus = modulus.map(|text| limits::MODULUS.read(&text)).transpose()?;
    let remainder =
        modulus.map(|modulus| form.remainder(&modulus)).transpose().map_err(unsolved)?;
    let ends = form.ends().map_err(unsolved)?;
    let fits = ends.digits <= (limits::SUMMED_DIGITS as u64).into();
    typed(&Facts { sum: ends.into(), remainder: remainder.map(|number| number.to_string()), fits })
}

#[wasm_bindgen(js_name = termEnds)]
pub fn term_ends(answer: Option<String>, index: u32) -> Result<Ts<Abridged>, JsValue> {
    typed(&ends_at(&answer_in(answer), Quantity::Term, &index.into())?)
}

/// How many terms there are, if they end.
#[wasm_bindgen(js_name = lastTerm)]
pub fn last_term(answer: Option<String>) -> Option<usize> {
    let answer = answer_in(answer);
    (answer.kind() == Kind::Finite).then(|| answer.early_terms())
}

/// Terms `first` to `last` of a table that ends at `end`.
#[wasm_bindgen(js_name = tablePage)]
pub fn table_page(
    answer: Option<String>,
    first: u32,
    last: u32,
    end: u32,
) -> Result<Ts<TablePage>, JsValue> {
    let answer = &answer_in(answer);
    let row = |index: u32| {
        let n = ends_at(answer, Quantity::Term, &index.into())?;
        let sum = ends_at(answer, Quantity::Sum, &index.into())?;
        Ok(RunningSum { index: index.to_string(), n, sum })
    };
    let rows = (first..=last).map(row).collect::<Result<_, JsValue>>()?;
    typed(&TablePage { rows, saved: answer.saved_terms(first, end).into_inner().into() })
}

/// Every digit of a term, or of the sum up to it. A few thousand need none of the numbers module's transforms.
#[wasm_bindgen(js_name = shortDigits)]
pub fn short_digits(answer: Option<String>, is_sum: bool, index: &str) -> Result<String, JsValue> {
    let answer = answer_in(answer);
    let quantity = if is_sum { Quantity::Sum } else { Quantity::Term };
    let form = answer.closed_form(quantity, &limits::DESCRIBED_TERMS.read(index)?)?;
    let digits = form.value().to_string();
    let checked = swap_digits::check(&form, &digits);
    checked.map(|()| digits).map_err(|fault| js::failure("failed_check", &fault.to_string()))
}
