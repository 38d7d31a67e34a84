use std::{fmt, str::FromStr};

use swap_input::{NumberError, Refusal, limits, read_whole};

use crate::{Move, Square, error, square::SquareSet};

/// One direction across a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Axis {
    /// The step from one square to the next.
    pub stride: u32,
    /// The number of squares from edge to edge.
    pub side: u32,
}

impl Axis {
    /// How far along it a square is, from 0.
    pub fn place_of(self, square: Square) -> u32 {
        square / self.stride % self.side
    }
}

/// The squares of a board, and the ways between them.
///
/// ```
/// let shape: swap_puzzle::Shape = "3 × 5".parse()?;
/// assert_eq!((shape.sides(), shape.to_string()), (&[3, 5][..], "3x5".into()));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    sides: [u32; limits::DIMENSIONS],
    dimensions: u8,
    /// The most counters that one hop may pass.
    hop: u8,
    holes: SquareSet,
}

impl Shape {
    pub(crate) fn line(squares: u32) -> Self {
        let mut sides = [1; limits::DIMENSIONS];
        sides[0] = squares;
        Self { sides, dimensions: 1, hop: 1, holes: SquareSet::default() }
    }

    /// A short row with no holes has one dimension, like a line.
    pub(crate) fn drawn(rows: u32, columns: u32, holes: SquareSet, hop: u8) -> Self {
        let mut shape = Self { holes, hop, ..Self::line(columns) };
        if rows > 1 || holes.count() > 0 || columns > limits::SHORT_SQUARES {
            shape.sides[..2].copy_from_slice(&[rows, columns]);
            shape.dimensions = 2;
        }
        shape
    }

    /// One for each dimension, outermost first.
    pub fn sides(&self) -> &[u32] {
        &self.sides[..self.dimensions.into()]
    }

    /// The number of squares, holes included.
    pub fn size(&self) -> u32 {
        self.sides.iter().product()
    }

    /// The most counters that one hop may pass.
    pub fn hop(&self) -> u32 {
        self.hop.into()
    }

    /// False for a hole, and off the board.
    pub fn has(&self, square: Square) -> bool {
        square < self.size() && !self.holes.contains(square)
    }

    /// Whether its squares are all in one line.
    pub(crate) fn is_row(&self) -> bool {
        self.sides().contains(&self.size())
    }

    /// Ascending, without the holes.
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.size()).filter(|square| !self.holes.contains(*square))
    }

    /// How many squares are not holes.
    pub(crate) fn area(&self) -> u32 {
        self.size() - self.holes.count()
    }

    /// Innermost first.
    pub(crate) fn axes(&self) -> impl Iterator<Item = Axis> {
        let mut stride = 1;
        self.sides().iter().rev().map(move |side| {
            stride *= side;
            Axis { stride: stride / side, side: *side }
        })
    }

    /// Every way from a square along an axis that is within a hop and meets no hole, by where it ends.
    pub(crate) fn ways_from(&self, from: Square) -> Vec<Move> {
        let mut ways = Vec::new();
        for axis @ Axis { stride, side } in self.axes() {
            let place = axis.place_of(from);
            for (room, step) in [(place, stride.wrapping_neg()), (side - 1 - place, stride)] {
                for passed in 0..room.min(self.hop() + 1) {
                    let to = from.wrapping_add(step.wrapping_mul(passed + 1));
                    if self.holes.contains(to) {
                        break;
                    }
                    // Each is further off than all before it.
                    ways.insert(if to < from { 0 } else { ways.len() }, Move { from, to, passed });
                }
            }
        }
        ways
    }
}

/// Reads odd sides with times signs between them, or else commas.
impl FromStr for Shape {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let is_times = |character| matches!(character, 'x' | 'X' | '×' | '*');
        let has_times = text.chars().any(is_times);
        let sides = limits::DIMENSIONS as i64;
        let squares = limits::GRID_SQUARES.into();
        let too_large = || Refusal::too_large(error::large_shape(text, sides, squares));
        let mut shape = Self { dimensions: 0, ..Self::line(1) };
        for typed in text.split(|mark| if has_times { is_times(mark) } else { mark == ',' }) {
            let side = match read_whole::<i64>(typed) {
                Ok(..3) => return Err(error::short_side(text).into()),
                Ok(side) if side < squares => side,
                Ok(_) | Err(NumberError::TooLarge | NumberError::TooLong) => {
                    return Err(too_large());
                }
                Err(_) => return Err(error::bad_shape(text).into()),
            };
            if side % 2 == 0 {
                return Err(error::even_side(text).into());
            }
            let place = shape.sides.get_mut(usize::from(shape.dimensions));
            *place.ok_or_else(too_large)? = side as u32;
            shape.dimensions += 1;
            if shape.size() > limits::GRID_SQUARES {
                return Err(too_large());
            }
        }
        Ok(shape)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.sides[0])?;
        self.sides()[1..].iter().try_for_each(|side| write!(out, "x{side}"))
    }
}
