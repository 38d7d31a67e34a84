use std::{io::Write, path::PathBuf};

use swap_input::{Grouped, Refusal, limits};
use swap_puzzle::{
    Puzzle, Rules, Solution,
    best::Effort,
    coach::{Coach, Method},
};

use crate::{Failure, print_json, progress::with_bar, weights};

#[derive(clap::Args)]
pub struct Options {
    /// Red counters in a line
    #[arg(
        long,
        value_name = "R",
        allow_hyphen_values = true,
        required_unless_present_any = ["shape", "board"],
        requires = "blue"
    )]
    red: Option<String>,
    /// Blue counters in a line
    #[arg(long, value_name = "B", allow_hyphen_values = true)]
    blue: Option<String>,
    /// A grid's odd sides, such as 5x5 or 3x3x3
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["red", "blue"])]
    shape: Option<String>,
    /// A drawn board's rows, such as RR./.BB, with x for no square
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true, conflicts_with_all = ["red", "blue", "shape"])]
    board: Option<String>,
    /// A drawn board's goal [default: the board given a half turn]
    #[arg(long, value_name = "ROWS", allow_hyphen_values = true, conflicts_with_all = ["red", "blue", "shape"])]
    goal: Option<String>,
    /// On a drawn board, the most counters that one hop may pass, 1 to 3 [default: 1]
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["red", "blue", "shape"])]
    hop: Option<String>,
    /// search, best or recipe [default: a shortest solution, but the recipe for a grid of over 25 squares]
    #[arg(long)]
    method: Option<String>,
    /// Use the method best, with this many times its usual time and memory, 1 to 1000
    #[arg(long, allow_hyphen_values = true)]
    effort: Option<String>,
    /// Use the method best, and write a grid's weights and solution to this file, for a checker
    #[arg(long, value_name = "FILE", requires = "shape", conflicts_with_all = ["red", "board"])]
    weights: Option<PathBuf>,
    #[arg(long, default_value = "free", help = Rules::ALL.map(Rules::name).join(", "))]
    rules: String,
    /// Print what the JavaScript API returns, with squares counted from 0
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Json {
    length: usize,
    moves: Vec<u32>,
    to: Vec<u32>,
    notation: String,
    shortest: bool,
    lower_bound: u64,
}

impl Options {
    fn puzzle(&self) -> Result<Puzzle, Refusal> {
        let rules = self.rules.parse()?;
        if let Some(board) = &self.board {
            let hop = limits::HOP.read(self.hop.as_deref().unwrap_or("1"))?;
            return Puzzle::drawn(board, self.goal.as_deref(), hop as u32, rules);
        }
        if let Some(shape) = &self.shape {
            return Ok(Puzzle::grid(shape.parse()?, rules));
        }
        let [red, blue] = [&self.red, &self.blue].map(|typed| typed.as_deref().unwrap_or_default());
        Puzzle::line(limits::RED.read(red)? as u32, limits::BLUE.read(blue)? as u32, rules)
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let puzzle = options.puzzle()?;
    let asked = options.method.as_deref().map(str::parse).transpose()?;
    let is_tuned = options.effort.is_some() || options.weights.is_some();
    if is_tuned && asked.is_some_and(|method| method != Method::Best) {
        return Err(Failure::OnlyForBest);
    }
    let method = if is_tuned { Some(Method::Best) } else { asked };
    let factor = limits::EFFORT.read(options.effort.as_deref().unwrap_or("1"))? as u64;
    let effort = Effort::FULL.times(factor);
    let solution = with_bar("Searching", |progress| match factor {
        1 => Coach::default().solve(puzzle, method, progress),
        _ => Coach::default().solve_with(
            puzzle,
            &[&Effort::LADDER[..], &[effort]].concat(),
            progress,
        ),
    })?;
    if let Some(path) = &options.weights {
        weights::write(path, puzzle, effort, &solution)?;
    }
    let shortest = solution.is_shortest();
    let Solution { moves, to, notation, lower_bound } = solution;
    let length = moves.len();
    if options.json {
        return print_json(&Json { length, moves, to, notation, shortest, lower_bound }, out);
    }
    write!(out, "{} {}, ", Grouped(length as i64), if length == 1 { "move" } else { "moves" })?;
    match method {
        _ if shortest => write!(out, "the fewest possible"),
        Some(Method::Best) => {
            write!(out, "the best found; at least {} are needed", Grouped(lower_bound as i64))
        }
        _ => write!(out, "by the recipe"),
    }?;
    write!(out, "\nSlides and hops: {notation}\nSquares moved from:")?;
    moves.iter().try_for_each(|square| write!(out, " {}", square + 1))?;
    if puzzle.is_drawn() {
        write!(out, "\nSquares moved to:")?;
        to.iter().try_for_each(|square| write!(out, " {}", square + 1))?;
    }
    Ok(writeln!(out)?)
}
