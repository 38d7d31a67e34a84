#[path = "../../../properties.rs"]
mod properties;

use num_bigint::BigInt;
use proptest::prelude::*;

use super::{Multiplier, shape};
use crate::{Decimal, Fault, decimal::BASE};

const HIGHEST: i64 = BASE / 2 - 1;
const LOWEST: i64 = -BASE / 2;

fn value_of(limbs: &[i64]) -> BigInt {
    match limbs {
        _ if limbs.len() < 200 => {
            limbs.iter().rev().fold(BigInt::ZERO, |sum, limb| sum * BASE + limb)
        }
        _ => {
            let (low, high) = limbs.split_at(limbs.len() / 2);
            value_of(high) * BigInt::from(BASE).pow(low.len() as u32) + value_of(low)
        }
    }
}

/// The top limb is made positive, as a decimal has no sign.
fn both_ways(mut limbs: Vec<i64>) -> (Decimal, BigInt) {
    *limbs.last_mut().unwrap() = limbs.last().unwrap().abs().clamp(1, HIGHEST);
    let decimal = Decimal::carried(&limbs, 0);
    assert_eq!(decimal.limbs.len(), limbs.len());
    (decimal, value_of(&limbs))
}

fn check_products(multiplier: &mut Multiplier, a: Vec<i64>, b: Vec<i64>) {
    let lengths = (a.len(), b.len());
    let (a, big_a) = both_ways(a);
    let (b, big_b) = both_ways(b);
    let product = multiplier.multiply_and_add(a.clone(), b.clone(), -1, &|_| {}).unwrap();
    let pair = multiplier.square_and_multiply(a, b, [[2, 0, -1], [6, 16, 3]], &|_| {}).unwrap();
    let square = &big_a * &big_a;
    let ab = big_a * big_b;
    let expected: [BigInt; 3] = [&ab - 1, 2 * &square - 1, 6 * square + 16 * ab + 3];
    for (found, expected) in [&product, &pair[0], &pair[1]].into_iter().zip(expected) {
        assert!(found.written() == expected.to_string(), "{lengths:?}");
    }
}

fn scattered(length: usize, seed: u64) -> Vec<i64> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    let states = std::iter::successors(Some(seed), next).skip(1).take(length);
    states.map(|state| (state >> 33) as i64 % BASE + LOWEST).collect()
}

fn transform_length(limbs: usize) -> usize {
    let (blocks, length) = shape(limbs);
    blocks * length
}

/// Every length at which the transform is exactly full.
fn full_lengths(up_to: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(transform_length(1)), |last| Some(transform_length(last + 1)))
        .take_while(move |length| *length <= up_to)
}

fn limbs() -> impl Strategy<Value = Vec<i64>> {
    let limb = prop_oneof![LOWEST..=HIGHEST, Just(LOWEST), Just(HIGHEST), -1..=1i64];
    prop::collection::vec(limb, 1..700)
}

proptest! {
    #![proptest_config(properties::seeded(properties::sized(64, 256)))]

    #[test]
    fn products_equal_num_bigints(a in limbs(), b in limbs()) {
        check_products(&mut Multiplier::default(), a, b);
    }
}

#[test]
fn the_worst_limbs_multiply_on_either_side_of_each_transform_size() {
    let mut multiplier = Multiplier::default();
    for length in full_lengths(5_000).flat_map(|full| [full - 1, full, full + 1]) {
        let alternating: Vec<_> = (0..length).map(|place| [HIGHEST, LOWEST][place % 2]).collect();
        check_products(&mut multiplier, vec![LOWEST; length], vec![HIGHEST; length]);
        check_products(&mut multiplier, alternating.clone(), alternating);
        check_products(&mut multiplier, scattered(length, 1), scattered(length, 2));
    }
}

/// Too long for num-bigint to be quick, so these are compared by their remainders.
#[test]
fn products_hold_at_each_larger_transform_size() {
    const PRIME: i64 = 9_007_199_254_741;
    let remainder = |number: &Decimal| {
        let limbs = number.limbs.iter().rev();
        i128::from(limbs.fold(0, |rest, limb| (rest * BASE + i64::from(*limb)).rem_euclid(PRIME)))
    };
    let mut multiplier = Multiplier::default();
    let sizes =
        Vec::from_iter(full_lengths(transform_length(properties::sized(200_000, 3_830_000))));
    // Largest first, so that memory is taken once. A full transform is the hardest for its size.
    for length in sizes.into_iter().rev().take_while(|full| *full > 5_000) {
        let [a, b] = [1, 2]
            .map(|seed| Decimal::carried(&[scattered(length - 1, seed), vec![7]].concat(), 0));
        let product = multiplier.multiply_and_add(a.clone(), b.clone(), 0, &|_| {}).unwrap();
        assert_eq!(remainder(&product), remainder(&a) * remainder(&b) % i128::from(PRIME));
    }
}

#[test]
fn long_runs_of_the_worst_limb_give_the_product_or_a_fault_and_nothing_else() {
    let square = |length: usize| {
        let a = Decimal::carried(&vec![HIGHEST; length], 0);
        let coefficients = (1..2 * length).map(|place| place.min(2 * length - place) as i64);
        let exact = Decimal::carried(
            &Vec::from_iter(coefficients.map(|pairs| pairs * HIGHEST * HIGHEST)),
            0,
        );
        let found = Multiplier::default().multiply_and_add(a.clone(), a, 0, &|_| {});
        found.map(|found| assert!(found == exact, "{length}"))
    };
    assert_eq!(square(50_000), Ok(()));
    for length in (100_000..properties::sized(300_000, 1_000_000)).step_by(100_000) {
        assert!(matches!(square(length), Ok(()) | Err(Fault::Rounding)));
    }
    assert_eq!(square(3_800_000), Err(Fault::Rounding));
}
