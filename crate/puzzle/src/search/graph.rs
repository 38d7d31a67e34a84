use swap_input::Refusal;

use super::Flood;
use crate::{Board, Move, Puzzle};

/// What can still be done from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Prospect {
    /// It lies on a shortest solution.
    Shortest,
    /// It can be won, but not in the fewest moves.
    Winnable,
    /// There are moves, but none of them wins.
    Lost,
    /// There is no move.
    Stuck,
}

/// A position in a [`Graph`].
#[derive(Clone, Debug)]
pub struct Node {
    /// The position.
    pub board: Board,
    /// One shortest way here from the start.
    pub route: Vec<Move>,
    /// What can still be done from it.
    pub prospect: Prospect,
    /// The places of the nodes that one move leads to.
    pub next: Vec<usize>,
}

/// Every position that can be reached, nearest first. It is for boards small enough to draw it.
#[derive(Clone, Debug)]
pub struct Graph {
    /// The first is the start.
    pub nodes: Vec<Node>,
}

impl Graph {
    /// Refuses a board that is too large to search.
    pub fn of(puzzle: Puzzle) -> Result<Self, Refusal> {
        let mut to_goal = Flood::back_from_goal(puzzle)?;
        let mut distance = |board: &Board| to_goal.depth(board, &|_| {});
        let minimum = distance(&puzzle.start());
        let mut found = vec![(puzzle.start(), Vec::new())];
        let mut nodes = Vec::new();
        while let Some((board, route)) = found.get(nodes.len()).cloned() {
            let place_after = |made| {
                let after = board.after(made);
                found.iter().position(|(known, _)| *known == after).unwrap_or_else(|| {
                    found.push((after, [&route[..], &[made]].concat()));
                    found.len() - 1
                })
            };
            let next: Vec<_> =
                board.legal_moves(puzzle.rules()).into_iter().map(place_after).collect();
            let prospect = match distance(&board) {
                Some(left) if Some(left + route.len() as u32) == minimum => Prospect::Shortest,
                Some(_) => Prospect::Winnable,
                None if next.is_empty() => Prospect::Stuck,
                None => Prospect::Lost,
            };
            nodes.push(Node { board, route, prospect, next });
        }
        Ok(Self { nodes })
    }
}
