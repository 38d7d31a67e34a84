use std::ops::Range;

use crate::{Colour, Move, Shape, Square};

/// Counters and gaps on a grid of squares. A line is a grid with one side.
///
/// Its size in memory follows its pattern and not its length: a block of one colour, or of the two
/// in turn, takes a few bytes however long it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    /// With the squares in order of [`key`], where each run of red starts and stops.
    edges: Vec<u32>,
    /// Ascending.
    gaps: Vec<Square>,
}

/// Sorts the even squares before the odd ones.
fn key(square: Square) -> u32 {
    square.rotate_right(1)
}

impl Board {
    /// A board with blue on every square but the gaps.
    pub(crate) fn all_blue(shape: Shape, gaps: Vec<Square>) -> Self {
        Self { shape, edges: Vec::new(), gaps }
    }

    /// `is_red` has an entry for each square, which is false for a gap or a hole.
    pub(crate) fn listed(shape: Shape, is_red: &[bool], gaps: Vec<Square>) -> Self {
        let mut board = Self::all_blue(shape, gaps);
        for first in [0, 1] {
            // In order of key, so that each edge is added at the end.
            for square in (first..is_red.len() as u32).step_by(2) {
                if is_red[square as usize] {
                    board.flip(square);
                }
            }
        }
        board
    }

    /// The same squares in reading order, laid out in a shape of the same size.
    pub(crate) fn reshaped(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// The number of squares, holes included.
    pub fn size(&self) -> u32 {
        self.shape.size()
    }

    /// Its sides and holes.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The empty squares, ascending.
    pub fn gaps(&self) -> &[Square] {
        &self.gaps
    }

    /// For what is known only of boards with one gap, such as the line's theory.
    pub(crate) fn only_gap(&self) -> Square {
        self.gaps[0]
    }

    /// The counter on a square; `None` for a gap, a hole, or off the board.
    pub fn counter(&self, square: Square) -> Option<Colour> {
        let colour = if self.is_red(square) { Colour::Red } else { Colour::Blue };
        (!self.gaps.contains(&square) && self.shape.has(square)).then_some(colour)
    }

    /// The counters of one colour.
    pub fn count(&self, colour: Colour) -> u32 {
        let red = self.red_runs().map(|(_, length)| length).sum();
        if colour == Colour::Red { red } else { self.shape.area() - self.gaps.len() as u32 - red }
    }

    /// A measure that every forward move raises by the squares that it covers in reading order.
    pub(crate) fn advance(&self) -> u64 {
        let sum_of = |(first, count): (u32, u32)| u64::from(count) * u64::from(first + count - 1);
        // A gap goes back by as much as red advances, and on by as much as blue does.
        2 * self.red_runs().map(sum_of).sum::<u64>() + u64::from(self.gaps.iter().sum::<u32>())
    }

    /// The reds, as runs on every other square: the first square of each, and how many it has.
    pub(crate) fn red_runs(&self) -> impl ExactSizeIterator<Item = (Square, u32)> {
        self.edges.chunks_exact(2).map(|run| (run[0].rotate_left(1), run[1] - run[0]))
    }

    /// Makes a move, whatever the rules say.
    pub(crate) fn make(&mut self, Move { from, to, .. }: Move) {
        if self.is_red(from) {
            self.flip(from);
            self.flip(to);
        }
        self.gaps.retain(|gap| *gap != to);
        self.gaps.insert(self.gaps.partition_point(|gap| *gap < from), from);
    }

    /// Goes on or back through a list of moves, from the position after `made` of them.
    pub(crate) fn walk(&mut self, made: u64, to: u64, numbered: impl Fn(u64) -> Move) {
        (made..to).for_each(|made| self.make(numbered(made + 1)));
        (to..made).rev().for_each(|made| self.make(numbered(made + 1).reversed()));
    }

    /// Exchanges red and blue on the first of `squares`, and on every other one after it.
    pub(crate) fn flip_every_other(&mut self, squares: Range<Square>) {
        let first = key(squares.start);
        for edge in [first, first + squares.end.saturating_sub(squares.start).div_ceil(2)] {
            let place = self.edges_up_to(edge);
            if self.edges[..place].last() == Some(&edge) {
                self.edges.remove(place - 1);
            } else {
                self.edges.insert(place, edge);
            }
        }
    }

    pub(crate) fn flip(&mut self, square: Square) {
        self.flip_every_other(square..square + 1);
    }

    fn is_red(&self, square: Square) -> bool {
        self.edges_up_to(key(square)) % 2 == 1
    }

    fn edges_up_to(&self, key: u32) -> usize {
        self.edges.partition_point(|edge| *edge <= key)
    }
}
