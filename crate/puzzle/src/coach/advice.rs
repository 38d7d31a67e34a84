//! Analyses a position by the cheapest route to a proof: a known solution, the bound, then full search.

use super::{
    Analysis, Patience, bounded,
    line::{by_theory, is_too_long_a_line},
    ways::{Way, Ways},
};
use crate::{
    Board, Move, Puzzle, Timeline,
    best::Problem,
    search::{Flood, Progress, is_searchable},
};

/// Keeps its last search and the ways that it has shown, so that later questions about the same
/// puzzle are answered sooner.
///
/// ```
/// use swap_puzzle::{Puzzle, Rules, coach::Coach, read_position};
///
/// let analysis = Coach::default().analyse(Puzzle::line(2, 2, Rules::Strict)?, &read_position("R.RBB")?, &|_| {});
/// assert_eq!((analysis.distance, analysis.best[0].from), (Some(7), 3));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Default)]
pub struct Coach {
    pub(super) searched: Option<(Puzzle, Flood)>,
    ways: Ways,
}

impl Coach {
    /// As [`Self::advise`], but it is exact only if `best` has every first move of a shortest way.
    pub fn analyse(&mut self, asked: Puzzle, board: &Board, progress: Progress) -> Analysis {
        if let Some(analysis) = by_theory(asked, board) {
            return analysis;
        }
        let puzzle = asked.recognised();
        let position = board.clone().reshaped(puzzle.shape());
        // Whoever follows a way that could not be proved should not wait as long at every move.
        let was_tried = self.ways.has_unproved(puzzle, &position);
        let patience = if was_tried { Patience::Brief } else { Patience::Thorough };
        let analysis = self.advise(asked, board, patience, progress);
        let is_whole = self.has_searched(puzzle, &position);
        let Some(distance) = analysis.distance.filter(|left| *left > 0 && !is_whole) else {
            return analysis;
        };
        let best = analysis
            .exact
            .then(|| bounded::best_moves(&mut self.ways, puzzle, &position, distance));
        match best.flatten() {
            Some(best) => Analysis { best, ..analysis },
            None => self
                .search(puzzle, &position, progress)
                .unwrap_or(Analysis { exact: false, ..analysis }),
        }
    }

    /// The best way that can be found from a position.
    pub fn advise(
        &mut self,
        asked: Puzzle,
        board: &Board,
        patience: Patience,
        progress: Progress,
    ) -> Analysis {
        if let Some(analysis) = by_theory(asked, board) {
            return analysis;
        }
        let puzzle = asked.recognised();
        let board = &board.clone().reshaped(puzzle.shape());
        let problem = Problem::from_position(puzzle, board.clone());
        let is_search_quick =
            is_searchable(puzzle) && bounded::efforts(&problem, patience).is_empty();
        let mut found = Analysis::default();
        if !is_search_quick && !self.has_searched(puzzle, board) {
            found = bounded::analyse(&mut self.ways, puzzle, board, patience, progress);
        }
        if found.exact || (patience != Patience::Thorough && found.distance.is_some()) {
            return found;
        }
        self.search(puzzle, board, progress).unwrap_or(found)
    }

    /// Takes note of a game that reaches the goal, such as one that an earlier coach showed.
    /// `is_shortest` must be false unless that is proved.
    pub fn remember(&mut self, game: &Timeline, is_shortest: bool) {
        let puzzle = game.puzzle().recognised();
        if *game.board() == game.puzzle().goal() && !is_too_long_a_line(puzzle) {
            let start = game.board_after(0).reshaped(puzzle.shape());
            self.ways.keep(puzzle, Way { start, moves: game.moves().collect(), is_shortest });
        }
    }

    /// By a search of every position, if the board is small enough for one.
    pub fn search(
        &mut self,
        puzzle: Puzzle,
        board: &Board,
        progress: Progress,
    ) -> Option<Analysis> {
        let to_goal = self.search_of(puzzle)?;
        let Some(distance) = to_goal.depth(board, progress) else {
            return Some(Analysis { exact: true, ..Analysis::default() });
        };
        let nearer = |board: &Board, distance: u32| {
            let mut moves = board.legal_moves(puzzle.rules());
            let depth_after = |made| to_goal.known_depth(&board.after(made));
            moves.retain(|made| depth_after(*made).is_some_and(|depth| depth + 1 == distance));
            moves
        };
        let descent = (1..=distance).rev().scan(board.clone(), |board, left| {
            let made = nearer(board, left)[0];
            board.make(made);
            Some(made)
        });
        let moves: Vec<Move> = descent.collect();
        let best = nearer(board, distance);
        Some(Analysis { best, ..Analysis::along(&moves, board, puzzle.rules(), true) })
    }

    /// The search back from the goal, if the board is small enough for one.
    pub(super) fn search_of(&mut self, puzzle: Puzzle) -> Option<&mut Flood> {
        if self.searched.as_ref().is_none_or(|(known, _)| *known != puzzle) {
            // The old table goes first, so that the two are never in memory together.
            self.searched = None;
            let flood = Flood::back_from_goal(puzzle).ok()?;
            self.searched = Some((puzzle, flood));
        }
        self.searched.as_mut().map(|(_, flood)| flood)
    }

    fn has_searched(&self, puzzle: Puzzle, board: &Board) -> bool {
        let search = self.searched.as_ref().filter(|(known, _)| *known == puzzle);
        search.is_some_and(|(_, flood)| flood.knows(board))
    }
}
