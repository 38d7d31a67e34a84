use std::io::Write;

use swap_numbers::{Answer, Kind, Question};

use crate::{Failure, print_json, progress::with_bar};

/// Of terms that do not end, so many are printed, if they have no more than so many digits.
const SHOWN_TERMS: u32 = 10;
const SHOWN_DIGITS: i64 = 2_000;

#[derive(clap::Args)]
pub struct Options {
    /// A quadratic in one letter equal to a quadratic in another [default: "n(n+2) = k(k+1)/2"]
    #[arg(long, allow_hyphen_values = true)]
    question: Option<String>,
    /// Print what the JavaScript API returns
    #[arg(long)]
    json: bool,
}

pub fn answer_to(question: Option<&str>) -> Result<Answer, Failure> {
    let Some(text) = question else { return Ok(Answer::of_counters()) };
    let question = Question::read(text)?;
    Ok(with_bar("Solving", |progress| question.solve(progress))?)
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let answer = answer_to(options.question.as_deref())?;
    if options.json {
        return print_json(&answer.summary(), out);
    }
    let [cleared, completed, equation] = answer.question.working();
    let [x, y] = answer.question.unknowns();
    let [of_x, of_y] = answer.question.meanings();
    writeln!(out, "{cleared}\n{completed}\n{equation}, where {x} = {of_x} and {y} = {of_y}")?;
    let early = answer.early_terms();
    let from = answer.terms_before_rule() + 1;
    match answer.kind() {
        Kind::Finite => writeln!(out, "The terms end. There are {early}.")?,
        Kind::Line => writeln!(out, "From term {from} on, they are evenly spaced.")?,
        Kind::Chains => writeln!(
            out,
            "Chains from term {from} on: {}, each with {}",
            answer.chains(),
            answer.rule()
        )?,
    }
    let shown = match answer.kind() {
        Kind::Finite => early,
        _ => answer.fitting(1..=SHOWN_TERMS, 1, SHOWN_DIGITS).max(1) as usize,
    };
    let [n, k] = answer.question.letters;
    for term in answer.terms_from(1).take(shown) {
        writeln!(out, "{n} = {}, {k} = {}", term.n, term.k)?;
    }
    Ok(())
}
