//! The closed form in num-bigint, for the benchmark. It works and prints as `peers/gmp.c` does.

use std::time::Instant;

use num_bigint::BigUint;

fn sum(count: u32) -> String {
    let (mut p, mut q) = (BigUint::from(1u32), BigUint::ZERO);
    for bit in (0..u32::BITS).rev() {
        let square = &p * &p;
        (p, q) = (2u32 * square - 1u32, 2u32 * (p * q));
        if (count / 4) >> bit & 1 == 1 {
            (p, q) = (3u32 * &p + 8u32 * &q, p + 3u32 * q);
        }
    }
    let (ps, qs): (u32, u32) = if count % 2 == 1 { (3, 9) } else { (1, 4) };
    let (ps, qs) = if count / 2 % 2 == 1 { (3 * ps + qs, 8 * ps + 3 * qs) } else { (ps, qs) };
    ((2 * ps * &p + 2 * qs * q) * p - (ps + 1 + count)).to_string()
}

fn main() {
    let mut numbers = std::env::args().skip(1).map(|text| text.parse().expect("a number"));
    let [count, runs] = [(); 2].map(|()| numbers.next().expect("usage: peer K RUNS"));
    let timed = |_| {
        let start = Instant::now();
        let digits = sum(count);
        eprintln!("ms {}", start.elapsed().as_secs_f64() * 1e3);
        digits
    };
    let digits = (0..runs).map(timed).fold(String::new(), |_, last| last);
    eprint!("{}", std::fs::read_to_string("/proc/self/status").unwrap_or_default());
    print!("{digits}");
}
