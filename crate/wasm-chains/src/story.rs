//! The numbers behind the figures that rearrange something.

use serde::Serialize;
use swap_numbers::{EndToEnd, Sliding, story};
use swap_wasm_values::{answer_in, typed};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Stack {
    n: u64,
    moves: u64,
    k: u64,
    leftover: u64,
    x: u64,
    y: u64,
    sides: u32,
}

/// For each n from 1, a question's left side in the polygon of its right side, unless that cannot be drawn.
#[derive(Serialize, Tsify)]
pub struct Stacks(Vec<Option<Stack>>);

#[wasm_bindgen]
pub fn stacks(answer: Option<String>, last: u32) -> Result<Ts<Stacks>, JsValue> {
    let question = answer_in(answer).question;
    let stack = |n| {
        let stack = story::Stack::for_question(&question, n)?;
        let story::Stack { n, moves, k, leftover } = stack;
        let [x, y] = stack.point();
        Some(Stack { n, moves, k, leftover, x, y, sides: question.sides()? })
    };
    typed(&Stacks((1..=last.into()).map(stack).collect()))
}

#[wasm_bindgen]
pub fn sliding(d: i64, rhs: i64) -> Result<Ts<Sliding>, JsValue> {
    typed(&Sliding::of(d, rhs)?)
}

#[wasm_bindgen(js_name = endToEnd)]
pub fn end_to_end(answer: Option<String>) -> Result<Ts<EndToEnd>, JsValue> {
    typed(&answer_in(answer).end_to_end())
}
