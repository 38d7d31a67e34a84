//! A sum as each chain's terms laid end to end.
//!
//! Give a term the *height* (n − the n before it on its chain)/(`times` − 2). A step raises the height by
//! n and a constant, so a chain's terms reach from the height of its first term to that of its next.

use num_bigint::BigInt;
use num_integer::Integer;

use crate::{Answer, Kind, Term};

/// Past these, the blocks and their numbers cannot be read.
const MOST_CHAINS: usize = 8;
const MOST_TERMS: usize = 200;
const MOST_BITS: u64 = 100;

/// One term in its place.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct Laid {
    /// In decimal, like `sum`.
    pub n: String,
    /// That of its chain. Terms on no chain have the last row.
    pub row: usize,
    /// Of the terms up to this one.
    pub sum: String,
    /// Of the next term on its chain.
    pub height: Option<String>,
    /// The sum from the heights, such as `111/4 + 53/4 − 1 − 4`.
    pub working: Option<String>,
}

/// As many terms as can be drawn.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
pub struct EndToEnd {
    /// The height of each chain's first term.
    pub starts: Vec<String>,
    #[allow(missing_docs)]
    pub terms: Vec<Laid>,
}

fn fraction(top: &BigInt, over: &BigInt) -> String {
    let common = top.gcd(over);
    let written = if common == *over {
        format!("{}", top / over)
    } else {
        format!("{}/{}", top / &common, over / &common)
    };
    written.replace('-', "−")
}

fn added(tops: &[BigInt], over: &BigInt) -> String {
    let parts = tops.iter().filter(|top| **top != BigInt::ZERO).map(|top| fraction(top, over));
    parts.collect::<Vec<_>>().join(" + ").replace("+ −", "− ")
}

impl Answer {
    /// It has no terms if there are too many chains.
    ///
    /// ```
    /// let laid = swap_numbers::Answer::of_counters().end_to_end();
    /// assert_eq!(laid.terms[3].working.as_deref(), Some("111/4 + 53/4 − 1 − 4"));
    /// ```
    pub fn end_to_end(&self) -> EndToEnd {
        let chains = if self.kind() == Kind::Chains { self.chains() } else { 0 };
        if chains > MOST_CHAINS {
            return EndToEnd { starts: Vec::new(), terms: Vec::new() };
        }
        let over = &self.times - 2;
        let plus = self.plus(0);
        // For each chain, how far its next n is above the last.
        let mut rises = vec![BigInt::ZERO; chains];
        let first_round = self.terms_from(self.early.len() as u32 + 1).take(chains);
        for (Term { n, chain, .. }, [second, _]) in first_round.zip(self.starts.iter().skip(chains))
        {
            rises[chain.unwrap_or(0)] = second - &n - &over * &n - &plus;
        }
        let starts = rises.iter().map(|rise| fraction(rise, &over)).collect();
        let started: BigInt = rises.iter().sum();
        let early: BigInt = self.early.iter().map(|[n, _]| n).sum();

        let mut lay = |Term { index, n, chain, sum, .. }: Term| {
            let mut laid = Laid {
                n: n.to_string(),
                row: chain.unwrap_or(chains),
                sum: sum.to_string(),
                height: None,
                working: None,
            };
            let Some(chain) = chain else { return laid };
            rises[chain] += &over * &n + &plus;
            laid.height = Some(fraction(&rises[chain], &over));
            let mut tops = rises.clone();
            tops.extend([-&started, -&plus * (index as usize - self.early.len()), &early * &over]);
            laid.working = Some(added(&tops, &over));
            laid
        };
        let terms =
            self.terms_from(1).take(MOST_TERMS).take_while(|term| term.sum.bits() <= MOST_BITS);
        EndToEnd { starts, terms: terms.map(&mut lay).collect() }
    }
}
