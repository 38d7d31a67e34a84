//! Past the reach of a full search: the shortest solution that a fixed effort finds, and a proved
//! lower bound. `docs/mathematics.md` has the proof.

mod beam;
mod leg;
mod lines;
mod tuning;
mod weights;

use beam::Beam;
use leg::Leg;
use lines::Lines;
use weights::Weights;

use crate::{Move, Puzzle, Rules, search::Progress};

/// No search but the widest is narrower than this, and each is so many times as wide as the last.
const NARROWEST: u64 = 100;
const WIDENING: u64 = 8;
/// Where the weights promise few moves and are wrong, the steps alone would allow gigabytes.
const WIDEST: u64 = 200_000;
/// The moves in the stretches of a solution that are solved again, for each pass along it.
const STRETCHES: [usize; 3] = [70, 45, 90];

/// How much work to do. It is counted in steps and never in time, so the answer is always the same.
///
/// ```
/// use swap_puzzle::{Puzzle, Rules, best::{self, Effort}};
///
/// let bounds = best::bounds(Puzzle::grid("3x3".parse()?, Rules::Free), Effort::FULL, &|_| {});
/// assert_eq!((bounds.least, bounds.found.unwrap().len()), (Some(11), 11));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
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

/// What is known of the fewest moves. See [`Effort`] for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// It is proved that no solution is shorter; or with `None`, that there is none.
    pub least: Option<u64>,
    /// The shortest solution that is known. On a very large grid that is the recipe, which is left out.
    pub found: Option<Vec<Move>>,
}

/// A lower bound that takes no work.
pub(crate) fn travel_bound(puzzle: Puzzle) -> u64 {
    if puzzle.is_line() {
        puzzle.standard_solution().length()
    } else {
        Leg::whole(puzzle).travel().sum()
    }
}

/// Closes in on the fewest moves from both sides.
pub fn bounds(puzzle: Puzzle, effort: Effort, progress: Progress) -> Bounds {
    let (whole, known) = (Leg::whole(puzzle), puzzle.known_solution());
    if whole.is_hopeless() {
        return Bounds { least: None, found: None };
    }
    let Some(lines) = Lines::within(&whole, effort.fillings) else {
        return Bounds { least: Some(travel_bound(puzzle)), found: None };
    };
    let most = known.as_ref().map(|known| known.length());
    let Bounds { least, found } =
        close_in(&whole, &lines, most, effort, &|done| progress(0.7 * done));
    let recipe =
        known.map(|known| (1..=known.length()).map(|number| known.nth_move(number)).collect());
    // A stretch takes as long to weigh as the whole, so where that is long there are fewer.
    let stretches = effort.stretches.min(effort.stretches * effort.fillings / 8 / lines.fillings);
    let mut shortest: Option<Vec<Move>> = None;
    // The recipe is the longer, but leaves nothing undone behind it, and so may end up the shorter.
    for (moves, begins) in found.into_iter().chain(recipe).zip([0.7, 0.85]) {
        let progress = &|done| progress(begins + 0.15 * done);
        let moves = shortened(puzzle, moves, least, Effort { stretches, ..effort }, progress);
        let best = shortest.take().filter(|best| best.len() <= moves.len()).unwrap_or(moves);
        if least == Some(shortest.insert(best).len() as u64) {
            break;
        }
    }
    Bounds { least, found: shortest }
}

/// Searches ever more widely for a solution shorter than `most`, until none can be shorter.
fn close_in(
    leg: &Leg,
    lines: &Lines,
    mut most: Option<u64>,
    effort: Effort,
    progress: Progress,
) -> Bounds {
    let weights = Weights::tuned(lines, leg, effort.rounds, &|done| progress(0.2 * done));
    let beam = Beam::new(lines, &weights, leg);
    let widest = WIDEST.min(effort.steps / beam.steps_across());
    let narrower = |width: &u64| Some(width / WIDENING).filter(|width| *width >= NARROWEST);
    let widths: Vec<u64> = std::iter::successors(Some(widest), narrower).collect();
    let mut bounds = Bounds { least: Some(leg.travel().sum()), found: None };
    for width in widths.into_iter().rev() {
        let share = width as f64 / widest.max(1) as f64;
        // Moves that never go back often do best, and there are fewer of them to try.
        let stricter = (leg.rules.allows_backwards() && width < widest).then_some(Rules::Forward);
        for rules in stricter.into_iter().chain([leg.rules]) {
            let ended =
                beam.run(rules, width as usize, most, &|done| progress(0.2 + 0.8 * share * done));
            if let Some(moves) = ended.found {
                (most, bounds.found) = (Some(moves.len() as u64), Some(moves));
            }
            if rules == leg.rules {
                bounds.least = ended.least.and(ended.least.max(bounds.least));
            }
            if bounds.least == most || bounds.least.is_none() {
                return bounds;
            }
        }
    }
    bounds
}

/// Solves overlapping stretches as puzzles of their own. A new way that is no shorter is taken too,
/// as it may open one that is.
fn shortened(
    puzzle: Puzzle,
    mut moves: Vec<Move>,
    least: Option<u64>,
    effort: Effort,
    progress: Progress,
) -> Vec<Move> {
    let brief = Effort { rounds: effort.rounds / 3, steps: effort.steps / 40, ..effort };
    let (mut first, mut pass) = (0, 0);
    for done in 0..effort.stretches {
        if least == Some(moves.len() as u64) {
            break;
        }
        let length = STRETCHES[pass % STRETCHES.len()].min(moves.len() * 2 / 3);
        let stretch = first..moves.len().min(first + length);
        let [start, goal] = [stretch.start, stretch.end].map(|made| {
            let mut board = puzzle.start();
            moves[..made].iter().for_each(|one| board.make(*one));
            board
        });
        let leg = Leg { start, goal, rules: puzzle.rules() };
        let most = Some(stretch.len() as u64 + 1);
        let again = |lines| close_in(&leg, &lines, most, brief, &|_| {}).found;
        if let Some(found) = Lines::within(&leg, effort.fillings).and_then(again) {
            moves.splice(stretch, found);
        }
        (first, pass) = if first + length < moves.len() {
            (first + length.div_ceil(3), pass)
        } else {
            (0, pass + 1)
        };
        progress(done as f64 / effort.stretches as f64);
    }
    moves
}
