//! Boards with too many positions to search them all. We close in on the fewest moves from both
//! sides: from above by finding a solution, and from below by proving that none can be shorter.
//! Where the two meet, as they do at 115 on the 7×7, the minimum is known.
//!
//! The proof gives every position a weight, such that the goal weighs 0 and no move takes off more
//! than a fixed amount. A heavy position is then a long way from the goal. The same weights guide a
//! search, which follows only the lightest positions.
//!
//! Each file builds on those before it: `problem`, `lines`, `fillings`, `tuning`, `weights`,
//! `records` and `beam`. The proof is in `weights` and `beam`, and in `docs/mathematics.md`.
//!
//! ```
//! use swap_puzzle::{Puzzle, Rules, best::{self, Effort}};
//!
//! let bounds = best::bounds(Puzzle::grid("3x3".parse()?, Rules::Free), Effort::FULL, &|_| {});
//! assert_eq!((bounds.least, bounds.found.unwrap().len()), (Some(11), 11));
//! # Ok::<(), swap_input::Refusal>(())
//! ```

mod beam;
mod fillings;
mod lines;
mod problem;
mod records;
mod scales;
mod tuning;
mod weights;

use lines::Lines;
pub use problem::Bounds;
use problem::Problem;
use records::Records;
pub use scales::Scales;
use weights::Weights;

use crate::{Move, Puzzle, Rules, search::Progress};

/// A search's width is how many positions it keeps after each move. Each search is this many times
/// as wide as the last.
const WIDENING: u64 = 8;
/// A search that is narrower than this is skipped, unless it is the only one.
const NARROWEST: u64 = 100;
/// Where the weights promise far too few moves, [`Effort::steps`] alone would allow gigabytes.
const WIDEST: u64 = 200_000;
/// How many moves of a solution are solved again at a time, on each pass along it.
const STRETCH_LENGTHS: [usize; 3] = [70, 45, 90];

/// How much work to do. It is counted in steps and never in time, so the answer is always the same.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The ways to fill a line, over all lines, that are given a weight.
    pub fillings: usize,
    /// The rounds in which the weights are tuned.
    pub rounds: usize,
    /// The numbers that the widest search may write, over all its positions.
    pub steps: u64,
    /// The stretches of a solution that are solved again, if the lines have few fillings.
    pub stretches: usize,
}

impl Effort {
    /// That of the method `best`.
    pub const FULL: Self =
        Self { fillings: 30_000, rounds: 4_000, steps: 800_000_000, stretches: 24 };
}

/// A lower bound that takes no work.
pub(crate) fn travel_bound(puzzle: Puzzle) -> u64 {
    if puzzle.is_line() {
        puzzle.standard_solution().length()
    } else {
        Problem::whole(puzzle).travel_by_axis().sum()
    }
}

/// Closes in on the fewest moves from both sides.
pub fn bounds(puzzle: Puzzle, effort: Effort, progress: Progress) -> Bounds {
    let problem = Problem::whole(puzzle);
    if problem.is_plainly_unsolvable() {
        return Bounds::UNSOLVABLE;
    }
    let Some(lines) = Lines::within(&problem, effort.fillings) else {
        return Bounds { least: Some(travel_bound(puzzle)), found: None };
    };
    let recipe: Option<Vec<Move>> = puzzle.known_solution().map(|known| known.moves().collect());
    let to_beat = recipe.as_ref().map(|moves| moves.len() as u64);
    let Bounds { least, found } =
        search_ever_wider(&problem, &lines, to_beat, effort, &|done| progress(0.7 * done));

    // A stretch takes as long to weigh as the whole, so a board with many fillings gets fewer.
    let affordable = effort.stretches * effort.fillings / 8 / lines.fillings;
    let effort = Effort { stretches: effort.stretches.min(affordable), ..effort };
    let mut shortest: Option<Vec<Move>> = None;
    // The recipe starts out the longer, but it finishes each part of the board before it goes on,
    // so it may end up the shorter.
    for (moves, done_before) in found.into_iter().chain(recipe).zip([0.7, 0.85]) {
        let progress = &|done| progress(done_before + 0.15 * done);
        let moves = shorten_stretches(puzzle, moves, least, effort, progress);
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

/// Looks for a solution shorter than `to_beat`, until the bounds meet or the effort is spent.
fn search_ever_wider(
    problem: &Problem,
    lines: &Lines,
    mut to_beat: Option<u64>,
    effort: Effort,
    progress: Progress,
) -> Bounds {
    let weights = Weights::tuned(lines, problem, effort.rounds, &|done| progress(0.2 * done));
    let records = Records::new(lines, &weights, problem);
    let widest = WIDEST.min(effort.steps / records.steps_per_width());
    let narrower = |width: &u64| Some(width / WIDENING).filter(|width| *width >= NARROWEST);
    let widths: Vec<u64> = std::iter::successors(Some(widest), narrower).collect();
    let mut least = problem.travel_by_axis().sum();
    let mut found = None;
    for width in widths.into_iter().rev() {
        let part_of_widest = width as f64 / widest.max(1) as f64;
        let progress = &|done| progress(0.2 + 0.8 * part_of_widest * done);
        // Solutions that never go back are often the best, and are quicker to look for.
        let tries_forward = problem.rules.allows_backwards() && width < widest;
        for rules in tries_forward.then_some(Rules::Forward).into_iter().chain([problem.rules]) {
            let result = beam::search(&records, rules, width as usize, to_beat, progress);
            if let Some(moves) = result.found {
                to_beat = Some(moves.len() as u64);
                found = Some(moves);
            }
            // A lower bound under stricter rules says nothing about the real ones.
            if rules == problem.rules {
                let Some(proved) = result.least else { return Bounds { least: None, found } };
                least = proved.max(least);
            }
            if Some(least) == to_beat {
                return Bounds { least: Some(least), found };
            }
        }
    }
    Bounds { least: Some(least), found }
}

/// Solves overlapping stretches of a solution as problems of their own. A new way that is just as
/// long is taken too, as it may let the next stretch be shortened.
fn shorten_stretches(
    puzzle: Puzzle,
    mut moves: Vec<Move>,
    least: Option<u64>,
    effort: Effort,
    progress: Progress,
) -> Vec<Move> {
    let brief = Effort { rounds: effort.rounds / 3, steps: effort.steps / 40, ..effort };
    let mut first = 0;
    let mut pass = 0;
    for done in 0..effort.stretches {
        if least == Some(moves.len() as u64) {
            break;
        }
        let length = STRETCH_LENGTHS[pass % STRETCH_LENGTHS.len()].min(moves.len() * 2 / 3);
        let stretch = first..moves.len().min(first + length);
        let problem = Problem::of_stretch(puzzle, &moves, stretch.clone());
        let to_beat = Some(stretch.len() as u64 + 1);
        if let Some(lines) = Lines::within(&problem, effort.fillings)
            && let Some(found) = search_ever_wider(&problem, &lines, to_beat, brief, &|_| {}).found
        {
            moves.splice(stretch, found);
        }
        if first + length < moves.len() {
            first += length.div_ceil(3);
        } else {
            first = 0;
            pass += 1;
        }
        progress(done as f64 / effort.stretches as f64);
    }
    moves
}
