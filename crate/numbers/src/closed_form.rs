//! Any term or sum as one product, whose factors are half as long as it is.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use swap_input::{Refusal, limits};

use crate::{Answer, power::Power};

swap_input::messages! {
    few_terms(count: i64) = "Number of terms: the terms of this question end, and there are only {count}.";
    long_sum(most: i64) = "Number of terms: that sum has more than {most} digits. Ask for fewer terms, or only for its length and ends.";
}

/// The two numbers that can be asked for at any index K.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// The K-th term itself, n.
    Term,
    /// The sum of the first K terms.
    Sum,
}

/// A quantity is (the product of two factors + `constant`)/`over`.
#[derive(Clone, Debug)]
pub struct ClosedForm<'a> {
    pub(crate) answer: &'a Answer,
    pub(crate) quantity: Quantity,
    pub(crate) index: BigUint,
    /// The chains' `times`, less 2.
    pub excess: BigUint,
    /// These many steps take a value w, whose next is w + δ, to own·w + gain·δ.
    pub steps: BigUint,
    /// Each as its multiples of own and gain.
    pub factors: [[BigUint; 2]; 2],
    #[allow(missing_docs)]
    pub constant: BigInt,
    /// The scale of n's substitution.
    pub over: BigUint,
}

/// Two values in a row along a chain, or the totals of two rounds.
struct Run {
    first: BigInt,
    second: BigInt,
}

impl Run {
    fn advanced(self, times: &BigInt) -> Self {
        Self { second: times * &self.second - self.first, first: self.second }
    }

    fn factor(&self) -> [BigUint; 2] {
        [self.first.magnitude().clone(), (&self.second - &self.first).into_parts().1]
    }
}

impl Answer {
    /// It is refused if the terms end before `index`.
    pub fn closed_form(
        &self,
        quantity: Quantity,
        index: &BigUint,
    ) -> Result<ClosedForm<'_>, Refusal> {
        let substitution = &self.question.substitutions[0];
        let mut form = ClosedForm {
            answer: self,
            quantity,
            index: index.clone(),
            excess: self.excess(),
            steps: BigUint::ZERO,
            factors: Default::default(),
            constant: self.early_part(quantity, index) * &substitution.scale,
            over: substitution.scale.magnitude().clone(),
        };
        if *index <= self.early.len().into() {
            return Ok(form);
        }
        if self.chains() == 0 {
            return Err(few_terms(self.early.len() as i64).into());
        }
        let chained = index - self.early.len();
        match quantity {
            Quantity::Term => form.add_term(&chained),
            Quantity::Sum => form.add_sum(&chained),
        }
        Ok(form)
    }

    pub(crate) fn excess(&self) -> BigUint {
        (&self.times - 2u32).into_parts().1
    }

    /// What the early terms give to a quantity.
    pub(crate) fn early_part(&self, quantity: Quantity, index: &BigUint) -> BigInt {
        let index = usize::try_from(index).unwrap_or(usize::MAX);
        let skipped = if quantity == Quantity::Term { index.saturating_sub(1) } else { 0 };
        self.early.iter().take(index).skip(skipped).map(|[n, _]| n).sum()
    }

    /// So many terms as whole rounds, and the terms that are left over.
    pub(crate) fn in_rounds(&self, terms: &BigUint) -> (BigUint, usize) {
        let (rounds, rest) = terms.div_rem(&self.chains().into());
        (rounds, usize::try_from(rest).expect("less than the chains"))
    }

    /// Some chains added up, in the unknown that stands for n, whose rule has nothing to add.
    fn run(&self, chains: std::ops::Range<usize>) -> Run {
        let total = |round: usize| {
            let terms = self.starts[round * self.chains()..][chains.clone()].iter();
            terms.map(|[n, _]| self.question.substitutions[0].at(n)).sum()
        };
        Run { first: total(0), second: total(1) }
    }
}

impl ClosedForm<'_> {
    /// With w for a chain's values, w₂ₘ = (2·own + excess·gain)·wₘ − w₀.
    fn add_term(&mut self, chained: &BigUint) {
        let answer = self.answer;
        let (steps, chain) = answer.in_rounds(&(chained - 1u32));
        let run = answer.run(chain..chain + 1);
        let run = if steps.is_odd() { run.advanced(&answer.times) } else { run };
        self.steps = steps >> 1;
        self.factors = [[2u32.into(), self.excess.clone()], run.factor()];
        self.constant -= run.first + &answer.question.substitutions[0].shift;
    }

    /// With w for the totals of rounds, w₀ + … + w₂ₘ = (own + (2 + excess)·gain)·wₘ. The terms that make
    /// no whole round are taken from the start, and so is one round if the number is even.
    fn add_sum(&mut self, chained: &BigUint) {
        let answer = self.answer;
        let (rounds, spare) = answer.in_rounds(chained);
        let taken = answer.run(0..spare);
        self.constant +=
            &taken.first - BigInt::from(chained.clone()) * &answer.question.substitutions[0].shift;
        if rounds == BigUint::ZERO {
            return;
        }
        let moved = taken.advanced(&answer.times);
        let rest = answer.run(spare..answer.chains());
        let mut run = Run { first: moved.first + rest.first, second: moved.second + rest.second };
        if rounds.is_even() {
            self.constant += &run.first;
            run = run.advanced(&answer.times);
        }
        self.steps = (rounds - 1u32) >> 1;
        self.factors = [[1u32.into(), &self.excess + 2u32], run.factor()];
    }

    pub(crate) fn product(&self, power: &Power) -> BigUint {
        power.applied(&self.factors[0]) * power.applied(&self.factors[1])
    }

    /// In binary, which suits a few thousand digits.
    pub fn value(&self) -> BigInt {
        let power = Power::reduced(&self.excess, &self.steps, |_, _| {});
        (BigInt::from(self.product(&power)) + &self.constant) / BigInt::from(self.over.clone())
    }

    /// The digits of own and gain, within a few.
    pub fn power_digits(&self) -> f64 {
        let times = log_of(&(&self.excess + 2u32));
        let growth = if times > 9.0 {
            times
        } else {
            (10f64.powf(times) / 2.0).max(1.0).acosh() / 10f64.ln()
        };
        if self.excess == BigUint::ZERO { 0.0 } else { growth * 10f64.powf(log_of(&self.steps)) }
    }

    /// Whether every digit may be worked out.
    pub fn check_length(&self) -> Result<(), Refusal> {
        let coefficients: u64 = self.factors.iter().flatten().map(BigUint::bits).sum();
        let is_short =
            2.0 * self.power_digits() + (coefficients as f64) < limits::SUMMED_DIGITS as f64;
        let most = limits::SUMMED_DIGITS as u64;
        let is_far_too_long = self.power_digits() > most as f64;
        if is_short || (!is_far_too_long && self.beginning().0 <= most.into()) {
            return Ok(());
        }
        Err(Refusal::too_large(long_sum(limits::SUMMED_DIGITS)))
    }
}

/// To base 10. It is 0 for 0, which has one digit as 1 does.
pub(crate) fn log_of(number: &BigUint) -> f64 {
    let dropped = number.bits().saturating_sub(64);
    let first = u64::try_from(number >> dropped).expect("64 bits");
    (first.max(1) as f64).log10() + dropped as f64 * std::f64::consts::LOG10_2
}
