//! Multiplies polynomials modulo xⁿ − r, where n is a power of two and r is a root of unity.
//!
//! If r = w⁴, that modulus has the factors x^(n/4) − w·iᵏ. Taking the four remainders, multiplying
//! those and joining the products is a Fourier transform that needs no reordering, has one twiddle
//! for a whole pass, and soon fits in the cache. A [`Pair`] is two neighbouring coefficients.

use super::{pair::Pair, roots::Roots};

/// Turns `b` into ab, and `a` into a² if `SQUARES`, each times their length. `power` gives r.
pub fn multiply<const SQUARES: bool>(roots: &Roots, a: &mut [Pair], b: &mut [Pair], power: usize) {
    if a.len().trailing_zeros().is_multiple_of(2) {
        return by_quarters::<SQUARES>(roots, a, b, power);
    }
    let w = roots.power(power / 2);
    let half = a.len() / 2;
    for_halves(a, |x, y| [x + y * w, x - y * w]);
    for_halves(b, |x, y| [x + y * w, x - y * w]);
    for ((a, b), turn) in a.chunks_mut(half).zip(b.chunks_mut(half)).zip(0..) {
        by_quarters::<SQUARES>(roots, a, b, (power + turn * roots.order) / 2);
    }
    for_halves(b, |x, y| [x + y, (x - y).over(w)]);
    if SQUARES {
        for_halves(a, |x, y| [x + y, (x - y).over(w)]);
    }
}

#[inline(never)]
fn by_quarters<const SQUARES: bool>(roots: &Roots, a: &mut [Pair], b: &mut [Pair], power: usize) {
    let twiddles = twiddles(roots, power);
    let quarter = a.len() / 4;
    for_quarters(a, |parts| split(parts, &twiddles));
    for_quarters(b, |parts| split(parts, &twiddles));
    let power_of = |turn: usize| (power + turn * roots.order) / 4;
    if quarter == 4 {
        for ((a, b), turn) in a.as_chunks_mut().0.iter_mut().zip(b.as_chunks_mut().0).zip(0..) {
            smallest::<SQUARES>(roots, a, b, power_of(turn));
        }
    } else {
        for ((a, b), turn) in a.chunks_mut(quarter).zip(b.chunks_mut(quarter)).zip(0..) {
            by_quarters::<SQUARES>(roots, a, b, power_of(turn));
        }
    }
    for_quarters(b, |parts| join(parts, &twiddles));
    if SQUARES {
        for_quarters(a, |parts| join(parts, &twiddles));
    }
}

/// Each quarter is now one pair: a₀ + a₁x, modulo x² − r.
#[inline(always)]
fn smallest<const SQUARES: bool>(
    roots: &Roots,
    a: &mut [Pair; 4],
    b: &mut [Pair; 4],
    power: usize,
) {
    let twiddles @ [w, ..] = twiddles(roots, power);
    *a = split(*a, &twiddles);
    *b = split(*b, &twiddles);
    let [turned, back] = Pair::default().with_turned(w);
    for (turn, r) in [w, turned, Pair::default() - w, back].into_iter().enumerate() {
        let low = a[turn].pick([0, 0]);
        let high = a[turn].pick([1, 1]) * r.beside(Pair::both([1.0, 0.0]));
        b[turn] = low * b[turn] + high * b[turn].pick([1, 0]);
        if SQUARES {
            a[turn] = low * a[turn] + high * a[turn].pick([1, 0]);
        }
    }
    *b = join(*b, &twiddles);
    if SQUARES {
        *a = join(*a, &twiddles);
    }
}

/// w, w² and w³.
#[inline(always)]
fn twiddles(roots: &Roots, power: usize) -> [Pair; 3] {
    let w = roots.power(power / 4);
    let square = w * w;
    [w, square, square * w]
}

#[inline(always)]
fn split([a, b, c, d]: [Pair; 4], [w, square, cube]: &[Pair; 3]) -> [Pair; 4] {
    let b = b * *w;
    let c = c * *square;
    let d = d * *cube;
    let [second, fourth] = (a - c).with_turned(b - d);
    [a + c + (b + d), second, a + c - (b + d), fourth]
}

#[inline(always)]
fn join([a, b, c, d]: [Pair; 4], [w, square, cube]: &[Pair; 3]) -> [Pair; 4] {
    let [fourth, second] = (a - c).with_turned(b - d);
    [a + c + (b + d), second.over(*w), (a + c - (b + d)).over(*square), fourth.over(*cube)]
}

#[inline(never)]
fn for_halves(pairs: &mut [Pair], change: impl Fn(Pair, Pair) -> [Pair; 2]) {
    let (low, high) = pairs.split_at_mut(pairs.len() / 2);
    for (x, y) in low.iter_mut().zip(high) {
        [*x, *y] = change(*x, *y);
    }
}

#[inline(always)]
fn for_quarters(pairs: &mut [Pair], change: impl Fn([Pair; 4]) -> [Pair; 4]) {
    let quarter = pairs.len() / 4;
    let (low, high) = pairs.split_at_mut(2 * quarter);
    let (a, b) = low.split_at_mut(quarter);
    let (c, d) = high.split_at_mut(quarter);
    for (((a, b), c), d) in a.iter_mut().zip(b).zip(c).zip(d) {
        [*a, *b, *c, *d] = change([*a, *b, *c, *d]);
    }
}
