use std::cell::RefCell;

use serde::Serialize;
use swap_puzzle::{
    Colour, Puzzle,
    coach::{self, Coach, Patience, Waste},
    notation,
    search::check_searchable,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Progress,
    game::{Move, replayed},
    typed,
};

/// Squares shown on each side of a block, where the row is too long to show whole.
const AROUND_BLOCK: u32 = 5;

thread_local! {
    /// Lives as long as the worker, and with it the last search.
    pub static COACH: RefCell<Coach> = RefCell::default();
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Analysis {
    distance: Option<u64>,
    best: Vec<u32>,
    exact: bool,
}

#[derive(Serialize, Tsify)]
pub struct Fatal {
    number: u64,
    certain: bool,
    blockage: Option<Blockage>,
}

#[derive(Serialize, Tsify)]
pub struct Blockage {
    delay: u64,
    happened: bool,
    colour: Colour,
    /// The left one of the block's two squares.
    block: u32,
    /// The blocked position, from square `first`.
    excerpt: String,
    first: u32,
}

#[derive(Serialize, Tsify)]
pub struct Review {
    distance: Option<u64>,
    exact: bool,
    /// The first move of `route`.
    hint: Option<Move>,
    /// Written moves that finish the game.
    route: Option<String>,
    fatal: Option<Fatal>,
    wasted: Vec<Waste>,
    complete: bool,
    rejoin: Option<u64>,
}

impl From<coach::Blockage> for Blockage {
    fn from(coach::Blockage { block, blocked, delay, happened }: coach::Blockage) -> Self {
        let width = 2 * AROUND_BLOCK + 3;
        let first =
            block.first.saturating_sub(AROUND_BLOCK).min(blocked.size().saturating_sub(width));
        let excerpt = blocked.excerpt(first..first + width);
        Self { delay, happened, colour: block.colour, block: block.first, excerpt, first }
    }
}

#[wasm_bindgen]
pub fn analyse(
    progress: &Progress,
    written: &str,
    position: &str,
    by_search: bool,
) -> Result<Ts<Analysis>, JsValue> {
    let puzzle: Puzzle = written.parse()?;
    let board = puzzle.read_position(position)?;
    if by_search {
        check_searchable(&board)?;
    }
    let report = &|done| progress.report(done);
    let coach::Analysis { distance, best, exact, .. } = COACH.with_borrow_mut(|coach| {
        let searched = by_search.then(|| coach.search(puzzle, &board, report)).flatten();
        searched.unwrap_or_else(|| coach.analyse(puzzle, &board, report))
    });
    progress.report(1.0);
    let mut best: Vec<_> = best.iter().map(|first| first.from).collect();
    best.dedup();
    typed(&Analysis { distance, best, exact })
}

/// `plan` is a whole game that the coach has shown. The page keeps it, as a worker may be ended.
/// `solution` is the one that the page has for a drawn board, from its usual start.
#[wasm_bindgen]
#[allow(clippy::too_many_arguments, reason = "plain values cross to a worker with no decoding")]
pub fn review(
    progress: &Progress,
    written: &str,
    start: Option<String>,
    moves: &str,
    #[wasm_bindgen(unchecked_param_type = "'quickHint' | 'hint' | 'review'")] wanted: &str,
    plan: Option<String>,
    solution: Option<String>,
    is_shortest: Option<bool>,
) -> Result<Ts<Review>, JsValue> {
    let game = replayed(written, start.as_deref(), moves)?;
    let coach::Review { now, fatal, wasted, complete, rejoin } = COACH.with_borrow_mut(|coach| {
        if let Some(Ok(plan)) = plan.map(|plan| replayed(written, start.as_deref(), &plan)) {
            coach.remember(&plan, false);
        }
        if let Some(Ok(solution)) = solution.map(|moves| replayed(written, None, &moves)) {
            coach.remember(&solution, is_shortest == Some(true));
        }
        let report = &|done| progress.report(done);
        match wanted {
            "quickHint" => coach.hint(&game, Patience::Least, report),
            "hint" => coach.hint(&game, Patience::Thorough, report),
            _ => coach.review(&game, report),
        }
    });
    typed(&Review {
        distance: now.distance,
        exact: now.exact,
        hint: now.hint().map(Move::from),
        route: now.route.map(notation::write),
        fatal: fatal.map(|coach::Fatal { number, certain, blockage }| Fatal {
            number,
            certain,
            blockage: blockage.map(Into::into),
        }),
        wasted,
        complete,
        rejoin,
    })
}
