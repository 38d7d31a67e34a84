//! The puzzle: red and blue counters swap ends by sliding and hopping into gaps.
//!
//! Squares count from 0. Written down, a move is the square that a counter leaves.
//!
//! Imports run one way. Each module uses only those before it:
//!
//! 1. the board: `error`, `square`, `moves`, `rules`, `shape`, `board`, `legal`
//! 2. as text: `position`, `drawn`, `notation`
//! 3. known solutions: `bisect`, `solution`, `standard`, `recipe`, `recipe_length`, `known`
//! 4. a game: `puzzle`, `letters`, `timeline`, `picture`, `proof`
//! 5. finding solutions: `search`, `family`, `best`, `coach`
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

pub mod best;
mod bisect;
mod board;
pub mod coach;
mod drawn;
mod error;
mod family;
mod known;
mod legal;
mod letters;
mod moves;
pub mod notation;
mod picture;
mod position;
pub mod proof;
mod puzzle;
mod recipe;
mod recipe_length;
mod rules;
pub mod search;
mod shape;
mod solution;
mod square;
mod standard;
mod timeline;

pub use board::Board;
pub use known::KnownSolution;
pub use moves::{Move, MoveKind};
pub use picture::{Palette, Scope};
pub use position::read_position;
pub use puzzle::Puzzle;
pub use recipe::{GridLine, Recipe};
pub use recipe_length::{RecipeFormula, recipe_parts};
pub use rules::{Obstacle, Rules};
pub use shape::Shape;
pub use solution::Solution;
pub use square::{Colour, Square};
pub use standard::StandardSolution;
pub use timeline::{Outcome, Timeline};
