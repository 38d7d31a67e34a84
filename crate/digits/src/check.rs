//! Checks finished digits modulo a prime. The remainder that they should have comes from the terms'
//! rule, which shares neither the closed form nor any arithmetic with what it checks.

use std::array::from_fn;

use swap_numbers::ClosedForm;

use crate::Fault;

const PRIME: u64 = (1 << 61) - 1;

/// Digits are taken in eights, and so many eights are added up before a remainder is taken.
const RUN: usize = 32;
/// The powers of 10⁸ from the highest down, each as its high and low 31 bits.
const PLACES: [[u64; 2]; RUN + 1] = {
    let mut places = [[0; 2]; RUN + 1];
    let mut power = 1;
    let mut place = RUN + 1;
    while place > 0 {
        place -= 1;
        places[place] = [power >> 31, power % (1 << 31)];
        power = multiply_and_add(power, 10u64.pow(8), 0);
    }
    places
};

/// Whether these are the digits of a term or a sum, as far as their remainder can tell.
pub fn check(form: &ClosedForm, digits: &str) -> Result<(), Fault> {
    let (head, rest) = digits.as_bytes().split_at(digits.len() % (8 * RUN));
    let head =
        head.iter().fold(0, |value, digit| multiply_and_add(value, 10, (digit - b'0').into()));
    let found = rest.as_chunks().0.as_chunks().0.iter().fold(head, append);
    if form.remainder_by_rule(&PRIME.into()) == found.into() {
        Ok(())
    } else {
        Err(Fault::FailedCheck)
    }
}

/// The remainder once a run of digits is written after a number.
#[inline(never)]
fn append(remainder: u64, run: &[[u8; 8]; RUN]) -> u64 {
    let [high, low] = run.iter().zip(&PLACES[1..]).fold([0, 0], |[high, low], (eight, place)| {
        let value = u64::from(value_of(*eight));
        [high + value * place[0], low + value * place[1]]
    });
    multiply_and_add(
        remainder,
        PLACES[0][0] << 31 | PLACES[0][1],
        multiply_and_add(high, 1 << 31, low),
    )
}

/// Joins neighbours into twos and then fours, four digits to a register.
fn value_of(digits: [u8; 8]) -> u32 {
    let [high, low] = [0, 4].map(|start| {
        let ones = u32::from_le_bytes(from_fn(|place| digits[start + place]))
            - u32::from_le_bytes([b'0'; 4]);
        let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff;
        (twos & 0xff) * 100 + (twos >> 16)
    });
    high * 10_000 + low
}

const fn multiply_and_add(a: u64, b: u64, c: u64) -> u64 {
    // 2⁶¹ leaves 1, so the high bits count as low ones.
    let whole = a as u128 * b as u128 + c as u128;
    let folded = (whole as u64 & PRIME) + (whole >> 61) as u64;
    if folded >= PRIME { folded - PRIME } else { folded }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_one_wrong_digit_fails() {
        let answer = swap_numbers::Answer::of_counters();
        let [form, other] = [2000u32, 2001]
            .map(|count| answer.closed_form(swap_numbers::Quantity::Sum, &count.into()).unwrap());
        let right = crate::digits(&form, &|_| {}).unwrap();
        assert_eq!(check(&form, &right), Ok(()));
        assert_eq!(check(&other, &right), Err(Fault::FailedCheck));
        for place in 0..right.len() {
            let mut wrong = right.clone();
            wrong
                .replace_range(place..=place, if &right[place..=place] == "7" { "8" } else { "7" });
            assert_eq!(check(&form, &wrong), Err(Fault::FailedCheck));
        }
    }
}
