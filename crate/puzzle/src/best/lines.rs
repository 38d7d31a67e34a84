//! A board has far too many positions to weigh each one, but a single row or column can be filled
//! in only some thousands of ways. So we cut the board into lines, and see each move as what it does
//! to them: it goes along one line, or it takes a counter out of one and puts it into another.
//!
//! A line's contents are written as a *code*, which is a number in base 3 with a digit for each
//! square. The first square has the place value 1, the next 3, the next 9, and so on.

use std::collections::BTreeMap;

use super::problem::Problem;
use crate::{Board, Colour, Move, Rules, Shape, Square, shape::Axis};

/// A longer line is cut into pieces, so that its code fits in 16 bits.
const LONGEST: usize = 10;
/// The digit of an empty square.
pub(super) const GAP: u16 = 0;
/// The place value of a square that is not in the line, where a counter adds nothing to the code.
const OUTSIDE: u16 = 0;

pub(super) fn digit_of(colour: Colour) -> u16 {
    colour as u16 + 1
}

/// Squares next to each other along an axis.
pub(super) struct Line {
    pub squares: Vec<Square>,
}

impl Line {
    pub fn code(&self, board: &Board) -> u16 {
        let digits = self.squares.iter().map(|square| board.counter(*square).map_or(GAP, digit_of));
        digits.rev().fold(0, |code, digit| 3 * code + digit)
    }

    pub fn place_value(&self, square: Square) -> u16 {
        let place = self.squares.iter().position(|own| *own == square);
        place.map_or(OUTSIDE, |place| 3u16.pow(place as u32))
    }

    /// The ways to fill it that leave at most so many gaps.
    fn count_fillings(&self, most_gaps: usize) -> usize {
        let mut fillings = 0;
        let mut ways_to_place_gaps = 1;
        for gaps in 0..=most_gaps.min(self.squares.len()) {
            let counters = self.squares.len() - gaps;
            fillings += ways_to_place_gaps * 2usize.pow(counters as u32);
            ways_to_place_gaps = ways_to_place_gaps * counters / (gaps + 1);
        }
        fillings
    }
}

/// A move as one line sees it: a counter leaves the line, enters it, or goes along it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct LineMove {
    pub line: usize,
    /// The place values of the two squares. One of them may be [`OUTSIDE`].
    from: u16,
    to: u16,
    /// That of the counter.
    digit: u16,
}

impl LineMove {
    pub fn code_after(self, code: u16) -> u16 {
        code - self.digit * self.from + self.digit * self.to
    }

    pub fn goes_along_line(self) -> bool {
        self.from != OUTSIDE && self.to != OUTSIDE
    }

    /// False only if the line alone shows the move to be illegal. Allowing too much can weaken the
    /// lower bound, but cannot make it wrong.
    pub fn may_be_legal(self, code: u16, rules: Rules) -> bool {
        let holds = |place: u16, digit: u16| place == OUTSIDE || code / place % 3 == digit;
        if !holds(self.from, self.digit) || !holds(self.to, GAP) {
            return false;
        }
        let colour = Colour::BOTH[usize::from(self.digit) - 1];
        let mut passed = 3 * self.from.min(self.to);
        while self.goes_along_line() && passed < self.from.max(self.to) {
            let passes_own = holds(passed, self.digit);
            if holds(passed, GAP) || rules.permit(colour, self.from < self.to, passes_own).is_err()
            {
                return false;
            }
            passed *= 3;
        }
        true
    }
}

/// A move by one colour, which is legal in some positions.
pub(super) struct BoardMove {
    pub way: Move,
    pub colour: Colour,
    /// What it does to each line that it changes, as indices into [`Lines::line_moves`].
    pub line_moves: Vec<usize>,
}

/// A board cut into lines, with every move that can be made on it.
pub(super) struct Lines {
    pub lines: Vec<Line>,
    /// For each square, the indices of the lines through it.
    pub through: Vec<Vec<usize>>,
    pub line_moves: Vec<LineMove>,
    pub board_moves: Vec<BoardMove>,
}

