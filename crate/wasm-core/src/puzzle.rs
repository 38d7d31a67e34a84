use swap_input::Refusal;
use swap_puzzle::{Rules, read_position};
use wasm_bindgen::prelude::*;

use crate::timeline::Timeline;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Drawing { board: string; goal?: string; hop?: number }";

#[wasm_bindgen]
pub struct Puzzle(swap_puzzle::Puzzle);

#[wasm_bindgen]
impl Puzzle {
    #[wasm_bindgen(constructor)]
    pub fn new(red: u32, blue: u32, rules: &str) -> Result<Self, Refusal> {
        swap_puzzle::Puzzle::line(red, blue, rules.parse()?).map(Self)
    }

    pub fn grid(shape: &str, rules: &str) -> Result<Self, Refusal> {
        Ok(Self(swap_puzzle::Puzzle::grid(shape.parse()?, rules.parse()?)))
    }

    pub fn drawn(
        board: &str,
        goal: Option<String>,
        hop: u32,
        rules: &str,
    ) -> Result<Self, Refusal> {
        swap_puzzle::Puzzle::drawn(board, goal.as_deref(), hop, rules.parse()?).map(Self)
    }

    /// A drawn board's attributes in their plain form, without those that are as usual.
    #[wasm_bindgen(getter, unchecked_return_type = "Drawing | undefined")]
    pub fn drawing(&self) -> JsValue {
        if !self.0.is_drawn() {
            return JsValue::UNDEFINED;
        }
        let goal = (!self.0.has_usual_goal()).then(|| self.goal());
        let hop = Some(self.0.shape().hop()).filter(|hop| *hop > 1);
        swap_input::js::object(&[
            ("board", self.start().into()),
            ("goal", goal.into()),
            ("hop", hop.into()),
        ])
    }

    /// With no moves yet.
    pub fn unplayed(&self, start: Option<String>) -> Result<Timeline, Refusal> {
        swap_puzzle::Timeline::from_text(self.0, start.as_deref()).map(Timeline)
    }

    /// The standard solution, or the recipe.
    pub fn solution(&self) -> Timeline {
        Timeline(swap_puzzle::Timeline::standard(self.0))
    }

    /// For a worker.
    #[wasm_bindgen(getter)]
    pub fn written(&self) -> String {
        self.0.to_string()
    }

    /// The line with the counters in a position.
    #[wasm_bindgen(js_name = lineWith)]
    pub fn line_with(position: &str) -> Result<Self, Refusal> {
        let board = read_position(position)?;
        Ok(Self(swap_puzzle::Puzzle::of(&board, Rules::default())))
    }

    #[wasm_bindgen(getter)]
    pub fn red(&self) -> u32 {
        self.0.red()
    }

    #[wasm_bindgen(getter)]
    pub fn blue(&self) -> u32 {
        self.0.blue()
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> u32 {
        self.0.shape().size()
    }

    /// Outermost first. A line has one.
    #[wasm_bindgen(getter)]
    pub fn sides(&self) -> Vec<u32> {
        self.0.shape().sides().into()
    }

    pub fn start(&self) -> String {
        self.0.write_position(&self.0.start())
    }

    pub fn goal(&self) -> String {
        self.0.write_position(&self.0.goal())
    }

    /// A typed position of this puzzle, in its plain form.
    #[wasm_bindgen(js_name = readPosition)]
    pub fn read_position(&self, position: &str) -> Result<String, Refusal> {
        Ok(self.0.write_position(&self.0.read_position(position)?))
    }
}
