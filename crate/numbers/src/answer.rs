//! All of a question's terms, in a few numbers.

use num_bigint::BigInt;

use crate::{Quadratic, Question, quadratic::sum_of};

/// A term n, and its greatest partner k.
pub(crate) type Pair = [BigInt; 2];

/// How the terms go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Kind {
    /// For ever, each chain growing by its rule.
    Chains,
    /// For ever, evenly spaced.
    Line,
    /// They end.
    Finite,
}

/// Why the terms end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Ending {
    /// D is negative.
    Ellipse,
    /// D is a square, so each solution comes from a pair of factors of N.
    Factors,
    /// N is 0 and √D is no fraction, so x and y are both 0.
    Origin,
    /// The Pell equation has no solutions.
    Unsolvable,
    /// It has no end of them, but no more give whole values.
    FallOut,
}

/// What the API's `chains` gives. The last three are there only for [`Kind::Chains`].
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each is the like-named part of an `Answer`")]
pub struct Summary {
    pub kind: Kind,
    pub equation: WrittenEquation,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chains: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub times: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plus: Option<String>,
}

/// D and N, in decimal.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct WrittenEquation {
    d: String,
    rhs: String,
}

/// A few terms that follow no rule, and then chains that take turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// What it is the answer to.
    pub question: Question,
    pub(crate) early: Vec<Pair>,
    /// The first two rounds, with a term from each chain in each. None has a negative x or y.
    pub(crate) starts: Vec<Pair>,
    /// Along a chain, each x or y is so many times the last, less the one before. It is 2 for a line.
    pub times: BigInt,
    pub(crate) has_solutions: bool,
}

impl Answer {
    /// That of the default question, which is known without the solver. A test holds it to the solver's.
    pub fn of_counters() -> Self {
        let starts = [[1, 2], [3, 5], [10, 15], [22, 32]].map(|pair| pair.map(BigInt::from)).into();
        let question = Question::of_counters();
        Self { question, early: Vec::new(), starts, times: 6.into(), has_solutions: true }
    }

    #[allow(missing_docs)]
    pub fn kind(&self) -> Kind {
        match self.chains() {
            0 => Kind::Finite,
            _ if self.times == 2.into() => Kind::Line,
            _ => Kind::Chains,
        }
    }

    /// Its kind, its equation and its chains' rule.
    pub fn summary(&self) -> Summary {
        let equation = self.question.equation;
        let has_chains = self.kind() == Kind::Chains;
        Summary {
            kind: self.kind(),
            equation: WrittenEquation {
                d: equation.d().to_string(),
                rhs: equation.n().to_string(),
            },
            chains: has_chains.then(|| self.chains()),
            times: has_chains.then(|| self.times.to_string()),
            plus: has_chains.then(|| self.plus(0).to_string()),
        }
    }

    /// The chains' rule in the question's first letter, with a prime for each step on.
    ///
    /// ```
    /// assert_eq!(swap_numbers::Answer::of_counters().rule(), "n″ = 6n′ − n + 4");
    /// ```
    pub fn rule(&self) -> String {
        let n = self.question.letters[0];
        let terms = [
            (&self.times, format!("{n}′")),
            (&BigInt::from(-1), n.into()),
            (&self.plus(0), String::new()),
        ];
        format!("{n}″ = {}", sum_of(&terms))
    }

    /// How far apart the terms of a line are.
    pub fn spacing(&self) -> Option<BigInt> {
        (self.kind() == Kind::Line).then(|| &self.starts[1][0] - &self.starts[0][0])
    }

    /// Why the terms end, if they do.
    pub fn ending(&self) -> Option<Ending> {
        let equation = self.question.equation;
        let is_square =
            equation.d().checked_isqrt().is_some_and(|root| root * root == equation.d());
        (self.kind() == Kind::Finite).then_some(match equation.n() {
            _ if equation.d() < 0 => Ending::Ellipse,
            0 if is_square => Ending::FallOut,
            0 => Ending::Origin,
            _ if is_square => Ending::Factors,
            _ if self.has_solutions => Ending::FallOut,
            _ => Ending::Unsolvable,
        })
    }

    /// The fewest that hold all but the early terms. A line is one.
    pub fn chains(&self) -> usize {
        self.starts.len() / 2
    }

    /// How many terms come before the chains, which is all of them if they end.
    pub fn early_terms(&self) -> usize {
        self.early.len()
    }

    /// How many terms come before n keeps to its rule. An early term may do so, though its k does not.
    pub fn terms_before_rule(&self) -> usize {
        let chains = self.chains();
        let values: Vec<_> = self.early.iter().chain(&self.starts).map(|[n, _]| n).collect();
        let breaks_rule = |place: usize| {
            chains == 0
                || values[place] + values[place + 2 * chains]
                    != &self.times * values[place + chains] + self.plus(0)
        };
        (0..self.early.len()).rposition(breaks_rule).map_or(0, |place| place + 1)
    }

    /// Along a chain, a letter's next value is `times` the last, less the one before, plus this.
    pub fn plus(&self, letter: usize) -> BigInt {
        let substitution = &self.question.substitutions[letter];
        (&self.times - 2) * &substitution.shift / &substitution.scale
    }

    /// The pair that would come just before two rounds, unless its x or its y would be negative.
    pub(crate) fn before(&self, rounds: &[Pair]) -> Option<Pair> {
        let next = rounds.get(self.chains().checked_sub(1)?)?;
        let after = rounds.last()?;
        let pair =
            [0, 1].map(|letter| &self.times * &next[letter] - &after[letter] + self.plus(letter));
        self.question.point(&pair).iter().all(|part| *part >= BigInt::ZERO).then_some(pair)
    }

    /// As text, which one module can give to another. Hexadecimal is quick to write at any length.
    pub fn written(&self) -> String {
        let Question { letters, left, cleared, .. } = &self.question;
        let counts =
            [letters[0] as usize, letters[1] as usize, self.early.len(), self.has_solutions.into()];
        let counts = counts.map(BigInt::from);
        let quadratics = left.iter().chain(cleared).flat_map(Quadratic::parts);
        let pairs = self.early.iter().chain(&self.starts).flatten();
        let numbers = counts.iter().chain([&self.times]).chain(quadratics).chain(pairs);
        numbers.map(|number| number.to_str_radix(16)).collect::<Vec<_>>().join(" ")
    }

    /// From what [`Self::written`] gave. With no text, it is that of the default question.
    pub fn from_written(text: Option<&str>) -> Self {
        let read = |text: &str| {
            let mut numbers = text.split(' ').map(|word| BigInt::parse_bytes(word.as_bytes(), 16));
            let mut next = || numbers.next().flatten();
            let mut count = || u32::try_from(next()?).ok();
            let letters = [char::from_u32(count()?)?, char::from_u32(count()?)?];
            let early_terms = count()? as usize;
            let has_solutions = count()? == 1;
            let times = next()?;
            let mut quadratic = || Some(Quadratic::new([next()?, next()?, next()?], next()?));
            let left = [quadratic()?, quadratic()?];
            let question = Question::new(letters, left, [quadratic()?, quadratic()?])?;
            let mut early: Vec<Pair> = std::iter::from_fn(|| Some([next()?, next()?])).collect();
            let starts = early.split_off(early_terms);
            Some(Self { question, early, starts, times, has_solutions })
        };
        text.map_or_else(Self::of_counters, |text| read(text).expect("what `written` gave"))
    }
}
