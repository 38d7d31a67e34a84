//! What several modules give to JavaScript, and take from it.

#![allow(missing_docs, reason = "each is the like-named type of swap-numbers")]

use serde::Serialize;
use swap_numbers::Chain;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Hears the fraction of the work that is done.
    #[wasm_bindgen(typescript_type = "(fraction: number) => void")]
    pub type Progress;
    #[wasm_bindgen(method, catch)]
    fn call(this: &Progress, receiver: JsValue, fraction: f64) -> Result<(), JsValue>;
}

impl Progress {
    pub fn report(&self, fraction: f64) {
        // A listener's failure is no reason to drop the work.
        let _ = self.call(JsValue::NULL, fraction);
    }
}

/// A plain JavaScript object that keeps its TypeScript type.
pub fn typed<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(value.into_ts().map_err(JsError::from)?)
}

#[derive(Serialize, Tsify)]
pub struct Abridged {
    digits: String,
    leading: String,
    trailing: String,
}

impl From<swap_numbers::Ends> for Abridged {
    fn from(swap_numbers::Ends { digits, leading, trailing }: swap_numbers::Ends) -> Self {
        Self { digits: digits.to_string(), leading, trailing }
    }
}

#[derive(Serialize, Tsify)]
pub struct Term {
    index: u32,
    n: String,
    moves: String,
    k: String,
    pub x: String,
    pub y: String,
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
            chain: term.chain(),
            sum: term.sum.to_string(),
        }
    }
}
