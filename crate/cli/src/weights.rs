//! The file that lets another program check a grid's fewest moves. `docs/mathematics.md` has its format.

use std::path::Path;

use swap_puzzle::{
    Puzzle, Solution,
    best::{Effort, Problem, Scales},
};

use crate::{Failure, progress::with_bar};

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct File<'a> {
    sides: &'a [u32],
    rules: &'a str,
    solution: &'a [u32],
    most_per_move: i64,
    lines: Vec<Line<'a>>,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    squares: &'a [u32],
    weights: Vec<Option<i64>>,
}

pub fn write(
    path: &Path,
    puzzle: Puzzle,
    effort: Effort,
    solution: &Solution,
) -> Result<(), Failure> {
    let tune = |progress: &dyn Fn(f64)| Scales::tuned(&Problem::whole(puzzle), effort, progress);
    let scales = with_bar("Weighing", tune).ok_or(Failure::Unweighable)?;
    let shape = puzzle.shape();
    let file = File {
        sides: shape.sides(),
        rules: puzzle.rules().name(),
        solution: &solution.moves,
        most_per_move: scales.most_per_move(),
        lines: scales.tables().map(|(squares, weights)| Line { squares, weights }).collect(),
    };
    let json = serde_json::to_string(&file).map_err(std::io::Error::from)?;
    Ok(std::fs::write(path, json)?)
}
