//! Any equation x² − Dy² = N. `docs/mathematics.md` has the method.
//!
//! ```
//! use swap_numbers::pell::Equation;
//!
//! let solutions = Equation::read("8", "−7")?.solve(&|_| {})?;
//! assert_eq!(solutions.unit.unwrap(), ["3", "1"]);
//! assert_eq!(solutions.seeds, [["1", "1"], ["5", "2"]]);
//! # Ok::<(), swap_numbers::pell::Unsolved>(())
//! ```

mod classes;
mod curve;
mod endless;
mod finite;
mod fraction;
mod length;
mod misses;
mod modular;
mod points;
mod solvable;
mod surd;

pub use curve::{Curve, place_of};
use endless::Plan;
pub use fraction::Fraction;
pub use misses::Miss;
pub(crate) use modular::square_side;
pub use points::{Point, along_chain};
use surd::Surd;
use swap_input::{Refusal, limits};

/// Hears the fraction of the work that is done.
pub(crate) type Progress<'a> = &'a dyn Fn(f64);

/// Roughly the part of the time that finding takes. Checking and writing in decimal take the rest.
const FINDING: f64 = 0.85;
/// The largest D and N, and the most digits, of an equation that takes no time.
const BRIEF: [i64; 3] = [10_000_000, 1_000_000_000, 20_000];

/// Both numbers are within the limits. Neither is 0, except that a question's N may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Equation {
    d: i64,
    n: i64,
}

/// x and y, in decimal.
pub type Pair = [String; 2];

/// All that is needed to list an equation's solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions {
    /// The least solution of x² − Dy² = 1 with y > 0. There is none if D is negative or a square.
    pub unit: Option<Pair>,
    /// The least solution with x, y ≥ 0 of each chain, by rising y. With no unit, all there are.
    pub seeds: Vec<Pair>,
}

/// Why an equation has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    /// The answer would have too many digits.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// A fault in this crate.
    #[error("A result failed its independent check, so no answer is given.")]
    FailedCheck,
}

impl Equation {
    /// The one whose solutions are the terms.
    pub const OF_COUNTERS: Self = Self { d: 8, n: -7 };

    pub(crate) fn new(d: i64, n: i64) -> Self {
        Self { d, n }
    }

    /// Reads typed D and N.
    pub fn read(d: &str, n: &str) -> Result<Self, Refusal> {
        Ok(Self { d: limits::PELL_D.read_signed(d)?, n: limits::PELL_N.read_signed(n)? })
    }

    /// D.
    pub fn d(self) -> i64 {
        self.d
    }

    /// N.
    pub fn n(self) -> i64 {
        self.n
    }

    /// Every number returned has been checked by substitution.
    pub fn solve(self, progress: Progress) -> Result<Solutions, Unsolved> {
        self.solve_by(Plan::of(self)?, progress)
    }

    /// The same, unless the unit and the seeds have more than so many digits.
    pub(crate) fn solve_within(
        self,
        digits: i64,
        progress: Progress,
    ) -> Result<Option<Solutions>, Unsolved> {
        let Ok(plan) = Plan::of(self) else { return Ok(None) };
        let is_within = plan.as_ref().is_none_or(|plan| plan.digits <= digits as f64);
        is_within.then(|| self.solve_by(plan, progress)).transpose()
    }

    /// The same, unless it might take more than a few milliseconds.
    ///
    /// ```
    /// let briefly = |d| swap_numbers::pell::Equation::read(d, "1").unwrap().solve_briefly();
    /// assert!(briefly("61").is_some() && briefly("999,999,937").is_none());
    /// ```
    pub fn solve_briefly(self) -> Option<Result<Solutions, Unsolved>> {
        let [most_d, most_n, most_digits] = BRIEF;
        if self.d.abs() > most_d || self.n.abs() > most_n {
            return None;
        }
        let plan = Plan::of(self).ok()?;
        let is_brief = plan.as_ref().is_none_or(|plan| plan.digits <= most_digits as f64);
        is_brief.then(|| self.solve_by(plan, &|_| {}))
    }

    fn solve_by(self, plan: Option<Plan>, progress: Progress) -> Result<Solutions, Unsolved> {
        let (unit, mut seeds) = match &plan {
            Some(plan) => {
                let (unit, seeds) = plan.solve(&|done| progress(FINDING * done));
                (Some(unit), seeds)
            }
            None => (None, finite::solve(self)),
        };
        seeds.sort_by(|a, b| a.y.cmp(&b.y));
        seeds.dedup();

        let size = |surd: &Surd| surd.x.rough_digits() as f64 + 1.0;
        let mut done = 0.0;
        let total = unit.iter().chain(&seeds).map(size).sum::<f64>();
        let mut written = |surd: &Surd, norm: i64| {
            progress(FINDING + (0.99 - FINDING) * done / total);
            done += size(surd);
            (surd.norm(self.d) == i128::from(norm).into())
                .then(|| surd.written())
                .ok_or(Unsolved::FailedCheck)
        };
        let unit = unit.as_ref().map(|unit| written(unit, 1)).transpose()?;
        let seeds =
            seeds.iter().map(|seed| written(seed, self.n)).collect::<Result<Vec<_>, _>>()?;
        let digits = unit.iter().chain(&seeds).flatten().map(String::len).sum::<usize>() as f64;
        debug_assert!(plan.is_none_or(|plan| plan.digits <= digits));
        length::check_digits(digits)?;
        progress(1.0);
        Ok(Solutions { unit, seeds })
    }

    /// The continued fraction of √D, unless D is negative or a square.
    pub fn fraction(self) -> Result<Option<Fraction>, Refusal> {
        Fraction::of_root(self.d)
    }

    /// With the largest square that divides both D and N taken out, and the root of that square.
    fn reduced(self) -> (Self, i64) {
        let mut shared = self.d.abs();
        let mut rest = self.n.abs();
        while rest != 0 {
            (shared, rest) = (rest, shared % rest);
        }
        let halved =
            modular::factors(shared).into_iter().map(|(prime, power)| prime.pow(power / 2));
        let factor: i64 = halved.product();
        (Self { d: self.d / factor.pow(2), n: self.n / factor.pow(2) }, factor)
    }
}
