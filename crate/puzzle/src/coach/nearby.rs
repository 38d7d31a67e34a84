//! A search outwards from one position of a line of any length. A branch ends when it joins the
//! standard solution or its twin, where the rest is known, or when a block loses it.

use std::collections::HashMap;

use swap_input::limits;

use super::{Analysis, Block};
use crate::{Board, Move, Puzzle, Rules, notation::Word};

/// The work allowed, in runs of red copied. It keeps a hint to a fraction of a second.
const BUDGET: usize = 500_000;
/// Going back opens so many more positions that the search rarely ends, so it gives up sooner.
const BUDGET_GOING_BACK: usize = 100_000;
/// What a position costs beside its runs.
const OVERHEAD: usize = 6;

struct Visit {
    board: Board,
    parent: usize,
    /// From the parent. The root has none.
    last: Option<Move>,
    depth: u64,
    /// A bit for each first move that gets here this soon.
    openings: u32,
}

/// It is exact if every branch ends within the budget.
pub(super) fn search(root: &Board, rules: Rules) -> Analysis {
    let puzzle = Puzzle::of(root, rules);
    if *root == puzzle.goal() {
        return Analysis::SOLVED;
    }
    let standard = puzzle.standard_solution();
    let budget = if rules.allows_backwards() { BUDGET_GOING_BACK } else { BUDGET };
    let mut visits =
        vec![Visit { board: root.clone(), parent: 0, last: None, depth: 0, openings: 0 }];
    let mut places = HashMap::from([(root.clone(), 0)]);
    // Each visit that is on a solution, with the moves of it that are left.
    let mut joined = Vec::new();
    let mut level = vec![0];
    let mut work = 0;
    // Only whole levels count, so the next position's search is sure to find the rest of a route.
    while !level.is_empty() && work <= budget {
        for parent in std::mem::take(&mut level) {
            let depth = visits[parent].depth + 1;
            for (choice, made) in visits[parent].board.legal_moves(rules).into_iter().enumerate() {
                let board = visits[parent].board.after(made);
                let openings = if parent == 0 { 1 << choice } else { visits[parent].openings };
                let place = *places.entry(board.clone()).or_insert(visits.len());
                if let Some(known) = visits.get_mut(place) {
                    known.openings |= if known.depth == depth { openings } else { 0 };
                    continue;
                }
                work += OVERHEAD + board.red_runs().len();
                match standard.locate(&board) {
                    Some((_, made)) => joined.push((place, standard.length() - made)),
                    None if !rules.allows_backwards() && Block::on(&board).is_some() => {}
                    None => level.push(place),
                }
                visits.push(Visit { board, parent, last: Some(made), depth, openings });
            }
        }
    }
    let length = |(place, left): &(usize, u64)| visits[*place].depth + left;
    let distance = joined.iter().map(length).min();
    joined.retain(|end| Some(length(end)) == distance);
    let openings = joined.iter().fold(0, |all, (place, _)| all | visits[*place].openings);
    let moves = root.legal_moves(rules).into_iter().zip(0..);
    let best = moves.filter(|(_, choice)| openings >> choice & 1 == 1).map(|(made, _)| made);
    let route = joined.first().and_then(|(place, left)| route_to(&visits, *place, *left));
    Analysis { distance, best: best.collect(), exact: level.is_empty(), route }
}

fn route_to(visits: &[Visit], last: usize, left: u64) -> Option<Vec<Word>> {
    let places = std::iter::successors(Some(last), |place| Some(visits[*place].parent));
    let moves: Vec<Move> = places.map_while(|place| visits[place].last).collect();
    let words = moves.iter().rev().copied().map(Word::Move).chain([Word::Along(left)]);
    (moves.len() < limits::WRITTEN_MOVES).then(|| words.collect())
}
