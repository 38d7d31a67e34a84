//! A timeline's moves as text, and back.

use swap_input::{Limit, Refusal, limits, read_whole};

use crate::{
    Move, Puzzle, Square, Timeline, error, letters,
    notation::{self, Word},
};

impl Timeline {
    /// A game with no moves yet, at a typed position or else the usual start.
    pub fn from_text(puzzle: Puzzle, start: Option<&str>) -> Result<Self, Refusal> {
        let start = start.map_or(Ok(puzzle.start()), |text| puzzle.read_position(text))?;
        Ok(Self::of(puzzle, start))
    }

    /// The first `moves` moves, as a link holds them.
    pub fn written(&self, moves: u64) -> String {
        if self.puzzle.is_drawn() {
            let mut board = self.start.clone();
            return notation::write(self.moves().take(moves as usize).map(|made| {
                let word = Word::of(made, &board, self.puzzle.rules());
                board.make(made);
                word
            }));
        }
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
        if letters::has_letters(written) {
            if self.puzzle.is_drawn() {
                return Err(error::letters_on_drawing().into());
            }
            if !self.puzzle.is_line() {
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
                let located = self.known_solution().and_then(|known| known.locate(&self.board));
                let fits = located.filter(|(known, joins)| along <= known.length() - joins);
                let (known, joins) = fits.ok_or_else(|| error::off_solution(word))?;
                self.follow(known, joins, along);
            } else {
                let split = word.split_once(['-', '–']).filter(|(from, _)| !from.is_empty());
                let from = squares.read_place(split.map_or(word, |(from, _)| from))?;
                let to = split.map(|(_, to)| squares.read_place(to)).transpose()?;
                match self.chosen(from, to)? {
                    Some(made) => self.make(made),
                    None => return Ok(Some(from as Square - 1)),
                }
            }
        }
        Ok(None)
    }

    /// The move between written squares, from 1, unless the counter cannot move at all.
    fn chosen(&self, from: i64, to: Option<i64>) -> Result<Option<Move>, Refusal> {
        let square = from as Square - 1;
        let rules = self.puzzle.rules();
        let choices = self.board.choices(square, rules);
        let place = |made: &Move| i64::from(made.to) + 1;
        match (&choices[..], to) {
            ([_, ..], Some(to)) => {
                let chosen = choices.iter().find(|made| place(made) == to);
                Ok(Some(*chosen.ok_or_else(|| error::no_way(from, to))?))
            }
            ([first, _, ..], None) => Err(error::needs_destination(from, place(first)).into()),
            _ => Ok(choices.first().copied()),
        }
    }
}
