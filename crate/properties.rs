//! What the crates' property tests share. Each includes this file by its path.
#![allow(dead_code, reason = "each test file uses some of this")]

use proptest::{prelude::*, sample::select, test_runner::RngSeed};

/// A size for everyday runs, and one for `npm run test:wider`, which sets `WIDER`.
pub fn sized<T>(everyday: T, wider: T) -> T {
    if std::env::var_os("WIDER").is_some() { wider } else { everyday }
}

/// The same cases on every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more, or others.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases: sized(cases, 20 * cases),
        rng_seed: RngSeed::Fixed(321),
        failure_persistence: None,
        max_global_rejects: u32::MAX,
        ..ProptestConfig::default()
    }
}

/// Up to `most` of a reader's own words, which `|` separates, with now and then any character.
pub fn jumble(words: &'static str, most: usize) -> impl Strategy<Value = String> {
    let word = prop_oneof![
        30 => select(words.split('|').collect::<Vec<_>>()).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(word, 0..=most).prop_map(|words| words.concat())
}

/// Mostly a [`jumble`]. Otherwise one is put inside up to `most` copies of two others, which makes
/// long lists, deep brackets and tall powers.
pub fn any_text(words: &'static str, most: usize) -> impl Strategy<Value = String> {
    let times = prop_oneof![0..45usize, 0..=most];
    let nested = (jumble(words, 3), jumble(words, 3), jumble(words, 2), times).prop_map(
        |(before, core, after, times)| [before.repeat(times), core, after.repeat(times)].concat(),
    );
    prop_oneof![4 => jumble(words, 5), 3 => jumble(words, 14), 1 => nested]
}

/// A refusal names its subject, ends as a sentence, and stays short however long the text was.
pub fn assert_explains(message: &str, subject: &str) {
    assert!(message.starts_with(subject) && message.ends_with('.'), "{message}");
    assert!(message.chars().count() < 300, "{message}");
}
