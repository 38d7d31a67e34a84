//! A token that is s steps from the target weighs φ⁻ˢ, so no move adds to the total.

use crate::{Batch, Campaign, Game, Golden, Spot, reach::row_weight};

/// The weights of one game for the target (`column`, 0).
#[derive(Clone, Debug)]
pub struct Weighing {
    column: i32,
    start: Golden,
    /// An endless army always leaves some weight behind, so it needs more than 1.
    is_endless: bool,
}

impl Weighing {
    /// ```
    /// use swap_army::{Game, Golden, Weighing};
    ///
    /// assert_eq!(*Weighing::new(&Game::Soldiers, 5).start(), Golden::power(0));
    /// ```
    pub fn new(game: &Game, column: i32) -> Self {
        let endless = |n| &row_weight(n) * &Golden::power(4 - column);
        let start = match game {
            Game::Soldiers => endless(0),
            Game::Stacks(n) => endless(*n),
            Game::Army(soldiers) => soldiers
                .iter()
                .fold(Golden::default(), |sum, spot| &sum + &Golden::power(-steps(*spot, column))),
        };
        Self { column, start, is_endless: !matches!(game, Game::Army(_)) }
    }

    pub fn start(&self) -> &Golden {
        &self.start
    }

    pub fn steps_from_target(&self, spot: Spot) -> i32 {
        steps(spot, self.column)
    }

    /// The weight that a batch loses.
    pub fn waste(&self, Batch { from, discard, to, count }: &Batch) -> Golden {
        let nearest = self.steps_from_target(*to);
        let relative = |spot: &Spot| Golden::power(nearest - self.steps_from_target(*spot));
        let each = &(&relative(from) + &relative(discard)) - &relative(to);
        if each == Golden::default() {
            return each;
        }
        &(&each * &Golden::power(-nearest)) * &count.clone().into()
    }

    /// The total at the cursor, and the number of the batch that put the target out of reach, if
    /// one has. That is 0 if it never was in reach.
    pub fn total(&self, campaign: &Campaign) -> (Golden, Option<usize>) {
        let one = Golden::power(0);
        let is_short = |total: &Golden| *total < one || (*total == one && self.is_endless);
        let mut total = self.start.clone();
        let mut lost = is_short(&total).then_some(0);
        for (batch, number) in campaign.made().iter().zip(1..) {
            let waste = self.waste(batch);
            if waste != Golden::default() {
                total = &total - &waste;
                lost = lost.or_else(|| is_short(&total).then_some(number));
            }
        }
        (total, lost)
    }
}

fn steps([x, y]: Spot, column: i32) -> i32 {
    (column - x).abs() + y.abs()
}
