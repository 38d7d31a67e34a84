//! Finds small armies by working backwards from one soldier on the target, letting soldiers stack.

use std::collections::{BTreeMap, BTreeSet};

use swap_input::{Message, Refusal, limits};

use crate::{Batch, Board, Direction, Spot, Start};

/// Soldiers, and how they reach their target.
#[derive(Clone, Debug)]
pub struct Army {
    /// Where they start.
    pub soldiers: Vec<Spot>,
    /// In playing order.
    pub jumps: Vec<Batch>,
}

swap_input::messages! {
    column_five(range: Message) = "{range} No army reaches column 5: for that target the whole half-plane \
        weighs exactly 1, so any finite army weighs too little.";
}

/// A column that soldiers can reach.
///
/// ```
/// use swap_army::read_column;
///
/// assert!(read_column("4") == Ok(4) && read_column("5").is_err());
/// ```
pub fn read_column(text: &str) -> Result<u32, Refusal> {
    let column = limits::REACHED_COLUMN.read(text).map_err(|refusal| match refusal.code {
        swap_input::Code::TooLarge => column_five(refusal.message).into(),
        _ => refusal,
    });
    Ok(column? as u32)
}

/// For a column from 1 to 4. No smaller army gets there by jumps that all head for the target.
pub fn smallest_army(column: u32) -> Army {
    let target = [column as i32, 0];
    // By distance from the target, so that the nearest square is the first.
    let mut search =
        Search { column: target[0], stacks: BTreeMap::from([((0, target), 1)]), jumps: Vec::new() };
    (0..).find_map(|jumps| search.deepen(jumps)).expect("some army gets there")
}

struct Search {
    column: i32,
    stacks: BTreeMap<(i32, Spot), i32>,
    jumps: Vec<Batch>,
}

impl Search {
    fn deepen(&mut self, left: i32) -> Option<Army> {
        let needed = |((_, [x, _]), count): (&(i32, Spot), &i32)| match x {
            ..=0 => (count - 1).max(0),
            _ => count * fewest_jumps(*x),
        };
        if self.stacks.iter().map(needed).sum::<i32>() > left {
            return None;
        }
        let Some((&(_, to), _)) = self.stacks.iter().find(|stack| needed(*stack) > 0) else {
            return self.ordered();
        };
        let away =
            [(Direction::Right, true), (Direction::Down, to[1] >= 0), (Direction::Up, to[1] <= 0)];
        away.into_iter().filter(|(_, is_away)| *is_away).find_map(|(way, _)| {
            self.jumps.push(Batch::jump(way.of(to, -2), way));
            self.unjump(1);
            let found = self.deepen(left - 1);
            self.unjump(-1);
            self.jumps.pop();
            found
        })
    }

    /// Takes back the last jump in the list, or with −1 makes it again.
    fn unjump(&mut self, times: i32) {
        let Some(&Batch { from, discard, to, .. }) = self.jumps.last() else { return };
        for (spot @ [x, y], change) in [(from, times), (discard, times), (to, -times)] {
            let key = (self.column - x + y.abs(), spot);
            *self.stacks.entry(key).or_default() += change;
            if self.stacks[&key] == 0 {
                self.stacks.remove(&key);
            }
        }
    }

    fn ordered(&self) -> Option<Army> {
        let soldiers: Vec<Spot> = self.stacks.keys().map(|(_, spot)| *spot).collect();
        let mut board = Board::new(Start::Army(soldiers.clone()));
        let mut jumps = order(&self.jumps, 0, &mut board, &mut BTreeSet::new())?;
        jumps.reverse();
        Some(Army { soldiers, jumps })
    }
}

/// To put a soldier in a column, if soldiers could stack.
fn fewest_jumps(column: i32) -> i32 {
    if column <= 0 { 0 } else { 1 + fewest_jumps(column - 1) + fewest_jumps(column - 2) }
}

/// A legal order, last first, of the jumps that have no bit in `made`.
fn order(
    jumps: &[Batch],
    made: u32,
    board: &mut Board,
    failed: &mut BTreeSet<u32>,
) -> Option<Vec<Batch>> {
    if made.count_ones() as usize == jumps.len() {
        return Some(Vec::new());
    }
    if !failed.insert(made) {
        return None;
    }
    jumps.iter().enumerate().rev().filter(|(place, _)| made >> place & 1 == 0).find_map(
        |(place, jump)| {
            board.check(jump).ok()?;
            board.make(jump);
            let rest = order(jumps, made | 1 << place, board, failed);
            board.take_back(jump);
            rest.map(|rest| [rest, vec![jump.clone()]].concat())
        },
    )
}
