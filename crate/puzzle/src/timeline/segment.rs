use crate::{KnownSolution, Move};

/// Part of a list of moves: a stretch of a solution, which is never stored, then moves that are.
#[derive(Clone, Debug)]
pub(super) struct Segment {
    /// The moves in the list before this segment.
    pub begins: u64,
    /// A drawn board has none, and so no stretches.
    pub known: Option<KnownSolution>,
    /// The moves of `known` before the stretch.
    pub joins: u64,
    /// The length of the stretch. Only a list's first segment may have none.
    pub along: u64,
    pub played: Vec<Move>,
}

impl Segment {
    /// The moves in the list up to the end of the stretch.
    pub fn stretch_ends(&self) -> u64 {
        self.begins + self.along
    }

    pub fn ends(&self) -> u64 {
        self.stretch_ends() + self.played.len() as u64
    }

    /// The place in `known` of a place in the list, or of the nearer end of the stretch.
    pub fn on_solution(&self, moves: u64) -> u64 {
        self.joins + moves.saturating_sub(self.begins).min(self.along)
    }

    /// By its number in the whole list.
    pub fn nth_move(&self, number: u64) -> Move {
        match &self.known {
            Some(known) if number <= self.stretch_ends() => {
                known.nth_move(self.on_solution(number))
            }
            _ => self.played[(number - self.stretch_ends() - 1) as usize],
        }
    }

    /// Drops whatever lies past so many moves of the list.
    pub fn cut(&mut self, moves: u64) {
        self.along = self.along.min(moves - self.begins);
        self.played.truncate((moves - self.stretch_ends()) as usize);
    }
}
