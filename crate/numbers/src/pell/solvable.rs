//! Which classes have solutions, and how long those are, found with no big numbers.
//!
//! A class has a solution exactly when the continued fraction of (root + √D)/modulus runs into that
//! of √D. So each is followed for the few terms that take it to a repeating tail, and one walk round
//! the period of √D then meets a whole batch of them.

use std::collections::BTreeMap;

use swap_input::{Refusal, limits};

use super::{
    Equation, Fraction,
    classes::{Class, classes},
    fraction::Tail,
};

swap_input::messages! {
    long_answer(digits: i64, most: i64) = "The unit and the seeds of this equation’s chains have at least {digits} digits, and an \
        answer may have {most}. Try a smaller D, or an N with fewer factors.";
}

/// Nearly every equation has fewer classes, and so takes one walk.
const FIRST_BATCH: usize = 4_096;

/// A class at the start of its repeating tail (P, Q), where x² − Dy² = (−1)^`terms`·Q·modulus.
pub struct Entry {
    pub common: i64,
    pub x: i128,
    pub y: i128,
    terms: usize,
}

/// An entry whose tail is also that of √D after `terms` terms.
pub struct SolvableClass {
    pub entry: Entry,
    pub terms: usize,
    pub q: i64,
    /// The base-10 logarithm of the convergent there.
    log: f64,
}

impl SolvableClass {
    /// Whether it leads to −N, which only a unit of norm −1 can turn into N.
    pub fn has_wrong_sign(&self, n: i64) -> bool {
        (self.entry.terms + self.terms).is_multiple_of(2) != (n > 0)
    }
}

/// A class for each chain, and no more than the answer's digits. There can be millions of classes,
/// so they go in growing batches, and it is refused as soon as those so far have too many digits.
pub fn solvable_classes(
    equation: Equation,
    root: &Fraction,
) -> Result<(Vec<SolvableClass>, f64), Refusal> {
    let is_odd = root.period().len() % 2 == 1;
    let mut classes = classes(equation).peekable();
    let (mut all, mut in_seeds, mut batch) = (Vec::new(), 0.0, FIRST_BATCH);
    loop {
        let (mut met, period_log) = meet(classes.by_ref().take(batch), equation.d, root);
        met.retain(|class| is_odd || !class.has_wrong_sign(equation.n));
        let [in_unit, in_batch] = fewest_digits(equation, &met, period_log, is_odd);
        in_seeds += in_batch;
        check_digits(in_unit + in_seeds)?;
        all.append(&mut met);
        if classes.peek().is_none() {
            return Ok((all, in_unit + in_seeds));
        }
        batch *= 4;
    }
}

pub fn check_digits(digits: f64) -> Result<(), Refusal> {
    if digits <= limits::LISTED_DIGITS as f64 {
        return Ok(());
    }
    Err(Refusal::too_large(long_answer(digits as i64, limits::LISTED_DIGITS)))
}

/// The solvable, and the logarithm of the convergent of a whole period.
fn meet(
    classes: impl Iterator<Item = Class>,
    d: i64,
    root: &Fraction,
) -> (Vec<SolvableClass>, f64) {
    let mut entries = BTreeMap::<Tail, Vec<Entry>>::new();
    for (tail, entry) in classes.map(|class| enter(class, d)) {
        entries.entry(tail).or_default().push(entry);
    }
    let (square_root, period) = ((d as f64).sqrt(), root.period().len());
    let (mut solvable, mut log, mut last_q) = (Vec::new(), 0.0, 1);
    for (tail @ [p, q], terms) in root.tails().zip(1..) {
        log += ((p as f64 + square_root) / last_q as f64).log10();
        last_q = q;
        // The end of the period has Q = 1, as has its start, where the convergent is 1.
        let (terms, log) = if terms == period { (0, 0.0) } else { (terms, log) };
        let met = entries.remove(&tail).unwrap_or_default();
        solvable.extend(met.into_iter().map(|entry| SolvableClass { entry, terms, q, log }));
    }
    (solvable, log)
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

/// No more than the digits of the unit, and of the seeds, and as a rule within one part in a thousand.
fn fewest_digits(
    equation: Equation,
    solvable: &[SolvableClass],
    period_log: f64,
    is_odd: bool,
) -> [f64; 2] {
    // Far more than the logarithms' error, so a seed on an axis is never taken for its successor.
    const MARGIN: f64 = 0.01;
    let square_root = (equation.d as f64).sqrt();
    let unit_log = if is_odd { 2.0 * period_log } else { period_log };
    let seed_logs = solvable.iter().map(|class @ SolvableClass { entry, q, log, .. }| {
        // A surd and its conjugate lie equally far either side of the root of their norm.
        let sum = entry.x.abs() as f64 + entry.y.abs() as f64 * square_root;
        let norm = *q as f64 * (equation.n.abs() / (entry.common * entry.common)) as f64;
        let size = sum.log10() - norm.log10() / 2.0;
        let size = if (entry.x < 0) == (entry.y < 0) { -size } else { size };
        let turned = if class.has_wrong_sign(equation.n) { period_log } else { 0.0 };
        (size + log - (*q as f64).log10() / 2.0 + turned + MARGIN).rem_euclid(unit_log)
    });
    // With t for that logarithm, x and y√D are each at least √|N|·(10ᵗ − 10⁻ᵗ)/2.
    let digits = |log: f64, n: i64| {
        let log = (log - 2.0 * MARGIN).max(0.0);
        let x = log + ((n.abs() as f64).sqrt() * (1.0 - 100f64.powf(-log)) / 2.0).log10();
        [x, x - square_root.log10()].map(|part| part.max(0.0).floor() + 1.0).iter().sum::<f64>()
    };
    [digits(unit_log, 1), seed_logs.map(|log| digits(log, equation.n)).sum()]
}
