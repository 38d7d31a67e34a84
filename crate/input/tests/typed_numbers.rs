//! Numbers as people type them, and the causes of refusals.

#[path = "../../properties.rs"]
mod properties;

use num_bigint::BigInt;
use proptest::prelude::*;
use serde_json::Value;
use swap_input::{Code, Limit, NumberError::*, read_whole};

fn cases(kind: &str) -> Vec<Value> {
    let data: Value =
        serde_json::from_str(include_str!("../../../tests/data/typed-numbers.json")).unwrap();
    data[kind].as_array().unwrap().clone()
}

#[test]
fn reads_the_reference_numbers() {
    for case in cases("read") {
        let (text, value) = (case["text"].as_str().unwrap(), case["value"].as_str().unwrap());
        assert_eq!(read_whole::<BigInt>(text), Ok(value.parse().unwrap()), "{text}");
        assert_eq!(read_whole::<i64>(text), value.parse().map_err(|_| TooLarge), "{text}");
    }
}

#[test]
fn refuses_the_reference_numbers_for_their_cause() {
    for case in cases("refused") {
        let text = case["text"].as_str().unwrap();
        let expected = match case["cause"].as_str().unwrap() {
            "nothing was entered" => Empty,
            "not a number" => NotANumber,
            "not whole" => NotWhole,
            "ambiguous: one or a thousand" => Ambiguous,
            "digits grouped wrongly, or not whole" => NotWholeOrBadGrouping,
            "digits grouped wrongly" => BadGrouping,
            "stray text" => StrayText('a'),
            "refused before it is computed" => TooLarge,
            cause => panic!("unknown cause {cause}"),
        };
        assert_eq!(read_whole::<BigInt>(text), Err(expected), "{text}");
        assert_eq!(read_whole::<i64>(text), Err(expected), "{text}");
        assert_eq!(expected.code().as_str(), case["code"]);
    }
}

#[test]
fn reads_other_numbers_of_the_same_kinds() {
    for (text, value) in [
        ("\u{FEFF}40\r\n", 40),
        ("\u{200E}40\u{200F}", 40),
        ("40,0", 40),
        ("40.", 40),
        ("1234.000", 1234),
        ("1,000.00", 1000),
        ("1.000,00", 1000),
        ("1 000,0", 1000),
        ("1’000", 1000),
        ("1\u{2009}000", 1000),
        ("1,23,45,678", 12_345_678),
        ("１，０００", 1000),
        ("١٬٠٠٠", 1000),
        ("۴۰", 40),
        ("४०", 40),
        ("1,5E+06", 1_500_000),
        ("1.500E+06", 1_500_000),
        ("1.234 × 10⁶", 1_234_000),
        ("2x10^6", 2_000_000),
        ("2·10^6", 2_000_000),
        ("2*10**3", 2000),
        ("4000e-2", 40),
        ("4000 * 10^-2", 40),
        // As dead keys and input methods send them.
        ("10^⁶", 1_000_000),
        ("10ˆ6", 1_000_000),
        ("10^^6", 1_000_000),
        ("10¹2", 1_000_000_000_000),
        ("10……6", 1_000_000),
        ("1。5е6", 1_500_000),
        ("10¹²+1", 1_000_000_000_001),
        ("2^3^2", 512),
        ("-2^2", -4),
        ("(-0.1)^-3", -1000),
        ("(2+3)^2 - 2*3", 19),
        ("0e999999999", 0),
        ("1.000000000000000000000000000000", 1),
        ("000000000000000000000000000000007", 7),
        ("9223372036854775807", i64::MAX),
    ] {
        assert_eq!(read_whole::<i64>(text), Ok(value), "{text}");
        assert_eq!(read_whole::<BigInt>(text), Ok(value.into()), "{text}");
    }
}

