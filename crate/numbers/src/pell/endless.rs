//! A positive D that is no square, by the method of Lagrange, Matthews and Mollin.
//!
//! A class has a solution exactly when the continued fraction of (root + √D)/modulus runs into that
//! of √D. So each is followed for the few terms that take it to a repeating tail, and one walk round
//! the period of √D then meets them all. That needs no big numbers, and gives the answer's size.

use std::{collections::BTreeMap, f64::consts::LOG10_2};

use num_bigint::Sign;
use swap_input::{Grouped, Refusal, limits};

use super::{
    Equation, Fraction, Progress, Surd,
    classes::{Class, classes},
    fraction::Tail,
};

/// A class at the start of its repeating tail (P, Q), where x² − Dy² = (−1)^`terms`·Q·modulus.
struct Entry {
    common: i64,
    x: i128,
    y: i128,
    terms: usize,
}

/// An entry whose tail is also that of √D after `terms` terms.
struct Meeting {
    entry: Entry,
    terms: usize,
    q: i64,
    /// The base-10 logarithm of the convergent there.
    log: f64,
}

impl Meeting {
    /// Whether it leads to −N, which only a unit of norm −1 can turn into N.
    fn has_wrong_sign(&self, n: i64) -> bool {
        (self.entry.terms + self.terms).is_multiple_of(2) != (n > 0)
    }
}

/// The unit, and the seeds in any order.
pub fn solve(
    equation: Equation,
    root: &Fraction,
    progress: Progress,
) -> Result<(Surd, Vec<Surd>), Refusal> {
    let Equation { d, n } = equation;
    let period = root.period().len();
    let is_odd = period % 2 == 1;
    let (mut meetings, period_log) = meet(equation, root);
    meetings.retain(|meeting| is_odd || !meeting.has_wrong_sign(n));
    let fewest = fewest_digits(equation, &meetings, period_log, is_odd);
    check_digits(fewest, meetings.len())?;

    // The period reads the same both ways, so its two halves make the convergent of the whole.
    let halves = [period / 2, period - period / 2];
    let mut counts: Vec<_> = meetings.iter().map(|meeting| meeting.terms).chain(halves).collect();
    counts.sort_unstable();
    counts.dedup();
    let convergents = root.convergents(&counts, &|done| progress(0.6 * done));
    let convergent = |terms| &convergents[counts.partition_point(|count| *count < terms)];
    let middle = root.tails().take(halves[0]).last().map_or(1, |[_, q]| q);
    let round = convergent(halves[0]).times(convergent(halves[1]), d).scaled(1, middle);
    let unit = if is_odd { round.times(&round, d) } else { round.clone() };

    let seeds = meetings.iter().zip(0..).map(|(meeting, done)| {
        progress(0.8 + 0.2 * f64::from(done) / meetings.len() as f64);
        let Entry { common, x, y, .. } = meeting.entry;
        let found = Surd::new(x, -y).times(convergent(meeting.terms), d).scaled(common, meeting.q);
        let found = if meeting.has_wrong_sign(n) { found.times(&round, d) } else { found };
        seed_of(found, &unit, equation)
    });
    let seeds: Vec<_> = seeds.collect();
    let digits = |surd: &Surd| (surd.x.bits() + surd.y.bits()) as f64 * LOG10_2 + 2.0;
    debug_assert!(fewest <= seeds.iter().chain([&unit]).map(digits).sum());
    Ok((unit, seeds))
}

pub fn check_digits(digits: f64, chains: usize) -> Result<(), Refusal> {
    if digits <= limits::LISTED_DIGITS as f64 {
        return Ok(());
    }
    Err(Refusal::too_large(format!(
        "The unit and the seeds of this equation’s chains ({}) have at least {} digits, and an \
         answer may have {}. Try a smaller D, or an N with fewer factors.",
        Grouped(chains as i64),
        Grouped(digits as i64),
        Grouped(limits::LISTED_DIGITS),
    )))
}

/// The meetings, and the logarithm of the convergent of a whole period.
fn meet(equation: Equation, root: &Fraction) -> (Vec<Meeting>, f64) {
    let mut entries = BTreeMap::<Tail, Vec<Entry>>::new();
    for (tail, entry) in classes(equation).map(|class| enter(class, equation.d)) {
        entries.entry(tail).or_default().push(entry);
    }
    let (square_root, period) = ((equation.d as f64).sqrt(), root.period().len());
    let (mut meetings, mut log, mut last_q) = (Vec::new(), 0.0, 1);
    for (tail @ [p, q], terms) in root.tails().zip(1..) {
        log += ((p as f64 + square_root) / last_q as f64).log10();
        last_q = q;
        // The end of the period has Q = 1, as has its start, where the convergent is 1.
        let (terms, log) = if terms == period { (0, 0.0) } else { (terms, log) };
        let met = entries.remove(&tail).unwrap_or_default();
        meetings.extend(met.into_iter().map(|entry| Meeting { entry, terms, q, log }));
    }
    (meetings, log)
}

fn enter(Class { common, modulus, root }: Class, d: i64) -> (Tail, Entry) {
    let [mut p, mut q, d, whole] = [root, modulus, d, d.isqrt()].map(i128::from);
    let (mut now, mut before, mut terms) = ([q, 0], [-p, 1], 0);
    while !((1..=whole).contains(&p) && (whole - p + 1..=whole + p).contains(&q)) {
        let term = if q > 0 { (p + whole).div_euclid(q) } else { (-p - whole - 1).div_euclid(-q) };
        (now, before) = ([0, 1].map(|part| term * now[part] + before[part]), now);
        p = term * q - p;
        q = (d - p * p) / q;
        terms += 1;
    }
    ([p as i64, q as i64], Entry { common, x: now[0], y: now[1], terms })
}

/// No more than the digits of the unit and the seeds, and as a rule within a few dozen a seed.
fn fewest_digits(equation: Equation, meetings: &[Meeting], period_log: f64, is_odd: bool) -> f64 {
    // Far more than the logarithms' error, so a seed on an axis is never taken for its successor.
    const MARGIN: f64 = 0.01;
    let square_root = (equation.d as f64).sqrt();
    let unit_log = if is_odd { 2.0 * period_log } else { period_log };
    let seed_logs = meetings.iter().map(|meeting @ Meeting { entry, q, log, .. }| {
        // A surd and its conjugate lie equally far either side of the root of their norm.
        let sum = entry.x.abs() as f64 + entry.y.abs() as f64 * square_root;
        let norm = *q as f64 * (equation.n.abs() / (entry.common * entry.common)) as f64;
        let size = sum.log10() - norm.log10() / 2.0;
        let size = if (entry.x < 0) == (entry.y < 0) { -size } else { size };
        let turned = if meeting.has_wrong_sign(equation.n) { period_log } else { 0.0 };
        (size + log - (*q as f64).log10() / 2.0 + turned + MARGIN).rem_euclid(unit_log)
    });
    let digits = |log: f64| (2.0 * (log - 1.0) - square_root.log10()).max(2.0);
    seed_logs.chain([unit_log]).map(digits).sum()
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
