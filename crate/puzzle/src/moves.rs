//! Moves, whether or not they are legal.

use crate::Square;

/// A counter's way into a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The square that it leaves.
    pub from: Square,
    /// The square that it fills.
    pub to: Square,
    /// How many counters it passes over, which are evenly spaced between those.
    pub passed: u32,
}

/// How a counter reaches a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// From the next square.
    Slide,
    /// Over counters.
    Hop,
}

impl Move {
    /// Between two different squares of a line.
    pub fn on_line(from: Square, to: Square) -> Self {
        Self { from, to, passed: from.abs_diff(to) - 1 }
    }

    /// The squares that it passes over, ascending.
    pub fn over(self) -> impl Iterator<Item = Square> {
        let stride = self.from.abs_diff(self.to) / (self.passed + 1);
        (1..self.passed + 1).map(move |step| self.from.min(self.to) + step * stride)
    }

    /// A slide or a hop.
    pub fn kind(self) -> MoveKind {
        if self.passed == 0 { MoveKind::Slide } else { MoveKind::Hop }
    }

    /// The move that takes it back.
    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}
