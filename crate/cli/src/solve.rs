use std::io::Write;

use swap_input::{Grouped, limits};
use swap_puzzle::{Puzzle, Solution};

use crate::{Failure, print_json};

#[derive(clap::Args)]
pub struct Options {
    /// Red counters
    #[arg(long, value_name = "R", allow_hyphen_values = true)]
    red: String,
    /// Blue counters
    #[arg(long, value_name = "B", allow_hyphen_values = true)]
    blue: String,
    /// free, forward or strict
    #[arg(long, default_value = "free")]
    rules: String,
    /// Print what the JavaScript API returns, with squares counted from 0
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json {
    length: usize,
    moves: Vec<u32>,
    notation: String,
    shortest: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let (red, blue) = (limits::RED.read(&options.red)?, limits::BLUE.read(&options.blue)?);
    let puzzle = Puzzle::line(red as u32, blue as u32, options.rules.parse()?)?;
    let Solution { moves, notation, shortest } = puzzle.standard_solution().list()?;
    let length = moves.len();
    if options.json {
        return print_json(&Json { length, moves, notation, shortest }, out);
    }
    let verdict = if shortest { ", the fewest possible" } else { "" };
    write!(out, "{} moves{verdict}\nSlides and hops: {notation}\n", Grouped(length as i64))?;
    write!(out, "Squares moved from:")?;
    moves.iter().try_for_each(|square| write!(out, " {}", square + 1))?;
    Ok(writeln!(out)?)
}
