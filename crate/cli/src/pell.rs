use std::io::Write;

use swap_numbers::pell::{Equation, Solutions};

use crate::{Failure, print_json, progress::with_bar};

#[derive(clap::Args)]
pub struct Options {
    /// D, from −10^18 to 10^18 but not 0
    #[arg(long, allow_hyphen_values = true)]
    d: String,
    /// N, from −10^12 to 10^12 but not 0
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    rhs: String,
    /// Print what the JavaScript API returns
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json {
    unit: Option<[String; 2]>,
    seeds: Vec<[String; 2]>,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let equation = Equation::read(&options.d, &options.rhs)?;
    let Solutions { unit, seeds } = with_bar("Solving", |progress| equation.solve(progress))?;
    if options.json {
        return print_json(&Json { unit, seeds }, out);
    }
    let sign = if equation.d() < 0 { '+' } else { '-' };
    writeln!(out, "x^2 {sign} {}y^2 = {}", equation.d().abs(), equation.n())?;
    if let Some([x, y]) = &unit {
        writeln!(out, "Unit: ({x}, {y})")?;
    }
    match (seeds.len(), unit) {
        (0, _) => writeln!(out, "No solutions")?,
        (count, Some(_)) => writeln!(out, "Seeds, each starting an endless chain: {count}")?,
        (count, None) => writeln!(out, "Solutions with x, y >= 0: {count}")?,
    }
    Ok(seeds.iter().try_for_each(|[x, y]| writeln!(out, "({x}, {y})"))?)
}
