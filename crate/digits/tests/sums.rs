//! Whole terms and sums, against a plain loop and the reference data.

use std::cell::RefCell;

use serde_json::Value;
use sha2::{Digest, Sha256};
use swap_digits::digits;
use swap_numbers::{Answer, Quantity, Question};

/// They have every size of multiple, one chain and several, early terms, a line and an end.
const QUESTIONS: [(&str, u32); 8] = [
    ("n(n+2) = k(k+1)/2", 20_003),
    ("n(5n-3)/2 = k^2", 3_000),
    ("5n^2+14n+1 = k^2", 3_000),
    ("61n^2+1 = k^2", 600),
    ("991n^2+1 = k^2", 300),
    ("(n-20)^2+1 = 2(k-9)^2", 300),
    ("n(n+1)/2 = k(2k-1)", 300),
    ("n^2 = 625-k^2", 4),
];

#[test]
fn every_count_equals_the_plain_loop() {
    for (question, last) in QUESTIONS {
        let answer = Question::read(question).unwrap().solve(&|_| {}).unwrap();
        let terms = answer.terms_from(1).take(last as usize);
        for term in terms.filter(|term| term.index < 200 || term.index + 12 > last) {
            for (quantity, expected) in [(Quantity::Term, &term.n), (Quantity::Sum, &term.sum)] {
                let form = answer.closed_form(quantity, &term.index.into()).unwrap();
                assert_eq!(digits(&form, &|_| {}), Ok(expected.to_string()), "{question}");
            }
        }
    }
}

#[test]
fn large_sums_match_the_reference() {
    let data: Value = serde_json::from_str(include_str!("../../../tests/data/sums.json")).unwrap();
    for case in data["large"].as_array().unwrap() {
        let terms = case["terms"].as_u64().unwrap() as u32;
        let heard = RefCell::new(Vec::new());
        let progress = |fraction| heard.borrow_mut().push(fraction);
        let answer = Answer::of_counters();
        let digits =
            digits(&answer.closed_form(Quantity::Sum, &terms.into()).unwrap(), &progress).unwrap();
        assert_eq!(format!("{:x}", Sha256::digest(&digits)), case["sha256"]);
        assert!(heard.borrow().is_sorted() && heard.borrow().ends_with(&[1.0]));
    }
}
