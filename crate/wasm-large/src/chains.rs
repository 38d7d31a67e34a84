use serde::Serialize;
use swap_input::limits;
use swap_numbers::{Terms, pell::Equation};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Progress,
    pell::{Curve, unsolved},
    terms::Term,
    typed,
};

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
pub fn chains(_: &Progress, count: usize) -> Result<Ts<Chains>, JsValue> {
    let equation = Equation::OF_COUNTERS;
    let places = equation.solve(&|_| {}).and_then(|all| all.points(equation, count + 1));
    let points =
        Terms::starting_at(0).zip(places.map_err(unsolved)?).map(|(term, place)| ChainPoint {
            logs: place.logs,
            playable: i64::try_from(term.n()).is_ok_and(|n| limits::RED.check(n).is_ok()),
            term: Term::from(&term),
        });
    typed(&Chains { points: points.collect(), curve: equation.curve().into() })
}
