use serde::Serialize;
use swap_input::limits;
use swap_numbers::{Terms, logarithms};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Progress, terms::Term, typed};

#[derive(Serialize, Tsify)]
pub struct ChainPoint {
    term: Term,
    /// The base-10 logarithms of x and y.
    logs: [f64; 2],
    /// Whether a board can show this many counters a side.
    playable: bool,
}

#[derive(Serialize, Tsify)]
pub struct Chains {
    /// Terms 0 to `count`, so a term's index is its place.
    points: Vec<ChainPoint>,
    /// The hyperbola as logarithms, to well past the last point.
    curve: Vec<[f64; 2]>,
}

#[wasm_bindgen]
pub fn chains(_: &Progress, count: usize) -> Result<Ts<Chains>, JsValue> {
    let point = |term: swap_numbers::Term| ChainPoint {
        logs: logarithms::point(&term),
        playable: i64::try_from(term.n()).is_ok_and(|n| limits::RED.check(n).is_ok()),
        term: Term::from(&term),
    };
    let points: Vec<_> = Terms::starting_at(0).take(count + 1).map(point).collect();
    let last_log_x = points.last().map_or(0.0, |last| last.logs[0]);
    typed(&Chains { points, curve: logarithms::hyperbola(1.2 * last_log_x + 1.0) })
}
