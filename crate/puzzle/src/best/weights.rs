//! The lower bound. Each filling of each line has a whole-number weight, and a position weighs the
//! sum of its lines' weights. The goal weighs 0. If no move takes off more than U, then a position of
//! weight W needs at least W / U more moves, because it has to get down to 0.
//!
//! U is found without looking at a whole position. A line move's *share* is the most that it takes
//! off its own line, over every filling in which it could be made. A move on the board is a few line
//! moves, so it takes off at most the sum of their shares. U is the greatest such sum.
//!
//! That holds for any weights at all. The tuning suggests some in floating point, and once they are
//! rounded, everything here is exact.

use super::{
    fillings::{Fillings, Transition},
    lines::{BoardMove, Lines},
    problem::Problem,
    tuning,
};
use crate::search::Progress;

/// What the tuned weights are multiplied by, before they are rounded.
const SCALE: f32 = 4096.0;
/// The weight of a filling from which its line can never become as the goal has it.
pub(super) const LOST: i64 = i64::MAX;
/// The share of a line move that can never be made. It keeps its board moves from raising U.
const NEVER_MADE: i64 = i32::MIN as i64;

pub(super) struct Weights {
    /// By line, and then by code.
    pub tables: Vec<Vec<i64>>,
    /// U: no move takes more than this off a position's weight.
    pub most_per_move: i64,
}

impl Weights {
    pub fn tuned(lines: &Lines, problem: &Problem, rounds: usize, progress: Progress) -> Self {
        let fillings = Fillings::new(lines, problem);
        let tuned = tuning::tune(problem, lines, &fillings, rounds, progress);
        let rounded: Vec<i64> = tuned.iter().map(|weight| (weight * SCALE) as i32 as i64).collect();

        let taken_off =
            |one: &Transition| rounded[one.before as usize] - rounded[one.after as usize];
        let share = |all: &Vec<Transition>| all.iter().map(taken_off).max().unwrap_or(NEVER_MADE);
        let mut shares: Vec<i64> = fillings.transitions.iter().map(share).collect();
        let totals = lines.board_moves.iter().map(|one| total_share(one, &shares));
        let most_per_move = totals.fold(1, i64::max);

        // Larger shares allow larger weights. A line move that goes along its line belongs to just
        // one board move, so its share can grow until that move's total is U.
        for board_move in &lines.board_moves {
            let goes_along = |index: &&usize| lines.line_moves[**index].goes_along_line();
            if let Some(along) = board_move.line_moves.iter().find(goes_along) {
                shares[*along] += most_per_move - total_share(board_move, &shares);
            }
        }
        let weights = greatest_weights(&fillings, &shares);
        let weight = |number: &Option<u32>| number.map_or(LOST, |number| weights[number as usize]);
        let tables = fillings.numbers.iter().map(|numbers| numbers.iter().map(weight).collect());
        Self { tables: tables.collect(), most_per_move }
    }

    /// The weight of the position whose lines have these codes, unless it is lost.
    pub fn weigh(&self, codes: &[u16]) -> Option<i64> {
        let weights = self.tables.iter().zip(codes).map(|(table, code)| table[usize::from(*code)]);
        weights.map(|weight| (weight != LOST).then_some(weight)).sum()
    }

    /// No position of this weight is solved in fewer moves.
    pub fn moves_needed(&self, weight: i64) -> u64 {
        (weight.max(0) as u64).div_ceil(self.most_per_move as u64)
    }
}

fn total_share(board_move: &BoardMove, shares: &[i64]) -> i64 {
    board_move.line_moves.iter().map(|line_move| shares[*line_move]).sum()
}

/// The greatest weights for which the goal's fillings weigh 0, and no line move takes off more than
/// its share. If a share is a price, each is the cheapest way from its filling to the goal's.
///
/// This is Bellman and Ford's method. It ends because no round trip costs less than nothing: the
/// shares are at least what the rounded weights lose on the way, and on a round trip they lose 0.
fn greatest_weights(fillings: &Fillings, shares: &[i64]) -> Vec<i64> {
    let mut weights = vec![LOST; fillings.count];
    fillings.goal.iter().for_each(|filling| weights[*filling as usize] = 0);
    let mut has_changed = true;
    while has_changed {
        has_changed = false;
        for (transitions, share) in fillings.transitions.iter().zip(shares) {
            for &Transition { before, after } in transitions {
                let rest = weights[after as usize];
                if rest != LOST && share + rest < weights[before as usize] {
                    weights[before as usize] = share + rest;
                    has_changed = true;
                }
            }
        }
    }
    weights
}
