//! The known way to solve a grid, a line at a time. `docs/mathematics.md` explains it.

use std::cell::RefCell;

use crate::{Board, Colour, Move, Shape, Square, StandardSolution, bisect::first_where};

/// A line of a grid, with the gap in its middle when it is begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridLine {
    /// From 0, in the order in which the lines are begun.
    pub number: u32,
    /// Its lowest square.
    pub first: Square,
    /// The step between its squares.
    pub stride: u32,
    /// Counters on each side.
    pub half: u32,
}

impl GridLine {
    /// Its own moves, with its squares counted from 0.
    pub fn solution(self) -> StandardSolution {
        StandardSolution::new(self.half, self.half)
    }

    /// Its squares, ascending.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..2 * self.half + 1).map(move |place| self.first + self.stride * place)
    }

    fn tally(self, made: u64) -> Tally {
        let slides = self.solution().slides_within(made);
        Tally { slides, travel: u64::from(self.stride) * (2 * made - slides) }
    }
}

/// Some moves of one line's solution, with no other line's between them.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    line: GridLine,
    /// The line's own moves before it.
    joins: u64,
    /// The recipe's moves up to its end.
    ends: u64,
    length: u64,
    /// What the other lines have done before it.
    others: Tally,
    /// The lines that are finished by its end.
    finished: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    slides: u64,
    /// Squares advanced in reading order, by all the counters together.
    travel: u64,
}

/// It holds a few stretches for each line, and not the moves, which can run to millions.
///
/// ```
/// use swap_puzzle::{KnownSolution, Puzzle, Rules};
///
/// let Some(KnownSolution::Grid(recipe)) = Puzzle::grid("3x3".parse()?, Rules::Free).known_solution() else { panic!() };
/// assert_eq!((recipe.lines(), recipe.length()), (4, 12));
/// assert_eq!([0, 3, 4, 11, 12].map(|moves| recipe.finished_within(moves)), [0, 1, 1, 3, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Recipe {
    shape: Shape,
    stretches: Vec<Stretch>,
    lines: u32,
    /// The last position asked for, by its moves. A near one is quicker to walk to than to build.
    last: RefCell<Option<(u64, Board)>>,
}

impl Recipe {
    pub(crate) fn new(shape: Shape) -> Self {
        let mut recipe = Self { shape, stretches: Vec::new(), lines: 0, last: RefCell::new(None) };
        recipe.solve_through(shape.size() / 2, shape.sides().len());
        recipe
    }

    /// The number of moves.
    pub fn length(&self) -> u64 {
        self.stretches.last().map_or(0, |last| last.ends)
    }

    /// How many lines it solves.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// The line that move number `moves` is in, and how many of its own moves are then made.
    pub fn line_at(&self, moves: u64) -> (GridLine, u64) {
        let (stretch, made) = self.stretches_to(moves).next().expect("a grid has a line");
        (stretch.line, made)
    }

    /// How many lines so many moves finish. One is often left part-way while others are solved.
    pub fn finished_within(&self, moves: u64) -> u32 {
        let ended = self.stretches.partition_point(|stretch| stretch.ends <= moves);
        self.stretches[..ended].last().map_or(0, |last| last.finished)
    }

    pub(crate) fn slides_within(&self, moves: u64) -> u64 {
        self.tally(moves).slides
    }

    /// The moves after which the counters have advanced as far as they have in a position.
    pub(crate) fn moves_as_far_as(&self, board: &Board) -> u64 {
        let half = self.shape.size() / 2;
        let travel = StandardSolution::new(half, half).travelled(board);
        first_where(self.length(), |moves| self.tally(moves).travel >= travel)
    }

    pub(crate) fn nth_move(&self, number: u64) -> Move {
        let (line, made) = self.line_at(number);
        let within = line.solution().nth_move(made);
        let [from, to] = [within.from, within.to].map(|place| line.first + line.stride * place);
        Move { from, to, ..within }
    }

    pub(crate) fn board_after(&self, moves: u64) -> Board {
        let moves = moves.min(self.length());
        let is_near = |(made, _): &(u64, Board)| made.abs_diff(moves) < self.shape.size().into();
        let near = self.last.take().filter(is_near);
        let (made, mut board) = near.unwrap_or_else(|| (moves, self.build(moves)));
        board.walk(made, moves, |number| self.nth_move(number));
        self.last.replace(Some((moves, board.clone())));
        board
    }

    fn tally(&self, moves: u64) -> Tally {
        let Some((stretch, made)) = self.stretches_to(moves).next() else {
            return Tally::default();
        };
        let own = stretch.line.tally(made);
        let others = stretch.others;
        Tally { slides: others.slides + own.slides, travel: others.travel + own.travel }
    }

    /// Each square is as the line that last passed through it has left it.
    fn build(&self, moves: u64) -> Board {
        let size = self.shape.size() as usize;
        let mut is_red: Vec<bool> = (0..size).map(|square| square < size / 2).collect();
        let mut settled = vec![false; size];
        let mut seen = vec![false; self.lines as usize];
        for (Stretch { line, .. }, made) in self.stretches_to(moves) {
            if std::mem::replace(&mut seen[line.number as usize], true) {
                continue;
            }
            let row = line.solution().board_after(made);
            for (square, place) in line.squares().map(|square| square as usize).zip(0..) {
                if !std::mem::replace(&mut settled[square], true) {
                    is_red[square] = row.counter(place) == Some(Colour::Red);
                }
            }
        }
        let gap = if moves == 0 { self.shape.size() / 2 } else { self.nth_move(moves).from };
        Board::listed(self.shape, &is_red, vec![gap])
    }

    /// The stretches that have begun, latest first, each with how far it has taken its line.
    fn stretches_to(&self, moves: u64) -> impl Iterator<Item = (Stretch, u64)> {
        let moves = moves.min(self.length());
        let last = self.stretches.partition_point(|stretch| stretch.ends < moves);
        self.stretches.iter().take(last + 1).rev().map(move |stretch| {
            (*stretch, stretch.joins + stretch.length - stretch.ends.saturating_sub(moves))
        })
    }

    /// Solves the lines through a square along the first `axes` axes, outermost first.
    fn solve_through(&mut self, middle: Square, axes: usize) {
        let mut stride = self.shape.size();
        for axis in 0..axes {
            let side = self.shape.sides()[axis];
            stride /= side;
            let half = side / 2;
            let line = GridLine { number: self.lines, first: middle - stride * half, stride, half };
            self.lines += 1;
            let mut made = 0;
            // The gap finds new squares at both ends of each growing run: its slide and last hop.
            for run in (1..=u64::from(half)).filter(|_| axis > 0) {
                for reached in [run * (run + 1) / 2, run * (run + 3) / 2] {
                    self.add(line, made, reached);
                    made = reached;
                    self.solve_through(self.nth_move(self.length()).from, axis);
                }
            }
            self.add(line, made, line.solution().length());
        }
    }

    fn add(&mut self, line: GridLine, joins: u64, leaves: u64) {
        let all = self.tally(self.length());
        let own = line.tally(joins);
        let others = Tally { slides: all.slides - own.slides, travel: all.travel - own.travel };
        let length = leaves - joins;
        let earlier = self.stretches.last().map_or(0, |last| last.finished);
        let finished = earlier + u32::from(leaves == line.solution().length());
        let ends = self.length() + length;
        self.stretches.push(Stretch { line, joins, length, ends, others, finished });
    }
}
