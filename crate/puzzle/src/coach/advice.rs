//! Analyses a position in whichever way suits the size of its board.

use swap_input::limits;

use super::{Analysis, follow, nearby, sweep};
use crate::{
    Board, Puzzle, Rules,
    notation::Word,
    search::{Flood, Progress, arrangements, check_searchable},
};

/// A longer line has its own theory, so it is searched only if it has as few arrangements as this.
pub(super) const QUICKLY_SEARCHED: u64 = 2_000_000;

/// Whether a position's analysis is exact whatever the budget for long lines. The API calls no
/// other exact, so that what it promises does not shift when that budget is tuned.
///
/// ```
/// use swap_puzzle::{Puzzle, Rules, coach, read_position};
///
/// assert!(coach::is_always_exact(Puzzle::line(2, 2, Rules::Free)?, &read_position("RB.BR")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn is_always_exact(puzzle: Puzzle, board: &Board) -> bool {
    is_searched(puzzle) || moves_left_on_standard(puzzle, board).is_some()
}

pub(super) fn is_searched(puzzle: Puzzle) -> bool {
    let start = puzzle.start();
    if puzzle.is_line() && start.size() > limits::SMALL_SQUARES {
        return arrangements(&start) <= QUICKLY_SEARCHED;
    }
    check_searchable(&start).is_ok()
}

/// For a position on a line's standard solution or its twin, which are proved shortest.
pub(super) fn moves_left_on_standard(puzzle: Puzzle, board: &Board) -> Option<u64> {
    let standard = puzzle.standard_solution();
    let (_, made) = puzzle.is_line().then(|| standard.locate(board))??;
    Some(standard.length() - made)
}

/// Keeps its last search, so that later questions about the same puzzle are answered at once.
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
}

impl Coach {
    /// The best that can be found of a position in a short time.
    pub fn analyse(&mut self, puzzle: Puzzle, board: &Board, progress: Progress) -> Analysis {
        let rules = puzzle.rules();
        // On a shortest solution of a large board, this spares a search that would take seconds.
        if moves_left_on_standard(puzzle, board).is_some() {
            // Every shortest solution keeps to the strict rules.
            return nearby::search(board, Rules::Strict);
        }
        if let Some(to_goal) = self.search_of(puzzle) {
            return descend(to_goal, board, rules, progress);
        }
        if !puzzle.is_line() {
            return follow::recipe_from(puzzle, board);
        }
        let nearby = nearby::search(board, rules);
        if nearby.exact || !rules.allows_backwards() {
            return nearby;
        }
        let swept = sweep::shortest(board);
        let length = |analysis: &Analysis| analysis.distance.unwrap_or(u64::MAX);
        if length(&swept) < length(&nearby) { swept } else { nearby }
    }

    /// The search back from the goal, if the board is small enough for one.
    pub(super) fn search_of(&mut self, puzzle: Puzzle) -> Option<&mut Flood> {
        if self.searched.as_ref().is_none_or(|(known, _)| *known != puzzle) {
            // The old table goes first, so that the two are never in memory together.
            self.searched = None;
            let flood = is_searched(puzzle).then(|| Flood::back_from_goal(puzzle))?.ok()?;
            self.searched = Some((puzzle, flood));
        }
        self.searched.as_mut().map(|(_, flood)| flood)
    }
}

fn descend(to_goal: &mut Flood, board: &Board, rules: Rules, progress: Progress) -> Analysis {
    let Some(distance) = to_goal.depth(board, progress) else {
        return Analysis { exact: true, ..Analysis::default() };
    };
    let nearer = |board: &Board, distance: u32| {
        let mut moves = board.legal_moves(rules);
        let depth_after = |made| to_goal.known_depth(&board.after(made));
        moves.retain(|made| depth_after(*made).is_some_and(|depth| depth + 1 == distance));
        moves
    };
    let route = (1..=distance).rev().scan(board.clone(), |board, left| {
        let made = nearer(board, left)[0];
        let word = Word::of(made, board, rules);
        board.make(made);
        Some(word)
    });
    let best = nearer(board, distance);
    Analysis { distance: Some(distance.into()), best, exact: true, route: Some(route.collect()) }
}
