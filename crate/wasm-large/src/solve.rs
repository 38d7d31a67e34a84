use js_sys::Uint32Array;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Progress, game::puzzle, typed};

#[derive(serde::Serialize, Tsify)]
pub struct Solution {
    length: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    moves: Uint32Array,
    notation: String,
    shortest: bool,
}

#[wasm_bindgen]
pub fn solve(
    progress: &Progress,
    red: u32,
    blue: u32,
    rules: &str,
) -> Result<Ts<Solution>, JsValue> {
    let puzzle = puzzle(red, blue, rules)?;
    let swap_puzzle::Solution { moves, notation, shortest } = puzzle.standard_solution().list()?;
    let solution = Solution { length: moves.len(), moves: moves[..].into(), notation, shortest };
    progress.report(1.0);
    typed(&solution)
}
