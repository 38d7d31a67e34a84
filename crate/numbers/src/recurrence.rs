//! Remainders by the terms' own rule, to check the closed form. Every second term of a chain follows
//! a rule of the same kind, and so do the sums of neighbours. Each round here halves the terms in that way.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use crate::{ClosedForm, Quantity};

/// Two values in a row. The next is `times` the second, less the first, plus `plus`.
struct Rule<'a> {
    first: BigInt,
    second: BigInt,
    times: BigInt,
    plus: BigInt,
    modulus: &'a BigInt,
}

impl Rule<'_> {
    fn advance(&mut self) {
        let next = (&self.times * &self.second - &self.first + &self.plus) % self.modulus;
        self.first = std::mem::replace(&mut self.second, next);
    }

    /// Becomes the rule of every second value, or of `added` such values added up.
    fn halve(&mut self, added: u32) {
        self.plus = &self.plus * (&self.times + 2u32) * added % self.modulus;
        self.times = (&self.times * &self.times - 2u32) % self.modulus;
    }

    fn after(mut self, steps: &BigUint) -> BigInt {
        for bit in 0..steps.bits() {
            if steps.bit(bit) {
                self.advance();
            }
            let first = self.first.clone();
            self.advance();
            self.first = first;
            self.halve(1);
        }
        self.first
    }

    fn total(mut self, count: &BigUint) -> BigInt {
        let mut total = BigInt::ZERO;
        for bit in 0..count.bits() {
            if count.bit(bit) {
                total += &self.first;
                self.advance();
            }
            let first_two = &self.first + &self.second;
            self.advance();
            self.advance();
            self.second += std::mem::replace(&mut self.first, first_two);
            self.halve(2);
        }
        total
    }
}

impl ClosedForm<'_> {
    /// The quantity's remainder, found without its closed form.
    pub fn remainder_by_rule(&self, modulus: &BigUint) -> BigUint {
        let Self { answer, quantity, index, .. } = self;
        let modulus = &BigInt::from(modulus.clone());
        let rule = |chains: std::ops::Range<usize>| {
            let total = |round: usize| {
                answer.starts[round * answer.chains()..][chains.clone()]
                    .iter()
                    .map(|[n, _]| n)
                    .sum()
            };
            let plus = answer.plus(0) * chains.len();
            Rule {
                first: total(0),
                second: total(1),
                times: &answer.times % modulus,
                plus,
                modulus,
            }
        };
        let mut found = answer.early_part(*quantity, index);
        if *index > answer.early.len().into() {
            let chained = index - answer.early.len();
            found += if *quantity == Quantity::Term {
                let (steps, chain) = answer.in_rounds(&(chained - 1u32));
                rule(chain..chain + 1).after(&steps)
            } else {
                let (rounds, spare) = answer.in_rounds(&chained);
                let last = if spare > 0 { rule(0..spare).after(&rounds) } else { BigInt::ZERO };
                rule(0..answer.chains()).total(&rounds) + last
            };
        }
        found.mod_floor(modulus).into_parts().1
    }
}
