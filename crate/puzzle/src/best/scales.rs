//! A problem's weights, once they are tuned, and the searches that they guide.

use super::{
    beam,
    effort::Effort,
    lines::Lines,
    problem::{Bounds, Problem},
    records::Records,
    weights::{LOST, Weights},
};
use crate::{Board, Rules, Square, search::Progress};

/// A search's width is how many positions it keeps after each move. Each search is this many times
/// as wide as the last.
const WIDENING: u64 = 8;
/// A search that is narrower than this is skipped, unless it is the only one.
const NARROWEST: u64 = 40;

/// Weighs any position that has one problem's counters and goal.
pub struct Scales {
    lines: Lines,
    weights: Weights,
}

impl Scales {
    /// `None` if the board is too large to weigh.
    pub fn tuned(problem: &Problem, effort: Effort, progress: Progress) -> Option<Self> {
        let lines = Lines::within(problem, effort.fillings)?;
        let weights = Weights::tuned(&lines, problem, effort.rounds, progress);
        Some(Self { lines, weights })
    }

    /// In moves: the goal weighs 0, and no move takes off more than 1. A lost position may have no weight.
    pub fn weigh(&self, board: &Board) -> Option<f64> {
        let codes: Vec<u16> = self.lines.lines.iter().map(|line| line.code(board)).collect();
        let weight = self.weights.weigh(&codes)?;
        Some(weight as f64 / self.most_per_move() as f64)
    }

    /// The most that a move takes off, in the whole numbers of [`Self::tables`].
    pub fn most_per_move(&self) -> i64 {
        self.weights.most_per_move
    }

    /// Each line's squares, and its weight for each code. A filling that is lost or impossible has none.
    pub fn tables(&self) -> impl Iterator<Item = (&[Square], Vec<Option<i64>>)> {
        let known = |weight: &i64| (*weight != LOST).then_some(*weight);
        let tables = self.lines.lines.iter().zip(&self.weights.tables);
        tables.map(move |(line, table)| (&line.squares[..], table.iter().map(known).collect()))
    }

    /// Looks for a solution shorter than `to_beat`, until the bounds meet or the effort is spent.
    /// `least` is proved already.
    pub(super) fn search_ever_wider(
        &self,
        problem: &Problem,
        mut least: u64,
        mut to_beat: Option<u64>,
        effort: Effort,
        progress: Progress,
    ) -> Bounds {
        let records = Records::new(&self.lines, &self.weights, problem);
        let widest = effort.widest.min(effort.steps / records.steps_per_width());
        let narrower = |width: &u64| Some(width / WIDENING).filter(|width| *width >= NARROWEST);
        let widths: Vec<u64> = std::iter::successors(Some(widest), narrower).collect();
        let mut found = None;
        for width in widths.into_iter().rev() {
            let part_of_widest = width as f64 / widest.max(1) as f64;
            let progress = &|done| progress(part_of_widest * done);
            // Solutions that never go back are often the best, and are quicker to look for.
            let tries_forward = problem.rules.allows_backwards() && width < widest;
            let forward = (tries_forward && !problem.must_go_back()).then_some(Rules::Forward);
            for rules in forward.into_iter().chain([problem.rules]) {
                let result = beam::search(&records, rules, width as usize, to_beat, progress);
                if let Some(moves) = result.found {
                    to_beat = Some(moves.len() as u64);
                    found = Some(moves);
                }
                // A lower bound under stricter rules says nothing about the real ones.
                if rules == problem.rules {
                    let Some(proved) = result.least else { return Bounds { least: None, found } };
                    least = proved.max(least);
                }
                if to_beat.is_some_and(|length| least >= length) {
                    return Bounds { least: Some(least), found };
                }
            }
        }
        Bounds { least: Some(least), found }
    }
}
