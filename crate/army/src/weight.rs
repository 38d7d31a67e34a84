//! A token that is s steps from the target weighs φ⁻ˢ, so no move adds to the total.

use std::collections::BTreeMap;

use num_bigint::BigInt;

use crate::{Batch, Golden, Spot, Start, Timeline, reach::row_weight};

/// The weights of one game for the target (`column`, 0).
#[derive(Clone, Debug)]
pub struct Weighing {
    column: i32,
    start: Golden,
    /// An endless army always leaves some weight behind, so it needs more than 1.
    is_endless: bool,
}

impl Weighing {
    /// Weighs the game's start.
    ///
    /// ```
    /// use swap_army::{Start, Golden, Weighing};
    ///
    /// assert_eq!(*Weighing::new(&Start::Soldiers, 5).start(), Golden::power(0));
    /// ```
    pub fn new(army: &Start, column: i32) -> Self {
        let endless = |n| &row_weight(n) * &Golden::power(4 - column);
        let start = match army {
            Start::Soldiers => endless(0),
            Start::Stacks(n) => endless(*n),
            Start::Army(soldiers) => soldiers.iter().fold(Golden::default(), |sum, spot| {
                &sum + &Golden::power(-steps_from_target(*spot, column))
            }),
        };
        Self { column, start, is_endless: !matches!(army, Start::Army(_)) }
    }

    /// The total before any move.
    pub fn start(&self) -> &Golden {
        &self.start
    }

    /// The weight that a batch loses.
    pub fn waste(&self, batch: &Batch) -> Golden {
        self.waste_of_all(std::slice::from_ref(batch))
    }

    /// The total at the cursor, and the number of the batch that put the target out of reach, if
    /// one has. That is 0 if it never was in reach.
    pub fn total(&self, timeline: &Timeline) -> (Golden, Option<usize>) {
        let one = Golden::power(0);
        let is_short = |total: &Golden| *total < one || (*total == one && self.is_endless);
        let made = timeline.made();
        let after = |batches: usize| &self.start - &self.waste_of_all(&made[..batches]);
        let total = after(made.len());
        // The total never rises, so halving finds where it first falls short.
        let lost = is_short(&total).then(|| {
            Vec::from_iter(0..made.len()).partition_point(|batches| !is_short(&after(*batches)))
        });
        (total, lost)
    }

    /// A far square's weight has thousands of digits, so tokens are counted by their distance first,
    /// and then weighed by Horner's rule.
    fn waste_of_all(&self, batches: &[Batch]) -> Golden {
        let mut gone = BTreeMap::<i32, BigInt>::new();
        for Batch { from, discard, to, count } in batches {
            let count = BigInt::from(count.clone());
            for spot in [from, discard] {
                *gone.entry(steps_from_target(*spot, self.column)).or_default() += &count;
            }
            *gone.entry(steps_from_target(*to, self.column)).or_default() -= count;
        }
        let mut sum = Golden::default();
        let mut reached = gone.keys().last().copied().unwrap_or(0);
        for (steps, tokens) in gone.into_iter().rev() {
            sum = &(&sum * &Golden::power(steps - reached)) + &Golden::whole(tokens);
            reached = steps;
        }
        &sum * &Golden::power(-reached)
    }
}

/// Along rows and columns, to the middle square of a column.
pub fn steps_from_target([x, y]: Spot, column: i32) -> i32 {
    (column - x).abs() + y.abs()
}
