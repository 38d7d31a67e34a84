use serde::Serialize;
use swap_numbers::{Abridger, Terms};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Progress, typed};

#[derive(Serialize, Tsify)]
pub struct Abridged {
    digits: usize,
    leading: String,
    trailing: String,
}

impl From<swap_numbers::Abridged> for Abridged {
    fn from(swap_numbers::Abridged { digits, leading, trailing }: swap_numbers::Abridged) -> Self {
        Self { digits, leading, trailing }
    }
}

#[derive(Serialize, Tsify)]
pub struct RunningSum {
    index: u32,
    n: Abridged,
    sum: Abridged,
}

#[wasm_bindgen]
pub fn sum(progress: &Progress, count: u32) -> String {
    swap_numbers::sum(count, |fraction| progress.report(fraction))
}

/// One page of the table of terms, with only the ends of each number.
#[wasm_bindgen(js_name = runningSums)]
pub fn running_sums(_: &Progress, from: u32, count: usize) -> Result<Vec<Ts<RunningSum>>, JsValue> {
    let mut abridger = None;
    let rows = Terms::starting_at(from).take(count).map(|term| {
        let abridger = abridger.get_or_insert_with(|| Abridger::for_at_least(&term.n()));
        let (n, sum) = (abridger.abridge(&term.n()).into(), abridger.abridge(&term.sum).into());
        typed(&RunningSum { index: term.index, n, sum })
    });
    rows.collect()
}
