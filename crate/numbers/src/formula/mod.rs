//! Tests a pupil's formula for the fewest moves, in exact arithmetic.

mod error;
mod expression;
mod parse;
mod sides;
mod spelling;

use expression::Expression;
pub use expression::{Fraction, NoValue};
pub(crate) use sides::{Sides, sides};
pub use spelling::unnamed;
use swap_input::Refusal;

/// A formula is tried at least this far, on equal sides and on unequal ones.
const TRIED: [u32; 2] = [100, 30];
/// None is tried further than this, even if that leaves it unproved.
const FURTHEST: [u32; 2] = [500, 60];
/// Bits in all the steps on all the boards. Only a formula full of huge numbers is cut short by it.
const MOST_WORK: u64 = 20_000_000;

/// How a formula compares with the fewest moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Truth {
    /// Proved right for every size that it speaks of.
    Always,
    /// Right up to so many a side, which may be none, and not proved beyond.
    AsFarAs(u32),
    /// The smallest board on which it is wrong.
    Fails {
        /// Its red counters.
        red: u32,
        /// Its blue counters.
        blue: u32,
        /// The formula's value there.
        gives: Result<Fraction, NoValue>,
        /// The right one.
        fewest: u64,
    },
}

/// A formula in n for equal sides, or in r and b for any.
///
/// ```
/// use swap_numbers::formula::{Formula, Truth};
///
/// assert_eq!(Formula::read("(N+1)² - 1")?.truth(), Truth::Always);
/// assert!(matches!(Formula::read("5n - 2")?.truth(), Truth::Fails { red: 3, .. }));
/// # Ok::<(), swap_input::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula {
    expression: Expression,
    /// Whether it is in r and b.
    pub unequal: bool,
}

impl Formula {
    /// Reads one as a pupil would type it.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let (expression, unequal) = parse::parse(text)?;
        Ok(Self { expression, unequal })
    }

    /// `None` if the sides are unequal and the formula is only for equal ones.
    pub fn value(&self, red: u32, blue: u32) -> Option<Result<Fraction, NoValue>> {
        (self.unequal || red == blue).then(|| self.expression.value(red, blue, &mut 0))
    }

    /// Two ratios of polynomials that agree at more points than their degree are the same, so
    /// trying enough sizes is a proof.
    pub fn truth(&self) -> Truth {
        let kind = usize::from(self.unequal);
        let enough = self.expression.degrees().map(|[top, bottom]| top.max(bottom + 2) + 1);
        let enough = enough.filter(|sizes| *sizes <= FURTHEST[kind]);
        let last = enough.unwrap_or(0).max(TRIED[kind]);
        let mut work = 0;
        for (red, blue) in self.boards(last) {
            let fewest = u64::from(red * blue + red + blue);
            let gives = self.expression.value(red, blue, &mut work);
            if work > MOST_WORK || matches!(gives, Err(NoValue::Root | NoValue::TooLarge)) {
                return Truth::AsFarAs((red + blue - 1) / 2);
            }
            if gives != Ok(Fraction::from_integer(fewest.into())) {
                return Truth::Fails { red, blue, gives, fewest };
            }
        }
        if enough.is_some() { Truth::Always } else { Truth::AsFarAs(last) }
    }

    /// Those that it speaks of with up to `last` a side, smallest first.
    fn boards(&self, last: u32) -> impl Iterator<Item = (u32, u32)> {
        let boards = (2..=2 * last).flat_map(|all| (1..all).map(move |red| (red, all - red)));
        boards.filter(move |(red, blue)| (self.unequal || red == blue) && *red.max(blue) <= last)
    }

    /// Its value on every board that a formula is tried on, if all can be worked out.
    fn values(&self) -> Option<Vec<Option<Fraction>>> {
        let mut work = 0;
        let value = |(red, blue)| match self.expression.value(red, blue, &mut work) {
            Err(NoValue::Root | NoValue::TooLarge) => None,
            value => (work <= MOST_WORK).then(|| value.ok()),
        };
        self.boards(TRIED[usize::from(self.unequal)]).map(value).collect()
    }
}

/// The places in `texts` of formulas that agree on every board tried, the largest group first.
/// One that cannot be read or worked out goes only with those that are spelt like it.
///
/// ```
/// use swap_numbers::formula::grouped;
///
/// assert_eq!(grouped(&["5n - 2", "n(n+2)", "n² + 2n"]), [vec![1, 2], vec![0]]);
/// ```
pub fn grouped(texts: &[impl AsRef<str>]) -> Vec<Vec<usize>> {
    let mut groups = Vec::<(_, Vec<usize>)>::new();
    for (place, text) in texts.iter().map(AsRef::as_ref).enumerate() {
        let values = Formula::read(text).ok().and_then(|formula| formula.values());
        let key = values.ok_or_else(|| text.to_ascii_lowercase().replace(' ', ""));
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, places)) => places.push(place),
            None => groups.push((key, vec![place])),
        }
    }
    let mut groups: Vec<_> = groups.into_iter().map(|(_, places)| places).collect();
    groups.sort_by_key(|places| std::cmp::Reverse(places.len()));
    groups
}
