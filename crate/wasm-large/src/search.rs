use serde::Serialize;
use swap_puzzle::{
    notation::{self, Word},
    search,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Progress, game::puzzle, typed};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Census {
    minimum: u32,
    shortest_solutions: u64,
    reachable: u32,
    winnable: u32,
    stuck: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Prospect {
    Shortest,
    Winnable,
    Lost,
    Stuck,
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
        let prospect = match prospect {
            search::Prospect::Shortest => Prospect::Shortest,
            search::Prospect::Winnable => Prospect::Winnable,
            search::Prospect::Lost => Prospect::Lost,
            search::Prospect::Stuck => Prospect::Stuck,
        };
        let (depth, route) = (route.len(), notation::write(route.into_iter().map(Word::Move)));
        Self { position: board.to_string(), depth, route, prospect, next }
    }
}

#[wasm_bindgen]
pub fn survey(progress: &Progress, written: &str, with_graph: bool) -> Result<Ts<Survey>, JsValue> {
    let puzzle = puzzle(written)?;
    let search::Census { minimum, shortest_solutions, reachable, winnable, stuck, levels } =
        search::Census::of(puzzle, &|done| progress.report(done))?;
    let graph = with_graph.then(|| search::Graph::of(puzzle));
    let graph = graph.transpose()?.map(|graph| graph.nodes.into_iter().map(Into::into).collect());
    progress.report(1.0);
    let census = Census { minimum, shortest_solutions, reachable, winnable, stuck };
    typed(&Survey { census, levels, graph })
}
