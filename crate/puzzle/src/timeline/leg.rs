use crate::{Course, Square};

/// Part of a list of moves: a stretch of a solution, which is never stored, then moves that are.
#[derive(Clone, Debug)]
pub(super) struct Leg {
    /// The moves in the list before this leg.
    pub begins: u64,
    pub course: Course,
    /// The moves of `course` before the stretch.
    pub joins: u64,
    /// The length of the stretch. Only a list's first leg may have none.
    pub along: u64,
    pub played: Vec<Square>,
}

impl Leg {
    /// The moves in the list up to the end of the stretch.
    pub fn leaves(&self) -> u64 {
        self.begins + self.along
    }

    pub fn ends(&self) -> u64 {
        self.leaves() + self.played.len() as u64
    }

    /// The place on the course of a place in the list, or of the nearer end of the stretch.
    pub fn on_course(&self, moves: u64) -> u64 {
        self.joins + moves.saturating_sub(self.begins).min(self.along)
    }

    /// `moves` is within this leg, and past its beginning.
    pub fn gap_after(&self, moves: u64) -> Square {
        match moves.checked_sub(self.leaves() + 1) {
            Some(place) => self.played[place as usize],
            None => self.course.gap_after(self.on_course(moves)),
        }
    }

    /// Drops whatever lies past so many moves of the list.
    pub fn cut(&mut self, moves: u64) {
        self.along = self.along.min(moves - self.begins);
        self.played.truncate((moves - self.leaves()) as usize);
    }
}
