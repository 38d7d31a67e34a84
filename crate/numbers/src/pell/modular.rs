//! Factors and square roots for numbers of up to 10¹², which trial division serves.

/// Each prime with its exponent.
pub type Factors = Vec<(i64, u32)>;

pub fn factors(mut number: i64) -> Factors {
    let mut found = Factors::new();
    for prime in [2, 3].into_iter().chain((6..).step_by(6).flat_map(|six| [six - 1, six + 1])) {
        if prime * prime > number {
            break;
        }
        let mut exponent = 0;
        while number % prime == 0 {
            number /= prime;
            exponent += 1;
        }
        found.extend((exponent > 0).then_some((prime, exponent)));
    }
    found.extend((number > 1).then_some((number, 1)));
    found
}

/// The side of a square that divides a number of any size. It looks only for factors that are quick to find.
pub fn square_side(number: i64) -> i64 {
    (2..number.isqrt().min(10_000)).fold(1, |mut side, factor| {
        while number / (side * side) % (factor * factor) == 0 {
            side *= factor;
        }
        side
    })
}

pub fn divisors(factors: impl Iterator<Item = (i64, u32)>) -> Vec<i64> {
    factors.fold(vec![1], |divisors, (prime, exponent)| {
        let powers = (0..=exponent).map(|power| prime.pow(power));
        powers.flat_map(|power| divisors.iter().map(move |divisor| divisor * power)).collect()
    })
}

/// Every z from 0 to `modulus` − 1 with z² ≡ d. `primes` include all those of the modulus.
pub fn square_roots(d: i64, modulus: i64, primes: &Factors) -> Vec<i64> {
    let mut roots = vec![0];
    let mut joined = 1;
    for &(prime, _) in primes.iter().filter(|(prime, _)| modulus % prime == 0) {
        let mut local = roots_modulo_prime(d, prime);
        let mut power = prime;
        while modulus / power % prime == 0 {
            local = local.into_iter().flat_map(|root| lifts(root, d, prime, power)).collect();
            power *= prime;
        }
        // The Chinese remainder theorem, with the inverse by Euler's.
        let inverse = raise(joined, power / prime * (prime - 1) - 1, power);
        let join = |root: i64, other: i64| root + joined * multiply(other - root, inverse, power);
        roots =
            roots.iter().flat_map(|root| local.iter().map(|other| join(*root, *other))).collect();
        joined *= power;
    }
    roots
}

/// The roots modulo `power`·`prime` that leave `root` modulo `power`, by Hensel's lemma.
fn lifts(root: i64, d: i64, prime: i64, power: i64) -> impl Iterator<Item = i64> {
    let short = (d - multiply(root, root, power * prime)).rem_euclid(power * prime) / power;
    let multiples = match 2 * root % prime {
        0 if short == 0 => 0..prime,
        0 => 0..0,
        slope => {
            let only = multiply(short, raise(slope, prime - 2, prime), prime);
            only..only + 1
        }
    };
    multiples.map(move |multiple| root + multiple * power)
}

/// By Cipolla's method: if a² − d is no square, (a + √(a² − d))^((p + 1)/2) is a root of d.
fn roots_modulo_prime(d: i64, prime: i64) -> Vec<i64> {
    let d = d.rem_euclid(prime);
    let is_no_square = |number| raise(number, prime / 2, prime) == prime - 1;
    if d == 0 || prime == 2 {
        return vec![d];
    }
    if is_no_square(d) {
        return vec![];
    }
    let a = (0..prime).find(|a| is_no_square(a * a - d)).expect("half of all numbers serve");
    let by = |x, y| multiply(x, y, prime);
    let times = |[x, y]: [i64; 2], [u, v]: [i64; 2]| {
        [by(x, u) + by(by(y, v), a * a - d), by(x, v) + by(y, u)].map(|part| part % prime)
    };
    let [root, _] = power([a, 1], [1, 0], prime / 2 + 1, times);
    vec![root, prime - root]
}

fn multiply(a: i64, b: i64, modulus: i64) -> i64 {
    (i128::from(a) * i128::from(b)).rem_euclid(modulus.into()) as i64
}

fn raise(base: i64, exponent: i64, modulus: i64) -> i64 {
    power(base, 1, exponent, |a, b| multiply(a, b, modulus))
}

fn power<T: Copy>(base: T, one: T, exponent: i64, times: impl Fn(T, T) -> T) -> T {
    (0..i64::BITS - exponent.leading_zeros()).rev().fold(one, |power, bit| {
        let square = times(power, power);
        if exponent >> bit & 1 == 1 { times(square, base) } else { square }
    })
}
