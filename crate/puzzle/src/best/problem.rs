//! Two positions to get between, and what simple counting says about them.
//!
//! Picture a fence across the board between each row and the next, and likewise along every other
//! axis. If the start has three more reds behind a fence than the goal has, then reds must cross it
//! at least three times. A move goes along one axis, and crosses only as many fences as the longest
//! hop does. So counting crossings gives a lower bound on the moves along each axis.

use std::ops::Range;

use crate::{Board, Colour, Move, Puzzle, Rules, shape::Axis};

/// What is known of the fewest moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// It is proved that no solution is shorter; or with `None`, that there is none.
    pub least: Option<u64>,
    /// The shortest solution that is known.
    pub found: Option<Vec<Move>>,
}

impl Bounds {
    pub(super) const UNSOLVABLE: Self = Self { least: None, found: None };
}

/// A puzzle from any position, or one stretch of a solution.
pub struct Problem {
    pub(crate) start: Board,
    pub(crate) goal: Board,
    pub(crate) rules: Rules,
}

impl Problem {
    /// From the usual start.
    pub fn whole(puzzle: Puzzle) -> Self {
        Self::from_position(puzzle, puzzle.start())
    }

    /// `start` has the puzzle's counters.
    pub fn from_position(puzzle: Puzzle, start: Board) -> Self {
        Self { start, goal: puzzle.goal(), rules: puzzle.rules() }
    }

    pub(super) fn stretch(&self, solution: &[Move], stretch: Range<usize>) -> Self {
        let after = |made: usize| {
            let mut board = self.start.clone();
            solution[..made].iter().for_each(|one| board.make(*one));
            board
        };
        Self { start: after(stretch.start), goal: after(stretch.end), rules: self.rules }
    }

    /// For each fence along an axis: how many more times a colour must cross it forwards than back.
    pub(super) fn crossings(&self, axis: Axis, colour: Colour) -> Vec<i32> {
        let forwards = if colour == Colour::Red { 1 } else { -1 };
        let mut crossings = vec![0; axis.side as usize];
        for square in self.start.shape().squares() {
            let count = |board: &Board| i32::from(board.counter(square) == Some(colour));
            let surplus = count(&self.start) - count(&self.goal);
            crossings[axis.place_of(square) as usize] += forwards * surplus;
        }
        // A fence is crossed by the surplus of every row before it. The last row has no fence.
        for fence in 1..crossings.len() {
            crossings[fence] += crossings[fence - 1];
        }
        crossings.pop();
        crossings
    }

    fn crossings_by_both(&self, axis: Axis) -> impl Iterator<Item = i32> {
        Colour::BOTH.into_iter().flat_map(move |colour| self.crossings(axis, colour))
    }

    /// A lower bound on the moves along each axis.
    pub(super) fn travel_by_axis(&self) -> impl Iterator<Item = u64> {
        let fences_per_move = u64::from(self.start.shape().hop()) + 1;
        self.start.shape().axes().map(move |axis| {
            let crossings = self.crossings_by_both(axis).map(|net| u64::from(net.unsigned_abs()));
            crossings.sum::<u64>().div_ceil(fences_per_move)
        })
    }

    /// A lower bound that takes no search.
    pub(crate) fn least_by_counting(&self) -> u64 {
        let is_strict_row = self.rules == Rules::Strict && self.start.shape().is_row();
        if is_strict_row { self.strict_row_length() } else { self.travel_by_axis().sum() }
    }

    /// Under the strict rules a move crosses one fence, and one more for each red and blue that it
    /// makes pass each other. None of that can be undone, so all solutions of a row are equally long.
    fn strict_row_length(&self) -> u64 {
        let pairs_to_pass = |board: &Board| {
            let mut reds = 0;
            let mut pairs = 0;
            for colour in board.shape().squares().filter_map(|square| board.counter(square)) {
                if colour == Colour::Red { reds += 1 } else { pairs += reds }
            }
            pairs
        };
        let passes: i64 = pairs_to_pass(&self.start) - pairs_to_pass(&self.goal);
        let crossings: i64 = self.all_crossings().map(i64::from).sum();
        (crossings - passes).max(0) as u64
    }

    fn all_crossings(&self) -> impl Iterator<Item = i32> {
        self.start.shape().axes().flat_map(|axis| self.crossings_by_both(axis))
    }

    pub(super) fn must_go_back(&self) -> bool {
        self.all_crossings().any(|net| net < 0)
    }

    pub(crate) fn is_plainly_unsolvable(&self) -> bool {
        (self.must_go_back() && !self.rules.allows_backwards()) || self.has_unbalanced_island()
    }

    /// Whether a part of the board that no counter can enter or leave has other counters in the goal.
    fn has_unbalanced_island(&self) -> bool {
        let shape = self.start.shape();
        let mut seen = vec![false; shape.size() as usize];
        shape.squares().any(|first| {
            // Of red, blue and gaps.
            let mut surplus = [0; 3];
            let mut waiting = vec![first];
            while let Some(square) = waiting.pop() {
                if seen[square as usize] {
                    continue;
                }
                seen[square as usize] = true;
                let kind = |end: &Board| end.counter(square).map_or(2, |colour| colour as usize);
                surplus[kind(&self.start)] += 1;
                surplus[kind(&self.goal)] -= 1;
                waiting.extend(shape.ways_from(square).iter().map(|way| way.to));
            }
            surplus != [0; 3]
        })
    }
}
