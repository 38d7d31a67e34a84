use std::cell::RefCell;

use swap_puzzle::best::{Effort, Problem, Scales};
use wasm_bindgen::prelude::*;

use crate::{Progress, game::replayed};

thread_local! {
    /// Those of the last puzzle, as they take a second to make and each move asks again.
    static SCALES: RefCell<(String, Option<Scales>)> = RefCell::default();
}

/// The weight at the start and after each move, up to any position that is lost. A board that is
/// too large has none.
#[wasm_bindgen(js_name = gameWeights)]
pub fn game_weights(
    progress: &Progress,
    written: &str,
    start: Option<String>,
    moves: &str,
) -> Result<Vec<f64>, JsValue> {
    let game = replayed(written, start.as_deref(), moves)?;
    SCALES.with_borrow_mut(|(puzzle, scales)| {
        if puzzle != written {
            *scales = Scales::tuned(&Problem::whole(game.puzzle()), Effort::FULL, &|done| {
                progress.report(done)
            });
            *puzzle = written.into();
        }
        let weigh = |made| scales.as_ref()?.weigh(&game.board_after(made));
        Ok((0..=game.length()).map_while(weigh).collect())
    })
}
