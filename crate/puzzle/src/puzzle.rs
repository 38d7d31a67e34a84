use std::{fmt, rc::Rc, str::FromStr};

use swap_input::{Refusal, limits};

use crate::{
    Board, Colour, KnownSolution, Recipe, Rules, Shape, StandardSolution, error, read_position,
};

/// So many counters of each colour, their board, and the rules that they move by. Always within the limits.
///
/// ```
/// use swap_puzzle::{Puzzle, Rules};
///
/// let puzzle = Puzzle::grid("3x3".parse()?, Rules::Strict);
/// assert_eq!((puzzle.red(), puzzle.start().to_string()), (4, "RRRR.BBBB".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    red: u32,
    blue: u32,
    shape: Shape,
    rules: Rules,
}

impl Puzzle {
    /// Counters in a row, with the gap between the colours.
    ///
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
        Ok(Self { red, blue, shape: Shape::line(red + blue + 1), rules })
    }

    /// Red fills the squares before the middle one, and blue those after it.
    pub fn grid(shape: Shape, rules: Rules) -> Self {
        Self { red: shape.size() / 2, blue: shape.size() / 2, shape, rules }
    }

    /// The puzzle whose counters are the ones on this board.
    pub fn of(board: &Board, rules: Rules) -> Self {
        Self {
            red: board.count(Colour::Red),
            blue: board.count(Colour::Blue),
            shape: board.shape(),
            rules,
        }
    }

    /// The number of red counters.
    pub fn red(self) -> u32 {
        self.red
    }

    /// The number of blue counters.
    pub fn blue(self) -> u32 {
        self.blue
    }

    /// Which moves are allowed.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The board's sides.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The standard solution of a line, or the recipe for a grid.
    pub fn known_solution(self) -> KnownSolution {
        if swap_input::IS_PLAIN || self.shape.is_line() {
            KnownSolution::Line(self.standard_solution())
        } else {
            KnownSolution::Grid(Rc::new(Recipe::new(self.shape)))
        }
    }

    /// Its shape, its red counters and its rules, which is how it is sent to a worker.
    pub fn written(self) -> String {
        self.shape.written() + " " + &i64::from(self.red).to_string() + " " + self.rules.name()
    }

    /// For these counters in one line. In reading order, a grid starts and ends as that does.
    pub fn standard_solution(self) -> StandardSolution {
        StandardSolution::new(self.red, self.blue)
    }

    /// Red, then the gap, then blue.
    pub fn start(self) -> Board {
        self.standard_solution().board_after(0).reshaped(self.shape)
    }

    /// Blue, then the gap, then red.
    pub fn goal(self) -> Board {
        let solution = self.standard_solution();
        solution.board_after(solution.length()).reshaped(self.shape)
    }

    /// Reads a position, which must hold exactly this puzzle's counters.
    pub fn read_position(self, text: &str) -> Result<Board, Refusal> {
        let board = read_position(text)?;
        let found = Self::of(&board, self.rules);
        if (found.red, found.blue) != (self.red, self.blue) {
            let [red, blue, reds, blues] =
                [found.red, found.blue, self.red, self.blue].map(i64::from);
            return Err(error::wrong_counts(text, red, blue, reds, blues).into());
        }
        Ok(board.reshaped(self.shape))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.written())
    }
}

impl FromStr for Puzzle {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut words = text.split(' ');
        let [shape, red, rules] = [(); 3].map(|()| words.next().unwrap_or_default());
        let (red, rules) = (limits::RED.read(red)?, rules.parse()?);
        match shape.parse::<u32>().map(i64::from) {
            Ok(size) => Self::line(red as u32, limits::BLUE.check(size - red - 1)? as u32, rules),
            Err(_) => Ok(Self::grid(shape.parse()?, rules)),
        }
    }
}
