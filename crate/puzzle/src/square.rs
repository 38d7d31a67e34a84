//! Squares, and the counters on them.

use swap_input::limits;

/// A square's place in reading order, from 0.
pub type Square = u32;

/// The two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Colour {
    /// Starts on the low squares.
    Red,
    /// Starts on the high squares.
    Blue,
}

impl Colour {
    pub(crate) const BOTH: [Self; 2] = [Self::Red, Self::Blue];
}

const WORDS: usize = limits::DRAWN_SQUARES.div_ceil(32) as usize;

/// Some squares of a drawn board. Its size is fixed, so that shapes and puzzles can be copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SquareSet([u32; WORDS]);

impl SquareSet {
    pub fn contains(&self, square: Square) -> bool {
        self.0.get(square as usize / 32).is_some_and(|word| word >> (square % 32) & 1 == 1)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The places of a letter in a position.
    pub fn of(letter: u8, letters: &[u8]) -> Self {
        let mut set = Self::default();
        for square in (0..letters.len()).filter(|square| letters[*square] == letter) {
            set.0[square / 32] |= 1 << (square % 32);
        }
        set
    }
}
