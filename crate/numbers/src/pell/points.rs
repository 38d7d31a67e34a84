//! The first solutions in order, described by their ends. Each step along a chain adds as many
//! digits as the unit has, which may be millions, so one is worked out whole only on request.

use num_bigint::{BigInt, BigUint};

use super::{Equation, Pair, Solutions, Surd, Unsolved, place_of};
use crate::{
    Ends,
    facts::{KEPT, Side, ten_to},
};

/// One solution, by its ends.
///
/// ```
/// use swap_numbers::pell;
///
/// let equation = pell::Equation::OF_COUNTERS;
/// let third = &equation.solve(&|_| {})?.points(equation, 3)?[2];
/// assert_eq!((third.chain, &third.x.leading[..]), (0, "11"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    /// Its seed's place among the seeds.
    pub chain: usize,
    /// Its x.
    pub x: Ends,
    /// Its y.
    pub y: Ends,
    /// Where it is plotted, as for a [`Curve`](super::Curve).
    pub logs: [f64; 2],
}

/// x and y over a power of ten, `dropped`.
#[derive(Clone)]
struct Rounded {
    parts: [BigUint; 2],
    dropped: u64,
}

impl Solutions {
    /// The first `count` solutions of `equation` by rising y, or all if there are fewer.
    ///
    /// ```
    /// let equation = swap_numbers::pell::Equation::read("2", "1")?;
    /// let points = equation.solve(&|_| {})?.points(equation, 4)?;
    /// assert_eq!([&points[3].x.leading, &points[3].y.leading], ["99", "70"]);
    /// # Ok::<(), swap_numbers::pell::Unsolved>(())
    /// ```
    pub fn points(&self, equation: Equation, count: usize) -> Result<Vec<Point>, Unsolved> {
        let mut precision = 2 * KEPT as usize + 20;
        let beginnings = loop {
            let bounds = [Side::Low, Side::High].map(|side| {
                let bounds = self.walk(
                    count,
                    |pair| Rounded::of(pair, precision, side),
                    |a, b| a.times(b, equation.d, precision, side),
                );
                bounds.iter().map(Rounded::beginnings).collect::<Vec<_>>()
            });
            match bounds {
                [low, high] if low == high => break low,
                _ => precision *= 2,
            }
        };
        let modulus = ten_to(KEPT);
        let last = |part: &String| whole(&part[part.len().saturating_sub(KEPT as usize)..]);
        let endings = self.walk(
            count,
            |pair| pair.each_ref().map(last),
            |a, b| times(a, b, equation.d).map(|part| part % &modulus),
        );
        let points =
            beginnings.into_iter().zip(endings).zip(0..).map(|((firsts, lasts), place)| {
                let [x, y] = lasts.clone().map(BigInt::from);
                if (&x * &x - &y * &y * equation.d - equation.n).magnitude() % &modulus
                    != BigUint::ZERO
                {
                    return Err(Unsolved::FailedCheck);
                }
                let logs = firsts.each_ref().map(|(digits, leading)| place_of(leading, *digits));
                let [x, y] = [0, 1].map(|part| {
                    let (digits, leading) = firsts[part].clone();
                    Ends::new(digits.into(), leading, &lasts[part])
                });
                Ok(Point { chain: place % self.seeds.len(), x, y, logs })
            });
        points.collect()
    }

    /// The chains take turns, as every seed is less than any seed times the unit.
    fn walk<T>(
        &self,
        count: usize,
        read: impl Fn(&Pair) -> T,
        times: impl Fn(&T, &T) -> T,
    ) -> Vec<T> {
        let mut found: Vec<T> = self.seeds.iter().take(count).map(&read).collect();
        if let Some(unit) = self.unit.as_ref().filter(|_| !found.is_empty()).map(read) {
            for earlier in 0..count - found.len() {
                found.push(times(&found[earlier], &unit));
            }
        }
        found
    }
}

/// Every digit of the solution that is so many steps along a chain from its seed.
///
/// ```
/// let [seed, unit] = [["1", "0"], ["3", "2"]].map(|pair| pair.map(String::from));
/// assert_eq!(swap_numbers::pell::along_chain(2, &seed, &unit, 3), ["99", "70"]);
/// ```
pub fn along_chain(d: i64, seed: &Pair, unit: &Pair, steps: u32) -> Pair {
    Surd::read(seed).times(&Surd::read(unit).raised(steps, d), d).written()
}

impl Rounded {
    fn of(pair: &Pair, precision: usize, side: Side) -> Self {
        let dropped = pair[0].len().min(pair[1].len()).saturating_sub(precision);
        let margin = u32::from(dropped > 0 && side == Side::High);
        let parts = pair.each_ref().map(|part| whole(&part[..part.len() - dropped]) + margin);
        Self { parts, dropped: dropped as u64 }
    }

    fn times(&self, other: &Self, d: i64, precision: usize, side: Side) -> Self {
        let parts = times(&self.parts, &other.parts, d);
        let excess = (parts[1].bits() * 3 / 10).saturating_sub(precision as u64);
        let divisor = ten_to(excess as u32);
        let dropped = self.dropped + other.dropped + excess;
        Self { parts: parts.map(|part| side.divide(&part, &divisor)), dropped }
    }

    /// The length and the first digits of each part.
    fn beginnings(&self) -> [(u64, String); 2] {
        self.parts.each_ref().map(|part| {
            let mut leading = part.to_string();
            let digits = self.dropped + leading.len() as u64;
            leading.truncate(KEPT as usize);
            (digits, leading)
        })
    }
}

fn whole(digits: &str) -> BigUint {
    digits.parse().expect("digits")
}

/// There is a unit to multiply by only if D is positive.
fn times([x, y]: &[BigUint; 2], [u, v]: &[BigUint; 2], d: i64) -> [BigUint; 2] {
    [x * u + y * v * d.unsigned_abs(), x * v + y * u]
}