#[test]
fn refuses_text_that_could_be_misread() {
    for (text, error) in [
        (" \t", Empty),
        ("0x10", StrayText('x')),
        ("5x5", StrayText('x')),
        ("1·5", StrayText('·')),
        ("1/2", StrayText('/')),
        ("40%", StrayText('%')),
        ("4€", StrayText('€')),
        ("1e", StrayText('e')),
        ("1e2.5", StrayText('.')),
        ("--7", StrayText('-')),
        ("10^", NotANumber),
        ("(4", NotANumber),
        ("1\n000", NotANumber),
        ("1\t000", NotANumber),
        ("1.500", Ambiguous),
        ("1,500e3", Ambiguous),
        ("0,001", NotWholeOrBadGrouping),
        ("10,0000", NotWholeOrBadGrouping),
        ("1,000 000", BadGrouping),
        ("1,,000", BadGrouping),
        ("1.2.3", BadGrouping),
        ("1,000.5", NotWhole),
        ("2^-1", NotWhole),
        ("4^0.5", NotWhole),
        ("1.00000000000000000000000001", NotWhole),
        ("1e-99999999999999999999", NotWhole),
        ("-1e999999999", TooSmall),
        ("-9^9^9", TooSmall),
        ("1-10^9999", TooSmall),
        ("10^10^10", TooLarge),
        ("-(-9^9999)", TooLarge),
        ("1000e-9999999999 * 1e2147483645", NotWhole),
        ("4e-2000000000 * 25e-2000000000 * 1e2147483646", NotWhole),
        ("1e99999999999 - 1e99999999998", TooLarge),
    ] {
        assert_eq!(read_whole::<i64>(text), Err(error), "{text}");
        assert_eq!(read_whole::<BigInt>(text), Err(error), "{text}");
    }
}

#[test]
fn takes_a_thousand_characters_and_no_more() {
    let nines = "9".repeat(1000);
    assert_eq!(read_whole::<BigInt>(&nines), Ok(nines.parse().unwrap()));
    assert_eq!(read_whole::<BigInt>(&"0".repeat(1001)), Err(TooLong));
    assert_eq!(read_whole::<i64>(&format!("{}1", "(".repeat(999))), Err(NotANumber));
}

#[test]
fn a_field_names_the_value_the_cause_and_the_range() {
    let field = Limit::new(["size", "Size"], 1, 5000);
    for (text, code, cause) in [
        ("", Code::InvalidInput, "nothing was entered"),
        ("abc", Code::InvalidInput, "“abc” is not a number"),
        ("-1e30", Code::InvalidInput, "“-1e30” is too small"),
        ("1e9", Code::TooLarge, "1,000,000,000 is too large"),
    ] {
        let refusal = field.read(text).unwrap_err();
        assert_eq!(refusal.code, code);
        assert_eq!(
            refusal.to_string(),
            format!("Size: {cause}. Use a whole number from 1 to 5,000.")
        );
    }
}

proptest! {
    #![proptest_config(properties::seeded(2_000))]

    #[test]
    fn grouped_digits_read_back(value: i64, mark in "[, _'\u{A0}]") {
        let text = swap_input::Grouped(value).to_string().replace(',', &mark);
        prop_assert_eq!(read_whole::<i64>(&text), Ok(value));
    }

    #[test]
    fn sums_follow_precedence(a in 0..999i64, b in 0..99i64, c in 0..6u32, d in 0..999i64) {
        let text = format!("{d} - {a} * {b}^{c} + {a}e{c}");
        prop_assert_eq!(read_whole::<i64>(&text), Ok(d - a * b.pow(c) + a * 10i64.pow(c)));
    }
}

#[test]
fn marks_of_two_kinds_must_still_group_in_threes() {
    for text in ["1,00,0.0", "1,000.000.000", "1 000,000.0"] {
        assert_eq!(
            swap_input::read_whole::<i64>(text),
            Err(swap_input::NumberError::BadGrouping),
            "{text}"
        );
    }
}
