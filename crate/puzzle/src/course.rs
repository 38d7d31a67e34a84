use std::rc::Rc;

use swap_input::{Field, Refusal, limits};

use crate::{Board, Recipe, Solution, Square, StandardSolution, error::PuzzleError, notation};

/// A known solution from the usual start, any moment of which is found with no replay.
///
/// ```
/// use swap_puzzle::{Puzzle, Rules};
///
/// let course = Puzzle::grid("3x3".parse()?, Rules::Strict).course();
/// assert_eq!((course.length(), course.board_after(3).to_string()), (12, "RBRR.BBRB".into()));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub enum Course {
    /// A line's.
    Line(StandardSolution),
    /// A grid's.
    Grid(Rc<Recipe>),
}

impl Course {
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

    /// Where the gap is after so many moves.
    pub fn gap_after(&self, moves: u64) -> Square {
        match self {
            Self::Line(solution) => solution.gap_after(moves),
            Self::Grid(recipe) => recipe.gap_after(moves),
        }
    }

    /// The position after so many moves.
    pub fn board_after(&self, moves: u64) -> Board {
        match self {
            Self::Line(solution) => solution.board_after(moves),
            Self::Grid(recipe) => recipe.board_after(moves),
        }
    }

    /// This course or else a line's twin, if a position lies on it, and the moves that lead there.
    pub fn locate(&self, board: &Board) -> Option<(Self, u64)> {
        match self {
            Self::Line(line) => line.locate(board).map(|(line, moves)| (Self::Line(line), moves)),
            Self::Grid(recipe) => {
                let moves = recipe.moves_as_far_as(board);
                (recipe.board_after(moves) == *board).then(|| (self.clone(), moves))
            }
        }
    }

    /// Reads a count of moves along it.
    pub fn read_move_number(&self, text: &str) -> Result<u64, Refusal> {
        read_move_number(text, self.length())
    }

    /// Every move, unless there are too many to list.
    pub fn list(&self) -> Result<Solution, Refusal> {
        self.check_listable()?;
        Ok(match self {
            Self::Line(solution) => solution.list(),
            Self::Grid(recipe) => {
                let moves = (1..=recipe.length()).map(|made| recipe.gap_after(made)).collect();
                Solution::of(&recipe.board_after(0), moves, false)
            }
        })
    }

    /// Whether [`Self::list`] would refuse.
    pub(crate) fn check_listable(&self) -> Result<(), Refusal> {
        match self.length() as i64 {
            ..=limits::LISTED_MOVES => Ok(()),
            length => Err(PuzzleError::LongSolution(length).into()),
        }
    }
}

impl Solution {
    /// From legal moves.
    pub(crate) fn of(start: &Board, moves: Vec<Square>, shortest: bool) -> Self {
        let gaps = std::iter::once(start.gap()).chain(moves.iter().copied());
        let kinds = moves.iter().zip(gaps).filter_map(|(from, gap)| start.reach(*from, gap));
        Self { notation: notation::letters(kinds), moves, shortest }
    }
}

pub(crate) fn read_move_number(text: &str, length: u64) -> Result<u64, Refusal> {
    let moves = Field::new("Move number", 0, length as i64).read_place(text)?;
    Ok(moves as u64)
}

/// The first number that passes a test which all later ones pass too, or else `most`.
pub(crate) fn first_where(mut most: u64, test: &mut dyn FnMut(u64) -> bool) -> u64 {
    let mut least = 0;
    while least < most {
        let middle = least.midpoint(most);
        if test(middle) {
            most = middle;
        } else {
            least = middle + 1;
        }
    }
    least
}
