use swap_input::Refusal;

use super::{
    Progress,
    space::{Direction, Space, State},
};
use crate::{Board, Puzzle, Rules};

/// A search that spreads from one position, a move at a time. It goes only as far as it is asked
/// to, and keeps what it has found.
pub(crate) struct Flood {
    space: Space,
    direction: Direction,
    /// For each arrangement, one more than its depth, or 0 until it is found.
    marks: Vec<u8>,
    /// Whether each has a mark. It is an eighth of the size, so it stays in the cache.
    seen: Vec<u32>,
    frontier: Vec<State>,
    /// The positions found at each depth.
    levels: Vec<u32>,
}

impl Flood {
    /// It counts every position.
    pub fn onwards(start: &Board, rules: Rules) -> Result<Self, Refusal> {
        Ok(Self::new(Space::new(start, rules, false)?, start, Direction::Onwards))
    }

    /// Where the sides are equal, it keeps only one of each position and its mirror image.
    pub fn back_from_goal(puzzle: Puzzle) -> Result<Self, Refusal> {
        let goal = puzzle.goal();
        let space = Space::new(&goal, puzzle.rules(), puzzle.red() == puzzle.blue())?;
        Ok(Self::new(space, &goal, Direction::Back))
    }

    fn new(space: Space, source: &Board, direction: Direction) -> Self {
        let source = space.folded(State::of(source));
        let (mut marks, mut seen) =
            (vec![0; space.arrangements()], vec![0; space.arrangements() / 32 + 1]);
        let place = space.index(source);
        (marks[place], seen[place / 32]) = (1, 1 << (place % 32));
        Self { space, direction, marks, seen, frontier: vec![source], levels: vec![1] }
    }

    /// The fewest moves between a position and the source, searching on if need be.
    pub fn depth(&mut self, state: State, progress: Progress) -> Option<u32> {
        while self.known_depth(state).is_none() && !self.frontier.is_empty() {
            self.spread(progress);
        }
        self.known_depth(state)
    }

    pub fn known_depth(&self, state: State) -> Option<u32> {
        u32::from(self.marks[self.space.index(self.space.folded(state))]).checked_sub(1)
    }

    /// Searches to the end, showing `visit` each level that it has yet to spread from.
    pub(super) fn finish(&mut self, progress: Progress, mut visit: impl FnMut(&Space, &[State])) {
        while !self.frontier.is_empty() {
            visit(&self.space, &self.frontier);
            self.spread(progress);
        }
    }

    pub(super) fn space(&self) -> &Space {
        &self.space
    }

    pub(super) fn levels(&self) -> &[u32] {
        &self.levels
    }

    fn spread(&mut self, progress: Progress) {
        let mark = u8::try_from(self.levels.len() + 1).expect("no searchable board is 255 deep");
        let mut next = Vec::with_capacity(self.frontier.len());
        for state in &self.frontier {
            for neighbour in self.space.neighbours(*state, self.direction) {
                let neighbour = self.space.folded(neighbour);
                let place = self.space.index(neighbour);
                let (word, bit) = (&mut self.seen[place / 32], 1 << (place % 32));
                if *word & bit == 0 {
                    *word |= bit;
                    self.marks[place] = mark;
                    next.push(neighbour);
                }
            }
        }
        if !next.is_empty() {
            self.levels.push(next.len() as u32);
        }
        self.frontier = next;
        progress(f64::from(self.levels.iter().sum::<u32>()) / self.marks.len() as f64);
    }
}
