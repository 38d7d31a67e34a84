use std::rc::Rc;

use swap_input::{Refusal, limits};

use crate::{Board, Move, Recipe, Solution, StandardSolution, error};

/// A known solution from the usual start, any moment of which is found with no replay.
#[derive(Clone, Debug)]
pub enum KnownSolution {
    /// A line's.
    Line(StandardSolution),
    /// A grid's.
    Grid(Rc<Recipe>),
}

impl KnownSolution {
    /// The number of moves.
    pub fn length(&self) -> u64 {
        match self {
            Self::Line(solution) => solution.length(),
            Self::Grid(recipe) => recipe.length(),
        }
    }

    /// How many of the first `moves` moves are slides.
    pub fn slides_within(&self, moves: u64) -> u64 {
        match self {
            Self::Line(solution) => solution.slides_within(moves),
            Self::Grid(recipe) => recipe.slides_within(moves),
        }
    }

    /// A move, by its number from 1.
    pub fn nth_move(&self, number: u64) -> Move {
        match self {
            Self::Line(solution) => solution.nth_move(number),
            Self::Grid(recipe) => recipe.nth_move(number),
        }
    }

    /// The position after so many moves.
    pub fn board_after(&self, moves: u64) -> Board {
        match self {
            Self::Line(solution) => solution.board_after(moves),
            Self::Grid(recipe) => recipe.board_after(moves),
        }
    }

    /// This or else a line's twin, if a position lies on it, and the moves that lead there.
    pub fn locate(&self, board: &Board) -> Option<(Self, u64)> {
        match self {
            Self::Line(line) => line.locate(board).map(|(line, moves)| (Self::Line(line), moves)),
            Self::Grid(recipe) => {
                let moves = recipe.moves_as_far_as(board);
                (recipe.board_after(moves) == *board).then(|| (self.clone(), moves))
            }
        }
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        (1..=self.length()).map(|number| self.nth_move(number))
    }

    /// Every move, unless there are too many to list.
    pub(crate) fn list(&self, lower_bound: u64) -> Result<Solution, Refusal> {
        self.check_listable()?;
        Ok(match self {
            Self::Line(solution) => Solution::of(solution.moves(), solution.length()),
            Self::Grid(_) => Solution::of(self.moves(), lower_bound),
        })
    }

    /// Whether [`Self::list`] would refuse.
    pub(crate) fn check_listable(&self) -> Result<(), Refusal> {
        match self.length() as i64 {
            ..=limits::LISTED_MOVES => Ok(()),
            length => Err(Refusal::too_large(error::long_solution(length, limits::LISTED_MOVES))),
        }
    }
}
