use std::fmt::Write;

use num_bigint::{BigInt, BigUint};
use swap_input::{Grouped, Quoted, Refusal, limits, read_whole};

use crate::{Batch, Direction, Field, Game, Obstacle, plan, smallest_army};

/// A list of batches and a cursor in it, as a timeline is for the counters.
///
/// ```
/// use swap_army::{Campaign, Game};
///
/// let mut campaign = Campaign::new(Game::Soldiers);
/// campaign.replay("-1,0R 0,2D 0,0R")?;
/// assert_eq!((campaign.farthest(), campaign.written()), (2, "-1,0R.0,2D.0,0R".into()));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Campaign {
    field: Field,
    batches: Vec<Batch>,
    cursor: usize,
}

impl Campaign {
    /// With no moves yet.
    pub fn new(game: Game) -> Self {
        Self { field: Field::new(game), batches: Vec::new(), cursor: 0 }
    }

    /// The smallest army that reaches a column, about to set out.
    pub fn of_army(column: u32) -> Self {
        let army = smallest_army(column);
        Self { batches: army.jumps, ..Self::new(Game::Army(army.soldiers)) }
    }

    /// The plan that reaches F(n), likewise.
    pub fn of_plan(n: u32) -> Self {
        Self { batches: plan(n), ..Self::new(Game::Stacks(n)) }
    }

    /// As it stands at the cursor.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// All of them, including those that were undone.
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    /// Those up to the cursor.
    pub fn made(&self) -> &[Batch] {
        &self.batches[..self.cursor]
    }

    /// Single moves up to the cursor.
    pub fn moves(&self) -> BigUint {
        self.made().iter().map(|batch| &batch.count).sum()
    }

    /// Reads a place for the cursor.
    pub fn read_move_number(&self, text: &str) -> Result<usize, Refusal> {
        let places = swap_input::Field::new("Move number", 0, self.batches.len() as i64);
        Ok(places.read_place(text)? as usize)
    }

    /// The farthest column reached so far, or 0.
    pub fn farthest(&self) -> i32 {
        self.made().iter().map(|batch| batch.to[0]).fold(0, i32::max)
    }

    /// Moves the cursor, stopping at the end of the list.
    pub fn seek(&mut self, batches: usize) {
        let to = batches.min(self.batches.len());
        let (ahead, behind) =
            (self.batches.get(self.cursor..to), self.batches.get(to..self.cursor));
        ahead.unwrap_or_default().iter().for_each(|batch| self.field.make(batch));
        behind.unwrap_or_default().iter().rev().for_each(|batch| self.field.take_back(batch));
        self.cursor = to;
    }

    /// Plays at the cursor, in place of whatever lay beyond it. An illegal batch changes nothing.
    pub fn play(&mut self, batch: Batch) -> Result<(), Obstacle> {
        self.field.check(&batch)?;
        self.batches.truncate(self.cursor);
        self.batches.push(batch);
        self.seek(self.cursor + 1);
        Ok(())
    }

    /// Makes a batch's move as many times as it can be made, up to `most` if that is given.
    pub fn play_all(&mut self, batch: Batch, most: Option<BigUint>) -> Result<(), Obstacle> {
        let room = self.field.room_for(&batch)?;
        self.play(Batch { count: most.into_iter().fold(room, BigUint::min), ..batch })
    }

    /// Each batch is its square, then the way that it jumps. With stacks it is the way of the
    /// discard, the way of the step, and any count but 1.
    pub fn written(&self) -> String {
        let mut text = String::new();
        for Batch { from: from @ [x, y], discard, to, count } in &self.batches {
            let [discard, step] = [discard, to]
                .map(|spot| Direction::between(*from, *spot).map_or('?', Direction::letter));
            let _ = match self.field.game() {
                Game::Stacks(_) if *count == 1u32.into() => write!(text, "{x},{y}{discard}{step}."),
                Game::Stacks(_) => write!(text, "{x},{y}{discard}{step}{count}."),
                _ => write!(text, "{x},{y}{step}."),
            };
        }
        text.pop();
        text
    }

    /// Plays written batches as far as they go.
    pub fn replay(&mut self, written: &str) -> Result<(), Refusal> {
        let words = written.split(|mark: char| mark == '.' || mark.is_whitespace());
        let words = words.filter(|word| !word.is_empty());
        if words.clone().nth(limits::WRITTEN_MOVES).is_some() {
            let most = Grouped(limits::WRITTEN_MOVES as i64);
            return Err(Refusal::too_large(format!(
                "Moves: the list is too long. Use at most {most} moves."
            )));
        }
        let example = if matches!(self.field.game(), Game::Stacks(_)) { "0,0LR2" } else { "-1,0R" };
        for word in words {
            let refuse =
                |cause: String| Refusal::invalid(format!("Moves: {} {cause}", Quoted(word)));
            let batch = self
                .read(word)
                .ok_or_else(|| refuse(format!("is not a move such as {example}.")))?;
            self.play(batch).map_err(|obstacle| refuse(format!("cannot be played. {obstacle}")))?;
        }
        Ok(())
    }

    fn read(&self, word: &str) -> Option<Batch> {
        let (square, rest) = word.split_at(word.find(|mark: char| mark.is_ascii_alphabetic())?);
        let (x, y) = square.split_once(',')?;
        let place = |text| i16::try_from(read_whole::<i64>(text).ok()?).ok().map(i32::from);
        let (from, mut letters) = ([place(x)?, place(y)?], rest.chars());
        let mut way = || {
            let letter = letters.next()?.to_ascii_uppercase();
            Direction::ALL.into_iter().find(|way| way.letter() == letter)
        };
        if !matches!(self.field.game(), Game::Stacks(_)) {
            return way().filter(|_| rest.len() == 1).map(|way| Batch::jump(from, way));
        }
        let (discard, step) = (way()?, way()?);
        let count = match letters.as_str() {
            "" => 1u32.into(),
            typed => read_whole::<BigInt>(typed).ok()?.to_biguint()?,
        };
        (count != BigUint::ZERO).then(|| Batch::step(from, discard, step, count))
    }
}
