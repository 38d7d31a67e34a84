//! The fields are those of [`swap_puzzle::ledger`], which explains them.

use serde::Serialize;
use swap_puzzle::{MoveKind, ledger};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Progress,
    game::{Colour, puzzle, replayed},
    typed,
};

#[derive(Serialize, Tsify)]
pub struct Entry {
    position: String,
    mover: Option<Colour>,
    hop: bool,
    meeting: Option<[usize; 2]>,
    strict: bool,
    alternating: [u32; 2],
    travelled: u64,
    passed: Vec<u32>,
    crossings: u32,
    locked: Vec<u32>,
    forced: u32,
}

#[derive(Serialize, Tsify)]
pub struct Totals {
    journeys: [u32; 2],
    travel: u64,
    meetings: u64,
    forced: u32,
    slides: u64,
    minimum: u64,
    runs: Vec<u64>,
}

#[derive(Serialize, Tsify)]
pub struct Ledger {
    totals: Totals,
    entries: Vec<Entry>,
}

impl From<ledger::Entry> for Entry {
    fn from(entry: ledger::Entry) -> Self {
        Self {
            position: entry.board.to_string(),
            mover: entry.last.map(|(colour, _)| colour.into()),
            hop: entry.last.is_some_and(|(_, kind)| kind == MoveKind::Hop),
            meeting: entry.meeting,
            strict: entry.strict,
            alternating: entry.alternating,
            travelled: entry.travelled,
            passed: entry.passed,
            crossings: entry.crossings,
            locked: entry.locked,
            forced: entry.forced,
        }
    }
}

#[wasm_bindgen]
pub fn ledger(_: &Progress, written: &str, moves: &str) -> Result<Ts<Ledger>, JsValue> {
    let game = replayed(puzzle(written)?, None, moves)?;
    let ledger::Totals { journeys, travel, meetings, forced, slides, minimum, runs } =
        ledger::Totals::of(game.puzzle());
    let totals = Totals { journeys, travel, meetings, forced, slides, minimum, runs };
    typed(&Ledger { totals, entries: ledger::entries(&game).into_iter().map(Into::into).collect() })
}
