//! Move numbers cross as `f64`, which holds all 10^12 of them exactly and is a plain `number`.

use swap_input::Refusal;
use swap_puzzle::{MoveKind, Obstacle, Outcome, notation};
use wasm_bindgen::prelude::*;

use crate::puzzle::Puzzle;

#[wasm_bindgen]
pub enum Verdict {
    Slide,
    Hop,
    NoCounter,
    TooFar,
    Backwards,
    OwnColour,
}

impl From<Result<MoveKind, Obstacle>> for Verdict {
    fn from(judged: Result<MoveKind, Obstacle>) -> Self {
        match judged {
            Ok(MoveKind::Slide) => Self::Slide,
            Ok(MoveKind::Hop) => Self::Hop,
            Err(Obstacle::NoCounter) => Self::NoCounter,
            Err(Obstacle::TooFar) => Self::TooFar,
            Err(Obstacle::Backwards) => Self::Backwards,
            Err(Obstacle::OwnColour) => Self::OwnColour,
        }
    }
}

#[wasm_bindgen]
pub enum Standing {
    Playing,
    Stuck,
    SolvedInFewest,
    SolvedInMore,
    Solved,
}

#[wasm_bindgen]
pub struct Timeline(swap_puzzle::Timeline);

#[wasm_bindgen]
impl Timeline {
    /// A game with no moves yet.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &Puzzle, start: &str) -> Result<Self, Refusal> {
        let start = puzzle.0.read_position(start)?;
        Ok(Self(swap_puzzle::Timeline::starting_at(start, puzzle.0.rules())))
    }

    pub fn standard(puzzle: &Puzzle) -> Self {
        Self(swap_puzzle::Timeline::standard(puzzle.0))
    }

    #[wasm_bindgen(getter)]
    pub fn cursor(&self) -> f64 {
        self.0.cursor() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> f64 {
        self.0.length() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn hops(&self) -> f64 {
        self.0.hops() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn slides(&self) -> f64 {
        self.0.slides() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn minimum(&self) -> Option<f64> {
        self.0.minimum().map(|moves| moves as f64)
    }

    #[wasm_bindgen(getter)]
    pub fn standing(&self) -> Standing {
        match self.0.outcome() {
            Outcome::Playing => Standing::Playing,
            Outcome::Stuck => Standing::Stuck,
            Outcome::SolvedInFewest => Standing::SolvedInFewest,
            Outcome::SolvedInMore => Standing::SolvedInMore,
            Outcome::Solved => Standing::Solved,
        }
    }

    pub fn letters(&self) -> String {
        notation::letters(self.0.kinds())
    }

    pub fn runs(&self) -> String {
        notation::runs(self.0.kinds())
    }

    /// The whole list of moves, as a link holds it.
    pub fn written(&self) -> String {
        notation::squares(self.0.moves())
    }

    #[wasm_bindgen(js_name = positionAfter)]
    pub fn position_after(&self, moves: f64) -> String {
        self.0.board_after(moves as u64).to_string()
    }

    #[wasm_bindgen(js_name = gapAfter)]
    pub fn gap_after(&self, moves: f64) -> u32 {
        self.0.gap_after(moves as u64)
    }

    /// Whether move number `moves`, from 1, is a hop.
    #[wasm_bindgen(js_name = isHop)]
    pub fn is_hop(&self, moves: f64) -> bool {
        self.0.kind_of(moves as u64) == Some(MoveKind::Hop)
    }

    #[wasm_bindgen(js_name = readMoveNumber)]
    pub fn read_move_number(&self, text: &str) -> Result<f64, Refusal> {
        Ok(self.0.read_move_number(text)? as f64)
    }

    pub fn seek(&mut self, moves: f64) {
        self.0.seek(moves as u64);
    }

    pub fn judge(&self, from: u32) -> Verdict {
        self.0.board().judge(from, self.0.puzzle().rules()).into()
    }

    /// Plays the move if it is legal, and says whether it was.
    pub fn play(&mut self, from: u32) -> bool {
        self.0.play(from).is_ok()
    }

    /// Plays written moves as far as they go, and returns the first illegal one.
    pub fn replay(&mut self, written: &str) -> Result<Option<u32>, Refusal> {
        self.0.replay(written)
    }
}
