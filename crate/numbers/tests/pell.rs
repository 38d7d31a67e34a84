//! Pell equations, against the reference data and brute force.

#[path = "../../properties.rs"]
mod properties;

use num_bigint::BigInt;
use proptest::prelude::*;
use serde_json::{Value, json};
use swap_input::{Code, Refusal, read_whole};
use swap_numbers::pell::{Equation, Solutions, Unsolved, along_chain};

fn equation(d: i64, n: i64) -> Equation {
    Equation::read(&d.to_string(), &n.to_string()).unwrap()
}

fn solve(d: i64, n: i64) -> Solutions {
    equation(d, n).solve(&|_| {}).unwrap()
}

fn numbers(pair: &[String; 2]) -> [BigInt; 2] {
    pair.each_ref().map(|part| part.parse().unwrap())
}

/// Steps each chain in turn, while `wanted`.
fn chains(d: i64, found: &Solutions, wanted: impl Fn(&BigInt) -> bool) -> Vec<[BigInt; 2]> {
    let unit = found.unit.as_ref().map(numbers);
    let step =
        |[x, y]: &[BigInt; 2]| unit.as_ref().map(|[u, v]| [x * u + y * v * d, x * v + y * u]);
    let chain = |seed| std::iter::successors(Some(seed), step).take_while(|[_, y]| wanted(y));
    let mut all: Vec<_> = found.seeds.iter().map(numbers).flat_map(chain).collect();
    all.sort_by(|a, b| a[1].cmp(&b[1]));
    all
}

fn assert_equals_brute_force(d: i64, n: i64, most: i64) {
    let scanned = (0..=most).filter_map(|y| {
        let square = i128::from(n) + i128::from(d) * i128::from(y * y);
        square.checked_isqrt().filter(|x| x * x == square).map(|x| [x.into(), y.into()])
    });
    let found = chains(d, &solve(d, n), |y| *y <= most.into());
    assert_eq!(found, scanned.collect::<Vec<[BigInt; 2]>>(), "D = {d}, N = {n}");
}

#[test]
fn solutions_match_the_reference() {
    let data: Value = serde_json::from_str(include_str!("../../../tests/data/pell.json")).unwrap();
    for case in data["cases"].as_array().unwrap() {
        let [d, n] = ["d", "n"].map(|name| case[name].as_str().unwrap().parse().unwrap());
        let Solutions { unit, seeds } = solve(d, n);
        assert_eq!([&json!(unit), &json!(seeds)], [&case["unit"], &case["seeds"]], "{d}, {n}");
    }
}

#[test]
fn every_small_equation_equals_brute_force() {
    let range = || (-60..=60).filter(|value| *value != 0);
    range().for_each(|d| range().for_each(|n| assert_equals_brute_force(d, n, 2_000)));
}

proptest! {
    #![proptest_config(properties::seeded(256))]

    /// The squares give D and N common factors, where classes are easily lost.
    #[test]
    fn a_planted_solution_is_found_with_all_its_neighbours(
        core in -300..300i64, inner in 1..30i64, shared in 1..12i64,
        x in 0..20_000i64, y in 0..100i64,
    ) {
        let d = core * inner * inner;
        let n = shared * shared * ((x * inner).pow(2) - d * y * y) / [1, inner * inner][x as usize % 2];
        prop_assume!(d != 0 && n != 0 && n.abs() <= 10i64.pow(12));
        assert_equals_brute_force(d, n, 3_000);
    }
}

#[test]
fn equations_at_the_limits_equal_brute_force() {
    let most = 10i64.pow(12);
    for (d, n) in [(-most, most), (most, -most), (most, most), (-1, most), (1, most), (2, most)] {
        assert_equals_brute_force(d, n, 20_000);
    }
    for (d, n) in
        [(most - 1, 1), (most - 1, 1 - most), (3, -999_999_999_989), (-1, 999_999_999_989)]
    {
        assert_equals_brute_force(d, n, 20_000);
    }
}

#[test]
fn plotted_points_are_the_solutions_in_order() {
    for (d, n) in [(8, -7), (991, 1), (10985, -48411064), (999_999_999_999, 1), (2, -2), (-1, 5525)]
    {
        let found = solve(d, n);
        let whole = chains(d, &found, |y| y.bits() < 2_000);
        let points = found.points(equation(d, n), whole.len()).unwrap();
        assert_eq!(points.len(), whole.len());
        for (point, pair) in points.iter().zip(whole) {
            for ((ends, log), part) in [&point.x, &point.y].into_iter().zip(point.logs).zip(pair) {
                let digits = part.to_string();
                let kept = digits.len().min(40);
                assert_eq!(ends.digits, digits.len().into());
                assert_eq!(
                    [&ends.leading, &ends.trailing],
                    [&digits[..kept], &digits[digits.len() - kept..]]
                );
                let exact =
                    format!("0.{digits}").parse::<f64>().unwrap().log10() + digits.len() as f64;
                assert!((log - exact.max(-std::f64::consts::LOG10_E)).abs() < 1e-9);
            }
        }
    }
}

