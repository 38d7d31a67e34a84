use std::io::Write;

use swap_digits::{Fault, digits};
use swap_input::limits;
use swap_numbers::{Answer, ClosedForm, Quantity};

use crate::{Failure, chains::answer_to, progress::with_bar};

/// Sums that are known without this program. Project Euler gives the second.
const CHECKPOINTS: [(u32, &str); 2] = [(1, "1"), (5, "99")];

#[derive(clap::Args)]
pub struct Options {
    /// How many terms to sum, as long as the sum has at most 40 million digits
    #[arg(long, value_name = "K", default_value = "40", allow_hyphen_values = true)]
    terms: String,
    /// Whose terms to sum, in place of "n(n+2) = k(k+1)/2"
    #[arg(long, allow_hyphen_values = true)]
    question: Option<String>,
    /// Do not first check that S(1) = 1 and S(5) = 99
    #[arg(long)]
    skip_checkpoints: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    print_sum(options, out, |form| with_bar("Summing", |progress| digits(form, progress)))
}

fn print_sum(
    options: &Options,
    out: &mut impl Write,
    mut sum: impl FnMut(&ClosedForm) -> Result<String, Fault>,
) -> Result<(), Failure> {
    let count = match options.question {
        Some(_) => limits::DESCRIBED_TERMS.read(&options.terms)?,
        None => (limits::SUMMED_TERMS.read(&options.terms)? as u64).into(),
    };
    let answer = answer_to(options.question.as_deref())?;
    let asked = answer.closed_form(Quantity::Sum, &count)?;
    asked.check_length()?;
    for (terms, expected) in CHECKPOINTS.into_iter().filter(|_| !options.skip_checkpoints) {
        let found = sum(&Answer::of_counters().closed_form(Quantity::Sum, &terms.into())?)?;
        if found != expected {
            return Err(Failure::Checkpoint { terms, expected, found });
        }
    }
    Ok(writeln!(out, "{}", sum(&asked)?)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_checkpoint_stops_everything_with_status_2_unless_skipped() {
        let always_one = |_: &ClosedForm| Ok("1".to_owned());
        let mut options = Options { terms: "40".into(), question: None, skip_checkpoints: false };
        let mut out = Vec::new();
        let failure = print_sum(&options, &mut out, always_one).unwrap_err();
        assert_eq!(failure.to_string(), "Checkpoint failed: S(5) should be 99, but came out as 1.");
        assert_eq!((failure.status(), out.len()), (2, 0));

        options.skip_checkpoints = true;
        print_sum(&options, &mut out, always_one).unwrap();
        assert_eq!(out, b"1\n");
        let failure = print_sum(&options, &mut out, |_| Err(Fault::FailedCheck)).unwrap_err();
        assert_eq!((failure.status(), out.len()), (2, 2));
    }
}
