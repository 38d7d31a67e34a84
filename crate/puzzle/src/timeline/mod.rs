mod segment;
mod writing;

use segment::Segment;
use swap_input::{Refusal, limits};

use crate::{Board, KnownSolution, Move, MoveKind, Obstacle, Puzzle, Rules, Square};

/// How a game stands at its cursor.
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
    /// Solved from a start, or on a board, whose minimum is not known.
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
    segments: Vec<Segment>,
    cursor: u64,
    board: Board,
}

impl Timeline {
    /// A game with no moves yet, at the puzzle's usual start.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::of(puzzle, puzzle.start())
    }

    /// A game with no moves yet, at any position of a line or a grid.
    pub fn starting_at(start: Board, rules: Rules) -> Self {
        Self::of(Puzzle::of(&start, rules), start)
    }

    fn of(puzzle: Puzzle, start: Board) -> Self {
        let known = puzzle.known_solution();
        let segments = vec![Segment { begins: 0, known, joins: 0, along: 0, played: Vec::new() }];
        Self { puzzle, board: start.clone(), start, segments, cursor: 0 }
    }

    /// The standard solution or the recipe, with the cursor at its start. A drawn board's is empty.
    pub fn standard(puzzle: Puzzle) -> Self {
        let mut timeline = Self::new(puzzle);
        timeline.segments[0].along = timeline.known_solution().map_or(0, KnownSolution::length);
        timeline
    }

    /// What is being played.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The standard solution or the recipe, whether or not the moves follow it.
    pub fn known_solution(&self) -> Option<&KnownSolution> {
        self.segments[0].known.as_ref()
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
        self.segments.last().map_or(0, Segment::ends)
    }

    /// Reads a place for the cursor.
    pub fn read_move_number(&self, text: &str) -> Result<u64, Refusal> {
        Ok(limits::move_number(self.length()).read_place(text)? as u64)
    }

    /// Moves the cursor, stopping at the end of the list.
    pub fn seek(&mut self, moves: u64) {
        if moves != self.cursor {
            self.board = self.board_after(moves);
        }
        self.cursor = moves.min(self.length());
    }

    /// Drops the moves past the cursor.
    pub fn cut(&mut self) {
        let last = self.segment_of(self.cursor);
        self.segments.truncate(last + 1);
        self.segments[last].cut(self.cursor);
    }

    /// Plays a move at the cursor. An illegal one changes nothing.
    pub fn play(&mut self, from: Square) -> Result<Move, Obstacle> {
        self.board.judge(from, self.puzzle.rules()).inspect(|legal| self.make(*legal))
    }

    fn make(&mut self, made: Move) {
        self.board.make(made);
        self.cut();
        let last = self.segments.len() - 1;
        self.segments[last].played.push(made);
        self.cursor += 1;
    }

    /// A move of the list, by its number from 1.
    pub fn nth_move(&self, number: u64) -> Move {
        self.segments[self.segment_of(number)].nth_move(number)
    }

    /// The position after so many moves, wherever the cursor is.
    pub fn board_after(&self, moves: u64) -> Board {
        let moves = moves.min(self.length());
        let segment = &self.segments[self.segment_of(moves)];
        let leaves = moves.min(segment.stretch_ends());
        let (mut board, reached) = match &segment.known {
            _ if self.cursor.abs_diff(moves) < moves - leaves => (self.board.clone(), self.cursor),
            Some(known) if segment.along > 0 => {
                (known.board_after(segment.on_solution(moves)), leaves)
            }
            _ => (self.start.clone(), 0),
        };
        board.walk(reached, moves, |number| self.nth_move(number));
        board
    }

    /// The whole list, including moves that were undone.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        (0..self.length()).map(|made| self.nth_move(made + 1))
    }

    /// The kind of each move up to the cursor.
    pub fn kinds(&self) -> impl Iterator<Item = MoveKind> {
        (0..self.cursor).map(|made| self.nth_move(made + 1).kind())
    }

    /// The numbers of the moves up to the cursor, but for those in a stretch of the solution.
    pub(crate) fn played(&self) -> impl Iterator<Item = u64> {
        self.segments
            .iter()
            .flat_map(|segment| segment.stretch_ends() + 1..segment.ends().min(self.cursor) + 1)
    }

    /// Slides up to the cursor.
    pub fn slides(&self) -> u64 {
        let along = |segment: &Segment| {
            let within =
                |moves| segment.known.as_ref().map_or(0, |known| known.slides_within(moves));
            within(segment.on_solution(self.cursor)) - within(segment.joins)
        };
        let played =
            self.played().filter(|number| self.nth_move(*number).kind() == MoveKind::Slide);
        self.segments.iter().map(along).sum::<u64>() + played.count() as u64
    }

    /// Hops up to the cursor.
    pub fn hops(&self) -> u64 {
        self.cursor - self.slides()
    }

    /// The fewest moves that solve the game, known only from the usual start of a line.
    pub fn minimum(&self) -> Option<u64> {
        let is_known = self.start == self.puzzle.start() && self.puzzle.is_line();
        is_known.then(|| self.puzzle.standard_solution().length())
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
    fn follow(&mut self, known: KnownSolution, joins: u64, along: u64) {
        let begins = self.cursor;
        if along > 0 {
            self.cut();
            let known = Some(known);
            self.segments.push(Segment { begins, known, joins, along, played: Vec::new() });
            self.seek(begins + along);
        }
    }

    /// The place of the segment that holds a move, by its number from 1.
    fn segment_of(&self, number: u64) -> usize {
        self.segments.partition_point(|segment| segment.begins < number).saturating_sub(1)
    }
}
