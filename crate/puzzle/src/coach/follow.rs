//! A board that is too large to search, where all that is known is the recipe, if it has one.

use super::Analysis;
use crate::{Board, Puzzle, Timeline, notation::Word};

/// Moves that are looked back over, one by one, for a position on the recipe.
const LOOKED_BACK: usize = 200;

pub(super) fn recipe_from(puzzle: Puzzle, board: &Board) -> Analysis {
    if *board == puzzle.goal() {
        return Analysis::SOLVED;
    }
    let Some((known, made)) = puzzle.known_solution().and_then(|known| known.locate(board)) else {
        return Analysis {
            exact: board.legal_moves(puzzle.rules()).is_empty(),
            ..Analysis::default()
        };
    };
    let left = known.length() - made;
    let best = vec![known.nth_move(made + 1)];
    Analysis { distance: Some(left), best, exact: false, route: Some(vec![Word::Along(left)]) }
}

/// A number of moves after which a game was on the recipe: the last, unless that is long ago.
pub(super) fn last_on_recipe(game: &Timeline) -> Option<u64> {
    let known = game.known_solution()?;
    let played = game.played().collect::<Vec<_>>();
    let numbers = played.iter().rev().take(LOOKED_BACK).chain(played.first());
    numbers.map(|number| number - 1).find(|made| known.locate(&game.board_after(*made)).is_some())
}
