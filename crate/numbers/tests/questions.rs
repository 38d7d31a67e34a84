//! Any question, against the reference data and against trying every n.

#[path = "../../properties.rs"]
mod properties;

use num_bigint::{BigInt, BigUint};
use properties::any_text;
use proptest::prelude::*;
use serde_json::{Value, json};
use swap_input::{Code, Refusal};
use swap_numbers::{
    Answer, Kind, Quantity, Question,
    pell::Unsolved,
    story::{KnownLine, Stack},
};

fn solved(text: &str) -> Answer {
    let question = Question::read(text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    question.solve(&|_| {}).unwrap_or_else(|why| panic!("{text}: {why}"))
}

fn refusal_of(text: &str) -> Refusal {
    match Question::read(text).map(|question| question.solve(&|_| {})) {
        Err(refusal) | Ok(Err(Unsolved::Refused(refusal))) => refusal,
        other => panic!("{text}: {other:?}"),
    }
}

fn pairs(answer: &Answer, count: usize) -> Vec<[String; 2]> {
    answer.terms_from(1).take(count).map(|term| term.pair().map(|part| part.to_string())).collect()
}

#[test]
fn every_reference_question_has_its_terms_its_rule_and_its_sums() {
    let data: Value =
        serde_json::from_str(include_str!("../../../tests/data/questions.json")).unwrap();
    for case in data["cases"].as_array().unwrap() {
        let answer = solved(case["question"].as_str().unwrap());
        let summary = json!(answer.summary());
        for field in ["kind", "chains", "times", "plus"] {
            assert_eq!(summary[field], case[field], "{} {field}", case["question"]);
        }
        assert_eq!(json!(pairs(&answer, 12)), case["first"]);
        assert_eq!(Answer::from_written(Some(&answer.written())), answer);
        if answer.kind() == Kind::Finite {
            continue;
        }
        let sum = |count: BigUint| answer.closed_form(Quantity::Sum, &count).unwrap();
        assert_eq!(sum(40u32.into()).value().to_string(), case["sum40"]);
        if answer.kind() == Kind::Line {
            continue;
        }
        let ends = sum(1000u32.into()).ends().unwrap();
        let expected = &case["sum1000"];
        assert_eq!(ends.digits.to_string(), expected["digits"]);
        assert!(ends.leading.starts_with(expected["leading"].as_str().unwrap()));
        assert!(ends.trailing.ends_with(expected["trailing"].as_str().unwrap()));
        let remainder = sum(BigUint::from(10u32).pow(50)).remainder(&1_000_000_007u32.into());
        assert_eq!(remainder.unwrap().to_string(), case["remainder"]);
    }
}

#[test]
fn the_same_question_may_be_typed_in_many_ways() {
    let ways = "2b(b-1) = t(t-1); 2B² − 2B − T² + T = 0; 0 = -2n^2+2n+k^2-k; b(b-1) - t(t-1)/2 = 0; \
        2 x n x (n-1) = m x (m-1); 2x(x-1) == y(y-1); ２ｂ（ｂ－１）＝ｔ^²－ｔ; 0,5a(a-1) = 0.25b(b-1).; \
        (n+1)^3 - n^3 - n^2 - 5n - 1 = k squared minus k";
    for text in ways.split(';') {
        assert_eq!(pairs(&solved(text), 4), pairs(&solved("2n(n-1) = k(k-1)"), 4), "{text}");
    }
}

#[test]
fn a_term_is_before_the_rule_only_if_it_breaks_it() {
    assert_eq!(solved("n(10-n) = k(10-k)").terms_before_rule(), 0);
    // Its terms are 1, 3, 4, 5, …
    assert_eq!(solved("(n-2)^2 = k^2").terms_before_rule(), 1);
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        ("n^3 = k^2", "“n” has a power above 2"),
        ("n^2 = k^999999999999", "“k” has a power above 2"),
        ("n^2 + nk = k^2", "a product of its two letters"),
        ("x^2 = xy + y^2", "a product of its two letters"),
        ("n^2 = 2n + 1", "and has 1"),
        ("a^2 + b^2 = c^2", "and has 3"),
        ("n^2 = 2k + 1", "“k” is never squared"),
        ("n^2 + n = n^2 + k^2", "“n” is never squared"),
        ("n^2 - 2k^2", "no = sign"),
        ("", "no = sign"),
        ("n^2 = k^2 = 4", "more than one"),
        ("n^2 + k^2 =", "is empty"),
        ("n^2 = 1/k", "divides by a letter"),
        ("2^n = k^2", "not a whole number"),
        ("n^2 = ×k^2", "“×”"),
    ] {
        let refusal = refusal_of(text);
        assert!(refusal.to_string().contains(cause), "{text}: {refusal}");
        assert_eq!(refusal.code, Code::InvalidInput);
    }
    let large = [
        "n^2 + 10^13 = 2k^2",
        "n^2 = (10^19+1)k^2 + 1",
        "n^2 = 999999999989k^2 + 1",
        "(n-10^9)^2 = k^2",
        "n^2 = 9^9^9k^2",
    ];
    for text in large {
        assert_eq!(refusal_of(text).code, Code::TooLarge, "{text}");
    }
    let few = solved("n^2 = 625 - k^2").closed_form(Quantity::Sum, &5u32.into()).unwrap_err();
    assert!(few.to_string().contains("only 4") && few.code == Code::InvalidInput);
}

