//! Breadth-first search over every position of a small board of any shape.

mod census;
mod flood;
mod graph;
mod space;

pub use census::Census;
pub(crate) use flood::Flood;
pub use graph::{Graph, Node, Prospect};
use space::Direction;
pub(crate) use space::State;
pub use space::check_searchable;

/// Hears how many positions have been found, as a fraction of all arrangements.
pub type Progress<'a> = &'a dyn Fn(f64);
