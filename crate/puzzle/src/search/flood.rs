use swap_input::Refusal;

use super::{
    Progress,
    depths::{Depths, State},
    packed::Packed,
    ranked::Ranked,
    space::{Direction, Space, check_searchable},
};
use crate::{Board, Puzzle, Rules};

/// A search that spreads from one position, a move at a time. It goes only as far as it is asked
/// to, and keeps what it has found.
pub(crate) struct Flood {
    space: Box<dyn Space>,
    direction: Direction,
    depths: Depths,
    /// The positions found at each depth.
    levels: Vec<u32>,
    found: usize,
}

impl Flood {
    /// It counts every position.
    pub fn onwards(start: &Board, rules: Rules) -> Result<Self, Refusal> {
        Ok(Self::new(space_of(start, rules, false)?, start, Direction::Onwards))
    }

    /// Where the goal is its own mirror image, it may keep only one of each position and its image.
    pub fn back_from_goal(puzzle: Puzzle) -> Result<Self, Refusal> {
        let goal = puzzle.goal();
        Ok(Self::new(space_of(&goal, puzzle.rules(), goal.is_own_image())?, &goal, Direction::Back))
    }

    fn new(space: Box<dyn Space>, source: &Board, direction: Direction) -> Self {
        let source = space.state_of(source);
        let mut depths = Depths::new(space.arrangements());
        depths.add(space.pile_of(source), &[source], |state| space.index(state));
        Self { space, direction, depths, levels: vec![1], found: 1 }
    }

    /// The fewest moves between a position and the source, searching on if need be.
    pub fn depth(&mut self, board: &Board, progress: Progress) -> Option<u32> {
        let state = self.space.state_of(board);
        while self.depth_of(state).is_none() && self.depths.latest() > 0 {
            self.spread(progress, &mut |_, _| {});
        }
        self.depth_of(state)
    }

    /// Whether [`Self::depth`] has no more searching to do.
    pub fn knows(&self, board: &Board) -> bool {
        self.known_depth(board).is_some() || self.depths.latest() == 0
    }

    pub fn known_depth(&self, board: &Board) -> Option<u32> {
        self.depth_of(self.space.state_of(board))
    }

    pub(super) fn depth_of(&self, state: State) -> Option<u32> {
        self.depths.get(self.space.index(state))
    }

    /// Searches to the end, showing `visit` the positions that it has yet to spread from.
    pub(super) fn finish(
        &mut self,
        progress: Progress,
        visit: &mut dyn FnMut(&dyn Space, &[State]),
    ) {
        while self.depths.latest() > 0 {
            self.spread(progress, visit);
        }
    }

    pub(super) fn space(&self) -> &dyn Space {
        &*self.space
    }

    pub(super) fn levels(&self) -> &[u32] {
        &self.levels
    }

    fn spread(&mut self, progress: Progress, visit: &mut dyn FnMut(&dyn Space, &[State])) {
        for pile in self.depths.deepen() {
            pile.iter().for_each(|states| visit(&*self.space, states));
            self.space.follow(&pile, self.direction, &mut self.depths);
        }
        let count = self.depths.latest();
        self.levels.extend((count > 0).then_some(count as u32));
        self.found += count;
        progress(self.found as f64 / self.space.arrangements() as f64);
    }
}

/// With `folds`, a position may stand for its mirror image too.
fn space_of(board: &Board, rules: Rules, folds: bool) -> Result<Box<dyn Space>, Refusal> {
    check_searchable(board)?;
    Ok(match Packed::new(board, rules, folds) {
        Some(packed) => Box::new(packed),
        None => Box::new(Ranked::new(board, rules)),
    })
}
