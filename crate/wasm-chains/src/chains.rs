use serde::Serialize;
use swap_numbers::{
    Answer, Ending, Quadratic, Summary,
    pell::{Curve, place_of},
    story::KnownLine,
};
use swap_wasm_values::{Term, answer_in, typed};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Digits in all the terms that are plotted, and in a list that is made without a worker.
const PLOTTED_DIGITS: i64 = 2_000_000;
const BRIEF_DIGITS: i64 = 100_000;

#[derive(Serialize, Tsify)]
pub struct ChainPoint {
    term: Term,
    chain: Option<usize>,
    /// Where it is plotted, whatever its signs.
    logs: [f64; 2],
    line: Option<KnownLine>,
}

/// All that the page shows of a question.
#[derive(Serialize, Tsify)]
pub struct Chains {
    summary: Summary,
    ending: Option<Ending>,
    /// How many terms come before the chains, which is all of them if they end.
    early: usize,
    /// How many of those do not keep to the rule for n.
    irregular: usize,
    rule: String,
    spacing: Option<String>,
    letters: [char; 2],
    unknowns: [char; 2],
    meanings: [String; 2],
    working: [String; 3],
    /// Those of the polygon on the right side, if it is one.
    sides: Option<u32>,
    /// From term 0 if there is one, as far as was asked for or until they are too long.
    points: Vec<ChainPoint>,
    curve: Curve,
}

fn point(answer: &Answer, found: &swap_numbers::Term) -> Result<ChainPoint, JsValue> {
    let term = Term::of(answer, found)?;
    let sizes = [&term.x, &term.y].map(|part| part.trim_start_matches('-'));
    Ok(ChainPoint {
        logs: sizes.map(|digits| place_of(digits, digits.len() as u64)),
        chain: found.chain,
        line: i64::try_from(&found.n).ok().and_then(|n| KnownLine::of(&answer.question, n)),
        term,
    })
}

#[wasm_bindgen]
pub fn chains(answer: Option<String>, count: u32) -> Result<Ts<Chains>, JsValue> {
    let answer = &answer_in(answer);
    let question = &answer.question;
    let count = answer.fitting(1..=count, 6, PLOTTED_DIGITS).max(1) as usize;
    let terms = answer.zeroth_term().into_iter().chain(answer.terms_from(1).take(count));
    typed(&Chains {
        summary: answer.summary(),
        ending: answer.ending(),
        early: answer.early_terms(),
        irregular: answer.terms_before_rule(),
        rule: answer.rule(),
        spacing: answer.spacing().map(|spacing| spacing.to_string()),
        letters: question.letters,
        unknowns: question.unknowns(),
        meanings: question.meanings(),
        working: question.working(),
        sides: question.sides(),
        points: terms.map(|term| point(answer, &term)).collect::<Result<_, _>>()?,
        curve: question.equation.curve(),
    })
}

#[wasm_bindgen]
pub fn summary(answer: Option<String>) -> Result<Ts<Summary>, JsValue> {
    typed(&answer_in(answer).summary())
}

/// A list of terms, or nothing if it is long enough for a worker.
#[wasm_bindgen(js_name = briefTerms)]
pub fn brief_terms(
    answer: Option<String>,
    from: u32,
    count: u32,
) -> Result<Option<Vec<Ts<Term>>>, JsValue> {
    let answer = &answer_in(answer);
    answer.check_listing(from, count)?;
    if answer.fitting(from..=from + count - 1, 6, BRIEF_DIGITS) < count && answer.chains() > 0 {
        return Ok(None);
    }
    let terms = answer.terms_from(from).take(count as usize);
    terms.map(|term| typed(&Term::of(answer, &term)?)).collect::<Result<_, _>>().map(Some)
}

/// The formula for a polygon's dots.
#[wasm_bindgen]
pub fn polygon(sides: u32, letter: char) -> String {
    Quadratic::polygon(sides).written(letter)
}
