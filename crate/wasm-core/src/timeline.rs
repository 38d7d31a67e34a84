//! To JavaScript a timeline is a list of moves that never changes, so a state can hold one. Each
//! question says how many moves are `made`, and the cursor only serves to make the next one quick.
//! Move numbers cross as `f64`, which holds all 10^12 of them exactly and is a plain `number`.

use swap_input::{Refusal, js::object};
use swap_puzzle::{Move, Outcome, Scope, notation};
use wasm_bindgen::{Clamped, prelude::*};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Move { from: number; to: number; over: Uint32Array }
export type Outcome = "playing" | "stuck" | "fewest" | "more" | "solved";
/** The moves up to the first fault: the square of an illegal move, or a refusal. */
export interface Replayed { moves: Timeline; illegal?: number; refusal?: Error }
/** One line of a grid's recipe, how many of its own moves are made, and how many lines are finished. */
export interface RecipeLine { finished: number; lines: number; squares: Uint32Array; made: number; length: number }
"#;

fn to_js(made: Move) -> JsValue {
    let over: Vec<u32> = made.over().collect();
    object(&[("from", made.from.into()), ("to", made.to.into()), ("over", over.into())])
}

#[wasm_bindgen]
pub struct Timeline(pub(crate) swap_puzzle::Timeline);

impl Timeline {
    fn at(&mut self, made: f64) -> &swap_puzzle::Timeline {
        self.0.seek(made as u64);
        &self.0
    }
}

#[wasm_bindgen]
impl Timeline {
    /// Another list, with written moves in place of those past `made`.
    #[wasm_bindgen(unchecked_return_type = "Replayed")]
    pub fn continued(&mut self, made: f64, written: &str) -> JsValue {
        let mut copy = self.at(made).clone();
        copy.cut();
        let fault = match copy.replay(written) {
            Ok(illegal) => ("illegal", illegal.into()),
            Err(refusal) => ("refusal", refusal.into()),
        };
        object(&[("moves", Self(copy).into()), fault])
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> f64 {
        self.0.length() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn minimum(&self) -> Option<f64> {
        self.0.minimum().map(|moves| moves as f64)
    }

    /// So many of the moves, as a link holds them.
    pub fn written(&self, made: f64) -> String {
        self.0.written(made as u64)
    }

    #[wasm_bindgen(js_name = readMoveNumber)]
    pub fn read_move_number(&self, text: &str) -> Result<f64, Refusal> {
        Ok(self.0.read_move_number(text)? as f64)
    }

    /// By its number from 1.
    #[wasm_bindgen(js_name = "move", unchecked_return_type = "Move")]
    pub fn nth_move(&self, number: f64) -> JsValue {
        to_js(self.0.nth_move(number as u64))
    }

    /// `count` squares of the position, from square `first`.
    pub fn excerpt(&self, made: f64, first: u32, count: u32) -> String {
        self.0.board_after(made as u64).excerpt(first..first + count)
    }

    /// The whole of it, as it is written.
    pub fn position(&self, made: f64) -> String {
        self.0.puzzle().write_position(&self.0.board_after(made as u64))
    }

    pub fn gaps(&self, made: f64) -> Vec<u32> {
        self.0.board_after(made as u64).gaps().into()
    }

    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "Move[]")]
    pub fn legal_moves(&mut self, made: f64) -> Vec<JsValue> {
        let rules = self.0.puzzle().rules();
        self.at(made).board().legal_moves(rules).into_iter().map(to_js).collect()
    }

    /// The catalogue's name for why the counter on a square cannot move.
    pub fn obstacle(&mut self, made: f64, from: u32) -> Option<String> {
        let rules = self.0.puzzle().rules();
        self.at(made).board().judge(from, rules).err().map(|why| why.reason().into())
    }

    #[wasm_bindgen(unchecked_return_type = "Outcome")]
    pub fn outcome(&mut self, made: f64) -> JsValue {
        JsValue::from(match self.at(made).outcome() {
            Outcome::Playing => "playing",
            Outcome::Stuck => "stuck",
            Outcome::SolvedInFewest => "fewest",
            Outcome::SolvedInMore => "more",
            Outcome::Solved => "solved",
        })
    }

    pub fn slides(&mut self, made: f64) -> f64 {
        self.at(made).slides() as f64
    }

    pub fn hops(&mut self, made: f64) -> f64 {
        self.at(made).hops() as f64
    }

    pub fn letters(&mut self, made: f64) -> String {
        notation::letters(self.at(made).kinds())
    }

    pub fn runs(&mut self, made: f64) -> String {
        notation::runs(self.at(made).kinds())
    }

    /// The moves of the standard solution that lead to the same position, if any do.
    #[wasm_bindgen(js_name = placeInSolution)]
    pub fn place_in_solution(&mut self, made: f64) -> Option<f64> {
        let puzzle = self.0.puzzle();
        let standard = puzzle.is_line().then(|| puzzle.standard_solution())?;
        let (found, moves) = standard.locate(self.at(made).board())?;
        (found == standard).then_some(moves as f64)
    }

    #[wasm_bindgen(js_name = recipeLine, unchecked_return_type = "RecipeLine | undefined")]
    pub fn recipe_line(&self, made: f64) -> JsValue {
        let Some(swap_puzzle::KnownSolution::Grid(recipe)) = self.0.known_solution() else {
            return JsValue::UNDEFINED;
        };
        let finished = recipe.finished_within(made as u64);
        let (line, made) = recipe.line_at(made as u64);
        object(&[
            ("finished", finished.into()),
            ("lines", recipe.lines().into()),
            ("squares", line.squares().collect::<Vec<_>>().into()),
            ("made", (made as f64).into()),
            ("length", (line.solution().length() as f64).into()),
        ])
    }

    /// Pixels for `ImageData`. `scope` is the left edge and the width in squares, the first and
    /// last moves, and the width and height in pixels. `inks` is RGBA for red, blue and the gap.
    pub fn paint(&self, scope: &[f64], inks: &[u8]) -> Clamped<Vec<u8>> {
        let &[left, span, first, last, width, height] = scope else { return Clamped(Vec::new()) };
        let &[red, blue, gap] = inks.as_chunks().0 else { return Clamped(Vec::new()) };
        let first = first as u64;
        let last = last as u64;
        let width = width as u32;
        let height = height as u32;
        Clamped(self.0.paint(Scope { left, span, first, last, width, height }, &[red, blue, gap]))
    }
}
