use std::{fmt, str::FromStr};

use swap_input::{Refusal, limits};

use crate::error::PuzzleError;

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

    /// For each axis, innermost first, the step in square numbers along it and its length.
    pub(crate) fn axes(&self) -> impl Iterator<Item = (u32, u32)> {
        self.sides().iter().rev().scan(1, |stride, side| {
            let axis = (*stride, *side);
            *stride *= side;
            Some(axis)
        })
    }
}

/// Reads odd sides with times signs between them, or else commas.
impl FromStr for Shape {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let is_times = |character| matches!(character, 'x' | 'X' | '×' | '*');
        let has_times = text.chars().any(is_times);
        let mut shape = Self { dimensions: 0, ..Self::line(1) };
        for typed in text.split(|mark| if has_times { is_times(mark) } else { mark == ',' }) {
            let side = limits::SIDE.read(typed).map_err(|refusal| Refusal {
                message: PuzzleError::BadSide(text, &refusal.message).to_string(),
                ..refusal
            })?;
            if side % 2 == 0 {
                return Err(PuzzleError::EvenSide(text).into());
            }
            let place = shape.sides.get_mut(usize::from(shape.dimensions));
            *place.ok_or(PuzzleError::LargeShape(text))? = side as u32;
            shape.dimensions += 1;
            if shape.size() > limits::GRID_SQUARES {
                return Err(PuzzleError::LargeShape(text).into());
            }
        }
        Ok(shape)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sides = self.sides().iter().zip(std::iter::once("").chain(std::iter::repeat("x")));
        sides.try_for_each(|(side, sign)| write!(out, "{sign}{}", i64::from(*side)))
    }
}
