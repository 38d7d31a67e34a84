use super::{
    Analysis, Block, Coach, Patience, bounded,
    line::{by_theory, is_too_long_a_line, moves_left_on_standard},
};
use crate::{
    Board, Timeline,
    best::Problem,
    bisect::first_where,
    search::{Progress, is_searchable},
};

/// Moves that are looked back over, one by one, for a position on the recipe.
const LOOKED_BACK: usize = 200;
/// Past the reach of search, only so many of the latest moves are judged, as each takes a moment.
const MOST_BOUNDED: usize = 40;
/// Within it, a longer game than this is sooner judged by one search than by a bound for each move.
const LONGEST_BOUNDED: usize = 120;

/// A move that left the goal further off than the best one would have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Waste {
    /// From 1.
    pub number: u64,
    /// The moves that it added to the game, where that is known.
    pub cost: Option<u64>,
}

/// The first move after which the game could not be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fatal {
    /// From 1; or 0 if the game was lost from its start.
    pub number: u64,
    /// False on a large board that may have been lost sooner, for all that is known.
    pub certain: bool,
    /// Only a line has blocks.
    pub blockage: Option<Blockage>,
}

/// The block that a fatal move leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blockage {
    /// The two counters.
    pub block: Block,
    /// The position in which the block appears.
    pub blocked: Board,
    /// Moves from the fatal one to that position.
    pub delay: u64,
    /// Whether the game went there. If not, it is one of the ways in which it must end.
    pub happened: bool,
}

/// A judgement of the moves up to a timeline's cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Of the position at the cursor.
    pub now: Analysis,
    /// If the game is lost, where.
    pub fatal: Option<Fatal>,
    /// If it is not, the moves that made it longer.
    pub wasted: Vec<Waste>,
    /// Whether every move was judged. On a large board, only those between proved distances are.
    pub complete: bool,
    /// On a grid with no known way on: the moves after which the game was on the recipe.
    pub rejoin: Option<u64>,
}

impl Coach {
    /// Judges a game up to its cursor.
    ///
    /// ```
    /// use swap_puzzle::{Puzzle, Rules, Timeline, coach::Coach};
    ///
    /// let mut game = Timeline::new(Puzzle::line(3, 3, Rules::Forward)?);
    /// game.replay("3.2.1")?;
    /// assert_eq!(Coach::default().review(&game, &|_| {}).fatal.unwrap().number, 2);
    /// # Ok::<(), swap_input::Refusal>(())
    /// ```
    pub fn review(&mut self, game: &Timeline, progress: Progress) -> Review {
        let review = self.hint(game, Patience::Thorough, &|done| progress(0.5 * done));
        if review.fatal.is_some() {
            return review;
        }
        let played: Vec<u64> = game.played().collect();
        let puzzle = game.puzzle().recognised();
        let is_bounded = !is_searchable(puzzle) && !puzzle.is_line();
        let is_long = played.len() > LONGEST_BOUNDED;
        let mut wasted = Vec::new();
        let mut complete = true;
        let mut replay = game.clone();
        // The last position that was judged, which comes after the next move back.
        let mut latest = (game.cursor(), review.now.distance.filter(|_| review.now.exact));
        for (done, &number) in played.iter().rev().enumerate() {
            // Further from the goal, a proof is harder still.
            if is_bounded && (latest.1.is_none() || done == MOST_BOUNDED) {
                complete = false;
                break;
            }
            let judged = 0.5 + 0.5 * done as f64 / played.len() as f64;
            // A full search is most of the work, whenever it comes.
            let searching = &|done| progress(judged + (1.0 - judged) * done);
            progress(judged);
            let mut distance_after = |moves| {
                replay.seek(moves);
                self.proved_distance(&replay, is_long, searching)
            };
            let after = if latest.0 == number { latest.1 } else { distance_after(number) };
            let before = distance_after(number - 1);
            latest = (number - 1, before);
            let cost = before.zip(after).map(|(before, after)| after + 1 - before);
            complete &= cost.is_some();
            // On a long line, a move that leaves the shortest solutions is known to waste something.
            let has_strayed = !is_bounded && before.is_some() && cost.is_none();
            if has_strayed || cost.is_some_and(|cost| cost > 0) {
                wasted.push(Waste { number, cost });
            }
        }
        wasted.reverse();
        Review { wasted, complete, ..review }
    }

