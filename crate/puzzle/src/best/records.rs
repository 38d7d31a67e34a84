//! The search handles millions of positions, so it keeps each as a short *record* of numbers:
//!
//! 1. the code of each line, which is all that it takes to tell positions apart;
//! 2. for each axis, colour and fence, the forward crossings that are still to be made;
//! 3. the squares of the gaps.
//!
//! A move changes only a few of those, and which ones is worked out beforehand for every move.

use std::ops::Range;

use super::{
    lines::{BoardMove, GAP, LineMove, Lines, digit_of},
    problem::Problem,
    weights::{LOST, Weights},
};
use crate::{Colour, Move, Rules, Square};

/// The size of a position's hash.
pub(super) const HASH_BITS: u32 = 24;

/// Where in a record to look for what is on a square.
struct SquareInLine {
    line: usize,
    place_value: u16,
}

impl SquareInLine {
    fn digit(&self, record: &[u16]) -> u16 {
        record[self.line] / self.place_value % 3
    }
}

/// A [`BoardMove`], with all that it reads and changes in a record.
pub(super) struct PreparedMove {
    /// Its index in [`Lines::board_moves`].
    pub index: usize,
    from: SquareInLine,
    over: Vec<SquareInLine>,
    /// That of the counter.
    digit: u16,
    line_moves: Vec<LineMove>,
    /// Where a record has the fences that it crosses.
    fences: Range<usize>,
    is_forwards: bool,
    /// A position's hash is the exclusive or of a random number for each counter on its square. So
    /// a move changes any hash in the same way: by the numbers for the two squares, which this is.
    pub hash_change: i64,
}

/// One problem's start and goal as records, and the moves that lead from one record to another.
pub(super) struct Records<'a> {
    pub board_moves: &'a [BoardMove],
    pub weights: &'a Weights,
    /// For each square, the moves that fill it.
    pub moves_into: Vec<Vec<PreparedMove>>,
    pub start: Vec<u16>,
    pub goal_codes: Vec<u16>,
    /// Where a record's gaps begin.
    pub first_gap: usize,
    /// The lower bound that is known before any search.
    pub promised: u64,
}

impl<'a> Records<'a> {
    pub fn new(lines: &'a Lines, weights: &'a Weights, problem: &Problem) -> Self {
        let shape = problem.start.shape();
        let codes = |board| lines.lines.iter().map(|line| line.code(board)).collect::<Vec<_>>();
        let mut start = codes(&problem.start);
        // Where a record has the first fence of each axis, for each colour.
        let mut first_fences = Vec::new();
        for axis in shape.axes() {
            first_fences.push(Colour::BOTH.map(|colour| {
                let first = start.len();
                start.extend(problem.crossings(axis, colour).iter().map(|net| *net as u16));
                first
            }));
        }
        let first_gap = start.len();
        start.extend(problem.start.gaps().iter().map(|gap| *gap as u16));

        let in_line = |square: Square| {
            let line = lines.through[square as usize][0];
            SquareInLine { line, place_value: lines.lines[line].place_value(square) }
        };
        let mut moves_into: Vec<_> = (0..shape.size()).map(|_| Vec::new()).collect();
        for (index, &BoardMove { way, colour, ref line_moves }) in
            lines.board_moves.iter().enumerate()
        {
            let fences = shape.axes().zip(&first_fences).find_map(|(axis, firsts)| {
                let from = firsts[colour as usize] + axis.place_of(way.from) as usize;
                let to = firsts[colour as usize] + axis.place_of(way.to) as usize;
                (from != to).then(|| from.min(to)..from.max(to))
            });
            moves_into[way.to as usize].push(PreparedMove {
                index,
                from: in_line(way.from),
                over: way.over().map(in_line).collect(),
                digit: digit_of(colour),
                line_moves: line_moves.iter().map(|index| lines.line_moves[*index]).collect(),
                fences: fences.unwrap_or_default(),
                is_forwards: Rules::Forward.permit(colour, way.from < way.to, false).is_ok(),
                hash_change: (hash(colour, way.from) ^ hash(colour, way.to)).into(),
            });
        }
        let by_weight = weights.weigh(&start).map_or(0, |weight| weights.moves_needed(weight));
        let promised = by_weight.max(problem.least_by_counting());
        let goal_codes = codes(&problem.goal);
        let board_moves = &lines.board_moves;
        Self { board_moves, weights, moves_into, start, goal_codes, first_gap, promised }
    }

    /// Roughly the work that a search does for each position of its width.
    pub fn steps_per_width(&self) -> u64 {
        let gaps = self.start.len() - self.first_gap;
        (self.promised + 1) * (self.start.len() + 16 * gaps) as u64
    }

    /// What a move into a gap adds to the weight; `None` if it is illegal, or is known to lose.
    pub fn weight_change(&self, made: &PreparedMove, record: &[u16], rules: Rules) -> Option<i64> {
        if made.from.digit(record) != made.digit {
            return None;
        }
        let mut passes_own = false;
        for square in &made.over {
            let passed = square.digit(record);
            if passed == GAP {
                return None;
            }
            passes_own |= passed == made.digit;
        }
        let BoardMove { way, colour, .. } = self.board_moves[made.index];
        rules.permit(colour, way.from < way.to, passes_own).ok()?;
        // Where nothing may go back, one crossing too many could never be undone.
        let is_spent = |crossings_left: &u16| *crossings_left as i16 <= 0;
        if !rules.allows_backwards() && record[made.fences.clone()].iter().any(is_spent) {
            return None;
        }
        let change = |line_move: &LineMove| {
            let table = &self.weights.tables[line_move.line];
            let code = record[line_move.line];
            let after = table[usize::from(line_move.code_after(code))];
            (after != LOST).then(|| after - table[usize::from(code)])
        };
        made.line_moves.iter().map(change).sum()
    }

    pub fn make(&self, made: &PreparedMove, record: &mut [u16]) {
        for line_move in &made.line_moves {
            record[line_move.line] = line_move.code_after(record[line_move.line]);
        }
        for left in &mut record[made.fences.clone()] {
            *left = left.wrapping_add_signed(if made.is_forwards { -1 } else { 1 });
        }
        let Move { from, to, .. } = self.board_moves[made.index].way;
        for gap in record[self.first_gap..].iter_mut().filter(|gap| **gap == to as u16) {
            *gap = from as u16;
        }
    }
}

/// A number that looks random, for a counter on a square.
fn hash(colour: Colour, square: Square) -> u32 {
    let seed = 2 * square + u32::from(digit_of(colour));
    let scattered = (0..3).fold(seed, |bits, _| (bits ^ bits >> 15).wrapping_mul(0x9E37_79B1));
    scattered >> (u32::BITS - HASH_BITS)
}
