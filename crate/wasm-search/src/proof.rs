//! The fields are those of [`swap_puzzle::proof`], which explains them.

use serde::Serialize;
use swap_puzzle::proof::Totals;
use swap_puzzle::{Colour, MoveKind, proof};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    Progress,
    game::{Move, replayed},
    typed,
};

#[derive(Serialize, Tsify)]
pub struct Entry {
    position: String,
    mover: Option<Colour>,
    last: Option<Move>,
    hop: bool,
    exchanged: Option<[usize; 2]>,
    strict: bool,
    alternating: [u32; 2],
    travelled: u64,
    passed: Vec<u32>,
    crossings: u32,
    locked: Vec<u32>,
    forced: u32,
}

#[derive(Serialize, Tsify)]
pub struct ProofFacts {
    totals: Totals,
    entries: Vec<Entry>,
}

impl From<proof::Entry> for Entry {
    fn from(entry: proof::Entry) -> Self {
        Self {
            position: entry.board.to_string(),
            mover: entry.last.map(|(colour, _)| colour),
            last: entry.last.map(|(_, made)| made.into()),
            hop: entry.last.is_some_and(|(_, made)| made.kind() == MoveKind::Hop),
            exchanged: entry.exchanged,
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

#[wasm_bindgen(js_name = proofFacts)]
pub fn proof_facts(_: &Progress, written: &str, moves: &str) -> Result<Ts<ProofFacts>, JsValue> {
    let game = replayed(written, None, moves)?;
    let entries = proof::entries(&game).into_iter().map(Into::into).collect();
    typed(&ProofFacts { totals: Totals::of(game.puzzle()), entries })
}