    /// The way on from the cursor, or where the game was lost. No move is judged for waste.
    pub fn hint(&mut self, game: &Timeline, patience: Patience, progress: Progress) -> Review {
        let now = self.advise(game.puzzle(), game.board(), patience, progress);
        let fatal = is_lost(&now).then(|| self.fatal(game, progress));
        let is_astray = now.distance.is_none() && !now.exact && !game.puzzle().is_line();
        let rejoin = is_astray.then(|| last_on_recipe(game)).flatten();
        Review { complete: fatal.is_some(), now, fatal, wasted: Vec::new(), rejoin }
    }

    fn proved_distance(
        &mut self,
        game: &Timeline,
        is_long: bool,
        progress: Progress,
    ) -> Option<u64> {
        let puzzle = game.puzzle().recognised();
        let board = game.board().clone().reshaped(puzzle.shape());
        let on_standard = moves_left_on_standard(puzzle, &board);
        if on_standard.is_some() || is_too_long_a_line(puzzle) {
            return on_standard;
        }
        if let Some(analysis) = by_theory(puzzle, &board) {
            return analysis.distance;
        }
        let problem = Problem::from_position(puzzle, board.clone());
        if is_searchable(puzzle)
            && (is_long || bounded::efforts(&problem, Patience::Brief).is_empty())
        {
            return self.search_of(puzzle)?.depth(&board, progress).map(u64::from);
        }
        let analysis = self.advise(puzzle, &board, patience_for_each(game), progress);
        analysis.distance.filter(|_| analysis.exact)
    }

    fn fatal(&mut self, game: &Timeline, progress: Progress) -> Fatal {
        let puzzle = game.puzzle();
        let mut analyse_after = |moves| {
            self.advise(puzzle, &game.board_after(moves), patience_for_each(game), progress)
        };
        let number = first_where(game.cursor(), |moves| is_lost(&analyse_after(moves)));
        let certain = number == 0 || analyse_after(number - 1).distance.is_some();
        if !puzzle.is_line() {
            return Fatal { number, certain, blockage: None };
        }
        let is_blocked_after = |moves| Block::on(&game.board_after(moves)).is_some();
        let mut moves = first_where(game.cursor(), is_blocked_after);
        let mut blocked = game.board_after(moves);
        let happened = Block::on(game.board()).is_some();
        loop {
            if let Some(block) = Block::on(&blocked) {
                let blockage = Some(Blockage { block, blocked, delay: moves - number, happened });
                return Fatal { number, certain, blockage };
            }
            // Only the goal has no move and no block, and forward moves run out.
            blocked.make(blocked.legal_moves(puzzle.rules())[0]);
            moves += 1;
        }
    }
}

/// For each of a game's many positions. Within the limit of search there is always a proof to be had.
fn patience_for_each(game: &Timeline) -> Patience {
    if is_searchable(game.puzzle()) { Patience::Thorough } else { Patience::Brief }
}

/// A number of moves after which a game was on the recipe: the last, unless that is long ago.
fn last_on_recipe(game: &Timeline) -> Option<u64> {
    let known = game.known_solution()?;
    let played = game.played().collect::<Vec<_>>();
    let numbers = played.iter().rev().take(LOOKED_BACK).chain(played.first());
    numbers.map(|number| number - 1).find(|made| known.locate(&game.board_after(*made)).is_some())
}

fn is_lost(analysis: &Analysis) -> bool {
    analysis.exact && analysis.distance.is_none()
}
