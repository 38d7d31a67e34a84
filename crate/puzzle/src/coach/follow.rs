//! A grid that is too large to search, where all that is known is the recipe.

use super::Analysis;
use crate::{Board, Puzzle, Rules, Timeline, notation::Word};

/// Moves that are looked back over, one by one, for a position on the recipe.
const LOOKED_BACK: usize = 200;

pub(super) fn recipe_from(board: &Board, rules: Rules) -> Analysis {
    let Some((known, made)) = Puzzle::of(board, rules).known_solution().locate(board) else {
        return Analysis { exact: board.legal_moves(rules).is_empty(), ..Analysis::default() };
    };
    let left = known.length() - made;
    let best = (left > 0).then(|| known.nth_move(made + 1)).into_iter().collect();
    Analysis { distance: Some(left), best, exact: left == 0, route: Some(vec![Word::Along(left)]) }
}

/// A number of moves after which a game was on the recipe: the last, unless that is long ago.
pub(super) fn last_on_recipe(game: &Timeline) -> Option<u64> {
    let (known, played) = (game.puzzle().known_solution(), game.played().collect::<Vec<_>>());
    let numbers = played.iter().rev().take(LOOKED_BACK).chain(played.first());
    numbers.map(|number| number - 1).find(|made| known.locate(&game.board_after(*made)).is_some())
}
