//! Drawn boards: any rectangle, with holes, any number of gaps, longer hops and any goal.

use swap_input::{Label, Message, Refusal, limits};

use crate::{Board, Colour, Shape, error, square::SquareSet};

/// A position of a drawn board, in a form that can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrangement {
    reds: SquareSet,
    gaps: SquareSet,
}

impl Arrangement {
    pub fn of(letters: &[u8]) -> Self {
        Self { reds: SquareSet::of(b'R', letters), gaps: SquareSet::of(b'.', letters) }
    }

    pub fn on(&self, shape: Shape) -> Board {
        let is_red: Vec<_> = (0..shape.size()).map(|square| self.reds.contains(square)).collect();
        let gaps = shape.squares().filter(|square| self.gaps.contains(*square));
        Board::listed(shape, &is_red, gaps.collect())
    }
}

/// Rows of `R`, `B`, `.` and `x`, one after another.
pub(crate) struct Drawing {
    pub letters: Vec<u8>,
    columns: usize,
}

impl Drawing {
    pub fn read(label: Label, text: &str) -> Result<Self, Refusal> {
        let mut letters = Vec::new();
        let mut columns = 0;
        let is_blank = |character: char| character.is_whitespace() || character == '\u{FEFF}';
        let rows = text.split(['/', '\n', '\r']).filter(|row| !row.chars().all(is_blank));
        for (typed, row) in rows.zip(1..) {
            let before = letters.len();
            for character in typed.chars().filter(|character| !is_blank(*character)) {
                letters.extend_from_slice(match character.to_ascii_uppercase() {
                    'R' => b"R",
                    'B' => b"B",
                    'X' => b"x",
                    '.' | '_' | '-' => b".",
                    // A phone makes this of three dots.
                    '…' => b"...",
                    _ => return Err(error::unknown_in_row(label, row, character).into()),
                });
                if letters.len() > limits::DRAWN_SQUARES as usize {
                    let most = limits::DRAWN_SQUARES.into();
                    return Err(Refusal::too_large(error::large_drawing(label, most)));
                }
            }
            let length = letters.len() - before;
            if row == 1 {
                columns = length;
            } else if length != columns {
                return Err(error::ragged(label, row, length as i64, columns as i64).into());
            }
        }
        if letters.is_empty() {
            return Err(error::no_drawing(label).into());
        }
        Ok(Self { letters, columns })
    }

    pub fn of(board: &Board) -> Self {
        let columns = board.shape().axes().next().map_or(1, |axis| axis.side as usize);
        Self { letters: board.excerpt(0..board.size()).into_bytes(), columns }
    }

    pub fn shape(&self, hop: u8) -> Shape {
        Shape::drawn(
            self.rows() as u32,
            self.columns as u32,
            SquareSet::of(b'x', &self.letters),
            hop,
        )
    }

    fn rows(&self) -> i64 {
        (self.letters.len() / self.columns) as i64
    }

    /// The row and column, from 1, of the first square that is a hole in only one of the two.
    fn odd_hole(&self, other: &[u8]) -> Option<[i64; 2]> {
        let differs = |(one, other): (&u8, &u8)| (*one == b'x') != (*other == b'x');
        let square = self.letters.iter().zip(other).position(differs)?;
        Some([square / self.columns, square % self.columns].map(|place| place as i64 + 1))
    }

    /// Reads another arrangement of the same counters. Its rows may be run together.
    pub fn read_like(&self, label: Label, text: &str) -> Result<Vec<u8>, Refusal> {
        let other = Self::read(label, text)?;
        let is_run_together = other.columns == self.letters.len() && other.rows() == 1;
        if other.columns != self.columns && !is_run_together {
            let [length, columns] = [other.columns, self.columns].map(|count| count as i64);
            return Err(error::other_width(label, length, columns).into());
        }
        if other.letters.len() != self.letters.len() {
            return Err(error::other_height(label, other.rows(), self.rows()).into());
        }
        if let Some([row, column]) = self.odd_hole(&other.letters) {
            return Err(error::other_holes(label, row, column).into());
        }
        match self.surplus(label, &other.letters) {
            Some(message) => Err(message.into()),
            None => Ok(other.letters),
        }
    }

    /// Names the row in which `other` first has more of something than this has in all.
    fn surplus(&self, label: Label, other: &[u8]) -> Option<Message> {
        let count = |letters: &[u8], letter| letters.iter().filter(|one| **one == letter).count();
        let is_extra = |square: &usize| {
            count(&other[..square + 1], other[*square]) > count(&self.letters, other[*square])
        };
        let row = (0..other.len()).find(is_extra)? / self.columns + 1;
        let [[red, blue], [reds, blues]] = [other, &self.letters]
            .map(|letters| [b'R', b'B'].map(|letter| count(letters, letter) as i64));
        Some(error::other_counters(label, row as i64, red, blue, reds, blues))
    }

    /// The letters after a half turn, which must leave the holes where they are.
    pub fn turned(&self) -> Result<Vec<u8>, Refusal> {
        let turned: Vec<u8> = self.letters.iter().rev().copied().collect();
        match self.odd_hole(&turned) {
            Some([row, column]) => Err(error::needs_goal(row, column).into()),
            None => Ok(turned),
        }
    }
}

impl Board {
    /// The position with `/` between its rows.
    pub fn rows(&self) -> String {
        let Drawing { letters, columns } = Drawing::of(self);
        let rows: Vec<&[u8]> = letters.chunks(columns).collect();
        rows.join(&b'/').into_iter().map(char::from).collect()
    }

    /// Whether a half turn with the colours exchanged leaves it as it is.
    pub(crate) fn is_own_image(&self) -> bool {
        (0..self.size()).zip((0..self.size()).rev()).all(|(one, other)| {
            let opposite = |colour| if colour == Colour::Red { Colour::Blue } else { Colour::Red };
            self.shape().has(one) == self.shape().has(other)
                && self.counter(one) == self.counter(other).map(opposite)
        })
    }
}
