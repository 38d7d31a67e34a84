//! The ways to the goal that the coach has shown. It never offers a longer one from a position that is
//! on them, so each hint leaves fewer moves than the last, and following hints always ends.

use crate::{Board, Move, Puzzle};

/// Enough for every best move from a few positions.
const MOST_KEPT: usize = 32;

pub(super) struct Way {
    pub start: Board,
    pub moves: Vec<Move>,
    pub is_shortest: bool,
}

impl Way {
    fn rest_from(&self, board: &Board) -> Option<Self> {
        let mut position = self.start.clone();
        let mut rest = &self.moves[..];
        while position != *board {
            position.make(*rest.split_off_first()?);
        }
        Some(Self { start: position, moves: rest.into(), is_shortest: self.is_shortest })
    }
}

/// The latest is last.
#[derive(Default)]
pub(super) struct Ways {
    kept: Vec<(Puzzle, Way)>,
}

impl Ways {
    pub fn keep(&mut self, puzzle: Puzzle, way: Way) {
        // The rest of an earlier way needs no copy of its own, unless it is newly proved.
        let holds_it = |(known, earlier): &(Puzzle, Way)| {
            *known == puzzle
                && earlier.moves.ends_with(&way.moves)
                && (earlier.is_shortest || !way.is_shortest)
        };
        let holder = self.kept.iter().position(holds_it);
        let latest = holder.map_or((puzzle, way), |place| self.kept.remove(place));
        self.kept.drain(..self.kept.len().saturating_sub(MOST_KEPT));
        self.kept.push(latest);
    }

    /// The shortest that goes through a position, among those kept and a grid's recipe.
    pub fn through(&self, puzzle: Puzzle, board: &Board) -> Option<Way> {
        let ways = [self.kept_through(puzzle, board), on_recipe(puzzle, board)];
        ways.into_iter().flatten().min_by_key(|way| way.moves.len())
    }

    fn kept_through(&self, puzzle: Puzzle, board: &Board) -> Option<Way> {
        let kept = self.kept.iter().rev().filter(|(known, _)| *known == puzzle);
        let rests = kept.filter_map(|(_, way)| way.rest_from(board));
        rests.min_by_key(|way| (way.moves.len(), !way.is_shortest))
    }

    /// Whether the best way that has been shown through a position is not proved shortest.
    pub fn has_unproved(&self, puzzle: Puzzle, board: &Board) -> bool {
        self.kept_through(puzzle, board).is_some_and(|way| !way.is_shortest)
    }

    /// The shortest that is one move away, as it is after a slip.
    pub fn beside(&self, puzzle: Puzzle, board: &Board) -> Option<Vec<Move>> {
        let joining = |first: Move| {
            let way = self.through(puzzle, &board.after(first))?;
            Some([vec![first], way.moves].concat())
        };
        board.legal_moves(puzzle.rules()).into_iter().filter_map(joining).min_by_key(Vec::len)
    }
}

fn on_recipe(puzzle: Puzzle, board: &Board) -> Option<Way> {
    let (known, made) = puzzle.known_solution()?.locate(board)?;
    let moves = (made + 1..=known.length()).map(|number| known.nth_move(number)).collect();
    Some(Way { start: board.clone(), moves, is_shortest: false })
}
