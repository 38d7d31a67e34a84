use swap_input::Refusal;

use crate::{
    Board, MoveKind, Obstacle, Puzzle, Rules, Square, letters, notation, standard::read_move_number,
};

/// How a game stands at its cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Stuck,
    SolvedInFewest,
    SolvedInMore,
    /// Solved from a start whose minimum is not known.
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
    /// The list opens with this many moves of the standard solution, which are never stored.
    opening: u64,
    played: Vec<Square>,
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
        Self { puzzle, board: start.clone(), start, opening: 0, played: Vec::new(), cursor: 0 }
    }

    /// The standard solution, with the cursor at its start.
    pub fn standard(puzzle: Puzzle) -> Self {
        Self { opening: puzzle.standard_solution().length(), ..Self::new(puzzle) }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The position at the cursor.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn cursor(&self) -> u64 {
        self.cursor
    }

    pub fn length(&self) -> u64 {
        self.opening + self.played.len() as u64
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
        self.opening = self.opening.min(self.cursor);
        self.played.truncate((self.cursor - self.opening) as usize);
        self.played.push(from);
        self.cursor += 1;
        Ok(kind)
    }

    /// Plays written squares or letters as far as they go. Returns the first illegal square.
    pub fn replay(&mut self, written: &str) -> Result<Option<Square>, Refusal> {
        if letters::has_letters(written) {
            let (moves, fault) = letters::read(written, &self.board, self.puzzle.rules());
            let illegal = moves.into_iter().find(|from| self.play(*from).is_err());
            return fault.map_or(Ok(illegal), Err);
        }
        for from in notation::read_squares(written, self.board.squares().len())? {
            let from = from?;
            if self.play(from).is_err() {
                return Ok(Some(from));
            }
        }
        Ok(None)
    }

    /// Where the gap is after so many moves. Move k goes from `gap_after(k)` to `gap_after(k - 1)`.
    pub fn gap_after(&self, moves: u64) -> Square {
        match moves.min(self.length()) {
            0 => self.start.gap(),
            moves if moves <= self.opening => self.puzzle.standard_solution().gap_after(moves),
            moves => self.played[(moves - self.opening - 1) as usize],
        }
    }

    pub fn board_after(&self, moves: u64) -> Board {
        let moves = moves.min(self.length());
        let (mut board, mut reached) = if self.opening > 0 && self.cursor.min(moves) <= self.opening
        {
            let reached = moves.min(self.opening);
            (self.puzzle.standard_solution().board_after(reached), reached)
        } else {
            (self.board.clone(), self.cursor)
        };
        while reached != moves {
            reached = if reached < moves { reached + 1 } else { reached - 1 };
            board.shift(self.gap_after(reached));
        }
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
        self.kinds_since(0)
    }

    /// Slides up to the cursor.
    pub fn slides(&self) -> u64 {
        let opening = self.opening.min(self.cursor);
        let played = self.kinds_since(opening).filter(|kind| *kind == MoveKind::Slide).count();
        self.puzzle.standard_solution().slides_within(opening) + played as u64
    }

    /// Hops up to the cursor.
    pub fn hops(&self) -> u64 {
        self.cursor - self.slides()
    }

    /// The fewest moves that solve the game, known only from the usual start.
    pub fn minimum(&self) -> Option<u64> {
        (self.start == self.puzzle.start()).then(|| self.puzzle.standard_solution().length())
    }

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

    fn kinds_since(&self, first: u64) -> impl Iterator<Item = MoveKind> {
        (first + 1..=self.cursor).filter_map(|number| self.kind_of(number))
    }
}