#[test]
fn curves_and_misses_keep_to_their_equations() {
    let value = |log: f64| if log < 0.0 { 1.0 + log * 10f64.ln() } else { 10f64.powf(log) };
    for (d, n) in [(8, -7), (3, -1), (61, 2), (-21, 86), (4, 2), (1000, 999_999_999_998)] {
        for [x, y] in equation(d, n).curve().bend.into_iter().map(|point| point.map(value)) {
            assert!((x * x - d as f64 * y * y - n as f64).abs() < 1e-9 * (x * x + n.abs() as f64));
        }
        for miss in equation(d, n).misses() {
            let off = |x: i64| (x * x - d * miss.y * miss.y - n).abs();
            assert_eq!((miss.value - n).abs(), off(miss.x));
            assert!(off(miss.x) <= off(miss.x - 1).min(off(miss.x + 1)));
        }
    }
}

#[test]
fn zero_and_oversized_numbers_are_refused() {
    let code = |d, n| Equation::read(d, n).unwrap_err().code;
    assert_eq!([code("0", "1"), code("2", "-0"), code("x", "1")], [Code::InvalidInput; 3]);
    assert_eq!(
        [code("10^18 + 1", "1"), code("2", "-10^12 - 1"), code("-1e30", "1")],
        [Code::TooLarge; 3]
    );
}

#[test]
fn too_long_an_answer_is_refused_before_any_of_it_is_worked_out() {
    let [most, power] = [10i64.pow(12), 1 << 39];
    let wide = [(10i64.pow(18) - 11, 1), (2 * 10i64.pow(17), -most)];
    for (d, n) in
        [(2_000_000_000, most), (most / 2, most), (power, -power), (3i64.pow(25), 3i64.pow(24))]
            .into_iter()
            .chain(wide)
    {
        let unsolved = equation(d, n).solve(&|_| panic!("work began"));
        let Err(Unsolved::Refused(Refusal { code, message })) = unsolved else { panic!("{d}") };
        assert_eq!(code, Code::TooLarge);
        // Some have tens of thousands of millions, so the count stopped early.
        let digits = message.to_string().split(' ').find_map(|word| read_whole::<i64>(word).ok());
        assert!((10_000_001..1_000_000_000).contains(&digits.unwrap()), "{message}");
    }
}

#[test]
fn no_chain_is_lost_with_a_square_that_d_and_n_share() {
    assert_equals_brute_force(2 * 13_860i64.pow(2), 13_860i64.pow(2), 20_000);
}

#[test]
fn a_long_d_equals_brute_force() {
    let most = 10i64.pow(18);
    for (d, n) in
        [(most, 1), (-most, 4), (most - 1, 1), (most - 4, 4), (most - 2, 2), (most / 4 + 1, -1)]
    {
        assert_equals_brute_force(d, n, 2_000);
        assert!(equation(d, n).obstacle().is_none() || solve(d, n).seeds.is_empty());
        for miss in equation(d, 3).misses() {
            let [x, y, value] = [miss.x, miss.y, miss.value].map(i128::from);
            assert_eq!(x * x - i128::from(d) * y * y, value);
        }
    }
}

/// The textbook way, a convergent at a time.
fn unit_by_convergents(d: i64) -> [String; 2] {
    let (whole, mut p, mut q) = (d.isqrt(), 0, 1);
    let [mut now, mut before] = [[1, 0], [0, 1]].map(|pair| pair.map(BigInt::from));
    for terms in 1.. {
        let term = (p + whole) / q;
        let next = [0, 1].map(|part| term * &now[part] + &before[part]);
        before = std::mem::replace(&mut now, next);
        p = term * q - p;
        q = (d - p * p) / q;
        if q == 1 && terms % 2 == 0 {
            break;
        }
    }
    now.map(|part| part.to_string())
}

#[test]
fn long_units_equal_the_textbook_ones_and_so_do_their_powers() {
    for d in [
        4_729_494,
        999_999_937,
        1_000_000_009,
        987_654_323 * 4,
        13 * 7_919 * 7_919,
        6 << 24,
        10i64.pow(18) - 4,
    ] {
        let unit = unit_by_convergents(d);
        assert_eq!(solve(d, 1).unit.as_ref(), Some(&unit), "{d}");
        let [x, y] = numbers(&unit);
        let cube =
            [&x * (4 * &x * &x - 3), &y * (4 * &x * &x - 1)].map(|part: BigInt| part.to_string());
        assert_eq!(along_chain(d, &unit, &unit, 2), cube);
    }
}

#[test]
fn archimedes_cattle_have_their_unit() {
    let d = 410_286_423_278_424i64;
    let unit = solve(d, 1).unit.unwrap();
    let [x, y] = numbers(&unit);
    assert_eq!((unit[0].len(), &x * &x - &y * &y * d), (103_273, 1.into()));
}
