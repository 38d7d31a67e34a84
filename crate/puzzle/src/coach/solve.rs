use std::str::FromStr;

use swap_input::{Code, Refusal, limits};

use super::{Coach, advice::QUICKLY_SEARCHED};
use crate::{
    Puzzle, Solution,
    best::{self, Bounds, Effort},
    error,
    notation::Word,
    search::{Progress, arrangements, check_searchable},
};

/// How to solve a board. A line has the same solution by each.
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
    /// A shortest solution, from a search of every position.
    Search,
    /// The shortest that a fixed effort finds, with a lower bound.
    Best,
    /// A line at a time, on any grid.
    Recipe,
}

impl FromStr for Method {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match text.trim().to_ascii_lowercase().as_str() {
            "search" => Ok(Self::Search),
            "best" => Ok(Self::Best),
            "recipe" => Ok(Self::Recipe),
            _ => Err(error::unknown_method(text).into()),
        }
    }
}

impl Method {
    /// What [`Coach::solve`] would use, or its refusal. With none `asked`, a drawn board or a small
    /// grid is searched.
    pub fn chosen(puzzle: Puzzle, asked: Option<Self>) -> Result<Self, Refusal> {
        let is_small = puzzle.shape().size() <= limits::SMALL_SQUARES;
        let method = match asked {
            _ if puzzle.is_line() => Self::Recipe,
            Some(method) => method,
            None if is_small || puzzle.is_drawn() => Self::Search,
            None => Self::Recipe,
        };
        match (method, puzzle.known_solution()) {
            (Self::Search, _) => check_searchable(&puzzle.start())?,
            (_, Some(known)) => known.check_listable()?,
            (Self::Recipe, None) => return Err(error::no_recipe().into()),
            (Self::Best, None) => {}
        }
        Ok(method)
    }
}

fn unsolvable() -> Refusal {
    Refusal { code: Code::Unsolvable, message: error::unsolvable() }
}

impl Coach {
    /// Lists a solution from the usual start.
    ///
    /// ```
    /// use swap_puzzle::{Puzzle, Rules, coach::Coach};
    ///
    /// let puzzle = Puzzle::grid("3x3".parse()?, Rules::Free);
    /// let solution = Coach::default().solve(puzzle, None, &|_| {})?;
    /// assert_eq!((solution.moves.len(), solution.is_shortest()), (11, true));
    /// # Ok::<(), swap_input::Refusal>(())
    /// ```
    pub fn solve(
        &mut self,
        puzzle: Puzzle,
        method: Option<Method>,
        progress: Progress,
    ) -> Result<Solution, Refusal> {
        let start = puzzle.start();
        let known = puzzle.known_solution();
        match (Method::chosen(puzzle, method)?, &known) {
            (Method::Recipe, Some(known)) => return known.list(best::travel_bound(puzzle)),
            (Method::Best, _) if arrangements(&start) > QUICKLY_SEARCHED => {}
            _ => return self.search(puzzle, progress),
        }
        // The last search's table would only be in the way.
        self.searched = None;
        let Bounds { least, found } = best::bounds(puzzle, Effort::FULL, progress);
        match (least.ok_or_else(unsolvable)?, found, known) {
            (least, Some(moves), _) => Ok(Solution::of(moves.into_iter(), least)),
            (least, None, Some(known)) => known.list(least),
            _ if check_searchable(&start).is_ok() => self.search(puzzle, progress),
            (least, ..) => Err(Refusal::too_large(error::none_found(least as i64))),
        }
    }

    fn search(&mut self, puzzle: Puzzle, progress: Progress) -> Result<Solution, Refusal> {
        let route = self.analyse(puzzle, &puzzle.start(), progress).route.ok_or_else(unsolvable)?;
        let length = route.len() as u64;
        Ok(Solution::of(route.into_iter().filter_map(Word::single), length))
    }
}
