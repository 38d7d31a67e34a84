use std::ops::Range;

use crate::Shape;

/// A square's place in reading order, from 0.
pub type Square = u32;

/// The two sides.
///
/// ```
/// use swap_puzzle::{Colour, read_position};
///
/// assert_eq!(read_position("R.B")?.counter(2), Some(Colour::Blue));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Starts on the low squares.
    Red,
    /// Starts on the high squares.
    Blue,
}

/// Counters on a grid of squares, with exactly one gap. A line is a grid with one side.
///
/// Its size in memory follows its pattern and not its length: a block of one colour, or of the two
/// in turn, takes a few bytes however long it is.
///
/// ```
/// use swap_puzzle::{Colour, read_position};
///
/// let board = read_position("RR.B")?;
/// assert_eq!((board.size(), board.gap(), board.count(Colour::Red)), (4, 2, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    /// With the squares in order of [`key`], where each run of red starts and stops.
    edges: Vec<u32>,
    gap: Square,
}

/// Sorts the even squares before the odd ones.
fn key(square: Square) -> u32 {
    square.rotate_right(1)
}

impl Board {
    /// A board with blue on every square but the gap.
    pub(crate) fn all_blue(shape: Shape, gap: Square) -> Self {
        Self { shape, edges: Vec::new(), gap }
    }

    /// `is_red` has an entry for each square, which is false for the gap.
    pub(crate) fn listed(shape: Shape, is_red: &[bool], gap: Square) -> Self {
        let mut board = Self::all_blue(shape, gap);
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

    /// The number of squares.
    pub fn size(&self) -> u32 {
        self.shape.size()
    }

    /// Its sides.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The empty square.
    pub fn gap(&self) -> Square {
        self.gap
    }

    /// The counter on a square; `None` for the gap, or off the board.
    pub fn counter(&self, square: Square) -> Option<Colour> {
        let colour = if self.is_red(square) { Colour::Red } else { Colour::Blue };
        (square != self.gap && square < self.size()).then_some(colour)
    }

    /// The counters of one colour.
    pub fn count(&self, colour: Colour) -> u32 {
        let red = self.red_runs().map(|(_, length)| length).sum();
        if colour == Colour::Red { red } else { self.size() - 1 - red }
    }

    /// A measure that every forward move raises by the squares that it covers in reading order.
    pub(crate) fn advance(&self) -> u64 {
        let sum_of = |(first, count): (u32, u32)| u64::from(count) * u64::from(first + count - 1);
        // The gap goes back by as much as red advances, and on by as much as blue does.
        2 * self.red_runs().map(sum_of).sum::<u64>() + u64::from(self.gap)
    }

    /// The reds, as runs on every other square: the first square of each, and how many it has.
    pub(crate) fn red_runs(&self) -> impl ExactSizeIterator<Item = (Square, u32)> {
        self.edges.chunks_exact(2).map(|run| (run[0].rotate_left(1), run[1] - run[0]))
    }

    /// Puts the counter at `from` in the gap, whatever the rules say.
    pub(crate) fn shift(&mut self, from: Square) {
        if self.is_red(from) {
            self.flip(from);
            self.flip(self.gap);
        }
        self.gap = from;
    }

    /// Goes on or back through a list of moves, from the position after `made` of them.
    pub(crate) fn walk(&mut self, mut made: u64, to: u64, gap_after: &dyn Fn(u64) -> Square) {
        while made != to {
            made = if made < to { made + 1 } else { made - 1 };
            self.shift(gap_after(made));
        }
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
