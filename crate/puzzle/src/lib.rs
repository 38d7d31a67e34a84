//! The puzzle: red and blue counters swap ends by sliding and hopping into one gap.
//!
//! Squares count from 0, and a move is the square that a counter leaves.
//!
//! ```
//! use swap_puzzle::{Outcome, Puzzle, Rules, Timeline};
//!
//! let puzzle = Puzzle::line(1, 1, Rules::Strict)?;
//! let mut game = Timeline::new(puzzle);
//! for square in [0, 2, 1] {
//!     game.play(square).unwrap();
//! }
//! assert_eq!(game.board().to_string(), "B.R");
//! assert_eq!(game.outcome(), Outcome::SolvedInFewest);
//! # Ok::<(), swap_input::Refusal>(())
//! ```

mod board;
pub mod coach;
mod course;
mod error;
pub mod ledger;
mod letters;
mod moves;
pub mod notation;
mod picture;
mod position;
mod puzzle;
mod recipe;
mod rules;
pub mod search;
mod shape;
mod standard;
mod timeline;

pub use board::{Board, Colour, Square};
pub use course::Course;
pub use moves::{MoveKind, Obstacle};
pub use picture::{Palette, Scope};
pub use position::read_position;
pub use puzzle::Puzzle;
pub use recipe::{Line, Recipe, recipe_parts};
pub use rules::Rules;
pub use shape::Shape;
pub use standard::{Solution, StandardSolution};
pub use timeline::{Outcome, Timeline};
