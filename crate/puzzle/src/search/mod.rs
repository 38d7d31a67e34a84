//! Breadth-first search over every position of a board of any shape.

mod census;
mod depths;
mod flood;
mod graph;
mod packed;
mod ranked;
mod space;

pub use census::Census;
pub(crate) use flood::Flood;
pub use graph::{Graph, Node, Prospect};
pub use space::{arrangements, check_searchable};
pub(crate) use space::{is_searchable, steps_to_search};

/// Hears the fraction of the work that is done.
pub type Progress<'a> = &'a dyn Fn(f64);
