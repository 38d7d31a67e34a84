//! Puzzles and games, from the plain values that a message to a worker can carry.

use serde::Serialize;
use swap_input::Refusal;
use swap_puzzle::Timeline;
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize, Tsify)]
pub struct Move {
    from: u32,
    to: u32,
    over: Vec<u32>,
}

impl From<swap_puzzle::Move> for Move {
    fn from(made: swap_puzzle::Move) -> Self {
        Self { from: made.from, to: made.to, over: made.over().collect() }
    }
}

/// `moves` were written by a timeline, so they are legal.
pub fn replayed(puzzle: &str, start: Option<&str>, moves: &str) -> Result<Timeline, Refusal> {
    let mut game = Timeline::from_text(puzzle.parse()?, start)?;
    game.replay(moves)?;
    Ok(game)
}

/// For the build, which writes them as a type. The loosest is first.
#[wasm_bindgen(js_name = ruleNames)]
pub fn rule_names() -> Vec<String> {
    swap_puzzle::Rules::ALL.map(|rules| rules.name().into()).into()
}
