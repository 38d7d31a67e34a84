//! The lower bound's weights, for showing what each position of a game weighs.

use super::{Effort, lines::Lines, problem::Problem, weights::Weights};
use crate::{Board, Puzzle, search::Progress};

/// Weighs the positions of one puzzle, in moves.
pub struct Scales {
    lines: Lines,
    weights: Weights,
}

impl Scales {
    /// `None` if the board is too large to weigh.
    pub fn new(puzzle: Puzzle, progress: Progress) -> Option<Self> {
        let problem = Problem::whole(puzzle);
        let lines = Lines::within(&problem, Effort::FULL.fillings)?;
        let weights = Weights::tuned(&lines, &problem, Effort::FULL.rounds, progress);
        Some(Self { lines, weights })
    }

    /// The goal weighs 0, and no move takes off more than 1. A lost position may have no weight.
    pub fn weigh(&self, board: &Board) -> Option<f64> {
        let codes: Vec<u16> = self.lines.lines.iter().map(|line| line.code(board)).collect();
        let weight = self.weights.weigh(&codes)?;
        Some(weight as f64 / self.weights.most_per_move as f64)
    }
}
