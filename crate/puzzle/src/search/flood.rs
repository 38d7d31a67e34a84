use swap_input::Refusal;

use super::{
    Progress,
    space::{Direction, Link, Space, State},
};
use crate::{Board, Puzzle, Rules};

const BATCH: usize = 256;

/// A search that spreads from one position, a move at a time. It goes only as far as it is asked
/// to, and keeps what it has found.
pub(crate) struct Flood {
    space: Space,
    direction: Direction,
    /// For each arrangement, one more than its depth, or 0 until it is found.
    marks: Vec<u8>,
    /// Whether each has a mark. It is an eighth of the size, so it stays in the cache.
    seen: Vec<u32>,
    /// By the gap's square. Taking one way to one gap at a time keeps to a small part of the tables.
    frontier: Vec<Vec<State>>,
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
        let mut frontier = vec![Vec::new(); space.gaps()];
        frontier[source.gap() as usize].push(source);
        Self { space, direction, marks, seen, frontier, levels: vec![1] }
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

    /// Searches to the end, showing `visit` the positions that it has yet to spread from.
    pub(super) fn finish(&mut self, progress: Progress, mut visit: impl FnMut(&Space, &[State])) {
        while !self.frontier.is_empty() {
            self.frontier.iter().for_each(|states| visit(&self.space, states));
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
        let mut next = vec![Vec::new(); self.frontier.len()];
        for (states, gap) in std::mem::take(&mut self.frontier).into_iter().zip(0..) {
            for link in self.space.links(gap) {
                let found = &mut next[self.space.folded_gap(link)];
                states.chunks(BATCH).for_each(|states| {
                    let tables = (&mut self.seen[..], &mut self.marks[..]);
                    follow(&self.space, link, self.direction, states, tables, mark, found);
                });
            }
        }
        let count: usize = next.iter().map(Vec::len).sum();
        if count > 0 {
            self.levels.push(count as u32);
            self.frontier = next;
        }
        progress(f64::from(self.levels.iter().sum::<u32>()) / self.marks.len() as f64);
    }
}

/// Marks the new positions that one link leads to, and adds them to `found`.
#[inline(never)]
fn follow(
    space: &Space,
    link: &Link,
    direction: Direction,
    states: &[State],
    (seen, marks): (&mut [u32], &mut [u8]),
    mark: u8,
    found: &mut Vec<State>,
) {
    // Whether a position is new cannot be predicted, so it moves a count and takes no branch.
    let (mut new, mut count) = ([states[0]; BATCH], 0);
    for state in states {
        let (neighbour, allowed) = link.follow(*state, direction);
        let neighbour = space.folded(neighbour);
        let place = space.index(neighbour);
        let word = &mut seen[place / 32];
        let fresh = u32::from(allowed) & !*word >> (place % 32);
        *word |= fresh << (place % 32);
        new[count % BATCH] = neighbour;
        count += fresh as usize;
    }
    new[..count].iter().for_each(|state| marks[space.index(*state)] = mark);
    found.extend_from_slice(&new[..count]);
}
