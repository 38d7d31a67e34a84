//! Whole terms and sums, against a plain loop and the reference data.

use std::cell::RefCell;

use num_bigint::BigUint;
use serde_json::Value;
use sha2::{Digest, Sha256};
use swap_digits::digits;
use swap_numbers::Quantity;

#[test]
fn odd_and_even_counts_equal_the_plain_loop() {
    let mut chains = [(5u32, 2u32), (11, 4)].map(|(x, y)| (BigUint::from(x), BigUint::from(y)));
    let mut total = BigUint::ZERO;
    for index in 1..=20_003 {
        let (x, y) = &chains[0];
        let n = y - 1u32;
        total += &n;
        chains[0] = (3u32 * x + 8u32 * y, x + 3u32 * y);
        chains.swap(0, 1);
        if !(1_500..20_000).contains(&index) {
            for (quantity, expected) in [(Quantity::Term, &n), (Quantity::Sum, &total)] {
                assert_eq!(digits(quantity, index, &|_| {}), Ok(expected.to_string()));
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
        let digits = digits(Quantity::Sum, terms, &progress).unwrap();
        assert_eq!(format!("{:x}", Sha256::digest(&digits)), case["sha256"]);
        assert!(heard.borrow().is_sorted() && heard.borrow().ends_with(&[1.0]));
    }
}