#[test]
fn a_polygon_is_known_however_it_is_written_and_holds_its_dots() {
    let read = |text| Question::read(text).unwrap();
    let sides = [
        "n^2 = (k^2+k)/2",
        "n(n+1)/2 = k*k",
        "3n^2+1 = k(3k-1)/2",
        "n^2 = k^2+1",
        "n^2 = 2k^2",
        "n^2-k^2 = 0",
    ];
    assert_eq!(sides.map(|text| read(text).sides()), [Some(3), Some(4), Some(5), None, None, None]);
    let stack = Stack::for_question(&read("n(n+2) = k(3k-1)/2"), 6).unwrap();
    assert_eq!([stack.moves, stack.k, stack.leftover], [48, 5, 13]);
    let line = |text| KnownLine::of(&read(text), 5).map(|line| [line.red, line.blue, line.gaps]);
    let lines = ["n^2+3n+1 = k^2", "n(n+4) = k^2", "n(n+3) = k^2"].map(line);
    assert_eq!(lines, [Some([5, 6, 1]), Some([5, 5, 2]), None]);
}

const TRIED: i64 = 3_000;

/// Each n up to `TRIED` with its greatest k, by the formula for a quadratic's roots.
fn by_trying([a, b, c, e, f]: [i64; 5]) -> Vec<[BigInt; 2]> {
    let partner = |n: i64| {
        let discriminant = f * f + 4 * e * (a * n * n + b * n + c);
        let root = discriminant.checked_isqrt().filter(|root| root * root == discriminant)?;
        let whole = [root - f, -root - f].into_iter().filter(|top| top % (2 * e) == 0);
        whole.map(|top| top / (2 * e)).filter(|k| *k > 0).max()
    };
    (1..=TRIED).filter_map(|n| Some([n.into(), partner(n)?.into()])).collect()
}

fn check_answer(answer: &Answer) {
    let chains = answer.chains();
    let terms: Vec<_> =
        answer.terms_from(1).take(answer.early_terms() + (6 * chains).min(60)).collect();
    let mut total = BigInt::ZERO;
    for (term, place) in terms.iter().zip(0..) {
        total += &term.n;
        assert!(answer.holds(term) && answer.terms_from(term.index).next().as_ref() == Some(term));
        for (quantity, number) in [(Quantity::Term, &term.n), (Quantity::Sum, &total)] {
            let form = answer.closed_form(quantity, &term.index.into()).unwrap();
            let full = number.to_string();
            let ends = form.ends().unwrap();
            assert_eq!((&form.value(), ends.digits), (number, full.len().into()));
            assert!(full.starts_with(&ends.leading) && full.ends_with(&ends.trailing));
            assert_eq!(form.remainder(&24u32.into()), Ok(number.magnitude() % 24u32));
        }
        if place >= answer.early_terms() + 2 * chains {
            let by_rule = &answer.times * &terms[place - chains].n - &terms[place - 2 * chains].n;
            assert_eq!(term.n, by_rule + answer.plus(0));
        }
    }
}

