//! Terms and facts about their sums, against the reference data.

use num_bigint::{BigInt, BigUint};
use serde_json::{Value, json};
use swap_input::Code;
use swap_numbers::{
    Answer, Quantity, Question, Term,
    story::{BruteForce, Stack},
};

fn cases(kind: &str) -> Vec<Value> {
    let data: Value = serde_json::from_str(include_str!("../../../tests/data/sums.json")).unwrap();
    data[kind].as_array().unwrap().clone()
}

fn as_json(answer: &Answer, term: &Term) -> Value {
    let [x, y] = answer.question.point(&term.pair());
    json!({
        "index": term.index,
        "n": term.n.to_string(),
        "moves": answer.question.value(&term.pair()),
        "k": term.k.to_string(),
        "x": x.to_string(),
        "y": y.to_string(),
        "chain": answer.chain_name(term.chain.unwrap()),
        "sum": term.sum.to_string(),
    })
}

#[test]
fn the_default_answer_is_what_the_solver_finds() {
    let solved = Question::read("n(n+2) = k(k+1)/2").unwrap().solve(&|_| {});
    assert_eq!(solved, Ok(Answer::of_counters()));
}

#[test]
fn terms_match_the_reference_from_any_start() {
    let answer = Answer::of_counters();
    let expected = cases("terms");
    for from in 1..=expected.len() {
        let terms = answer.terms_from(from as u32).take(expected.len() + 1 - from);
        assert_eq!(
            terms.map(|term| as_json(&answer, &term)).collect::<Vec<_>>(),
            expected[from - 1..]
        );
    }
}

#[test]
fn facts_match_the_reference() {
    let number = |value: &Value| value.to_string().trim_matches('"').parse::<BigUint>().unwrap();
    for case in cases("large").iter().chain(&cases("facts")) {
        let terms = number(&case["terms"]);
        let answer = Answer::of_counters();
        let form = answer.closed_form(Quantity::Sum, &terms).unwrap();
        let ends = form.ends().unwrap();
        assert_eq!(ends.digits, number(&case["digits"]));
        assert_eq!(ends.leading[..20], case["leading"]);
        assert_eq!(ends.trailing[20..], case["trailing"]);
        if let Some(modulus) = case.get("modulus") {
            assert_eq!(form.remainder(&number(modulus)).unwrap(), number(&case["remainder"]));
        }
    }
}

#[test]
fn a_list_is_refused_just_where_its_digits_pass_the_limit() {
    for (question, from) in
        [("n(n+2) = k(k+1)/2", 1), ("n(n+2) = k(k+1)/2", 50_001), ("n(5n-3)/2 = k^2", 2)]
    {
        let answer = Question::read(question).unwrap().solve(&|_| {}).unwrap();
        let mut digits = 0;
        let fits = |term: &Term| {
            let [x, y] = answer.question.point(&term.pair());
            let numbers = [&term.n, &term.k, &x, &y, &term.sum].map(BigInt::to_string);
            digits += numbers.concat().len() + answer.question.value(&term.pair()).len();
            digits <= 10_000_000
        };
        let fitting = answer.terms_from(from).take_while(fits).count() as u32;
        assert!(answer.check_listing(from, fitting).is_ok());
        assert_eq!(answer.check_listing(from, fitting + 1).unwrap_err().code, Code::TooLarge);
    }
    let answer = Answer::of_counters();
    assert!(answer.check_listing(1_000_000, 1).is_ok());
    assert_eq!(answer.check_listing(1_000_000, 2).unwrap_err().code, Code::TooLarge);
}

#[test]
fn the_story_finds_the_same_sizes_both_ways() {
    let expected: Vec<u64> = cases("terms")[..14]
        .iter()
        .map(|term| term["n"].as_str().unwrap().parse().unwrap())
        .collect();
    let check = BruteForce::up_to(300_000, &|_| {});
    assert_eq!([&check.found, &check.from_chains], [&expected; 2]);
    for stack in (1..=140).map(|n| Stack::for_question(&Question::of_counters(), n).unwrap()) {
        assert_eq!((1..=stack.k).sum::<u64>() + stack.leftover, stack.moves);
        let [x, y] = stack.point();
        assert_eq!(x * x + 7 + 8 * stack.leftover, 8 * y * y);
        assert_eq!(stack.leftover == 0, expected.contains(&stack.n));
        assert!(stack.leftover <= stack.k);
    }
}
