use swap_input::{Refusal, limits};

use crate::{Board, Colour, Rules, StandardSolution, error::PuzzleError, read_position};

/// So many counters of each colour, and the rules that they move by. Always within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    red: u32,
    blue: u32,
    rules: Rules,
}

impl Puzzle {
    /// ```
    /// use swap_puzzle::{Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::line(3, 2, Rules::Free)?;
    /// assert_eq!(puzzle.start().to_string(), "RRR.BB");
    /// assert_eq!(puzzle.goal().to_string(), "BB.RRR");
    /// assert!(Puzzle::line(0, 2, Rules::Free).is_err());
    /// # Ok::<(), swap_input::Refusal>(())
    /// ```
    pub fn line(red: u32, blue: u32, rules: Rules) -> Result<Self, Refusal> {
        limits::RED.check(red.into())?;
        limits::BLUE.check(blue.into())?;
        Ok(Self { red, blue, rules })
    }

    /// The puzzle whose counters are the ones on this board.
    pub fn of(board: &Board, rules: Rules) -> Self {
        Self { red: board.count(Colour::Red), blue: board.count(Colour::Blue), rules }
    }

    pub fn red(self) -> u32 {
        self.red
    }

    pub fn blue(self) -> u32 {
        self.blue
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn standard_solution(self) -> StandardSolution {
        StandardSolution::new(self.red, self.blue)
    }

    pub fn start(self) -> Board {
        self.standard_solution().board_after(0)
    }

    pub fn goal(self) -> Board {
        let solution = self.standard_solution();
        solution.board_after(solution.length())
    }

    /// Reads a position, which must hold exactly this puzzle's counters.
    pub fn read_position(self, text: &str) -> Result<Board, Refusal> {
        let board = read_position(text)?;
        let counts = |puzzle: Self| [puzzle.red.into(), puzzle.blue.into()];
        let (found, needed) = (counts(Self::of(&board, self.rules)), counts(self));
        if found != needed {
            return Err(PuzzleError::WrongCounts { text, found, needed }.into());
        }
        Ok(board)
    }
}
