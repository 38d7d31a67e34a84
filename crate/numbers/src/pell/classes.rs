use super::{Equation, modular};

/// The solutions whose x and y have `common` as their highest common factor, and once that is
/// divided out have x ≡ `root`·y modulo `modulus`, which is |N|/`common`². There may be none.
#[derive(Clone, Copy)]
pub struct Class {
    pub common: i64,
    pub modulus: i64,
    pub root: i64,
}

/// Every solution is in exactly one of these.
pub fn classes(Equation { d, n }: Equation) -> impl Iterator<Item = Class> {
    let primes = modular::factors(n.abs());
    let halved = primes.iter().map(|(prime, exponent)| (*prime, exponent / 2));
    modular::divisors(halved).into_iter().flat_map(move |common| {
        let modulus = n.abs() / (common * common);
        let roots = modular::square_roots(d, modulus, &primes);
        roots.into_iter().map(move |root| Class { common, modulus, root })
    })
}
