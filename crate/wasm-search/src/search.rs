use num_bigint::BigUint;
use serde::Serialize;
use swap_puzzle::{
    Puzzle,
    notation::{self, Word},
    search::{self, Prospect},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Progress, typed};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Census {
    minimum: Option<u32>,
    shortest_solutions: String,
    reachable: u32,
    winnable: u32,
    stuck: u32,
}

#[derive(Serialize, Tsify)]
pub struct GraphNode {
    position: String,
    depth: usize,
    /// Written moves that lead here from the start.
    route: String,
    prospect: Prospect,
    next: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Survey {
    census: Census,
    /// How many positions are first reached by each number of moves.
    levels: Vec<u32>,
    /// Every position, if that was asked for.
    graph: Option<Vec<GraphNode>>,
}

impl From<search::Node> for GraphNode {
    fn from(search::Node { board, route, prospect, next }: search::Node) -> Self {
        let depth = route.len();
        let route = notation::write(route.into_iter().map(Word::Move));
        Self { position: board.to_string(), depth, route, prospect, next }
    }
}

#[wasm_bindgen]
pub fn survey(progress: &Progress, written: &str, with_graph: bool) -> Result<Ts<Survey>, JsValue> {
    let puzzle: Puzzle = written.parse()?;
    let search::Census { minimum, shortest_solutions, reachable, winnable, stuck, levels } =
        search::Census::<BigUint>::of(puzzle, &|done| progress.report(done))?;
    let graph = with_graph.then(|| search::Graph::of(puzzle));
    let graph = graph.transpose()?.map(|graph| graph.nodes.into_iter().map(Into::into).collect());
    progress.report(1.0);
    let shortest_solutions = shortest_solutions.to_string();
    let census = Census { minimum, shortest_solutions, reachable, winnable, stuck };
    typed(&Survey { census, levels, graph })
}

/// The drawings of a board's family, from n = 1, each with the puzzle as a task takes it.
#[wasm_bindgen(unchecked_return_type = "[board: string, written: string][]")]
pub fn family(_: &Progress, written: &str) -> Result<JsValue, JsValue> {
    let members = written.parse::<Puzzle>()?.family().into_iter();
    let pairs: Vec<_> = members.map(|member| (member.start().rows(), member.to_string())).collect();
    Ok(serde_wasm_bindgen::to_value(&pairs)?)
}

/// The drawing of one of a board's family, if a drawn board can be so large.
#[wasm_bindgen]
pub fn member(_: &Progress, written: &str, n: usize) -> Result<Option<String>, JsValue> {
    Ok(written.parse::<Puzzle>()?.member(n).map(|member| member.start().rows()))
}
