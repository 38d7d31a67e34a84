//! Move numbers cross as `f64`, which holds all 10^12 of them exactly and is a plain `number`.

use swap_input::Refusal;
use swap_puzzle::{Course, MoveKind, Obstacle, Outcome, Scope, notation};
use wasm_bindgen::{Clamped, prelude::*};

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
    pub fn new(puzzle: &Puzzle, start: Option<String>) -> Result<Self, Refusal> {
        swap_puzzle::Timeline::from_text(puzzle.0, start.as_deref()).map(Self)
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

    #[wasm_bindgen(getter, js_name = hasUsualStart)]
    pub fn has_usual_start(&self) -> bool {
        self.0.has_usual_start()
    }

    /// For a move of a grid's recipe: its line's number and how many there are; that line's first
    /// square, stride and counters a side; and its moves made and in all.
    #[wasm_bindgen(js_name = lineAt)]
    pub fn line_at(&self, moves: f64) -> Vec<u32> {
        let Course::Grid(recipe) = self.0.course() else { return Vec::new() };
        let (line, made) = recipe.line_at(moves as u64);
        let length = line.solution().length() as u32;
        vec![line.number, recipe.lines(), line.first, line.stride, line.half, made as u32, length]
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

    /// So many of the moves, as a link holds them.
    pub fn written(&self, moves: f64) -> String {
        self.0.written(moves as u64)
    }

    /// `count` squares of the position after so many moves, from square `first`.
    pub fn excerpt(&self, moves: f64, first: u32, count: u32) -> String {
        self.0.board_after(moves as u64).excerpt(first..first + count)
    }

    /// The moves of the standard solution that lead to the position at the cursor, if any do.
    #[wasm_bindgen(getter, js_name = placeInSolution)]
    pub fn place_in_solution(&self) -> Option<f64> {
        let standard = self.0.puzzle().standard_solution();
        let (course, moves) = standard.locate(self.0.board())?;
        (course == standard).then_some(moves as f64)
    }

    /// Pixels for `ImageData`. `scope` is the left edge and the width in squares, the first and
    /// last moves, and the width and height in pixels. `inks` is RGBA for red, blue and the gap.
    pub fn paint(&self, scope: &[f64], inks: &[u8]) -> Clamped<Vec<u8>> {
        let (&[left, span, first, last, width, height], &[red, blue, gap]) =
            (scope, inks.as_chunks().0)
        else {
            return Clamped(Vec::new());
        };
        let (first, last, width, height) = (first as u64, last as u64, width as u32, height as u32);
        Clamped(self.0.paint(Scope { left, span, first, last, width, height }, &[red, blue, gap]))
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

    #[wasm_bindgen(js_name = legalMoves)]
    pub fn legal_moves(&self) -> Vec<u32> {
        self.0.board().legal_moves(self.0.puzzle().rules())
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
