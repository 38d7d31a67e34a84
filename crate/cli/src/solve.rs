use std::io::Write;

use swap_input::{Grouped, Refusal, limits};
use swap_puzzle::{Puzzle, Rules, Solution, coach::Coach};

use crate::{Failure, print_json, progress::with_bar};

#[derive(clap::Args)]
pub struct Options {
    /// Red counters in a line
    #[arg(
        long,
        value_name = "R",
        allow_hyphen_values = true,
        required_unless_present = "shape",
        requires = "blue"
    )]
    red: Option<String>,
    /// Blue counters in a line
    #[arg(long, value_name = "B", allow_hyphen_values = true)]
    blue: Option<String>,
    /// A grid's odd sides, such as 5x5 or 3x3x3
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["red", "blue"])]
    shape: Option<String>,
    /// For a grid, search or recipe [default: search, up to 25 squares]
    #[arg(long)]
    method: Option<String>,
    #[arg(long, default_value = "free", help = Rules::ALL.map(Rules::name).join(", "))]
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

impl Options {
    fn puzzle(&self) -> Result<Puzzle, Refusal> {
        let rules = self.rules.parse()?;
        if let Some(shape) = &self.shape {
            return Ok(Puzzle::grid(shape.parse()?, rules));
        }
        let [red, blue] = [&self.red, &self.blue].map(|typed| typed.as_deref().unwrap_or_default());
        Puzzle::line(limits::RED.read(red)? as u32, limits::BLUE.read(blue)? as u32, rules)
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let (puzzle, method) =
        (options.puzzle()?, options.method.as_deref().map(str::parse).transpose()?);
    let Solution { moves, notation, shortest } =
        with_bar("Searching", |progress| Coach::default().solve(puzzle, method, progress))?;
    let length = moves.len();
    if options.json {
        return print_json(&Json { length, moves, notation, shortest }, out);
    }
    let verdict = if shortest { ", the fewest possible" } else { ", by the recipe" };
    write!(out, "{} moves{verdict}\nSlides and hops: {notation}\n", Grouped(length as i64))?;
    write!(out, "Squares moved from:")?;
    moves.iter().try_for_each(|square| write!(out, " {}", square + 1))?;
    Ok(writeln!(out)?)
}
