use std::io::Write;

use swap_input::limits;

use crate::{Failure, print_json};

#[derive(clap::Args)]
pub struct Options {
    /// The power in the stacks of d^n tokens, from 0 to 10^100
    #[arg(long, allow_hyphen_values = true)]
    n: String,
    /// Print what the JavaScript API returns
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let reach = swap_army::reach(&limits::REACH_N.read(&options.n)?).to_string();
    if options.json { print_json(&reach, out) } else { Ok(writeln!(out, "{reach}")?) }
}
