use crate::{Move, Square, notation};

/// A solution listed in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The square that each move leaves.
    pub moves: Vec<Square>,
    /// The square that each move fills.
    pub to: Vec<Square>,
    /// `S` for each slide and `J` for each hop.
    pub notation: String,
    /// It is proved that no solution has fewer moves than this.
    pub lower_bound: u64,
}

impl Solution {
    pub(crate) fn of(moves: impl Iterator<Item = Move>, lower_bound: u64) -> Self {
        let (moves, to, kinds): (_, _, Vec<_>) =
            moves.map(|one| (one.from, one.to, one.kind())).collect();
        Self { moves, to, notation: notation::letters(kinds.into_iter()), lower_bound }
    }

    /// Whether it is proved that no solution is shorter.
    pub fn is_shortest(&self) -> bool {
        self.moves.len() as u64 == self.lower_bound
    }
}
