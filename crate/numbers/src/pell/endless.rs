//! A positive D that is no square, by the method of Lagrange, Matthews and Mollin. Each class that
//! meets the continued fraction of √D gives a solution, from the convergent at that place.
//!
//! If g² divides both D and N, then g divides x, and the equation is solved with g taken out. Its own
//! unit is some power k of that equation's, and each chain there falls into k chains.

use swap_input::Refusal;

use super::{
    Equation, Fraction, Progress, Surd,
    length::{check_digits, check_unit, fewest_digits},
    modular,
    solvable::{Entry, SolvableClass, solvable_classes},
};

/// All that can be known before any big number is.
pub struct Plan {
    reduced: Equation,
    /// g and k.
    factor: i64,
    power: u32,
    root: Fraction,
    classes: Vec<SolvableClass>,
    /// No more than the answer has.
    pub digits: f64,
}

impl Plan {
    /// There is none for a negative or a square D. It is refused as soon as the limit is passed.
    pub fn of(equation: Equation) -> Result<Option<Self>, Refusal> {
        let (reduced, factor) = equation.reduced();
        let Some(root) = reduced.fraction()? else { return Ok(None) };
        let unit_log = root.unit_log();
        check_unit(equation.d, unit_log)?;
        let power = if factor > 1 { least_power(&root, reduced.d, factor) } else { 1 };
        let mut digits = check_unit(equation.d, f64::from(power) * unit_log)?;
        let classes = solvable_classes(reduced, &root);
        for class in &classes {
            for step in (0..power).rev() {
                let log = class.log + f64::from(step) * unit_log;
                digits = check_digits(digits + fewest_digits(equation, log))?;
            }
        }
        Ok(Some(Self { reduced, factor, power, root, classes, digits }))
    }

    /// The unit, and the seeds in any order.
    pub fn solve(&self, progress: Progress) -> (Surd, Vec<Surd>) {
        let Self { reduced: Equation { d, .. }, factor, power, .. } = self;
        let mut seeds = Vec::new();
        let (unit, firsts) = self.solve_reduced(progress);
        for first in firsts {
            seeds.push(first);
            for _ in 1..*power {
                seeds.push(seeds[seeds.len() - 1].times(&unit, *d));
            }
        }
        let Surd { x, y } = if *power > 1 { unit.raised(*power, *d) } else { unit };
        let widened = |Surd { x, y }| Surd { x: x.scaled(*factor, 1), y };
        (Surd { x, y: y.scaled(1, *factor) }, seeds.into_iter().map(widened).collect())
    }

    fn solve_reduced(&self, progress: Progress) -> (Surd, Vec<Surd>) {
        let Self { root, classes, .. } = self;
        let d = self.reduced.d;
        let period = root.period().len();
        let powered = self.round_as_power();
        // The period reads the same both ways, so its two halves make the convergent of the whole.
        let halves = if powered.is_some() { [0, 0] } else { [period / 2, period - period / 2] };
        let mut counts: Vec<_> = classes.iter().map(|class| class.terms).chain(halves).collect();
        counts.sort_unstable();
        counts.dedup();
        let convergents = root.convergents(&counts, &|done| progress(0.7 * done));
        let convergent = |terms| &convergents[counts.partition_point(|count| *count < terms)];
        let [(first, middle), (second, _)] = halves.map(convergent);
        let round = powered.unwrap_or_else(|| first.times(second, d).scaled(1, *middle));
        let unit = if period % 2 == 1 { round.squared(-1) } else { round.clone() };

        let seeds = classes.iter().zip(0..).map(|(class, done)| {
            progress(0.8 + 0.2 * f64::from(done) / classes.len() as f64);
            let Entry { common, x, y, .. } = &class.entry;
            let (there, q) = convergent(class.terms);
            let found = Surd::new(*x, -y).times(there, d).scaled(*common, *q);
            let found = if class.has_wrong_sign { found.times(&round, d) } else { found };
            seed_of(found, &unit, self.reduced)
        });
        let seeds = seeds.collect();
        (unit, seeds)
    }

    /// If D has a square factor, its unit is a power of that of the rest, and the logarithms say which.
    fn round_as_power(&self) -> Option<Surd> {
        let side = modular::square_side(self.reduced.d);
        if side == 1 || self.root.period().len() % 2 == 1 {
            return None;
        }
        let d = self.reduced.d / (side * side);
        let rest = Self::of(Equation { d, n: 1 }).ok()??;
        let power = (self.root.log / rest.root.unit_log()).round() as u32;
        let Surd { x, y } = rest.solve(&|_| {}).0.raised(power, d);
        Some(Surd { x, y: y.scaled(1, side) })
    }
}

/// The least power of the unit whose y is a multiple of `factor`. It is at most a few times that.
fn least_power(root: &Fraction, d: i64, factor: i64) -> u32 {
    let [x, y] = root.round_modulo(factor);
    let is_odd = root.period().len() % 2 == 1;
    let [x, y] = if is_odd { [x * x + y * y * (d % factor), 2 * x * y] } else { [x, y] };
    let x = x % factor;
    let y = y % factor;
    let step = |[now, before]: &[i64; 2]| Some([(2 * x * now + factor - before) % factor, *now]);
    1 + std::iter::successors(Some([y, 0]), step).take_while(|[now, _]| *now != 0).count() as u32
}

/// The least solution with x, y ≥ 0 among ±`found` times the powers of the unit.
fn seed_of(found: Surd, unit: &Surd, Equation { d, n }: Equation) -> Surd {
    // The larger of x and y√D gives the sign of their sum.
    let larger = if n > 0 { &found.x } else { &found.y };
    let mut seed = if larger.is_negative() { found.scaled(-1, 1) } else { found };
    while seed.has_negative_part() {
        seed = seed.times(unit, d);
    }
    // A solution with a predecessor is at least the unit, so most seeds are spared the product.
    while seed.y >= unit.y {
        let lower = seed.times(&unit.conjugate(), d);
        if lower.has_negative_part() {
            break;
        }
        seed = lower;
    }
    seed
}
