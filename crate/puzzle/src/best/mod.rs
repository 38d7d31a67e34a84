//! Boards with too many positions to search them all. We close in on the fewest moves from both
//! sides: from above by finding a solution, and from below by proving that none can be shorter.
//! Where the two meet, as they do at 115 on the 7×7, the minimum is known.
//!
//! The proof gives every position a weight, such that the goal weighs 0 and no move takes off more
//! than a fixed amount. A heavy position is then a long way from the goal. The same weights guide a
//! search, which follows only the lightest positions.
//!
//! Each file builds on those before it: `problem`, `lines`, `effort`, `fillings`, `tuning`, `weights`,
//! `records`, `beam` and `scales`. The proof is in `weights` and `beam`, and in `docs/mathematics.md`.
//!
//! ```
//! use swap_puzzle::{Puzzle, Rules, best::{self, Effort, Problem}};
//!
//! let problem = Problem::whole(Puzzle::grid("3x3".parse()?, Rules::Free));
//! let bounds = best::bounds(&problem, None, &Effort::LADDER, &|_| {});
//! assert_eq!((bounds.least, bounds.found.unwrap().len()), (Some(11), 11));
//! # Ok::<(), swap_input::Refusal>(())
//! ```

mod beam;
mod effort;
mod fillings;
mod lines;
mod problem;
mod records;
mod scales;
mod tuning;
mod weights;

pub use effort::Effort;
use lines::Lines;
pub use problem::{Bounds, Problem};
pub use scales::Scales;

use crate::{Move, search::Progress};

/// How many moves of a solution are solved again at a time, on each pass along it.
const STRETCH_LENGTHS: [usize; 3] = [70, 45, 90];

/// Closes in on the fewest moves from both sides. What it finds is no longer than a `known` solution.
pub fn bounds(
    problem: &Problem,
    known: Option<Vec<Move>>,
    efforts: &[Effort],
    progress: Progress,
) -> Bounds {
    let to_beat = known.as_ref().map(|moves| moves.len() as u64);
    let Bounds { least, found } = beat(problem, 0, to_beat, efforts, &|done| progress(0.7 * done));
    let mut shortest: Option<Vec<Move>> = None;
    // A recipe starts out the longer, but it finishes each part of the board before it goes on,
    // so it may end up the shorter.
    for (mut moves, done_before) in found.into_iter().chain(known).zip([0.7, 0.85]) {
        if let Some(effort) = efforts.last() {
            let progress = &|done| progress(done_before + 0.15 * done);
            shorten_stretches(problem, &mut moves, least, *effort, progress);
        }
        let length = moves.len();
        if shortest.as_ref().is_none_or(|shortest| length < shortest.len()) {
            shortest = Some(moves);
        }
        if least == Some(length as u64) {
            break;
        }
    }
    Bounds { least, found: shortest }
}

/// Looks for a solution of one move fewer than `length`, where it is known that none is shorter still.
pub(crate) fn beat_by_one(problem: &Problem, length: u64, efforts: &[Effort]) -> Bounds {
    beat(problem, length.saturating_sub(1), Some(length), efforts, &|_| {})
}

/// Looks for a solution that is shorter than `to_beat`, with each effort in turn. `least` is proved already.
fn beat(
    problem: &Problem,
    mut least: u64,
    mut to_beat: Option<u64>,
    efforts: &[Effort],
    progress: Progress,
) -> Bounds {
    if problem.is_plainly_unsolvable() {
        return Bounds::UNSOLVABLE;
    }
    let all_steps: u64 = efforts.iter().map(|effort| effort.steps).sum();
    least = least.max(problem.least_by_counting());
    let mut found = None;
    for effort in efforts {
        if to_beat.is_some_and(|length| least >= length) {
            break;
        }
        // Each takes far longer than all before it.
        let progress = |done| progress(done * effort.steps as f64 / all_steps as f64);
        let Some(scales) = Scales::tuned(problem, *effort, &|done| progress(0.2 * done)) else {
            continue;
        };
        let searching = &|done| progress(0.2 + 0.8 * done);
        let result = scales.search_ever_wider(problem, least, to_beat, *effort, searching);
        let Some(proved) = result.least else { return Bounds::UNSOLVABLE };
        least = least.max(proved);
        found = result.found.or(found);
        to_beat = found.as_ref().map(|moves| moves.len() as u64).or(to_beat);
    }
    Bounds { least: Some(least), found }
}

/// Solves overlapping stretches of a solution as problems of their own. A new way that is just as
/// long is taken too, as it may let the next stretch be shortened.
fn shorten_stretches(
    problem: &Problem,
    moves: &mut Vec<Move>,
    least: Option<u64>,
    effort: Effort,
    progress: Progress,
) {
    let Some(fillings) = Lines::fillings_within(problem, effort.fillings) else { return };
    // A stretch takes as long to weigh as the whole, so a board with many fillings gets fewer.
    let stretches = effort.stretches.min(effort.stretches * effort.fillings / 8 / fillings.max(1));
    let brief = [Effort { rounds: effort.rounds / 3, steps: effort.steps / 40, ..effort }];
    let mut first = 0;
    let mut pass = 0;
    for done in 0..stretches {
        if least == Some(moves.len() as u64) {
            break;
        }
        let length = STRETCH_LENGTHS[pass % STRETCH_LENGTHS.len()].min(moves.len() * 2 / 3);
        first = first.min(moves.len());
        let stretch = first..moves.len().min(first + length);
        let to_beat = Some(stretch.len() as u64 + 1);
        let part = problem.stretch(moves, stretch.clone());
        if let Some(found) = beat(&part, 0, to_beat, &brief, &|_| {}).found {
            moves.splice(stretch, found);
        }
        if first + length < moves.len() {
            first += length.div_ceil(3);
        } else {
            first = 0;
            pass += 1;
        }
        progress(done as f64 / stretches as f64);
    }
}
