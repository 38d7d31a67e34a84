mod leg;
mod writing;

use leg::Leg;
use swap_input::Refusal;

use crate::{Board, Course, MoveKind, Obstacle, Puzzle, Rules, Square, course::read_move_number};

/// How a game stands at its cursor.
///
/// ```
/// use swap_puzzle::{Outcome, Rules, Timeline, read_position};
///
/// assert_eq!(Timeline::starting_at(read_position(".RRB")?, Rules::Strict).outcome(), Outcome::Stuck);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is a legal move.
    Playing,
    /// There is none, and it is not solved.
    Stuck,
    /// Solved in the proved minimum.
    SolvedInFewest,
    /// Solved in more than the minimum.
    SolvedInMore,
    /// Solved from a start or on a grid, whose minimum is not known.
    Solved,
}

/// A list of moves and a cursor in it. Undo, redo, reset, scrubbing and playback all move the
/// cursor; playing a move replaces whatever lay beyond it.
///
/// ```
/// use swap_puzzle::{Puzzle, Rules, Timeline};
///
/// let mut game = Timeline::standard(Puzzle::line(2, 2, Rules::Free)?);
/// game.seek(2);
/// assert_eq!(game.board().to_string(), "RBR.B");
/// game.play(2).unwrap();
/// assert_eq!((game.cursor(), game.length()), (3, 3));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    puzzle: Puzzle,
    start: Board,
    /// Never empty.
    legs: Vec<Leg>,
    cursor: u64,
    board: Board,
}

impl Timeline {
    /// A game with no moves yet, at the puzzle's usual start.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::starting_at(puzzle.start(), puzzle.rules())
    }

    /// A game with no moves yet, at any position.
    pub fn starting_at(start: Board, rules: Rules) -> Self {
        let puzzle = Puzzle::of(&start, rules);
        let course = puzzle.course();
        let legs = vec![Leg { begins: 0, course, joins: 0, along: 0, played: Vec::new() }];
        Self { puzzle, board: start.clone(), start, legs, cursor: 0 }
    }

    /// The standard solution or the recipe, with the cursor at its start.
    pub fn standard(puzzle: Puzzle) -> Self {
        let mut timeline = Self::new(puzzle);
        timeline.legs[0].along = timeline.course().length();
        timeline
    }

    /// What is being played.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The puzzle's own course, whether or not the moves follow it.
    pub fn course(&self) -> &Course {
        &self.legs[0].course
    }

    /// The position at the cursor.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves that are made.
    pub fn cursor(&self) -> u64 {
        self.cursor
    }

    /// The moves in the list, including those that were undone.
    pub fn length(&self) -> u64 {
        self.legs.last().map_or(0, Leg::ends)
    }

    /// Reads a place for the cursor.
    pub fn read_move_number(&self, text: &str) -> Result<u64, Refusal> {
        read_move_number(text, self.length())
    }

    /// Moves the cursor, stopping at the end of the list.
    pub fn seek(&mut self, moves: u64) {
        self.board = self.board_after(moves);
        self.cursor = moves.min(self.length());
    }

    /// Plays a move at the cursor. An illegal one changes nothing.
    pub fn play(&mut self, from: Square) -> Result<MoveKind, Obstacle> {
        let kind = self.board.play(from, self.puzzle.rules())?;
        self.cut().played.push(from);
        self.cursor += 1;
        Ok(kind)
    }

    /// Where the gap is after so many moves. Move k goes from `gap_after(k)` to `gap_after(k - 1)`.
    pub fn gap_after(&self, moves: u64) -> Square {
        match moves.min(self.length()) {
            0 => self.start.gap(),
            moves => self.legs[self.leg_of(moves)].gap_after(moves),
        }
    }

    /// The position after so many moves, wherever the cursor is.
    pub fn board_after(&self, moves: u64) -> Board {
        let moves = moves.min(self.length());
        let leg = &self.legs[self.leg_of(moves)];
        let known = moves.min(leg.leaves());
        let (mut board, reached) = match leg.along {
            _ if self.cursor.abs_diff(moves) < moves - known => (self.board.clone(), self.cursor),
            0 => (self.start.clone(), 0),
            _ => (leg.course.board_after(leg.on_course(moves)), known),
        };
        board.walk(reached, moves, &|made| self.gap_after(made));
        board
    }

    /// The whole list, including moves that were undone.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        (1..=self.length()).map(|moves| self.gap_after(moves))
    }

    /// The kind of a move, by its number from 1.
    pub fn kind_of(&self, number: u64) -> Option<MoveKind> {
        self.board.reach(self.gap_after(number), self.gap_after(number.checked_sub(1)?))
    }

    /// The kind of each move up to the cursor.
    pub fn kinds(&self) -> impl Iterator<Item = MoveKind> {
        (0..self.cursor).filter_map(|made| self.kind_of(made + 1))
    }

    /// The numbers of the moves up to the cursor, but for those in a stretch of the solution.
    pub(crate) fn played(&self) -> impl Iterator<Item = u64> {
        self.legs.iter().flat_map(|leg| leg.leaves() + 1..leg.ends().min(self.cursor) + 1)
    }

    /// Slides up to the cursor.
    pub fn slides(&self) -> u64 {
        let along = |leg: &Leg| {
            leg.course.slides_within(leg.on_course(self.cursor))
                - leg.course.slides_within(leg.joins)
        };
        let played = self.played().filter(|number| self.kind_of(*number) == Some(MoveKind::Slide));
        self.legs.iter().map(along).sum::<u64>() + played.count() as u64
    }

    /// Hops up to the cursor.
    pub fn hops(&self) -> u64 {
        self.cursor - self.slides()
    }

    /// The fewest moves that solve the game, known only from the usual start of a line.
    pub fn minimum(&self) -> Option<u64> {
        (self.has_usual_start() && self.puzzle.shape().is_line()).then(|| self.course().length())
    }

    /// Whether it began at the puzzle's own start.
    pub fn has_usual_start(&self) -> bool {
        self.start == self.puzzle.start()
    }

    /// How the game stands at the cursor.
    pub fn outcome(&self) -> Outcome {
        if self.board == self.puzzle.goal() {
            match self.minimum() {
                Some(minimum) if self.cursor == minimum => Outcome::SolvedInFewest,
                Some(_) => Outcome::SolvedInMore,
                None => Outcome::Solved,
            }
        } else if self.board.legal_moves(self.puzzle.rules()).is_empty() {
            Outcome::Stuck
        } else {
            Outcome::Playing
        }
    }

    /// Adds a stretch of a solution that passes through the position at the cursor.
    fn follow(&mut self, course: Course, joins: u64, along: u64) {
        let begins = self.cursor;
        if along > 0 {
            self.cut();
            self.legs.push(Leg { begins, course, joins, along, played: Vec::new() });
            self.seek(begins + along);
        }
    }

    /// Drops the moves past the cursor, and gives the leg that is then last.
    fn cut(&mut self) -> &mut Leg {
        let last = self.leg_of(self.cursor);
        self.legs.truncate(last + 1);
        self.legs[last].cut(self.cursor);
        &mut self.legs[last]
    }

    /// The place of the leg that holds a move, by its number from 1.
    fn leg_of(&self, number: u64) -> usize {
        self.legs.partition_point(|leg| leg.begins < number).saturating_sub(1)
    }
}
