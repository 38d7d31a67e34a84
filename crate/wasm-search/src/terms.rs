use serde::Serialize;
use swap_numbers::story;
use swap_wasm_values::{Term, answer_in};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Progress, typed};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BruteForce {
    last: u32,
    found: Vec<u64>,
    from_chains: Vec<u64>,
    agrees: bool,
}

#[wasm_bindgen]
pub fn terms(
    progress: &Progress,
    answer: Option<String>,
    from: u32,
    count: u32,
) -> Result<Vec<Ts<Term>>, JsValue> {
    let answer = &answer_in(answer);
    answer.check_listing(from, count)?;
    let listed = answer.terms_from(from).take(count as usize).zip(1..).map(|(term, done)| {
        let term = typed(&Term::of(answer, &term)?);
        progress.report(f64::from(done) / f64::from(count));
        term
    });
    listed.collect()
}

#[wasm_bindgen(js_name = bruteForce)]
pub fn brute_force(progress: &Progress, last: u32) -> Result<Ts<BruteForce>, JsValue> {
    let story::BruteForce { found, from_chains } =
        story::BruteForce::up_to(last.into(), &|done| progress.report(done));
    typed(&BruteForce { last, agrees: found == from_chains, found, from_chains })
}
