//! A position's analysis by closing in from both sides, which is tried before any long search.

use super::{
    Analysis, Patience, sure,
    ways::{Way, Ways},
};
use crate::{
    Board, Move, Puzzle,
    best::{self, Bounds, Effort, Problem},
    search::{Progress, is_searchable, steps_to_search},
};

/// Where a search can settle the matter, the bound may take one part in so many of its time.
const PART_OF_SEARCH: u64 = 4;
/// Most moves are soon seen to be worse. The effort is shared as if so many were not.
const RIVAL_MOVES: u64 = 3;
/// With more moves than this to go, a proof is rare, so a way that is known gets only a brief effort.
const LONGEST_PROVED: u64 = 250;
/// With more than this, a brief effort finds nothing.
const LONGEST_TRIED: u64 = 2_000;

/// What is worth spending on the bound. It is nothing if a search would be about as quick.
pub(super) fn efforts(problem: &Problem, patience: Patience) -> Vec<Effort> {
    let mut efforts = match steps_to_search(&problem.start, problem.rules) {
        Some(steps) => Effort::within(problem, steps / PART_OF_SEARCH),
        None if problem.least_by_counting() > LONGEST_TRIED => Vec::new(),
        None if problem.least_by_counting() > LONGEST_PROVED => Effort::BRIEF.into(),
        None => Effort::LADDER.into(),
    };
    if patience != Patience::Thorough {
        efforts.truncate(Effort::BRIEF.len());
    }
    efforts
}

/// Its `best` has only the first move of its route.
pub(super) fn analyse(
    ways: &mut Ways,
    puzzle: Puzzle,
    board: &Board,
    patience: Patience,
    progress: Progress,
) -> Analysis {
    let problem = Problem::from_position(puzzle, board.clone());
    let Bounds { least, found } = match ways.through(puzzle, board) {
        Some(way) if way.is_shortest => {
            Bounds { least: Some(way.moves.len() as u64), found: Some(way.moves) }
        }
        way => {
            let known = way.map(|way| way.moves).or_else(|| {
                let others = [ways.beside(puzzle, board), sure::square_by_square(&problem)];
                others.into_iter().flatten().min_by_key(Vec::len)
            });
            let is_far = problem.least_by_counting() > LONGEST_PROVED;
            let is_followed = ways.has_unproved(puzzle, board);
            let is_last_resort = patience == Patience::Thorough && !is_searchable(puzzle);
            let efforts = match known {
                Some(_) if is_followed && (is_far || patience == Patience::Least) => Vec::new(),
                None if is_last_resort => Effort::LADDER.into(),
                _ => efforts(&problem, patience),
            };
            best::bounds(&problem, known, &efforts, progress)
        }
    };
    let Some(moves) = found else {
        return Analysis { exact: least.is_none(), ..Analysis::default() };
    };
    let exact = least == Some(moves.len() as u64);
    let analysis = Analysis::along(&moves, board, puzzle.rules(), exact);
    ways.keep(puzzle, Way { start: board.clone(), moves, is_shortest: exact });
    analysis
}

/// Every move that begins a shortest way, given that its length is proved. `None` if any is in doubt.
pub(super) fn best_moves(
    ways: &mut Ways,
    puzzle: Puzzle,
    board: &Board,
    distance: u64,
) -> Option<Vec<Move>> {
    let mut best = Vec::new();
    for first in &board.legal_moves(puzzle.rules()) {
        let start = board.after(*first);
        let known = ways.through(puzzle, &start).filter(|way| way.is_shortest);
        if let Some(way) = known {
            best.extend(((way.moves.len() as u64) < distance).then_some(*first));
            continue;
        }
        let problem = Problem::from_position(puzzle, start.clone());
        let shared = |effort: Effort| Effort { steps: effort.steps / RIVAL_MOVES, ..effort };
        let efforts: Vec<_> =
            efforts(&problem, Patience::Thorough).into_iter().map(shared).collect();
        match best::beat_by_one(&problem, distance, &efforts) {
            Bounds { found: Some(moves), .. } => {
                ways.keep(puzzle, Way { start, moves, is_shortest: true });
                best.push(*first);
            }
            Bounds { least: Some(least), .. } if least < distance => return None,
            _ => {}
        }
    }
    Some(best)
}
