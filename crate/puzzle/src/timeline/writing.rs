//! A timeline's moves as text, and back.

use swap_input::{IS_PLAIN, Limit, Refusal, limits, read_whole};

use crate::{
    Puzzle, Square, Timeline, error, letters,
    notation::{self, Word},
};

impl Timeline {
    /// A game with no moves yet, at a typed position or else the usual start.
    pub fn from_text(puzzle: Puzzle, start: Option<&str>) -> Result<Self, Refusal> {
        let start = start.map_or(Ok(puzzle.start()), |text| puzzle.read_position(text))?;
        Ok(Self::starting_at(start, puzzle.rules()))
    }

    /// The first `moves` moves, as a link holds them.
    pub fn written(&self, moves: u64) -> String {
        let brief = self.board.size() > limits::SHORT_SQUARES;
        let mut words = Vec::new();
        for segment in &self.segments {
            let along = if brief { segment.on_solution(moves) - segment.joins } else { 0 };
            if along > 0 {
                words.push(Word::Along(along));
            }
            for made in segment.begins + along..segment.ends().min(moves) {
                words.push(Word::Move(segment.nth_move(made + 1)));
            }
        }
        notation::write(words)
    }

    /// Plays written squares or letters as far as they go. Returns the first illegal square.
    pub fn replay(&mut self, written: &str) -> Result<Option<Square>, Refusal> {
        if !IS_PLAIN && letters::has_letters(written) {
            if !self.puzzle.shape().is_line() {
                return Err(error::letters_on_grid().into());
            }
            let (moves, fault) = letters::read(written, &self.board, self.puzzle.rules());
            let illegal = moves.iter().map(|one| one.from).find(|from| self.play(*from).is_err());
            return fault.map_or(Ok(illegal), Err);
        }
        let squares =
            Limit::new(["square", "Square in the list of moves"], 1, self.board.size().into());
        for word in notation::words(written)? {
            if let Some(count) = word.strip_prefix('~') {
                // The refusal gives no range, which would give away the minimum.
                let along = read_whole::<i64>(count).map_or(u64::MAX, |along| along as u64);
                let located = self.known_solution().locate(&self.board);
                let fits = located.filter(|(known, joins)| along <= known.length() - joins);
                let (known, joins) = fits.ok_or_else(|| error::off_solution(word))?;
                self.follow(known, joins, along);
            } else {
                let from = squares.read_place(word)? as Square - 1;
                if self.play(from).is_err() {
                    return Ok(Some(from));
                }
            }
        }
        Ok(None)
    }
}
