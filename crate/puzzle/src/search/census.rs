use std::collections::BTreeMap;

use swap_input::Refusal;

use super::{Direction, Flood, Progress, State};
use crate::Puzzle;

/// What a search of every position finds.
///
/// ```
/// use swap_puzzle::{Puzzle, Rules, search::Census};
///
/// let census = Census::of(Puzzle::line(2, 2, Rules::Strict)?, &|_| {})?;
/// assert_eq!((census.minimum, census.reachable, census.stuck), (8, 23, 4));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    /// The fewest moves that solve it.
    pub minimum: u32,
    /// How many solutions are that short.
    pub shortest_solutions: u64,
    /// Positions that can be reached from the start.
    pub reachable: u32,
    /// Of those, the ones from which the goal can be.
    pub winnable: u32,
    /// Of those, the ones with no legal move, but for the goal.
    pub stuck: u32,
    /// How many positions are first reached by each number of moves.
    pub levels: Vec<u32>,
}

impl Census {
    /// Refuses a board that is too large to search.
    pub fn of(puzzle: Puzzle, progress: Progress) -> Result<Self, Refusal> {
        let mut onwards = Flood::onwards(&puzzle.start(), puzzle.rules())?;
        let (mut stuck, last) = (0, State::of(&puzzle.goal()));
        onwards.finish(progress, |space, level| {
            let is_stuck = |state: &&State| {
                space.neighbours(**state, Direction::Onwards).next().is_none() && **state != last
            };
            stuck += level.iter().filter(is_stuck).count() as u32;
        });
        let minimum = onwards.known_depth(last).expect("every puzzle has a solution");
        let reachable = onwards.levels().iter().sum();
        Ok(Self {
            minimum,
            shortest_solutions: shortest_routes(&onwards, last, minimum),
            reachable,
            // Where every move can be taken back, so can any game.
            winnable: if puzzle.rules().allows_backwards() {
                reachable
            } else {
                ancestors(&onwards, last)
            },
            stuck,
            levels: onwards.levels().to_vec(),
        })
    }
}

fn shortest_routes(onwards: &Flood, last: State, depth: u32) -> u64 {
    let mut routes = BTreeMap::from([(last, 1)]);
    for depth in (0..depth).rev() {
        for (state, count) in std::mem::take(&mut routes) {
            let before = onwards.space().neighbours(state, Direction::Back);
            for state in before.filter(|state| onwards.known_depth(*state) == Some(depth)) {
                *routes.entry(state).or_default() += count;
            }
        }
    }
    routes.into_values().sum()
}

/// How many of the positions that were found lead to `last`, itself included.
fn ancestors(onwards: &Flood, last: State) -> u32 {
    let space = onwards.space();
    let mut seen = vec![0u8; space.arrangements().div_ceil(8)];
    let (mut waiting, mut count) = (vec![last], 0);
    while let Some(state) = waiting.pop() {
        let (byte, bit) = (&mut seen[space.index(state) / 8], 1 << (space.index(state) % 8));
        if *byte & bit == 0 && onwards.known_depth(state).is_some() {
            *byte |= bit;
            count += 1;
            waiting.extend(space.neighbours(state, Direction::Back));
        }
    }
    count
}
