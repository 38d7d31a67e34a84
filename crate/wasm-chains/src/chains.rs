use serde::Serialize;
use swap_input::limits;
use swap_numbers::{
    Terms,
    pell::{Curve, Equation, place_of},
};
use swap_wasm_values::{Term, typed};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct ChainPoint {
    term: Term,
    /// Where it is plotted.
    logs: [f64; 2],
    /// Whether a board can show this many counters a side.
    playable: bool,
}

#[derive(Serialize, Tsify)]
pub struct Chains {
    /// Terms 0 to `count`, so a term's index is its place.
    points: Vec<ChainPoint>,
    curve: Curve,
}

#[wasm_bindgen]
pub fn chains(count: usize) -> Result<Ts<Chains>, JsValue> {
    let points = Terms::starting_at(0).take(count + 1).map(|found| {
        let term = Term::from(&found);
        ChainPoint {
            logs: [&term.x, &term.y].map(|digits| place_of(digits, digits.len() as u64)),
            playable: i64::try_from(found.n()).is_ok_and(|n| limits::RED.check(n).is_ok()),
            term,
        }
    });
    typed(&Chains { points: points.collect(), curve: Equation::OF_COUNTERS.curve() })
}
