use swap_input::{Refusal, limits};
use swap_puzzle::{Rules, read_position};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const RULES: &str = r#"export type Rules = "free" | "forward" | "strict";"#;

#[wasm_bindgen]
pub struct Puzzle(pub(crate) swap_puzzle::Puzzle);

#[wasm_bindgen]
impl Puzzle {
    #[wasm_bindgen(constructor)]
    pub fn new(red: u32, blue: u32, rules: &str) -> Result<Self, Refusal> {
        swap_puzzle::Puzzle::line(red, blue, rules.parse()?).map(Self)
    }

    pub fn grid(shape: &str, rules: &str) -> Result<Self, Refusal> {
        Ok(Self(swap_puzzle::Puzzle::grid(shape.parse()?, rules.parse()?)))
    }

    /// For a worker. Its first word is its shape, as an attribute has it.
    #[wasm_bindgen(getter)]
    pub fn written(&self) -> String {
        self.0.to_string()
    }

    /// The puzzle with the counters in a position.
    #[wasm_bindgen(js_name = drawnAs)]
    pub fn drawn_as(position: &str) -> Result<Self, Refusal> {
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

    /// Whether it has too many squares to list its moves or write out its positions.
    #[wasm_bindgen(getter, js_name = isLong)]
    pub fn is_long(&self) -> bool {
        self.0.start().size() > limits::DRAWN_SQUARES
    }

    #[wasm_bindgen(js_name = isHop)]
    pub fn is_hop(&self, from: u32, to: u32) -> bool {
        self.0.start().reach(from, to) == Some(swap_puzzle::MoveKind::Hop)
    }

    pub fn goal(&self) -> String {
        self.0.goal().to_string()
    }

    /// The position after a typed number of moves of the standard solution or the recipe.
    #[wasm_bindgen(js_name = positionAt)]
    pub fn position_at(&self, moves: &str) -> Result<String, Refusal> {
        let solution = self.0.course();
        Ok(solution.board_after(solution.read_move_number(moves)?).to_string())
    }

    /// A typed position of this puzzle, in its plain form.
    #[wasm_bindgen(js_name = readPosition)]
    pub fn read_position(&self, position: &str) -> Result<String, Refusal> {
        Ok(self.0.read_position(position)?.to_string())
    }

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self, position: &str) -> Result<Vec<u32>, Refusal> {
        Ok(self.0.read_position(position)?.legal_moves(self.0.rules()))
    }
}

#[wasm_bindgen(js_name = readRules, unchecked_return_type = "Rules")]
pub fn read_rules(text: &str) -> Result<String, Refusal> {
    Ok(text.parse::<Rules>()?.name().into())
}
