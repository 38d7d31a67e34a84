//! Checks finished digits modulo a prime. It steps the terms' recurrence, so it shares neither
//! the closed form nor any arithmetic with what it checks.

use std::array::from_fn;

use swap_numbers::Quantity;

use crate::{Fault, decimal::BATCH};

const PRIME: u64 = (1 << 61) - 1;

/// Four terms in a row, the sum up to the first of them, and 1.
const START: [u64; 6] = [0, 1, 3, 10, 0, 1];
/// Moves the state on a term: the chains alternate, and along each n′ = 6n − n_previous + 4.
const STEP: Matrix = [
    [0, 1, 0, 0, 0, 0],
    [0, 0, 1, 0, 0, 0],
    [0, 0, 0, 1, 0, 0],
    [PRIME - 1, 0, 6, 0, 0, 4],
    [0, 1, 0, 0, 1, 0],
    [0, 0, 0, 0, 0, 1],
];

type Matrix = [[u64; 6]; 6];

pub fn check(quantity: Quantity, index: u32, digits: &str) -> Result<(), Fault> {
    let (head, rest) = digits.as_bytes().split_at(digits.len() % 16);
    let head = head.iter().fold(0, |value, digit| 10 * value + u64::from(digit - b'0'));
    let found = rest.chunks(16 * BATCH).fold(head, append);
    if found == expected(quantity, index) { Ok(()) } else { Err(Fault::FailedCheck) }
}

fn expected(quantity: Quantity, index: u32) -> u64 {
    let (mut state, mut steps) = (START, STEP);
    for bit in 0..u32::BITS - index.leading_zeros() {
        if index >> bit & 1 == 1 {
            state = steps.map(|row| dot(row, state));
        }
        steps = steps.map(|row| from_fn(|column| dot(row, steps.map(|row| row[column]))));
    }
    match quantity {
        Quantity::Term => state[0],
        Quantity::Sum => state[4],
    }
}

fn dot(row: [u64; 6], column: [u64; 6]) -> u64 {
    row.into_iter().zip(column).fold(0, |sum, (a, b)| multiply_and_add(a, b, sum))
}

/// The remainder once more digits, in sixteens, are written after a number.
#[inline(never)]
fn append(remainder: u64, digits: &[u8]) -> u64 {
    digits.as_chunks::<8>().0.as_chunks::<2>().0.iter().fold(remainder, |remainder, [high, low]| {
        let next = value_of(*high) * 10u64.pow(8) + value_of(*low);
        multiply_and_add(remainder, 10u64.pow(16), next)
    })
}

/// Joins neighbours into twos, then fours, then all eight, in one register.
fn value_of(digits: [u8; 8]) -> u64 {
    let ones = u64::from_le_bytes(digits) - u64::from_le_bytes([b'0'; 8]);
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    (fours * 10_000 + (fours >> 32)) & 0xffff_ffff
}

fn multiply_and_add(a: u64, b: u64, c: u64) -> u64 {
    // 2⁶¹ leaves 1, so the high bits count as low ones.
    let whole = u128::from(a) * u128::from(b) + u128::from(c);
    let folded = (whole as u64 & PRIME) + (whole >> 61) as u64;
    if folded >= PRIME { folded - PRIME } else { folded }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_one_wrong_digit_fails() {
        let right = crate::Calculator::default().digits(Quantity::Sum, 200, &|_| {}).unwrap();
        assert_eq!(check(Quantity::Sum, 200, &right), Ok(()));
        assert_eq!(check(Quantity::Sum, 201, &right), Err(Fault::FailedCheck));
        for place in 0..right.len() {
            let mut wrong = right.clone();
            wrong
                .replace_range(place..=place, if &right[place..=place] == "7" { "8" } else { "7" });
            assert_eq!(check(Quantity::Sum, 200, &wrong), Err(Fault::FailedCheck));
        }
    }
}
