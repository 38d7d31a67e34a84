use num_bigint::BigUint;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use swap_input::Code;
use swap_numbers::{Abridger, Term, Terms, listed_terms, logarithms, sum};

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
fn the_closed_form_equals_adding_term_by_term() {
    let mut total = BigUint::ZERO;
    for term in Terms::starting_at(1).take(600) {
        total += term.n();
        assert_eq!(sum(term.index, |_| {}), total.to_string());
    }
}

#[test]
fn large_sums_match_the_reference() {
    for case in cases("large").iter().filter(|case| case["terms"].as_u64() < Some(2_000_000)) {
        let digits = sum(case["terms"].as_u64().unwrap() as u32, |_| {});
        assert_eq!(format!("{:x}", Sha256::digest(&digits)), case["sha256"]);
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
fn abridged_numbers_agree_with_their_full_digits() {
    for power in 0..130 {
        let round = BigUint::from(10u32).pow(power);
        let smallest = &round - 1u32;
        let abridger = Abridger::for_at_least(&smallest);
        for number in [&round + 7u32, &round * 123_456_789u32, round, smallest] {
            let (ends, full) = (abridger.abridge(&number), number.to_string());
            assert_eq!(ends.digits, full.len());
            assert!(full.starts_with(&ends.leading) && full.ends_with(&ends.trailing), "{full}");
            assert!(ends.leading.len().min(ends.trailing.len()) >= full.len().min(40), "{full}");
        }
    }
}

#[test]
fn plotted_points_and_the_curve_satisfy_the_equation() {
    for term in Terms::starting_at(0).take(1001) {
        let digits = term.x.to_string();
        let fraction: f64 = format!("0.{digits}").parse().unwrap();
        let expected = fraction.log10() + digits.len() as f64;
        assert!((logarithms::point(&term)[0] - expected).abs() < 1e-9);
    }
    for point in logarithms::hyperbola(4.0) {
        let [x, y] = point.map(|logarithm| 10f64.powf(logarithm));
        assert!((x * x - 8.0 * y * y + 7.0).abs() < 1e-4, "({x}, {y})");
    }
}
