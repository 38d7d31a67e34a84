use std::{fmt, str::FromStr};

use swap_input::{NumberError, Refusal, limits, read_whole};

use crate::{Move, Square, error};

/// The sides of a board, outermost first.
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
}

impl Shape {
    pub(crate) fn line(squares: u32) -> Self {
        let mut sides = [1; limits::DIMENSIONS];
        sides[0] = squares;
        Self { sides, dimensions: 1 }
    }

    /// One for each dimension.
    pub fn sides(&self) -> &[u32] {
        &self.sides[..self.dimensions.into()]
    }

    /// The number of squares.
    pub fn size(&self) -> u32 {
        self.sides.iter().product()
    }

    /// Whether it has one dimension.
    pub fn is_line(&self) -> bool {
        self.dimensions == 1
    }

    pub(crate) fn written(&self) -> String {
        let mut text: String =
            self.sides().iter().map(|side| i64::from(*side).to_string() + "x").collect();
        text.pop();
        text
    }

    /// Every way into some squares along an axis that passes up to so many others, by where it starts.
    pub(crate) fn moves_into(&self, squares: &[Square], longest_hop: u32) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        let mut add =
            |new: Move| moves.insert(moves.partition_point(|one| one.from <= new.from), new);
        for &to in squares {
            let mut stride = 1;
            for side in self.sides().iter().rev() {
                let place = to / stride % side;
                for passed in 0..longest_hop + 1 {
                    let distance = (passed + 1) * stride;
                    if passed < place {
                        add(Move { from: to - distance, to, passed });
                    }
                    if place + passed + 1 < *side {
                        add(Move { from: to + distance, to, passed });
                    }
                }
                stride *= side;
            }
        }
        moves
    }
}

/// Reads odd sides with times signs between them, or else commas.
impl FromStr for Shape {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let is_times = |character| matches!(character, 'x' | 'X' | '×' | '*');
        let has_times = text.chars().any(is_times);
        let (sides, squares) = (limits::DIMENSIONS as i64, limits::GRID_SQUARES.into());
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
        out.write_str(&self.written())
    }
}
