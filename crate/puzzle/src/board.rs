/// A square's place in reading order, from 0.
pub type Square = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Red,
    Blue,
}

/// Counters on a grid of squares, with exactly one gap. A line is a grid with one side.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// The length of each side, outermost first.
    sides: Vec<u32>,
    squares: Vec<Option<Colour>>,
    gap: Square,
}

impl Board {
    /// A line whose one `None` is at `gap`.
    pub(crate) fn line(squares: Vec<Option<Colour>>, gap: Square) -> Self {
        debug_assert_eq!(squares[gap as usize], None);
        Self { sides: vec![squares.len() as u32], squares, gap }
    }

    pub fn squares(&self) -> &[Option<Colour>] {
        &self.squares
    }

    pub fn gap(&self) -> Square {
        self.gap
    }

    /// The counter on a square; `None` for the gap, or off the board.
    pub fn counter(&self, square: Square) -> Option<Colour> {
        self.squares.get(square as usize).copied().flatten()
    }

    pub fn count(&self, colour: Colour) -> u32 {
        self.squares.iter().filter(|square| **square == Some(colour)).count() as u32
    }

    /// For each axis, the step in square numbers along it and its length.
    pub(crate) fn axes(&self) -> impl Iterator<Item = (u32, u32)> {
        self.sides.iter().rev().scan(1, |stride, side| {
            let axis = (*stride, *side);
            *stride *= side;
            Some(axis)
        })
    }

    /// Puts the counter at `from` in the gap, whatever the rules say.
    pub(crate) fn shift(&mut self, from: Square) {
        self.squares.swap(from as usize, self.gap as usize);
        self.gap = from;
    }
}
