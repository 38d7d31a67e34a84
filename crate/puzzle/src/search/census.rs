use std::{collections::BTreeMap, ops::AddAssign};

use swap_input::Refusal;

use super::{Flood, Progress, depths::State, space::Direction};
use crate::Puzzle;

/// What a search of every position finds. Solutions are counted in `Count`, as they can outgrow any machine number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census<Count> {
    /// The fewest moves that solve it, if any do.
    pub minimum: Option<u32>,
    /// How many solutions are that short.
    pub shortest_solutions: Count,
    /// Positions that can be reached from the start.
    pub reachable: u32,
    /// Of those, the ones from which the goal can be.
    pub winnable: u32,
    /// Of those, the ones with no legal move, but for the goal.
    pub stuck: u32,
    /// How many positions are first reached by each number of moves.
    pub levels: Vec<u32>,
}

impl<Count: From<u8> + for<'a> AddAssign<&'a Count>> Census<Count> {
    /// Refuses a board that is too large to search.
    pub fn of(puzzle: Puzzle, progress: Progress) -> Result<Self, Refusal> {
        let mut onwards = Flood::onwards(&puzzle.start(), puzzle.rules())?;
        let mut stuck = 0;
        let last = onwards.space().state_of(&puzzle.goal());
        // Where every move can be taken back, so can any game, and only the start can be stuck.
        let is_reversible = puzzle.rules().allows_backwards();
        onwards.finish(progress, &mut |space, states| {
            for state in states.iter().take(if is_reversible { 1 } else { usize::MAX }) {
                let mut is_stuck = *state != last;
                space.neighbours(*state, Direction::Onwards, &mut |_| is_stuck = false);
                stuck += u32::from(is_stuck);
            }
        });
        let minimum = onwards.depth_of(last);
        let reachable = onwards.levels().iter().sum();
        Ok(Self {
            minimum,
            shortest_solutions: minimum
                .map_or(0.into(), |depth| shortest_routes(&onwards, last, depth)),
            reachable,
            winnable: match minimum {
                None => 0,
                Some(_) if is_reversible => reachable,
                Some(_) => ancestors(&onwards, last),
            },
            stuck,
            levels: onwards.levels().to_vec(),
        })
    }
}

fn shortest_routes<Count>(onwards: &Flood, last: State, depth: u32) -> Count
where
    Count: From<u8> + for<'a> AddAssign<&'a Count>,
{
    let mut routes = BTreeMap::from([(last, Count::from(1))]);
    for depth in (0..depth).rev() {
        for (state, count) in std::mem::take(&mut routes) {
            onwards.space().neighbours(state, Direction::Back, &mut |before| {
                if onwards.depth_of(before) == Some(depth) {
                    *routes.entry(before).or_insert(0.into()) += &count;
                }
            });
        }
    }
    routes.into_values().next().expect("every route goes back to the start")
}

/// How many of the positions that were found lead to `last`, itself included.
fn ancestors(onwards: &Flood, last: State) -> u32 {
    let space = onwards.space();
    let mut seen = vec![0u8; space.arrangements().div_ceil(8)];
    let mut waiting = vec![last];
    let mut count = 0;
    while let Some(state) = waiting.pop() {
        let byte = &mut seen[space.index(state) / 8];
        let bit = 1 << (space.index(state) % 8);
        if *byte & bit == 0 && onwards.depth_of(state).is_some() {
            *byte |= bit;
            count += 1;
            space.neighbours(state, Direction::Back, &mut |before| waiting.push(before));
        }
    }
    count
}
