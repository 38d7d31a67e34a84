//! The command line. It reads arguments and prints; the other crates do the work.

mod chains;
mod failure;
mod pell;
mod progress;
mod reach;
mod solve;
mod sum;
mod weights;

use std::{
    alloc::System,
    io::{BufWriter, ErrorKind, Write, stderr, stdout},
    process::ExitCode,
};

use clap::{Parser, Subcommand};
use failure::Failure;
use swap_memory::Guarded;

#[global_allocator]
static ALLOCATOR: Guarded<System> = Guarded(System);

const NOTES: &str = "\
Numbers may be typed as 1000000, 1,000,000, 1e6 or 10^6.

Exit status:
  0  success, or the reader closed the pipe
  1  bad arguments, too little memory, or output that could not be written
  2  a failed checkpoint, or an answer that failed its own check";

/// Prints the sum of the first K numbers n for which n(n + 2), the fewest moves that swap n red
/// and n blue counters, is triangular, or of the first K terms of another question.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = NOTES)]
struct Arguments {
    #[command(flatten)]
    sum: sum::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print a way to swap the counters, on a line or a grid
    Solve(solve::Options),
    /// Answer a question: print its Pell equation, its chains and its first terms
    Chains(chains::Options),
    /// Solve x^2 - Dy^2 = N: print its unit and the seed of each chain
    Pell(pell::Options),
    /// Print F(n), the farthest column that a token can reach in the infinite game
    Reach(reach::Options),
}

fn run(Arguments { sum, command }: Arguments) -> Result<(), Failure> {
    let mut out = BufWriter::new(stdout().lock());
    match command {
        None => sum::run(&sum, &mut out)?,
        Some(Command::Solve(options)) => solve::run(&options, &mut out)?,
        Some(Command::Reach(options)) => reach::run(&options, &mut out)?,
        Some(Command::Chains(options)) => chains::run(&options, &mut out)?,
        Some(Command::Pell(options)) => pell::run(&options, &mut out)?,
    }
    Ok(out.flush()?)
}

fn print_json(result: &impl serde::Serialize, out: &mut impl Write) -> Result<(), Failure> {
    serde_json::to_writer(&mut *out, result).map_err(std::io::Error::from)?;
    Ok(writeln!(out)?)
}

fn main() -> ExitCode {
    // If a message cannot be written, there is nowhere left to say so.
    match Arguments::try_parse().map(run) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(Failure::Output(error))) if error.kind() == ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Ok(Err(failure)) => {
            let _ = writeln!(stderr(), "error: {failure}");
            failure.status().into()
        }
        // clap's own status for bad arguments is 2, which here means a failed checkpoint.
        Err(usage) => {
            let _ = usage.print();
            u8::from(usage.use_stderr()).into()
        }
    }
}
