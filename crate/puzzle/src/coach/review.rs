use super::{
    Analysis, Block, Coach,
    advice::{is_searched, moves_left_on_standard},
    follow,
};
use crate::{Board, Timeline, bisect::first_where, search::Progress};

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
    /// False on a long line that may have been lost sooner, for all that is known.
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
    /// Whether every move was judged. On a long line, only those from a shortest solution are.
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
        let now = self.analyse(game.puzzle(), game.board(), progress);
        if !game.puzzle().is_line() && !is_searched(game.puzzle()) {
            let rejoin = now.distance.is_none().then(|| follow::last_on_recipe(game)).flatten();
            return Review { now, fatal: None, wasted: Vec::new(), complete: false, rejoin };
        }
        if is_lost(&now) {
            let fatal = Some(self.fatal(game, progress));
            return Review { now, fatal, wasted: Vec::new(), complete: true, rejoin: None };
        }
        let mut wasted = Vec::new();
        let mut complete = true;
        let mut replay = game.clone();
        for number in game.played() {
            let [before, after] = [number - 1, number].map(|moves| {
                replay.seek(moves);
                self.known_distance(&replay, progress)
            });
            let cost = before.zip(after).map(|(before, after)| after + 1 - before);
            complete &= cost.is_some();
            if before.is_some() && cost != Some(0) {
                wasted.push(Waste { number, cost });
            }
        }
        Review { now, fatal: None, wasted, complete, rejoin: None }
    }

    /// The exact distance at the cursor, where it takes no more than a look in a table.
    fn known_distance(&mut self, game: &Timeline, progress: Progress) -> Option<u64> {
        if let Some(left) = moves_left_on_standard(game.puzzle(), game.board()) {
            return Some(left);
        }
        self.search_of(game.puzzle())?.depth(game.board(), progress).map(u64::from)
    }

    fn fatal(&mut self, game: &Timeline, progress: Progress) -> Fatal {
        let puzzle = game.puzzle();
        let mut analyse_after = |moves| self.analyse(puzzle, &game.board_after(moves), progress);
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

fn is_lost(analysis: &Analysis) -> bool {
    analysis.exact && analysis.distance.is_none()
}
