mod writing;

use num_bigint::BigUint;
use swap_input::{Refusal, limits};

use crate::{Batch, Board, Obstacle, Start, plan, smallest_army};

/// A list of batches and a cursor in it, as a timeline is for the counters.
///
/// ```
/// use swap_army::{Timeline, Start};
///
/// let mut timeline = Timeline::new(Start::Soldiers);
/// timeline.replay("-1,0R 0,2D 0,0R")?;
/// assert_eq!((timeline.farthest(), timeline.written(3)), (2, "-1,0R.0,2D.0,0R".into()));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    board: Board,
    batches: Vec<Batch>,
    cursor: usize,
    /// If the list began as a solution: the column that it is for, and how much of it is left.
    solution: Option<(u32, usize)>,
}

impl Timeline {
    /// With no moves yet.
    pub fn new(start: Start) -> Self {
        Self { board: Board::new(start), batches: Vec::new(), cursor: 0, solution: None }
    }

    /// The smallest army that reaches a column, about to set out.
    pub fn of_army(column: u32) -> Self {
        let army = smallest_army(column);
        let solution = Some((column, army.jumps.len()));
        Self { batches: army.jumps, solution, ..Self::new(Start::Army(army.soldiers)) }
    }

    /// The plan that reaches F(n), likewise.
    pub fn of_plan(n: u32) -> Self {
        let batches = plan(n);
        let solution = batches.last().map(|last| (last.to[0] as u32, batches.len()));
        Self { batches, solution, ..Self::new(Start::Stacks(n)) }
    }

    /// As it stands at the cursor.
    pub fn board(&self) -> &Board {
        &self.board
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
        Ok(limits::move_number(self.batches.len() as u64).read_place(text)? as usize)
    }

    /// The farthest column reached so far, or 0.
    pub fn farthest(&self) -> i32 {
        self.made().iter().map(|batch| batch.to[0]).fold(0, i32::max)
    }

    /// Moves the cursor, stopping at the end of the list.
    pub fn seek(&mut self, batches: usize) {
        let to = batches.min(self.batches.len());
        let ahead = self.batches.get(self.cursor..to);
        let behind = self.batches.get(to..self.cursor);
        ahead.unwrap_or_default().iter().for_each(|batch| self.board.make(batch));
        behind.unwrap_or_default().iter().rev().for_each(|batch| self.board.take_back(batch));
        self.cursor = to;
    }

    /// Drops the batches past the cursor.
    pub fn cut(&mut self) {
        self.batches.truncate(self.cursor);
        self.solution = self.solution.map(|(column, along)| (column, along.min(self.cursor)));
    }

    /// Plays at the cursor, in place of whatever lay beyond it. An illegal batch changes nothing.
    pub fn play(&mut self, batch: Batch) -> Result<(), Obstacle> {
        self.board.check(&batch)?;
        self.cut();
        self.batches.push(batch);
        self.seek(self.cursor + 1);
        Ok(())
    }
}
