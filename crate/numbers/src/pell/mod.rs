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
mod misses;
mod modular;
mod points;
mod solvable;
mod surd;

pub use curve::Curve;
pub use fraction::Fraction;
pub use misses::Miss;
pub use points::{Point, along_chain};
use surd::Surd;
use swap_input::{Refusal, limits};

/// Hears the fraction of the work that is done.
type Progress<'a> = &'a dyn Fn(f64);

/// Roughly the part of the time that finding takes. Checking and writing in decimal take the rest.
const FINDING: f64 = 0.45;

/// Neither number is 0, and both are within the limits.
///
/// ```
/// use swap_numbers::pell;
///
/// let equation = pell::Equation::read("1e3", "-7")?;
/// assert_eq!((equation.d(), equation.n()), (1000, -7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Equation {
    d: i64,
    n: i64,
}

/// x and y, in decimal.
pub type Pair = [String; 2];

/// All that is needed to list an equation's solutions.
///
/// ```
/// use swap_numbers::pell;
///
/// let circle = pell::Equation::read("-1", "2")?.solve(&|_| {})?;
/// assert!(circle.unit.is_none() && circle.seeds == [["1", "1"]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions {
    /// The least solution of x² − Dy² = 1 with y > 0. There is none if D is negative or a square.
    pub unit: Option<Pair>,
    /// The least solution with x, y ≥ 0 of each chain, by rising y. With no unit, all there are.
    pub seeds: Vec<Pair>,
}

/// Why an equation has no answer.
///
/// ```
/// use swap_numbers::pell;
///
/// let long = pell::Equation::read("2e9", "1e12")?.solve(&|_| {});
/// assert!(matches!(long, Err(pell::Unsolved::Refused(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    /// The answer would have too many digits.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// A fault in this crate.
    #[error("A solution failed its check by substitution, so no answer is given.")]
    FailedCheck,
}

impl Equation {
    /// The one whose solutions are the terms.
    pub const OF_COUNTERS: Self = Self { d: 8, n: -7 };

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
        let (unit, mut seeds) = match self.fraction() {
            Some(root) => {
                let (unit, seeds) = endless::solve(self, &root, &|done| progress(FINDING * done))?;
                (Some(unit), seeds)
            }
            None => (None, finite::solve(self)),
        };
        seeds.sort_by(|a, b| a.y.cmp(&b.y));
        seeds.dedup();

        let bits = |surd: &Surd| surd.x.bits() as f64 + 1.0;
        let (mut done, total) = (0.0, unit.iter().chain(&seeds).map(bits).sum::<f64>());
        let mut written = |surd: &Surd, norm: i64| {
            let checked = (surd.norm(self.d) == norm.into()).then_some([&surd.x, &surd.y]);
            Ok::<_, Unsolved>(checked.ok_or(Unsolved::FailedCheck)?.map(|part| {
                done += bits(surd) / 2.0;
                progress(FINDING + (0.99 - FINDING) * done / total);
                part.to_string()
            }))
        };
        let unit = unit.as_ref().map(|unit| written(unit, 1)).transpose()?;
        let seeds =
            seeds.iter().map(|seed| written(seed, self.n)).collect::<Result<Vec<_>, _>>()?;
        let digits = unit.iter().chain(&seeds).flatten().map(String::len).sum::<usize>();
        solvable::check_digits(digits as f64)?;
        progress(1.0);
        Ok(Solutions { unit, seeds })
    }

    /// The continued fraction of √D, unless D is negative or a square.
    pub fn fraction(self) -> Option<Fraction> {
        Fraction::of_root(self.d)
    }
}
