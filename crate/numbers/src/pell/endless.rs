//! A positive D that is no square, by the method of Lagrange, Matthews and Mollin. Each class that
//! meets the continued fraction of √D gives a solution, from the convergent at that place.

use num_bigint::Sign;
use swap_input::Refusal;

use super::{
    Equation, Fraction, Progress, Surd,
    solvable::{Entry, solvable_classes},
};

/// The unit, and the seeds in any order.
pub fn solve(
    equation: Equation,
    root: &Fraction,
    progress: Progress,
) -> Result<(Surd, Vec<Surd>), Refusal> {
    let Equation { d, n } = equation;
    let period = root.period().len();
    let is_odd = period % 2 == 1;
    let (classes, fewest) = solvable_classes(equation, root)?;

    // The period reads the same both ways, so its two halves make the convergent of the whole.
    let halves = [period / 2, period - period / 2];
    let mut counts: Vec<_> = classes.iter().map(|class| class.terms).chain(halves).collect();
    counts.sort_unstable();
    counts.dedup();
    let convergents = root.convergents(&counts, &|done| progress(0.6 * done));
    let convergent = |terms| &convergents[counts.partition_point(|count| *count < terms)];
    let middle = root.tails().take(halves[0]).last().map_or(1, |[_, q]| q);
    let round = convergent(halves[0]).times(convergent(halves[1]), d).scaled(1, middle);
    let unit = if is_odd { round.times(&round, d) } else { round.clone() };

    let seeds = classes.iter().zip(0..).map(|(class, done)| {
        progress(0.8 + 0.2 * f64::from(done) / classes.len() as f64);
        let Entry { common, x, y, .. } = class.entry;
        let found = Surd::new(x, -y).times(convergent(class.terms), d).scaled(common, class.q);
        let found = if class.has_wrong_sign(n) { found.times(&round, d) } else { found };
        seed_of(found, &unit, equation)
    });
    let seeds: Vec<_> = seeds.collect();
    let digits = |surd: &Surd| (surd.x.to_string().len() + surd.y.to_string().len()) as f64;
    debug_assert!(fewest <= seeds.iter().chain([&unit]).map(digits).sum());
    Ok((unit, seeds))
}

/// The least solution with x, y ≥ 0 among ±`found` times the powers of the unit.
fn seed_of(found: Surd, unit: &Surd, Equation { d, n }: Equation) -> Surd {
    // The larger of x and y√D gives the sign of their sum.
    let sign = if n > 0 { found.x.sign() } else { found.y.sign() };
    let mut seed = if sign == Sign::Minus { found.scaled(-1, 1) } else { found };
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
