//! Which classes have solutions, and how large those are, found with no big numbers.
//!
//! A class has a solution exactly when the continued fraction of (root + √D)/modulus runs into that
//! of √D. So each is followed for the few terms that take it to a repeating tail, and one walk round
//! the period of √D then meets them all.

use std::collections::BTreeMap;

use super::{
    Equation, Fraction,
    classes::{Class, classes},
    fraction::Tail,
    length::MARGIN,
};

/// Most tails are passed over on the low bits of their Q.
const SIEVE: usize = 4096;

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
    /// Whether it leads to −N, which only a unit of norm −1 can turn into N.
    pub has_wrong_sign: bool,
    /// The base-10 logarithm of its seed over √|N|, or a shade more.
    pub log: f64,
}

/// A class for each chain.
pub fn solvable_classes(equation: Equation, root: &Fraction) -> Vec<SolvableClass> {
    let mut entries = BTreeMap::<Tail, Vec<Entry>>::new();
    let mut sieve = [false; SIEVE];
    for (tail, entry) in classes(equation).map(|class| enter(class, equation.d)) {
        sieve[tail[1] as usize % SIEVE] = true;
        entries.entry(tail).or_default().push(entry);
    }
    let period = root.period().len();
    let mut solvable = Vec::new();
    let mut meet = |terms: usize, tail @ [_, q]: Tail, log: f64| {
        for entry in entries.remove(&tail).unwrap_or_default() {
            let has_wrong_sign = (entry.terms + terms).is_multiple_of(2) != (equation.n > 0);
            let turned = if has_wrong_sign { root.log } else { 0.0 };
            let log = entry.log(equation, q) + log - (q as f64).log10() / 2.0 + turned;
            let log = (log + MARGIN).rem_euclid(root.unit_log());
            solvable.push(SolvableClass { entry, terms, has_wrong_sign, log });
        }
        !entries.is_empty()
    };
    // The end of the period has Q = 1, as has its start, where the convergent is 1.
    if meet(0, [root.whole().into(), 1], 0.0) {
        root.walk(|terms, tail, growth| {
            !sieve[tail[1] as usize % SIEVE] || meet(terms, tail, growth.log())
        });
    }
    solvable.retain(|class| period % 2 == 1 || !class.has_wrong_sign);
    solvable
}

impl Entry {
    /// That of x − y√D, over the root of its norm. It and its conjugate lie equally far either side of 0.
    fn log(&self, Equation { d, n }: Equation, q: i64) -> f64 {
        let sum = self.x.abs() as f64 + self.y.abs() as f64 * (d as f64).sqrt();
        let norm = q as f64 * (n.abs() / (self.common * self.common)) as f64;
        let size = sum.log10() - norm.log10() / 2.0;
        if (self.x < 0) == (self.y < 0) { -size } else { size }
    }
}

fn enter(Class { common, modulus, root }: Class, d: i64) -> (Tail, Entry) {
    let [mut p, mut q, d, whole] = [root, modulus, d, d.isqrt()].map(i128::from);
    let mut now = [q, 0];
    let mut before = [-p, 1];
    let mut terms = 0;
    while !((1..=whole).contains(&p) && (whole - p + 1..=whole + p).contains(&q)) {
        let term = if q > 0 { (p + whole).div_euclid(q) } else { (-p - whole - 1).div_euclid(-q) };
        (now, before) = ([0, 1].map(|part| term * now[part] + before[part]), now);
        p = term * q - p;
        q = (d - p * p) / q;
        terms += 1;
    }
    ([p as i64, q as i64], Entry { common, x: now[0], y: now[1], terms })
}
