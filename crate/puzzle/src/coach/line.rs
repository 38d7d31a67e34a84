//! What the line's own theory says of a position, with no bound and no full search.

use swap_input::limits;

use super::{Analysis, nearby, sweep};
use crate::{
    Board, Puzzle, Rules, Timeline,
    notation::{self, Word},
    search::is_searchable,
};

pub(super) fn is_too_long_a_line(puzzle: Puzzle) -> bool {
    puzzle.is_line() && !is_searchable(puzzle)
}

/// For a position on a line's standard solution or its twin, which are proved shortest.
pub(super) fn moves_left_on_standard(puzzle: Puzzle, board: &Board) -> Option<u64> {
    let standard = puzzle.standard_solution();
    let (_, made) = puzzle.is_line().then(|| standard.locate(board))??;
    Some(standard.length() - made)
}

/// `None` if the board is no line, or if a search could say more. An exact answer has every best move.
pub(super) fn by_theory(asked: Puzzle, board: &Board) -> Option<Analysis> {
    let line = Some(asked.recognised()).filter(|puzzle| puzzle.is_line())?;
    let board = &board.clone().reshaped(line.shape());
    let analysis = if moves_left_on_standard(line, board).is_some() {
        // Every shortest solution keeps to the strict rules.
        nearby::search(board, Rules::Strict)
    } else if is_too_long_a_line(line) {
        best_known(board, line.rules())
    } else {
        let is_long = board.size() > limits::SMALL_SQUARES;
        is_long.then(|| nearby::search(board, line.rules())).filter(|nearby| nearby.exact)?
    };
    Some(if asked.is_drawn() { spelt_out(analysis, board, line.rules()) } else { analysis })
}

fn best_known(board: &Board, rules: Rules) -> Analysis {
    let nearby = nearby::search(board, rules);
    if nearby.exact || !rules.allows_backwards() {
        return nearby;
    }
    let swept = sweep::shortest(board);
    let length = |analysis: &Analysis| analysis.distance.unwrap_or(u64::MAX);
    if length(&swept) < length(&nearby) { swept } else { nearby }
}

/// A drawn board's game cannot refer to the standard solution, so its route lists every move.
fn spelt_out(analysis: Analysis, board: &Board, rules: Rules) -> Analysis {
    let listed = |route: &Vec<Word>| {
        let mut game = Timeline::starting_at(board.clone(), rules);
        game.replay(&notation::write(route.iter().copied())).ok()?;
        Analysis::along(&game.moves().collect::<Vec<_>>(), board, rules, false).route
    };
    Analysis { route: analysis.route.as_ref().and_then(listed), ..analysis }
}
