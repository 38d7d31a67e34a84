//! What several modules give to JavaScript, and take from it.

#![allow(missing_docs, reason = "each is the like-named type of swap-numbers")]

use serde::Serialize;
use swap_input::js;
use swap_numbers::{Answer, pell::Unsolved};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Hears the fraction of the work that is done.
    #[wasm_bindgen(typescript_type = "(fraction: number) => void")]
    pub type Progress;
    #[wasm_bindgen(method, catch)]
    fn call(this: &Progress, receiver: JsValue, fraction: f64) -> Result<(), JsValue>;
    /// The same function also takes the next piece of a task's text.
    #[wasm_bindgen(method, js_name = call)]
    pub fn send(this: &Progress, receiver: JsValue, piece: &[u8]);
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

/// As [`Answer::written`] gives it. With none, it is that of the default question.
pub fn answer_in(written: Option<String>) -> Answer {
    Answer::from_written(written.as_deref())
}

pub fn unsolved(error: Unsolved) -> JsValue {
    match error {
        Unsolved::Refused(refusal) => refusal.into(),
        Unsolved::FailedCheck => js::failure("failed_check", &error.to_string()),
    }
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
#[tsify(missing_as_null)]
pub struct Term {
    index: u32,
    n: String,
    moves: String,
    k: String,
    pub x: String,
    pub y: String,
    chain: Option<String>,
    sum: String,
}

impl Term {
    /// It is checked by substitution.
    pub fn of(answer: &Answer, term: &swap_numbers::Term) -> Result<Self, JsValue> {
        if !answer.holds(term) {
            return Err(unsolved(Unsolved::FailedCheck));
        }
        let [x, y] = answer.question.point(&term.pair()).map(|part| part.to_string());
        Ok(Self {
            index: term.index,
            n: term.n.to_string(),
            moves: answer.question.value(&term.pair()),
            k: term.k.to_string(),
            x,
            y,
            chain: term.chain.map(|chain| answer.chain_name(chain)),
            sum: term.sum.to_string(),
        })
    }
}
