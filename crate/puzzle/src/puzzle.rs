use std::{fmt, rc::Rc, str::FromStr};

use swap_input::{Label, Refusal, limits};

use crate::{
    Board, Colour, KnownSolution, Recipe, Rules, Shape, StandardSolution,
    drawn::{Arrangement, Drawing},
    error, read_position,
};

const BOARD: Label = ["board", "Board"];
const GOAL: Label = ["goal", "Goal"];
const POSITION: Label = ["position", "Position"];

/// So many counters of each colour, their board, and the rules that they move by. Always within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    red: u32,
    blue: u32,
    shape: Shape,
    rules: Rules,
    /// Only a drawn board has these.
    ends: Option<Ends>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Ends {
    start: Arrangement,
    goal: Arrangement,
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
        Ok(Self { red, blue, shape: Shape::line(red + blue + 1), rules, ends: None })
    }

    /// Red fills the squares before the middle one, and blue those after it.
    pub fn grid(shape: Shape, rules: Rules) -> Self {
        Self { red: shape.size() / 2, blue: shape.size() / 2, shape, rules, ends: None }
    }

    /// The line or grid whose counters are the ones on this board.
    pub fn of(board: &Board, rules: Rules) -> Self {
        Self {
            red: board.count(Colour::Red),
            blue: board.count(Colour::Blue),
            shape: *board.shape(),
            rules,
            ends: None,
        }
    }

    /// A board from its rows. With no `goal`, that is the board given a half turn.
    ///
    /// ```
    /// use swap_puzzle::{Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::drawn("r r _\n_ b b", None, 1, Rules::Free)?;
    /// assert_eq!((puzzle.start().rows(), puzzle.goal().rows()), ("RR./.BB".into(), "BB./.RR".into()));
    /// # Ok::<(), swap_input::Refusal>(())
    /// ```
    pub fn drawn(board: &str, goal: Option<&str>, hop: u32, rules: Rules) -> Result<Self, Refusal> {
        let hop = limits::HOP.check(hop.into())? as u8;
        let start = Drawing::read(BOARD, board)?;
        let goal = goal.map_or_else(|| start.turned(), |goal| start.read_like(GOAL, goal))?;
        let shape = start.shape(hop);
        let ends = Ends { start: Arrangement::of(&start.letters), goal: Arrangement::of(&goal) };
        Ok(Self { ends: Some(ends), ..Self::of(&ends.start.on(shape), rules) })
    }

    /// Whether it was given by its rows, and so has no known solution.
    pub fn is_drawn(self) -> bool {
        self.ends.is_some()
    }

    /// The line or the grid that a drawn board is, if it is one. Its squares have the same numbers.
    pub(crate) fn recognised(self) -> Self {
        let plain = if self.shape.is_row() {
            Self::line(self.red, self.blue, self.rules)
        } else {
            self.shape.to_string().parse().map(|shape| Self::grid(shape, self.rules))
        };
        let is_same = |plain: &Self| {
            plain.shape.size() == self.shape.area()
                && plain.start() == self.start().reshaped(plain.shape)
                && plain.goal() == self.goal().reshaped(plain.shape)
        };
        let may_be =
            self.is_drawn() && self.shape.hop() == 1 && self.shape.area() == self.shape.size();
        plain.ok().filter(|plain| may_be && is_same(plain)).unwrap_or(self)
    }

    /// Whether it is the row with one gap, whose theory is known.
    pub fn is_line(self) -> bool {
        self.shape.sides().len() == 1 && !self.is_drawn()
    }

    /// Whether the goal is the one that it would have if none were given.
    pub fn has_usual_goal(self) -> bool {
        let usual = Drawing::of(&self.start()).turned();
        usual.is_ok_and(|usual| usual == Drawing::of(&self.goal()).letters)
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

    /// The board's sides and holes.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The standard solution of a line, or the recipe for a grid.
    pub fn known_solution(self) -> Option<KnownSolution> {
        if self.is_line() {
            Some(KnownSolution::Line(self.standard_solution()))
        } else {
            (!self.is_drawn()).then(|| KnownSolution::Grid(Rc::new(Recipe::new(self.shape))))
        }
    }

    /// For these counters in one line. In reading order, a grid starts and ends as that does.
    pub fn standard_solution(self) -> StandardSolution {
        StandardSolution::new(self.red, self.blue)
    }

    /// Red, then the gap, then blue, unless it is drawn otherwise.
    pub fn start(self) -> Board {
        if let Some(ends) = &self.ends {
            return ends.start.on(self.shape);
        }
        self.standard_solution().board_after(0).reshaped(self.shape)
    }

    /// Blue, then the gap, then red, unless it is drawn otherwise.
    pub fn goal(self) -> Board {
        if let Some(ends) = &self.ends {
            return ends.goal.on(self.shape);
        }
        let solution = self.standard_solution();
        solution.board_after(solution.length()).reshaped(self.shape)
    }

    /// A position as it is written: a drawn board's has `/` between its rows.
    pub fn write_position(self, board: &Board) -> String {
        if self.is_drawn() { board.rows() } else { board.excerpt(0..board.size()) }
    }

    /// Reads a position, which must hold exactly this puzzle's counters.
    pub fn read_position(self, text: &str) -> Result<Board, Refusal> {
        if self.is_drawn() {
            let letters = Drawing::of(&self.start()).read_like(POSITION, text)?;
            return Ok(Arrangement::of(&letters).on(self.shape));
        }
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

/// As it is sent to a worker, such as `5x5 12 free`, where 12 counts the reds. A drawn board has its
/// start, its hop, its rules and its goal.
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules.name();
        if self.is_drawn() {
            write!(
                out,
                "{} {} {rules} {}",
                self.start().rows(),
                self.shape.hop(),
                self.goal().rows()
            )
        } else {
            write!(out, "{} {} {rules}", self.shape, self.red)
        }
    }
}

impl FromStr for Puzzle {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mut words = text.split(' ');
        let [shape, red, rules] = [(); 3].map(|()| words.next().unwrap_or_default());
        let red = limits::RED.read(red)?;
        let rules = rules.parse()?;
        if let Some(goal) = words.next() {
            return Self::drawn(shape, Some(goal), red as u32, rules);
        }
        match shape.parse::<u32>().map(i64::from) {
            Ok(size) => Self::line(red as u32, limits::BLUE.check(size - red - 1)? as u32, rules),
            Err(_) => Ok(Self::grid(shape.parse()?, rules)),
        }
    }
}
