//! Terms and facts about their sums, against the reference data.

use num_bigint::BigUint;
use serde_json::{Value, json};
use swap_input::Code;
use swap_numbers::{
    Quantity, Term, Terms, listed_terms,
    story::{BruteForce, Stack},
};

fn cases(kind: &str) -> Vec<Value> {
    let data: Value = serde_json::from_str(include_str!("../../../tests/data/sums.json")).unwrap();
    data[kind].as_array().unwrap().clone()
}

fn as_json(term: &Term) -> Value {
    json!({
        "index": term.index,
        "n": term.n().to_string(),
        "moves": term.moves().to_string(),
        "k": term.k().to_string(),
        "x": term.x.to_string(),
        "y": term.y.to_string(),
        "chain": format!("{:?}", term.chain()),
        "sum": term.sum.to_string(),
    })
}

#[test]
fn terms_match_the_reference_from_any_start() {
    let expected = cases("terms");
    for from in 1..=expected.len() {
        let terms = Terms::starting_at(from as u32).take(expected.len() + 1 - from);
        assert_eq!(terms.map(|term| as_json(&term)).collect::<Vec<_>>(), expected[from - 1..]);
    }
}

#[test]
fn brute_force_finds_the_same_sizes_and_no_others() {
    let is_triangular = |count: u64| (8 * count + 1).isqrt().pow(2) == 8 * count + 1;
    let found = (1..=300_000u64).filter(|n| is_triangular(n * (n + 2))).map(BigUint::from);
    let terms = Terms::starting_at(1).map(|term| term.n()).take_while(|n| *n <= 300_000u32.into());
    assert_eq!(terms.collect::<Vec<_>>(), found.collect::<Vec<_>>());
}

#[test]
fn facts_agree_with_adding_term_by_term() {
    let moduli = [1, 2, 8, 1_000_000_007, u128::MAX].map(BigUint::from);
    let mut total = BigUint::ZERO;
    for term in Terms::starting_at(1).take(1200) {
        total += term.n();
        for (quantity, number) in [(Quantity::Term, &term.n()), (Quantity::Sum, &total)] {
            let (ends, full) = (quantity.ends(&term.index.into()), number.to_string());
            let kept = full.len().min(40);
            assert_eq!(ends.digits, full.len().into());
            assert_eq!([ends.leading, ends.trailing], [&full[..kept], &full[full.len() - kept..]]);
            for modulus in &moduli {
                assert_eq!(quantity.remainder(&term.index.into(), modulus), number % modulus);
            }
        }
    }
}

#[test]
fn facts_match_the_reference() {
    let number = |value: &Value| value.to_string().trim_matches('"').parse::<BigUint>().unwrap();
    for case in cases("large").iter().chain(&cases("facts")) {
        let terms = number(&case["terms"]);
        let ends = Quantity::Sum.ends(&terms);
        assert_eq!(ends.digits, number(&case["digits"]));
        assert_eq!(ends.leading[..20], case["leading"]);
        assert_eq!(ends.trailing[20..], case["trailing"]);
        if let Some(modulus) = case.get("modulus") {
            assert_eq!(
                Quantity::Sum.remainder(&terms, &number(modulus)),
                number(&case["remainder"])
            );
        }
    }
}

#[test]
fn a_list_is_refused_just_where_its_digits_pass_the_limit() {
    for from in [1, 50_001] {
        let mut digits = 0;
        let fitting = Terms::starting_at(from)
            .take_while(|t| {
                let numbers = [&t.n(), &t.moves(), &t.k(), &t.x, &t.y, &t.sum];
                digits += numbers.iter().map(|number| number.to_string().len()).sum::<usize>();
                digits <= 10_000_000
            })
            .count() as u32;
        assert!(listed_terms(from, fitting).is_ok());
        assert_eq!(listed_terms(from, fitting + 1).err().unwrap().code, Code::TooLarge);
    }
    assert!(listed_terms(1_000_000, 1).is_ok());
    assert_eq!(listed_terms(1_000_000, 2).err().unwrap().code, Code::TooLarge);
}

#[test]
fn the_story_finds_the_same_sizes_both_ways() {
    let expected: Vec<u64> = cases("terms")[..14]
        .iter()
        .map(|term| term["n"].as_str().unwrap().parse().unwrap())
        .collect();
    let check = BruteForce::up_to(300_000, &|_| {});
    assert_eq!([&check.found, &check.from_chains], [&expected; 2]);
    for stack in (1..=1000).map(Stack::of) {
        assert_eq!((1..=stack.k).sum::<u64>() + stack.leftover, stack.moves);
        assert_eq!(stack.norm(), -7 - 8 * stack.leftover as i64);
        assert_eq!(stack.leftover == 0, expected.contains(&stack.n));
        assert!(stack.leftover <= stack.k);
    }
}
