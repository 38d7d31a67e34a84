//! Multiplies out the two sides of a question.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_integer::Integer;
use swap_input::Refusal;

use super::{
    NoValue, error,
    expression::{Expression, Fraction, MOST_BITS, Operator, bits, is_zero, power},
    parse::{check_length, parse_tidied},
    spelling::tidy_question,
};
use crate::{Quadratic, question::large_question};

/// Higher powers may cancel, as in (n + 1)³ − n³, so they are followed this far.
const HIGHEST_POWER: u32 = 6;

/// As a [`Question`](crate::Question) has them.
pub(crate) struct Sides {
    pub letters: [char; 2],
    pub left: [Quadratic; 2],
    pub cleared: [Quadratic; 2],
}

/// The coefficients that are not 0, by their powers of the two letters.
#[derive(Clone, Default)]
struct Polynomial(BTreeMap<[u32; 2], Fraction>);

fn whole(number: i32) -> Fraction {
    Fraction::from_integer(number.into())
}

impl Polynomial {
    fn term(powers: [u32; 2], coefficient: Fraction) -> Self {
        Self::default().plus([(powers, coefficient)])
    }

    fn plus(mut self, terms: impl IntoIterator<Item = ([u32; 2], Fraction)>) -> Self {
        for (powers, coefficient) in terms {
            let sum = self.at(powers) + coefficient;
            self.0.insert(powers, sum);
        }
        self.0.retain(|_, coefficient| !is_zero(coefficient));
        self
    }

    fn times(&self, other: &Self) -> Self {
        let products = self.0.iter().flat_map(|([n, k], one)| {
            other
                .0
                .iter()
                .map(move |([more_n, more_k], another)| ([n + more_n, k + more_k], one * another))
        });
        Self::default().plus(products)
    }

    fn minus(self, other: Self) -> Self {
        self.plus(other.0.into_iter().map(|(powers, coefficient)| (powers, -coefficient)))
    }

    fn at(&self, powers: [u32; 2]) -> Fraction {
        self.0.get(&powers).cloned().unwrap_or_default()
    }

    fn as_number(&self) -> Option<Fraction> {
        self.0.keys().all(|powers| *powers == [0, 0]).then(|| self.at([0, 0]))
    }

    fn check_powers(&self, most: u32, letters: [char; 2]) -> Result<(), Refusal> {
        match (0..2).find(|letter| self.0.keys().any(|powers| powers[*letter] > most)) {
            Some(letter) => Err(error::high_power(letters[letter]).into()),
            None => Ok(()),
        }
    }

    fn of(expression: &Expression, letters: [char; 2]) -> Result<Self, Refusal> {
        let (left, operator, right) = match expression {
            Expression::Number(number) => return Ok(Self::term([0, 0], number.clone())),
            Expression::Red => return Ok(Self::term([1, 0], whole(1))),
            Expression::Blue => return Ok(Self::term([0, 1], whole(1))),
            Expression::Joined(left, operator, right) => {
                (Self::of(left, letters)?, operator, Self::of(right, letters)?)
            }
        };
        let result = match operator {
            Operator::Add => left.plus(right.0),
            Operator::Subtract => left.minus(right),
            Operator::Multiply => left.times(&right),
            Operator::Divide => {
                let divisor = right.as_number().filter(|number| !is_zero(number));
                left.times(&Self::term([0, 0], divisor.ok_or_else(error::no_polynomial)?.recip()))
            }
            Operator::Power => left.raised(&right.as_number().ok_or_else(error::no_polynomial)?)?,
        };
        result.check_powers(HIGHEST_POWER, letters)?;
        if result.0.values().any(|coefficient| bits(coefficient) > MOST_BITS) {
            return Err(Refusal::too_large(large_question()));
        }
        Ok(result)
    }

    fn raised(&self, exponent: &Fraction) -> Result<Self, Refusal> {
        if let Some(number) = self.as_number() {
            return match power(number, exponent) {
                Ok(number) => Ok(Self::term([0, 0], number)),
                Err(NoValue::TooLarge) => Err(Refusal::too_large(large_question())),
                Err(_) => Err(error::no_polynomial().into()),
            };
        }
        if !exponent.is_integer() || *exponent < whole(0) {
            return Err(error::no_polynomial().into());
        }
        // Any higher power is refused in the same words.
        let times = u32::try_from(exponent.numer()).unwrap_or(u32::MAX).min(HIGHEST_POWER + 1);
        Ok((0..times).fold(Self::term([0, 0], whole(1)), |product, _| product.times(self)))
    }

    /// The least number that makes every coefficient whole.
    fn denominator(&self) -> BigInt {
        self.0.values().fold(1.into(), |common, coefficient| common.lcm(coefficient.denom()))
    }

    /// The coefficients of each letter's square and of the letter, times `by`. The first has the constant.
    fn by_letter(&self, by: &Fraction) -> [[BigInt; 3]; 2] {
        let at = |powers| (self.at(powers) * by).to_integer();
        [[at([2, 0]), at([1, 0]), at([0, 0])], [at([0, 2]), at([0, 1]), BigInt::ZERO]]
    }
}

pub(crate) fn sides(text: &str) -> Result<Sides, Refusal> {
    check_length(text)?;
    let (plain, letters) = tidy_question(text)?;
    let side = |plain: &[u8]| {
        if plain.trim_ascii().is_empty() {
            return Err(error::empty_side().into());
        }
        let side = Polynomial::of(&parse_tidied(text, plain)?, letters)?;
        side.check_powers(2, letters)?;
        let has_product = side.0.keys().any(|powers| !powers.contains(&0));
        if has_product { Err(Refusal::from(error::letter_product())) } else { Ok(side) }
    };
    let equals = plain.iter().position(|byte| *byte == b'=').expect("a tidy question has one");
    let left = side(&plain[..equals])?;
    let difference = left.clone().minus(side(&plain[equals + 1..])?);
    for (powers, letter) in [[2, 0], [0, 2]].into_iter().zip(letters) {
        if is_zero(&difference.at(powers)) {
            return Err(error::never_squared(letter).into());
        }
    }

    let common = difference.0.values().fold(BigInt::ZERO, |common, part| common.gcd(part.numer()));
    let sign = whole(if difference.at([2, 0]) < whole(0) { -1 } else { 1 });
    let [of_n, of_k] =
        difference.by_letter(&(Fraction::new(difference.denominator(), common) * sign));
    let cleared = [Quadratic::new(of_n, 1), Quadratic::new(of_k.map(|part| -part), 1)];
    let over = left.denominator();
    let left = left.by_letter(&over.clone().into()).map(|part| Quadratic::new(part, over.clone()));
    Ok(Sides { letters, left, cleared })
}
