use num_bigint::{BigInt, BigUint};

use crate::{Answer, Kind, Quantity, answer::Pair, power::Power};

/// One value of n that answers a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    /// Its place, from 1.
    pub index: u32,
    /// The value of the first letter.
    pub n: BigInt,
    /// The greatest value of the second that goes with it.
    pub k: BigInt,
    /// From 0. An early term has none, and nor has one on a line.
    pub chain: Option<usize>,
    /// The sum of n over the terms up to and including this one.
    pub sum: BigInt,
}

impl Term {
    /// n and k.
    pub fn pair(&self) -> [BigInt; 2] {
        [self.n.clone(), self.k.clone()]
    }
}

impl Answer {
    /// The terms in order from an index, which is reached by the closed form.
    pub fn terms_from(&self, index: u32) -> impl Iterator<Item = Term> {
        let skipped = index as usize - 1;
        let early = self.early.iter().skip(skipped).map(|pair| (pair.clone(), None));
        let pairs = early.chain(self.chained_from(skipped.saturating_sub(self.early.len())));
        let before = self.closed_form(Quantity::Sum, &skipped.into());
        let mut sum = before.map(|form| form.value()).unwrap_or_default();
        pairs.zip(index..).map(move |(([n, k], chain), index)| {
            sum += &n;
            Term { index, n, k, chain, sum: sum.clone() }
        })
    }

    /// Term 0, if a chain starts from n = 0. For the counters that is the empty board.
    pub fn zeroth_term(&self) -> Option<Term> {
        let [n, k] = self.before(&self.starts).filter(|_| self.kind() == Kind::Chains)?;
        let chain = Some((self.first_chain() + self.chains() - 1) % self.chains());
        let is_empty = n == BigInt::ZERO && k >= BigInt::ZERO && self.early.is_empty();
        is_empty.then_some(Term { index: 0, n, k, chain, sum: BigInt::ZERO })
    }

    /// The chain of the first term that has one. They go in the order of their least points, term or not.
    fn first_chain(&self) -> usize {
        let mut rounds = self.starts.clone();
        let mut earlier = 0;
        while let Some(pair) = self.before(&rounds).filter(|_| self.chains() > 1) {
            rounds.pop();
            rounds.insert(0, pair);
            earlier += 1;
        }
        earlier % self.chains().max(1)
    }

    /// A letter, or a number where there are too many chains for that.
    pub fn chain_name(&self, chain: usize) -> String {
        if self.chains() <= 26 {
            char::from(b'A' + chain as u8).into()
        } else {
            (chain + 1).to_string()
        }
    }

    fn chained_from(&self, skipped: usize) -> impl Iterator<Item = (Pair, Option<usize>)> {
        let chains = self.chains();
        let excess = self.excess();
        let mut power = Power::reduced(
            &excess,
            &BigUint::from(skipped.checked_div(chains).unwrap_or(0)),
            |_, _| {},
        );
        let first_chain = (self.kind() == Kind::Chains).then(|| self.first_chain());
        (skipped..).take_while(move |_| chains > 0).map(move |place| {
            let place = place % chains;
            let pair = [0, 1].map(|letter| {
                let substitution = &self.question.substitutions[letter];
                let [first, second] =
                    [place, place + chains].map(|at| substitution.at(&self.starts[at][letter]));
                let gain = (second - &first).into_parts().1;
                let unknown = power.applied(&[first.into_parts().1, gain]).into();
                substitution.undone(&unknown).expect("a chain's terms are whole")
            });
            if place == chains - 1 {
                power.step(&excess);
            }
            (pair, first_chain.map(|first| (first + place) % chains))
        })
    }

    /// Whether a term answers the question, as far as a remainder can tell.
    pub fn holds(&self, term: &Term) -> bool {
        const PRIME: u64 = (1 << 61) - 1;
        let [of_n, of_k] = &self.question.cleared;
        (of_n.top_at(&(&term.n % PRIME)) - of_k.top_at(&(&term.k % PRIME))) % PRIME == BigInt::ZERO
    }
}
