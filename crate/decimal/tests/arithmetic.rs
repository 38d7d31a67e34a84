//! Signed arithmetic, against num-bigint.

#[path = "../../properties.rs"]
mod properties;

use num_bigint::BigInt;
use proptest::prelude::*;
use swap_decimal::Decimal;

fn decimal(number: &BigInt) -> Decimal {
    let size = Decimal::read(&number.magnitude().to_string());
    if *number < BigInt::ZERO { size.scaled(-1, 1) } else { size }
}

fn number() -> impl Strategy<Value = BigInt> {
    "-?([0-9]{1,400}|[459]0{0,30}|4?9{1,30}|(50000|49999){1,60})"
        .prop_map(|text| text.parse().unwrap())
}

proptest! {
    #![proptest_config(properties::seeded(512))]

    #[test]
    fn every_operation_agrees(a in number(), b in number(), word: i128, [times, over] in [1..2_000_000_000i64, 1..2_000_000_000]) {
        let (one, other) = (decimal(&a), decimal(&b));
        prop_assert_eq!([&one + &other, &one - &other, &one * &other], [&a + &b, &a - &b, &a * &b].each_ref().map(decimal));
        prop_assert_eq!((one.cmp(&other), one.is_negative()), (a.cmp(&b), a < BigInt::ZERO));
        prop_assert_eq!(decimal(&(&a * over)).scaled(times, over), decimal(&(&a * times)));
        prop_assert_eq!([word, word >> 66].map(Decimal::from), [word, word >> 66].map(|word| decimal(&word.into())));
        prop_assert_eq!((&one * &one).written(), (&a * &a).to_string());
    }
}
