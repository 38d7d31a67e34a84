//! The wording of this crate's refusals.

use swap_input::{Grouped, Quoted, Refusal, limits};

const POSITION_HELP: &str = "Use R, B and one dot for the gap, as in RRR.BBB.";

#[derive(Debug, thiserror::Error)]
pub enum PuzzleError<'a> {
    #[error("Rules: {} is not a rule set. Use free, forward or strict.", Quoted(.0))]
    UnknownRules(&'a str),
    #[error("Method: {} is not a method. Use search or recipe.", Quoted(.0))]
    UnknownMethod(&'a str),
    #[error("Shape: {} is not one such as 5x5. {}", Quoted(.0), .1)]
    BadSide(&'a str, &'a str),
    #[error("Shape: {} has an even side, so no middle square for the gap. Use odd sides, as in 5x5.", Quoted(.0))]
    EvenSide(&'a str),
    #[error(
        "Shape: {} is too large. Use at most {} sides and {} squares.",
        Quoted(.0), Grouped(limits::DIMENSIONS as i64), Grouped(limits::GRID_SQUARES.into())
    )]
    LargeShape(&'a str),
    #[error("Moves: on a grid, letters do not say which way to go. Use squares, as in 2.8.9.")]
    LettersOnGrid,
    #[error("Position: nothing was entered. {POSITION_HELP}")]
    EmptyPosition,
    #[error("Position: {} has “{}”, which is not a counter or the gap. {POSITION_HELP}", Quoted(.0), .1)]
    UnknownSquare(&'a str, char),
    #[error("Position: {} has no gap. {POSITION_HELP}", Quoted(.0))]
    NoGap(&'a str),
    #[error("Position: {} has {} gaps. {POSITION_HELP}", Quoted(.0), Grouped(*.1))]
    ManyGaps(&'a str, i64),
    #[error("Position: {} needs at least one counter of each colour. {POSITION_HELP}", Quoted(.0))]
    MissingColour(&'a str),
    #[error("Position: {} is too long. Use at most {} counters of each colour.", Quoted(.0), Grouped(limits::RED.max))]
    LongPosition(&'a str),
    #[error(
        "Position: {} has {} red and {} blue. This puzzle needs {} red and {} blue.",
        Quoted(text), Grouped(found[0]), Grouped(found[1]), Grouped(needed[0]), Grouped(needed[1])
    )]
    WrongCounts { text: &'a str, found: [i64; 2], needed: [i64; 2] },
    #[error("Moves: the list is too long. Use at most {} moves.", Grouped(limits::WRITTEN_MOVES as i64))]
    LongMoveList,
    #[error("Moves: {} has “{}”, which is not a move. Use S and J, as in SJSJJ or S1S2, or squares alone, as in 3.5.6.", Quoted(.0), .1)]
    UnknownLetter(&'a str, char),
    #[error(
        "Moves: letters stand for forward moves, and no counter can {0} forwards at that point."
    )]
    UnplayableLetter(&'static str),
    #[error(
        "A solution of {} moves is too long to list; the limit is {}. Use fewer counters, or ask for the position at a move.",
        Grouped(*.0), Grouped(limits::LISTED_MOVES)
    )]
    LongSolution(i64),
    #[error("Moves: {} needs a position on the standard solution, with that many moves of it left.", Quoted(.0))]
    OffCourse(&'a str),
    #[error(
        "A board of {} squares is too large to search; the limit is {}. Use fewer counters.",
        Grouped(*.0), Grouped(limits::SEARCHED_SQUARES.into())
    )]
    LongSearch(i64),
}

impl From<PuzzleError<'_>> for Refusal {
    fn from(error: PuzzleError<'_>) -> Self {
        use PuzzleError::{LargeShape, LongMoveList, LongPosition, LongSearch, LongSolution};
        match error {
            LargeShape(_) | LongPosition(..) | LongMoveList | LongSolution(_) | LongSearch(_) => {
                Self::too_large(error.to_string())
            }
            _ => Self::invalid(error.to_string()),
        }
    }
}
