use std::str::FromStr;

use swap_input::{Code, Refusal, limits};

use super::{Coach, Patience, bounded};
use crate::{
    Puzzle, Solution,
    best::{self, Bounds, Effort, Problem},
    error,
    notation::Word,
    search::{Progress, check_searchable, is_searchable, steps_to_search},
};

/// About two seconds.
const BRIEF_SEARCH_STEPS: u64 = 400_000_000;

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
    /// A shortest solution by the cheapest proof, or past the limit of search, the shortest that a
    /// fixed effort finds.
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
    /// grid gets a shortest solution, and so must be within the limit of search.
    pub fn chosen(puzzle: Puzzle, asked: Option<Self>) -> Result<Self, Refusal> {
        let puzzle = puzzle.recognised();
        let is_small = puzzle.shape().size() <= limits::SMALL_SQUARES;
        let method = match asked {
            _ if puzzle.is_line() => Self::Recipe,
            Some(method) => method,
            None if is_small || puzzle.is_drawn() => {
                check_searchable(&puzzle.start())?;
                Self::Best
            }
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
        let puzzle = puzzle.recognised();
        let problem = Problem::whole(puzzle);
        match (Method::chosen(puzzle, method)?, puzzle.known_solution()) {
            (Method::Recipe, Some(known)) if puzzle.is_line() => known.list(known.length()),
            (Method::Recipe, Some(known)) => known.list(problem.least_by_counting()),
            (Method::Search, _) => self.solve_by_search(puzzle, progress),
            _ if is_searchable(puzzle) => {
                self.solve_with(puzzle, &bounded::efforts(&problem, Patience::Thorough), progress)
            }
            _ => self.solve_with(puzzle, &Effort::LADDER, progress),
        }
    }

    /// By the bound with these efforts, and then by search if that can settle what they leave open.
    pub fn solve_with(
        &mut self,
        puzzle: Puzzle,
        efforts: &[Effort],
        progress: Progress,
    ) -> Result<Solution, Refusal> {
        let puzzle = puzzle.recognised();
        if puzzle.is_line() {
            return self.solve(puzzle, None, progress);
        }
        // The last search's table would only be in the way.
        self.searched.take_if(|(known, _)| *known != puzzle);
        let recipe = puzzle.known_solution().map(|known| known.moves().collect());
        let Bounds { least, found } =
            best::bounds(&Problem::whole(puzzle), recipe, efforts, progress);
        let least = least.ok_or_else(unsolvable)?;
        match found {
            Some(moves) if moves.len() as u64 == least || !is_searchable(puzzle) => {
                Ok(Solution::of(moves.into_iter(), least))
            }
            _ if is_searchable(puzzle) => self.solve_by_search(puzzle, progress),
            _ => Err(Refusal::too_large(error::none_found(least as i64))),
        }
    }

    /// The fewest moves, if a few seconds can prove them. Inside, `None` is for a board with no solution.
    pub fn fewest_briefly(&mut self, puzzle: Puzzle, progress: Progress) -> Option<Option<u64>> {
        let puzzle = puzzle.recognised();
        let problem = Problem::whole(puzzle);
        let steps = steps_to_search(&problem.start, puzzle.rules());
        if puzzle.is_line() || steps.is_some_and(|steps| steps <= BRIEF_SEARCH_STEPS) {
            let analysis = self.advise(puzzle, &problem.start, Patience::Thorough, progress);
            return Some(analysis.distance);
        }
        let efforts = Effort::within(&problem, BRIEF_SEARCH_STEPS);
        let Bounds { least, found } = best::bounds(&problem, None, &efforts, progress);
        (least == found.map(|moves| moves.len() as u64)).then_some(least)
    }

    fn solve_by_search(&mut self, puzzle: Puzzle, progress: Progress) -> Result<Solution, Refusal> {
        let analysis = self.search(puzzle, &puzzle.start(), progress);
        let route = analysis.and_then(|analysis| analysis.route).ok_or_else(unsolvable)?;
        let length = route.len() as u64;
        Ok(Solution::of(route.into_iter().filter_map(Word::single), length))
    }
}
