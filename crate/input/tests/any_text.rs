//! The number parser on text of every kind.

#[path = "../../properties.rs"]
mod properties;

use num_bigint::BigInt;
use properties::{any_text, assert_explains};
use proptest::prelude::*;
use swap_input::{Code, Grouped, NumberError, limits, read_whole};

const WORDS: &str = "0|1|2|5|9|10|000|123|9223372036854775807|2147483647|(|)|+|-|*|^|**|e|e-|E+|.|,\
    | |'|_|x|×|·|−|²|⁻|ⁿ|٤|９|\u{200B}|\u{A0}|\n|9^|1e";

fn check_number(text: &str) {
    let big = read_whole::<BigInt>(text);
    match (read_whole::<i64>(text), &big) {
        (Ok(small), _) => {
            assert_eq!(Ok(small.into()), big);
            // The least i64 is written as minus a number that does not fit.
            let again = small.checked_abs().map(|_| small).ok_or(NumberError::TooSmall);
            assert_eq!(read_whole(&Grouped(small).to_string()), again);
        }
        // Some step had too many digits, before the point or after it.
        (Err(error), Ok(_)) => assert!(
            [NumberError::TooLarge, NumberError::TooSmall, NumberError::NotWhole].contains(&error)
        ),
        (Err(_), Err(_)) => {}
    }
    let is_long = text.chars().count() > limits::TYPED_CHARACTERS;
    assert_eq!(big == Err(NumberError::TooLong), is_long);

    let most = BigInt::from(10).pow(100);
    match limits::MODULUS.read(text) {
        Ok(value) => assert_eq!(Ok(value.into()), big),
        Err(refusal) => {
            assert_explains(&refusal.to_string(), "Modulus: ");
            if let Ok(value) = big {
                assert!(value < 1.into() || value > most);
                assert_eq!(refusal.code == Code::TooLarge, value > most);
            }
        }
    }
}

/// A sum in full brackets, and its value.
fn sums() -> impl Strategy<Value = (String, BigInt)> {
    let number = (0..2_000u32, 0..4u32).prop_map(|(digits, zeros)| {
        (format!("{digits}e{zeros}"), BigInt::from(digits * 10u32.pow(zeros)))
    });
    number.prop_recursive(3, 12, 2, |part| {
        (part.clone(), part, 0..8u32).prop_map(|((a, x), (b, y), choice)| match choice {
            0..4 => (format!("({a})^{choice}"), x.pow(choice)),
            4 => (format!("({a}) + ({b})"), x + y),
            5 => (format!("({a}) − ({b})"), x - y),
            6 => (format!("({a}) × ({b})"), x * y),
            _ => (format!("-({a})"), -x),
        })
    })
}

#[test]
fn the_ends_of_64_bits_are_read_alike() {
    for text in ["-9223372036854775807-1", "-9223372036854775807", "9223372036854775807+1"] {
        check_number(text);
    }
}

proptest! {
    #![proptest_config(properties::seeded(5_000))]

    #[test]
    fn both_widths_agree_on_any_text(text in any_text(WORDS, 1_100)) {
        check_number(&text);
    }

    #[test]
    fn any_sum_has_the_value_that_arithmetic_gives((text, value) in sums()) {
        check_number(&text);
        prop_assert_eq!(read_whole(&text), Ok(value));
    }
}
