//! Any question, and any Pell equation.

use serde::Serialize;
use swap_numbers::{
    Question,
    pell::{self, Curve, Equation},
};
use swap_wasm_values::{Abridged, Progress, typed, unsolved};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Terms of a continued fraction's period that are shown.
const SHOWN_PERIOD: usize = 60;

#[derive(Serialize, Tsify)]
pub struct PellSolutions {
    unit: Option<[String; 2]>,
    seeds: Vec<[String; 2]>,
}

#[derive(Serialize, Tsify)]
pub struct PellPoint {
    chain: usize,
    x: Abridged,
    y: Abridged,
    logs: [f64; 2],
}

#[derive(Serialize, Tsify)]
pub struct Fraction {
    whole: u32,
    /// The start of the period.
    terms: Vec<u32>,
    period: usize,
}

#[derive(Serialize, Tsify)]
pub struct Miss {
    x: i64,
    y: i64,
    value: String,
    logs: [f64; 2],
}

/// All that the page shows of an equation.
#[derive(Serialize, Tsify)]
pub struct Exploration {
    d: String,
    n: i64,
    solutions: PellSolutions,
    fraction: Option<Fraction>,
    /// As many solutions as were asked for.
    points: Vec<PellPoint>,
    curve: Curve,
    misses: Vec<Miss>,
    obstacle: Option<i64>,
}

impl From<pell::Solutions> for PellSolutions {
    fn from(pell::Solutions { unit, seeds }: pell::Solutions) -> Self {
        Self { unit, seeds }
    }
}

/// Its answer, as the other functions take it.
#[wasm_bindgen]
pub fn question(progress: &Progress, text: &str) -> Result<String, JsValue> {
    let answer = Question::read(text)?.solve(&|done| progress.report(done));
    Ok(answer.map_err(unsolved)?.written())
}

/// The same, or nothing if it might take more than a few milliseconds.
#[wasm_bindgen(js_name = questionBriefly)]
pub fn question_briefly(_: &Progress, text: &str) -> Result<Option<String>, JsValue> {
    let answer = Question::read(text)?.solve_briefly().transpose().map_err(unsolved)?;
    Ok(answer.map(|answer| answer.written()))
}

#[wasm_bindgen]
pub fn pell(progress: &Progress, d: &str, n: &str) -> Result<Ts<PellSolutions>, JsValue> {
    let solutions = Equation::read(d, n)?.solve(&|done| progress.report(done));
    typed(&solutions.map_err(unsolved)?.into())
}

/// The same, or nothing if it might take more than a few milliseconds.
#[wasm_bindgen(js_name = pellBriefly)]
pub fn pell_briefly(
    progress: &Progress,
    d: &str,
    n: &str,
) -> Result<Option<Ts<PellSolutions>>, JsValue> {
    let Some(solutions) = Equation::read(d, n)?.solve_briefly() else { return Ok(None) };
    progress.report(1.0);
    typed(&solutions.map_err(unsolved)?.into()).map(Some)
}

/// The x or the y, as `part` is 0 or 1, so many steps from a seed that `explore` gave.
#[wasm_bindgen(js_name = alongChain)]
pub fn along_chain(
    _: &Progress,
    d: i64,
    seed_and_unit: Vec<String>,
    steps: u32,
    part: usize,
) -> String {
    let pairs = seed_and_unit.as_chunks().0;
    pell::along_chain(d, &pairs[0], &pairs[1], steps)[part].clone()
}

#[wasm_bindgen]
pub fn explore(
    progress: &Progress,
    d: &str,
    n: &str,
    count: usize,
) -> Result<Ts<Exploration>, JsValue> {
    let equation = Equation::read(d, n)?;
    let solutions = equation.solve(&|done| progress.report(done)).map_err(unsolved)?;
    let points = solutions.points(equation, count).map_err(unsolved)?.into_iter();
    let point =
        |pell::Point { chain, x, y, logs }| PellPoint { chain, x: x.into(), y: y.into(), logs };
    let misses = equation.misses().into_iter().filter(|_| solutions.seeds.is_empty());
    let fraction = |root: pell::Fraction| Fraction {
        whole: root.whole(),
        terms: root.period().iter().copied().take(SHOWN_PERIOD).collect(),
        period: root.period().len(),
    };
    typed(&Exploration {
        d: equation.d().to_string(),
        n: equation.n(),
        fraction: equation.fraction()?.map(fraction),
        points: points.map(point).collect(),
        curve: equation.curve(),
        misses: misses
            .map(|pell::Miss { x, y, value, logs }| Miss { x, y, value: value.to_string(), logs })
            .collect(),
        obstacle: equation.obstacle(),
        solutions: solutions.into(),
    })
}