#[test]
fn ends_agree_with_the_whole_number_far_along() {
    for text in ["n(n+2) = k(k+1)/2", "n(5n-3)/2 = k^2", "61n^2+1 = k^2", "(n-20)^2+1 = 2(k-9)^2"] {
        let answer = solved(text);
        for term in answer.terms_from(1).take(900).step_by(7) {
            let ends =
                answer.closed_form(Quantity::Sum, &term.index.into()).unwrap().ends().unwrap();
            let full = term.sum.to_string();
            assert_eq!(ends.digits, full.len().into());
            assert!(full.starts_with(&ends.leading) && full.ends_with(&ends.trailing));
        }
    }
}

proptest! {
    #![proptest_config(properties::seeded(400))]

    #[test]
    fn any_small_question_has_the_terms_that_trying_finds(
        [a, e] in [-3..9i64, -3..9], [b, f] in [-40..20i64, -40..20], [n, k] in [-3..12i64, -3..12], miss in 0..3i64,
    ) {
        prop_assume!(a != 0 && e != 0);
        // Most have a solution built in, or few would have any.
        let c = e * k * k + f * k - a * n * n - b * n + miss / 2;
        let answer = solved(&format!("({a})n^2 + ({b})n + ({c}) = ({e})k^2 + ({f})k"));
        let found = answer.terms_from(1).map(|term| term.pair()).take_while(|[n, _]| *n <= TRIED.into());
        prop_assert_eq!(found.collect::<Vec<_>>(), by_trying([a, b, c, e, f]));
        check_answer(&answer);
    }

    #[test]
    fn any_two_squares_have_the_terms_that_trying_finds([a, e] in [1..5i64, 1..5], [p, q] in [-30..9i64, -30..9]) {
        let answer = solved(&format!("({a}n + ({p}))^2 = ({e}k + ({q}))^2"));
        let found = answer.terms_from(1).map(|term| term.pair()).take_while(|[n, _]| *n <= TRIED.into());
        prop_assert_eq!(found.collect::<Vec<_>>(), by_trying([a * a, 2 * a * p, p * p - q * q, e * e, 2 * e * q]));
        check_answer(&answer);
    }

    #[test]
    fn any_text_is_refused_or_answered(text in any_text("n|k|x|n²|k²|n^2=|=k^2|=|+|-|/|(|)|2|3|12|0| |^|.", 30)) {
        if let Ok(Some(Ok(answer))) = Question::read(&text).map(Question::solve_briefly) {
            check_answer(&answer);
        }
    }
}

#[test]
fn a_line_may_be_far_from_the_origin_or_widely_spaced() {
    for (question, first, spacing) in [
        ("n^2=(k-21000)^2", "1", 1),
        ("(n+3000000)^2=k^2", "1", 1),
        ("(1009n+1)^2=(1013k+1)^2", "1013", 1013),
    ] {
        let answer = solved(question);
        assert_eq!(pairs(&answer, 1)[0][0], first, "{question}");
        assert_eq!(answer.spacing(), Some(spacing.into()), "{question}");
    }
    for question in ["(2000n+1)^2=(2000k+3)^2", "(2n+1)^2=4(k-3000000)^2"] {
        assert_eq!(pairs(&solved(question), 1), [] as [[String; 2]; 0], "{question}");
    }
}

#[test]
fn a_mixed_number_is_no_product() {
    for typed in ["2½n^2=k^2+1", "2 ½n²=k²+1", "５n²½=k²+1"] {
        assert_eq!(pairs(&solved(typed), 2), pairs(&solved("5n^2/2=k^2+1"), 2), "{typed}");
    }
}
