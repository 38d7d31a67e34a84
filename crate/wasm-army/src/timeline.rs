//! As in the core module, a timeline never changes, and each question says how many batches are
//! `made`. A way is 0 for right, 1 for up, 2 for left and 3 for down.

use swap_army::{Batch, Direction, Golden, Spot, Start, Weighing};
use swap_input::{Message, Refusal, js::object, limits};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
type Spot = Int32Array & [x: number, y: number];
export interface Batch { from: Spot; discard: Spot; to: Spot; count: string }
/** The batches up to the first fault. */
export interface Replayed { moves: Timeline; refusal?: Error }
/**
 * Weights, as base-10 logarithms. `waste` is by the last batch. `lost` is the batch that put the
 * target out of reach, or 0 if it never was within it.
 */
export interface Balance { start: number; total: number; waste: number; lost?: number }
"#;

#[wasm_bindgen]
pub struct Timeline(swap_army::Timeline);

impl Timeline {
    fn at(&mut self, made: usize) -> &swap_army::Timeline {
        self.0.seek(made);
        &self.0
    }
}

#[wasm_bindgen]
impl Timeline {
    /// Soldiers, or with an `n` stacks, before any move.
    #[wasm_bindgen(constructor)]
    pub fn new(n: Option<u32>) -> Self {
        Self(swap_army::Timeline::new(n.map_or(Start::Soldiers, Start::Stacks)))
    }

    /// The smallest army for `column`, or with an `n` the plan.
    pub fn solution(n: Option<u32>, column: u32) -> Result<Self, Refusal> {
        Ok(Self(match n {
            Some(n) => swap_army::Timeline::of_plan(limits::PLANNED_N.check(n.into())? as u32),
            None => {
                swap_army::Timeline::of_army(limits::REACHED_COLUMN.check(column.into())? as u32)
            }
        }))
    }

    /// Another list, with written batches in place of those past `made`.
    #[wasm_bindgen(unchecked_return_type = "Replayed")]
    pub fn continued(&mut self, made: usize, written: &str) -> JsValue {
        let mut copy = self.at(made).clone();
        copy.cut();
        let refusal = copy.replay(written).err().map_or(JsValue::UNDEFINED, JsValue::from);
        object(&[("moves", Self(copy).into()), ("refusal", refusal)])
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.batches().len()
    }

    /// The size of an army that has an end.
    #[wasm_bindgen(getter)]
    pub fn soldiers(&self) -> Option<usize> {
        if let Start::Army(soldiers) = self.0.board().start() { Some(soldiers.len()) } else { None }
    }

    pub fn written(&self, made: usize) -> String {
        self.0.written(made)
    }

    #[wasm_bindgen(js_name = readMoveNumber)]
    pub fn read_move_number(&self, text: &str) -> Result<usize, Refusal> {
        self.0.read_move_number(text)
    }

    /// By its number from 1.
    #[wasm_bindgen(js_name = "move", unchecked_return_type = "Batch")]
    pub fn nth_move(&self, number: usize) -> JsValue {
        let Batch { from, discard, to, count } = &self.0.batches()[number - 1];
        let [from, discard, to] = [from, discard, to].map(|spot| spot.to_vec().into());
        object(&[
            ("from", from),
            ("discard", discard),
            ("to", to),
            ("count", count.to_string().into()),
        ])
    }

    pub fn farthest(&mut self, made: usize) -> i32 {
        self.at(made).farthest()
    }

    /// Single moves, in decimal.
    #[wasm_bindgen(js_name = singleMoves)]
    pub fn single_moves(&mut self, made: usize) -> String {
        self.at(made).moves().to_string()
    }

    /// The stacks, in decimal, in reading order from the top left.
    pub fn stacks(
        &mut self,
        made: usize,
        left: i32,
        top: i32,
        columns: i32,
        rows: i32,
    ) -> Vec<String> {
        let board = self.at(made).board();
        let spots =
            (0..rows).flat_map(|row| (0..columns).map(move |column| [left + column, top - row]));
        spots.map(|spot| board.at(spot).to_string()).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Balance")]
    pub fn balance(&mut self, made: usize, column: i32) -> JsValue {
        let timeline = self.at(made);
        let weighing = Weighing::new(timeline.board().start(), column);
        let (total, lost) = weighing.total(timeline);
        let waste = timeline.made().last().map_or(Golden::default(), |last| weighing.waste(last));
        let [start, total, waste] =
            [weighing.start(), &total, &waste].map(|weight| weight.log10().into());
        object(&[("start", start), ("total", total), ("waste", waste), ("lost", lost.into())])
    }

    /// Whether a soldier can jump that way, or with a `discard` whether a token can step.
    #[wasm_bindgen(js_name = canMove)]
    pub fn can_move(
        &mut self,
        made: usize,
        x: i32,
        y: i32,
        way: usize,
        discard: Option<usize>,
    ) -> bool {
        self.at(made).board().room_for(&batch([x, y], way, discard)).is_ok()
    }

    /// That move in writing, as many times over as it can be made, up to `most` if that is given.
    #[wasm_bindgen(js_name = writeMove)]
    pub fn write_move(
        &mut self,
        made: usize,
        x: i32,
        y: i32,
        way: usize,
        discard: Option<usize>,
        most: Option<String>,
    ) -> Result<String, Refusal> {
        let most = most.map(|typed| limits::MOVED_TOKENS.read(&typed)).transpose()?;
        let timeline = self.at(made);
        let fullest = timeline.board().fullest(batch([x, y], way, discard), most);
        Ok(timeline.write(&fullest.map_err(Message::from)?))
    }
}

#[wasm_bindgen(js_name = stepsFromTarget)]
pub fn steps_from_target(x: i32, y: i32, column: i32) -> i32 {
    swap_army::steps_from_target([x, y], column)
}

fn batch(from: Spot, way: usize, discard: Option<usize>) -> Batch {
    let direction = |way: usize| Direction::ALL[way % 4];
    match discard {
        Some(discard) => Batch::step(from, direction(discard), direction(way), 1u32.into()),
        None => Batch::jump(from, direction(way)),
    }
}
