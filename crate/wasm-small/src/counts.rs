use swap_input::{Field, Refusal, limits};
use wasm_bindgen::prelude::*;

/// The numbers that people type, each with its own range.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Count {
    Red,
    Blue,
    ProvedCounters,
    SearchedSquares,
    Zoom,
    Argument,
    Stage,
    Tabulated,
    SummedTerms,
    ListedTerms,
    FirstTerm,
    PlottedTerms,
    SelectedTerm,
    StoryStep,
    Stacked,
    TriedSizes,
}

impl Count {
    fn field(self) -> Field {
        match self {
            Self::Red => limits::RED,
            Self::Blue => limits::BLUE,
            Self::ProvedCounters => limits::RED.up_to(limits::PROVED_COUNTERS),
            Self::SearchedSquares => limits::ZOOM.up_to(limits::SEARCHED_SQUARES.into()),
            Self::Zoom => limits::ZOOM,
            Self::Argument => limits::ARGUMENT,
            Self::Stage => limits::STAGE,
            Self::Tabulated => limits::TABULATED,
            Self::SummedTerms => limits::SUMMED_TERMS,
            Self::ListedTerms => limits::LISTED_TERMS,
            Self::FirstTerm => limits::FIRST_TERM,
            Self::PlottedTerms => limits::PLOTTED_TERMS,
            Self::SelectedTerm => limits::SELECTED_TERM,
            Self::StoryStep => limits::STORY_STEP,
            Self::Stacked => limits::STACKED,
            Self::TriedSizes => limits::TRIED_SIZES,
        }
    }
}

/// Reads typed text. `most` narrows the range, where another value bounds this one.
#[wasm_bindgen(js_name = readCount)]
pub fn read_count(count: Count, text: &str, most: Option<u32>) -> Result<u32, Refusal> {
    Ok(count.field().up_to(most.map_or(i64::MAX, i64::from)).read(text)? as u32)
}

#[wasm_bindgen(js_name = limitOf)]
pub fn limit_of(count: Count) -> u32 {
    count.field().max as u32
}
