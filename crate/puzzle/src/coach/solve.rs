use std::str::FromStr;

use swap_input::Refusal;

use super::Coach;
use crate::{
    Puzzle, Solution, error,
    notation::Word,
    search::{Progress, check_searchable},
};

/// How to solve a grid. A line has the same solution either way.
///
/// ```
/// use swap_puzzle::{Puzzle, Rules, coach};
///
/// let large = Puzzle::grid("7x7".parse()?, Rules::Free);
/// assert_eq!(coach::Method::chosen(large, None)?, coach::Method::Recipe);
/// assert_eq!(" Search".parse(), Ok(coach::Method::Search));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A shortest solution, on a small board.
    Search,
    /// A line at a time, on any board.
    Recipe,
}

impl FromStr for Method {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.trim().to_ascii_lowercase().as_str() {
            "search" => Ok(Self::Search),
            "recipe" => Ok(Self::Recipe),
            _ => Err(error::unknown_method(text).into()),
        }
    }
}

impl Method {
    /// What [`Coach::solve`] would use, or its refusal. With none `asked`, it searches if it can.
    pub fn chosen(puzzle: Puzzle, asked: Option<Self>) -> Result<Self, Refusal> {
        let searchable = check_searchable(&puzzle.start());
        match asked {
            _ if puzzle.shape().is_line() => {}
            Some(Self::Search) => return searchable.map(|()| Self::Search),
            None if searchable.is_ok() => return Ok(Self::Search),
            _ => {}
        }
        puzzle.known_solution().check_listable().map(|()| Self::Recipe)
    }
}

impl Coach {
    /// Lists a solution from the usual start.
    ///
    /// ```
    /// use swap_puzzle::{Puzzle, Rules, coach::Coach};
    ///
    /// let puzzle = Puzzle::grid("3x3".parse()?, Rules::Free);
    /// let solution = Coach::default().solve(puzzle, None, &|_| {})?;
    /// assert_eq!((solution.moves.len(), solution.shortest), (11, true));
    /// # Ok::<(), swap_input::Refusal>(())
    /// ```
    pub fn solve(
        &mut self,
        puzzle: Puzzle,
        method: Option<Method>,
        progress: Progress,
    ) -> Result<Solution, Refusal> {
        if Method::chosen(puzzle, method)? == Method::Recipe {
            return puzzle.known_solution().list();
        }
        let route = self.analyse(&puzzle.start(), puzzle.rules(), progress).route;
        let moves = route.into_iter().flatten().filter_map(|word| match word {
            Word::Move(made) => Some(made),
            Word::Along(_) => None,
        });
        Ok(Solution::of(moves, true))
    }
}