impl Lines {
    /// The longest lines that have at most so many fillings in all. Longer lines prove more.
    pub fn within(problem: &Problem, most_fillings: usize) -> Option<Self> {
        longest_within(problem, most_fillings).map(|(lines, _)| Self::new(problem, lines))
    }

    /// How many fillings those have.
    pub fn fillings_within(problem: &Problem, most_fillings: usize) -> Option<usize> {
        longest_within(problem, most_fillings).map(|(_, fillings)| fillings)
    }

    fn new(problem: &Problem, lines: Vec<Line>) -> Self {
        let shape = problem.start.shape();
        let mut through = vec![Vec::new(); shape.size() as usize];
        for (index, line) in lines.iter().enumerate() {
            line.squares.iter().for_each(|square| through[*square as usize].push(index));
        }
        let mut line_moves = Vec::new();
        let mut indices = BTreeMap::new();
        let mut board_moves = Vec::new();
        for way in shape.squares().flat_map(|square| shape.ways_from(square)) {
            let mut changed = through[way.from as usize].clone();
            changed.retain(|line| !through[way.to as usize].contains(line));
            changed.extend(&through[way.to as usize]);
            for colour in Colour::BOTH {
                if problem.rules.permit(colour, way.from < way.to, false).is_err() {
                    continue;
                }
                // Many moves look the same to one line, and those share a `LineMove`.
                let index_for = |&line: &usize| {
                    let from = lines[line].place_value(way.from);
                    let to = lines[line].place_value(way.to);
                    let line_move = LineMove { line, from, to, digit: digit_of(colour) };
                    *indices.entry(line_move).or_insert_with(|| {
                        line_moves.push(line_move);
                        line_moves.len() - 1
                    })
                };
                let line_moves = changed.iter().map(index_for).collect();
                board_moves.push(BoardMove { way, colour, line_moves });
            }
        }
        Self { lines, through, line_moves, board_moves }
    }
}

fn longest_within(problem: &Problem, most_fillings: usize) -> Option<(Vec<Line>, usize)> {
    let gaps = problem.start.gaps().len();
    let axes = weighed_axes(problem);
    (2..=LONGEST).rev().find_map(|longest| {
        let lines = cut_into_lines(problem.start.shape(), &axes, longest);
        let fillings = lines.iter().map(|line| line.count_fillings(gaps)).sum();
        (fillings <= most_fillings).then_some((lines, fillings))
    })
}

/// On a square or a cube, lines along an axis with little travel add little to the bound. On a thin
/// board, or one with holes to go round, they add a great deal.
fn weighed_axes(problem: &Problem) -> Vec<Axis> {
    let shape = problem.start.shape();
    let is_even = shape.area() == shape.size() && shape.sides().is_sorted_by(u32::eq);
    let most = problem.travel_by_axis().max().unwrap_or(0);
    let is_busy = |travel: u64| 2 * travel >= most;
    let is_weighed = |axis: Axis, travel| if is_even { is_busy(travel) } else { axis.side > 1 };
    let travels = shape.axes().zip(problem.travel_by_axis());
    travels.filter(|(axis, travel)| is_weighed(*axis, *travel)).map(|(axis, _)| axis).collect()
}

/// The runs of squares between holes. One that is longer than `longest` is cut into pieces that
/// overlap by about half, so that whatever happens where two meet is well inside a third.
fn cut_into_lines(shape: &Shape, axes: &[Axis], longest: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for axis in axes {
        for first in (0..shape.size()).filter(|square| axis.place_of(*square) == 0) {
            let squares: Vec<_> = (0..axis.side).map(|place| first + axis.stride * place).collect();
            for run in squares.split(|square| !shape.has(*square)).filter(|run| !run.is_empty()) {
                let length = longest.min(run.len());
                let spare = run.len() - length;
                let shifts = spare.div_ceil(length.div_ceil(2));
                let starts = (0..=shifts).map(|shift| spare * shift / shifts.max(1));
                lines.extend(starts.map(|start| Line { squares: run[start..][..length].into() }));
            }
        }
    }
    lines
}
