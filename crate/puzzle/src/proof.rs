//! The quantities that the proofs of the minimum follow through a game on a short line.
//!
//! Counters of one colour are told apart by their order alone, so the first red is the leftmost.

use crate::{
    Board,
    Colour::{self, Blue, Red},
    Move, Puzzle, Rules, Square, Timeline,
};

/// What any solution must do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Totals {
    /// The squares that each red travels, and each blue.
    pub journeys: [u32; 2],
    /// Those of all the counters, added up.
    pub travel: u64,
    /// Pairs of a red and a blue, which is the fewest hops.
    pub pairs: u64,
    /// Crossings that come in a forced order, each with a slide before it.
    pub forced: u32,
    /// The slides in a shortest solution.
    pub slides: u64,
    /// The fewest moves.
    pub minimum: u64,
    /// The hops after each slide of the standard solution.
    pub runs: Vec<u64>,
}

impl Totals {
    /// For a line.
    pub fn of(puzzle: Puzzle) -> Self {
        let standard = puzzle.standard_solution();
        let minimum = standard.length();
        let slides = standard.slides_within(minimum);
        Self {
            journeys: [puzzle.blue() + 1, puzzle.red() + 1],
            travel: standard.travelled(&puzzle.goal()),
            pairs: minimum - slides,
            forced: puzzle.red() + puzzle.blue() - 1,
            slides,
            minimum,
            runs: (1..=slides).map(|run| standard.hops_in_run(run)).collect(),
        }
    }
}

/// The game after some number of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The position.
    pub board: Board,
    /// The move that led here, unless this is the start.
    pub last: Option<(Colour, Move)>,
    /// The red and the blue that it exchanged, each by its order from the left.
    pub exchanged: Option<[usize; 2]>,
    /// Whether every move so far has kept to the strict rules.
    pub strict: bool,
    /// The first and last squares of the colours that alternate outwards from the gap.
    pub alternating: [Square; 2],
    /// Squares advanced by all the counters together.
    pub travelled: u64,
    /// For each red, the blues to its left.
    pub passed: Vec<u32>,
    /// Pairs with the red still to the left of the blue.
    pub crossings: u32,
    /// The left square of each pair that hops alone could exchange.
    pub locked: Vec<Square>,
    /// How many of the forced crossings have been made.
    pub forced: u32,
}

/// An entry for the start, and for each move in the list.
///
/// ```
/// use swap_puzzle::{Puzzle, Rules, Timeline, proof};
///
/// let entries = proof::entries(&Timeline::standard(Puzzle::line(2, 2, Rules::Free)?));
/// assert!(entries.iter().map(|entry| entry.crossings).eq([4, 4, 3, 3, 2, 1, 1, 0, 0]));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
pub fn entries(game: &Timeline) -> Vec<Entry> {
    let mut entries = vec![Entry::at(game.board_after(0), game.puzzle())];
    for made in game.moves() {
        entries.push(entries[entries.len() - 1].after(made, game.puzzle()));
    }
    entries
}

impl Entry {
    fn at(board: Board, puzzle: Puzzle) -> Self {
        let gap = board.only_gap();
        let size = board.size();
        let reds = (0..size).filter_map(|square| board.counter(square)).zip(0..);
        let reds = reds.filter(|(colour, _)| *colour == Red).zip(0..);
        let passed: Vec<u32> = reds.map(|((_, place), order)| place - order).collect();
        // The first blue works its way to the left end, and then the first red to the right.
        let forced = passed.iter().filter(|blues| **blues > 0).count() as u32;
        let differs = |square: &Square| board.counter(*square) != board.counter(square + 1);
        Self {
            last: None,
            exchanged: None,
            strict: true,
            alternating: [
                (0..gap).rev().take_while(differs).last().unwrap_or(gap),
                (gap..size - 1).take_while(differs).last().map_or(gap, |square| square + 1),
            ],
            travelled: puzzle.standard_solution().travelled(&board),
            crossings: passed.iter().map(|blues| puzzle.blue() - blues).sum(),
            locked: (gap % 2..gap).step_by(2).chain((gap + 1..size - 1).step_by(2)).collect(),
            forced: forced + passed[0].saturating_sub(1),
            passed,
            board,
        }
    }

    fn after(&self, made: Move, puzzle: Puzzle) -> Self {
        let next = Self::at(self.board.after(made), puzzle);
        let changes = self.passed.iter().zip(&next.passed).enumerate();
        let mut changes = changes.filter(|(_, (before, now))| before != now);
        let colour = self.board.counter(made.from).unwrap_or(Blue);
        Self {
            last: Some((colour, made)),
            exchanged: changes.next().map(|(red, (before, now))| [red, *before.min(now) as usize]),
            strict: self.strict && self.board.judge(made.from, Rules::Strict).is_ok(),
            forced: self.forced.max(next.forced),
            ..next
        }
    }
}
