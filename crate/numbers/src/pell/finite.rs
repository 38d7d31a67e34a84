//! A negative or square D, for which the solutions are finitely many.

use super::{
    Equation, Surd,
    classes::{Class, classes},
    modular::{divisors, factors},
};

/// Those with x, y ≥ 0, in any order, perhaps repeated.
pub fn solve(equation: Equation) -> Vec<Surd> {
    if equation.d > 0 {
        return by_factors(equation);
    }
    // A square that D and N share would make for many classes.
    let (reduced, factor) = equation.reduced();
    let found = classes(reduced).flat_map(|class| shortest_in(class, reduced));
    found.map(|[x, y]| Surd::new(x * i128::from(factor), y)).collect()
}

/// With D = s², the equation is (x − sy)(x + sy) = N.
fn by_factors(Equation { d, n }: Equation) -> Vec<Surd> {
    let step = 2 * d.isqrt();
    let pairs = divisors(factors(n.abs()).into_iter()).into_iter().map(|high| (n / high, high));
    pairs
        .filter(|(low, high)| low.abs() <= *high && (high - low) % step == 0)
        .map(|(low, high)| Surd::new(((low + high) / 2).into(), ((high - low) / step).into()))
        .collect()
}

/// A class is a lattice on which x² − Dy² is a multiple of the modulus, so a solution is one of its
/// shortest vectors. Lagrange's reduction finds those, as Euclid's algorithm does for two numbers.
fn shortest_in(class: Class, Equation { d, n }: Equation) -> impl Iterator<Item = [i128; 2]> {
    let dot = move |[x, y]: [i128; 2], [u, v]: [i128; 2]| x * u - i128::from(d) * y * v;
    let mut long = [class.modulus.into(), 0];
    let mut short = [class.root.into(), 1];
    loop {
        let length = dot(short, short);
        let nearest = (2 * dot(long, short) + length).div_euclid(2 * length);
        long = [0, 1].map(|axis| long[axis] - nearest * short[axis]);
        if dot(long, long) >= length {
            break;
        }
        (long, short) = (short, long);
    }
    let scaled =
        [short, long].map(|vector| vector.map(|part| part.abs() * i128::from(class.common)));
    let solves = move |vector: &[i128; 2]| dot(*vector, *vector) == n.into();
    scaled.into_iter().filter(solves)
}
