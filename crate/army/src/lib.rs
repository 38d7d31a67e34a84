//! How far past a line an infinite army can get: Conway's soldiers, and the game with stacks of dⁿ
//! tokens. Squares are (x, y), and x = 1 is the first column past the line.
//!
//! ```
//! assert_eq!(swap_army::reach(&11u32.into()), 58u32.into());
//! assert_eq!(swap_army::smallest_army(3).soldiers.len(), 8);
//! ```

mod board;
mod golden;
mod moves;
mod plan;
mod reach;
mod soldiers;
mod timeline;
mod weight;

pub use board::{Board, Obstacle, Start};
pub use golden::Golden;
pub use moves::{Batch, Direction, Spot};
pub use plan::{Need, needs, plan};
pub use reach::{column_weights, reach};
pub use soldiers::{Army, read_column, smallest_army};
pub use timeline::Timeline;
pub use weight::{Weighing, steps_from_target};
