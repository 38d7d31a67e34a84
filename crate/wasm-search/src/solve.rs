use js_sys::Uint32Array;
use swap_input::Refusal;
use swap_puzzle::{
    Puzzle,
    coach::{Coach, Method},
    recipe_parts, search,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Progress, coach::COACH, typed};

/// The sides in the table of recipes, and its most dimensions.
const TABULATED_SIDES: [u32; 5] = [3, 5, 7, 9, 11];
const TABULATED_DIMENSIONS: usize = 6;

#[derive(serde::Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    length: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    moves: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    to: Uint32Array,
    notation: String,
    shortest: bool,
    lower_bound: u64,
}

/// See [`swap_puzzle::RecipeFormula`].
#[derive(serde::Serialize, Tsify)]
#[serde(tag = "kind", content = "numbers", rename_all = "lowercase")]
pub enum RecipeFormula {
    Square([u32; 3]),
    Rectangle([u32; 5]),
    Cube([u32; 3]),
}

#[derive(serde::Serialize, Tsify)]
pub struct RecipeFacts {
    /// For each axis, its lines and the moves in each.
    parts: Vec<[u64; 2]>,
    length: u64,
    formula: Option<RecipeFormula>,
    /// Each side, with the lengths in 1, 2, … dimensions.
    table: Vec<(u32, Vec<u64>)>,
}

/// The task that solves a puzzle, unless it would be refused.
#[wasm_bindgen(js_name = solverFor, unchecked_return_type = "'shortest' | 'best' | 'knownSolution'")]
pub fn solver_for(_: &Progress, written: &str, method: Option<String>) -> Result<JsValue, Refusal> {
    let method = method.as_deref().map(str::parse).transpose()?;
    Ok(JsValue::from(match Method::chosen(written.parse()?, method)? {
        Method::Search => "shortest",
        Method::Best => "best",
        Method::Recipe => "knownSolution",
    }))
}

#[wasm_bindgen(js_name = checkSearchable)]
pub fn check_searchable(_: &Progress, written: &str) -> Result<(), Refusal> {
    search::check_searchable(&written.parse::<Puzzle>()?.start())
}

/// The standard solution or the recipe.
#[wasm_bindgen(js_name = knownSolution)]
pub fn known_solution(progress: &Progress, written: &str) -> Result<Ts<Solution>, JsValue> {
    solve(progress, written, Method::Recipe)
}

#[wasm_bindgen]
pub fn shortest(progress: &Progress, written: &str) -> Result<Ts<Solution>, JsValue> {
    solve(progress, written, Method::Search)
}

#[wasm_bindgen]
pub fn best(progress: &Progress, written: &str) -> Result<Ts<Solution>, JsValue> {
    solve(progress, written, Method::Best)
}

/// Null if there is no solution, and undefined if a few seconds prove nothing.
#[wasm_bindgen(js_name = provedFewest, unchecked_return_type = "number | null | undefined")]
pub fn proved_fewest(progress: &Progress, written: &str) -> Result<JsValue, Refusal> {
    let fewest = Coach::default().fewest_briefly(written.parse()?, &|done| progress.report(done));
    Ok(match fewest {
        Some(Some(moves)) => (moves as f64).into(),
        Some(None) => JsValue::NULL,
        None => JsValue::UNDEFINED,
    })
}

#[wasm_bindgen(js_name = recipeFacts)]
pub fn recipe_facts(_: &Progress, written: &str) -> Result<Ts<RecipeFacts>, JsValue> {
    let length = |sides: &[u32]| recipe_parts(sides).iter().map(|[lines, each]| lines * each).sum();
    let row =
        |side| (side, (1..=TABULATED_DIMENSIONS).map(|axes| length(&vec![side; axes])).collect());
    let shape = written.parse::<Puzzle>()?.shape();
    let table = TABULATED_SIDES.map(row).into();
    let formula = swap_puzzle::RecipeFormula::of(shape.sides()).map(|formula| match formula {
        swap_puzzle::RecipeFormula::Square(numbers) => RecipeFormula::Square(numbers),
        swap_puzzle::RecipeFormula::Rectangle(numbers) => RecipeFormula::Rectangle(numbers),
        swap_puzzle::RecipeFormula::Cube(numbers) => RecipeFormula::Cube(numbers),
    });
    let parts = recipe_parts(shape.sides());
    typed(&RecipeFacts { parts, length: length(shape.sides()), formula, table })
}

fn solve(progress: &Progress, written: &str, method: Method) -> Result<Ts<Solution>, JsValue> {
    let puzzle: Puzzle = written.parse()?;
    let solution = COACH.with_borrow_mut(|coach| {
        coach.solve(puzzle, Some(method), &|done| progress.report(done))
    })?;
    progress.report(1.0);
    let shortest = solution.is_shortest();
    let swap_puzzle::Solution { moves, to, notation, lower_bound } = solution;
    let length = moves.len();
    let moves = moves[..].into();
    let to = to[..].into();
    typed(&Solution { length, moves, to, notation, shortest, lower_bound })
}
