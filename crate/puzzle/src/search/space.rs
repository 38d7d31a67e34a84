//! What a search needs of a board: a number for each arrangement, and the moves between them.

use swap_input::{Refusal, limits};

use super::depths::{Depths, State};
use crate::{Board, Colour, Move, Puzzle, Rules, error};

/// The bits of a state, less the five that say where the gap is.
pub(super) const MOST_PACKED_SQUARES: u32 = State::BITS - 5;

#[derive(Clone, Copy)]
pub(super) enum Direction {
    /// To the positions that one move leads to.
    Onwards,
    /// To the positions that one move comes from.
    Back,
}

/// Every arrangement of one board's counters.
pub(super) trait Space {
    fn arrangements(&self) -> usize;

    fn state_of(&self, board: &Board) -> State;

    /// Below [`Self::arrangements`].
    fn index(&self, state: State) -> usize;

    fn neighbours(&self, state: State, direction: Direction, visit: &mut dyn FnMut(State));

    /// States that are best followed together share a pile.
    fn pile_of(&self, _: State) -> usize {
        0
    }

    /// Adds the neighbours of one pile's states.
    fn follow(&self, pile: &[Vec<State>], direction: Direction, depths: &mut Depths) {
        for state in pile.iter().flatten() {
            self.neighbours(*state, direction, &mut |next| {
                if !depths.has(self.index(next)) {
                    depths.add(self.pile_of(next), &[next], |state| self.index(state));
                }
            });
        }
    }
}

/// A way between two squares, which are counted without the holes.
pub(super) struct Way {
    pub from: u32,
    pub to: u32,
    pub over: Vec<u32>,
    /// By [`Direction`], then by 2 if the counter is red, plus 1 if it passes its own colour.
    pub allowed: [[bool; 4]; 2],
}

/// For each square, the ways into it.
pub(super) fn ways_into(board: &Board, rules: Rules) -> Vec<Vec<Way>> {
    let squares: Vec<_> = board.shape().squares().collect();
    let place = |square| squares.partition_point(|other| *other < square) as u32;
    let way = |way: Move| {
        let allowed = [way.from < way.to, way.to < way.from].map(|ascending| {
            [0, 1, 2, 3].map(|bits| {
                let colour = if bits / 2 == 1 { Colour::Red } else { Colour::Blue };
                rules.permit(colour, ascending, bits % 2 == 1).is_ok()
            })
        });
        Way {
            from: place(way.from),
            to: place(way.to),
            over: way.over().map(place).collect(),
            allowed,
        }
    };
    let into = |to| board.shape().ways_from(to).into_iter().map(Move::reversed).map(way).collect();
    squares.iter().copied().map(into).collect()
}

/// How many ways there are to set out a board's counters, or `u64::MAX` if that is more.
pub fn arrangements(board: &Board) -> u64 {
    let mut counts =
        [board.count(Colour::Red), board.count(Colour::Blue), board.gaps().len() as u32];
    counts.sort_unstable();
    // Each of the two rarer kinds is put in among what is there, one at a time.
    let added = (1..=counts[0]).chain(1..=counts[1]).zip(u64::from(counts[2]) + 1..);
    let mut ways = 1u64;
    for (alike, squares) in added {
        let Some(product) = ways.checked_mul(squares) else { return u64::MAX };
        ways = product / u64::from(alike);
    }
    ways
}

/// Roughly how long a search takes, in steps of 5 ns. `None` past the limit.
pub(crate) fn steps_to_search(board: &Board, rules: Rules) -> Option<u64> {
    check_searchable(board).ok()?;
    let steps = arrangements(board) * if is_packable(board) { 5 } else { 40 };
    // With no going back it reaches only some of the arrangements, and on a row very few.
    Some(match (rules.allows_backwards(), board.shape().is_row()) {
        (true, _) => steps,
        (false, false) => steps / 4,
        (false, true) => 0,
    })
}

/// Whether a position fits in a word, for the faster search.
pub(super) fn is_packable(board: &Board) -> bool {
    board.gaps().len() == 1 && board.shape().area() <= MOST_PACKED_SQUARES
}

pub(crate) fn is_searchable(puzzle: Puzzle) -> bool {
    check_searchable(&puzzle.start()).is_ok()
}

/// Refuses a board with too many positions to search.
pub fn check_searchable(board: &Board) -> Result<(), Refusal> {
    if arrangements(board) > limits::SEARCHED_ARRANGEMENTS as u64 {
        return Err(Refusal::too_large(error::long_search(limits::SEARCHED_ARRANGEMENTS)));
    }
    Ok(())
}
