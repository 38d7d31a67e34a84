use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Progress, typed};

#[derive(Serialize, Tsify)]
pub enum Chain {
    A,
    B,
}

#[derive(Serialize, Tsify)]
pub struct Term {
    index: u32,
    n: String,
    moves: String,
    k: String,
    x: String,
    y: String,
    chain: Chain,
    sum: String,
}

impl From<&swap_numbers::Term> for Term {
    fn from(term: &swap_numbers::Term) -> Self {
        Self {
            index: term.index,
            n: term.n().to_string(),
            moves: term.moves().to_string(),
            k: term.k().to_string(),
            x: term.x.to_string(),
            y: term.y.to_string(),
            chain: match term.chain() {
                swap_numbers::Chain::A => Chain::A,
                swap_numbers::Chain::B => Chain::B,
            },
            sum: term.sum.to_string(),
        }
    }
}

#[wasm_bindgen(js_name = checkListing)]
pub fn check_listing(_: &Progress, from: u32, count: u32) -> Result<(), swap_input::Refusal> {
    swap_numbers::check_listing(from, count)
}

#[wasm_bindgen]
pub fn terms(progress: &Progress, from: u32, count: u32) -> Result<Vec<Ts<Term>>, JsValue> {
    let listed = swap_numbers::listed_terms(from, count)?.zip(1..).map(|(term, done)| {
        let term = typed(&Term::from(&term));
        progress.report(f64::from(done) / f64::from(count));
        term
    });
    listed.collect()
}
