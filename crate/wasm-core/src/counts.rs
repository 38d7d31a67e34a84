use swap_input::{Limit, Refusal, limits};
use wasm_bindgen::prelude::*;

/// The engine's own limits.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Count {
    Red,
    Blue,
    Hop,
    ProvedCounters,
    SummedTerms,
    SummedDigits,
    ListedTerms,
    FirstTerm,
    TriedSizes,
    PellN,
}

impl Count {
    fn limit(self) -> Limit<'static> {
        match self {
            Self::Red => limits::RED,
            Self::Blue => limits::BLUE,
            Self::Hop => limits::HOP,
            Self::ProvedCounters => limits::RED.up_to(limits::PROVED_COUNTERS),
            Self::SummedTerms => limits::SUMMED_TERMS,
            Self::SummedDigits => limits::SUMMED_TERMS.up_to(limits::SUMMED_DIGITS),
            Self::ListedTerms => limits::LISTED_TERMS,
            Self::FirstTerm => limits::FIRST_TERM,
            Self::TriedSizes => limits::TRIED_SIZES,
            Self::PellN => limits::PELL_N,
        }
    }
}

#[wasm_bindgen(js_name = readCount)]
pub fn read_count(count: Count, text: &str) -> Result<f64, Refusal> {
    let limit = count.limit();
    Ok(if limit.min < 0 { limit.read_signed(text)? } else { limit.read(text)? } as f64)
}

/// It can be too long for a `number`.
#[wasm_bindgen(js_name = readPellD)]
pub fn read_pell_d(text: &str) -> Result<i64, Refusal> {
    limits::PELL_D.read_signed(text)
}

/// Reads a number whose range belongs to a screen. `label` is its name in the catalogue.
#[wasm_bindgen(js_name = readWhole)]
pub fn read_whole(label: &str, text: &str, min: f64, max: f64) -> Result<f64, Refusal> {
    Ok(Limit::new([label; 2], min as i64, max as i64).read(text)? as f64)
}

#[wasm_bindgen(js_name = limitOf)]
pub fn limit_of(count: Count) -> f64 {
    count.limit().max as f64
}
