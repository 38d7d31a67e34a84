//! A timeline's batches as text, and back.

use num_bigint::{BigInt, BigUint};
use swap_input::{Message, Refusal, limits, read_whole};

use crate::{Batch, Direction, Start, Timeline, read_column};

swap_input::messages! {
    not_a_jump(word: &str) = "Moves: {word} is not a move such as -1,0R.";
    not_a_step(word: &str) = "Moves: {word} is not a move such as 0,0LR2.";
    unplayable_batch(word: &str, why: Message) = "Moves: {word} cannot be played. {why}";
}

impl Timeline {
    /// The first so many batches. Each is its square, then the way that it jumps. With stacks it is
    /// the way of the discard, the way of the step, and any count but 1. A list that began as the
    /// solution for column 4 begins like `~4,7`, for seven batches of that.
    pub fn written(&self, batches: usize) -> String {
        let along = self.solution.map_or(0, |(_, along)| along.min(batches));
        let opening = self.solution.map(|(column, _)| format!("~{column},{along}"));
        let rest = self.batches.iter().take(batches).skip(along).map(|batch| self.write(batch));
        opening.into_iter().chain(rest).collect::<Vec<_>>().join(".")
    }

    /// One batch, as [`Self::written`] has it.
    pub fn write(&self, Batch { from: from @ [x, y], discard, to, count }: &Batch) -> String {
        let [discard, step] = [discard, to]
            .map(|spot| Direction::between(*from, *spot).map_or('?', Direction::letter));
        match self.board.start() {
            Start::Stacks(_) if *count == 1u32.into() => format!("{x},{y}{discard}{step}"),
            Start::Stacks(_) => format!("{x},{y}{discard}{step}{count}"),
            _ => format!("{x},{y}{step}"),
        }
    }

    /// Plays written batches as far as they go.
    pub fn replay(&mut self, written: &str) -> Result<(), Refusal> {
        let words = written.split(|mark: char| mark == '.' || mark.is_whitespace());
        let mut words = words.filter(|word| !word.is_empty()).peekable();
        if words.clone().nth(limits::WRITTEN_MOVES).is_some() {
            return Err(limits::too_many_moves());
        }
        let unreadable =
            if matches!(self.board.start(), Start::Stacks(_)) { not_a_step } else { not_a_jump };
        if let Some(word) = words.next_if(|word| self.cursor == 0 && word.starts_with('~')) {
            *self = self.read_opening(&word[1..]).ok_or_else(|| unreadable(word))?;
        }
        for word in words {
            let batch = self.read(word).ok_or_else(|| unreadable(word))?;
            self.play(batch).map_err(|obstacle| unplayable_batch(word, obstacle.into()))?;
        }
        Ok(())
    }

    fn read_opening(&self, word: &str) -> Option<Self> {
        let (column, along) = word.split_once(',')?;
        let mut opening = match self.board.start() {
            Start::Stacks(n) => Self::of_plan(*n),
            _ => Self::of_army(read_column(column).ok()?),
        };
        opening.seek(opening.read_move_number(along).ok()?);
        opening.cut();
        Some(opening)
    }

    fn read(&self, word: &str) -> Option<Batch> {
        let (square, rest) = word.split_at(word.find(|mark: char| mark.is_ascii_alphabetic())?);
        let (x, y) = square.split_once(',')?;
        let place = |text| i16::try_from(read_whole::<i64>(text).ok()?).ok().map(i32::from);
        let from = [place(x)?, place(y)?];
        let mut letters = rest.chars();
        let mut way = || {
            let letter = letters.next()?.to_ascii_uppercase();
            Direction::ALL.into_iter().find(|way| way.letter() == letter)
        };
        if !matches!(self.board.start(), Start::Stacks(_)) {
            return way().filter(|_| rest.len() == 1).map(|way| Batch::jump(from, way));
        }
        let discard = way()?;
        let step = way()?;
        let count = match letters.as_str() {
            "" => 1u32.into(),
            typed => read_whole::<BigInt>(typed).ok()?.to_biguint()?,
        };
        (count != BigUint::ZERO).then(|| Batch::step(from, discard, step, count))
    }
}
