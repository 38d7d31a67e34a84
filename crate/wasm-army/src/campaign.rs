//! A way is 0 for right, 1 for up, 2 for left and 3 for down.

use swap_army::{Batch, Direction, Game, Golden, Weighing};
use swap_input::{Refusal, limits};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Campaign {
    game: swap_army::Campaign,
    weighing: Weighing,
}

/// Each weight is a base-10 logarithm.
#[wasm_bindgen]
pub struct Balance {
    pub start: f64,
    pub total: f64,
    /// By the last batch.
    pub waste: f64,
    /// The batch that put the target out of reach, or 0 if it never was within it.
    pub lost: Option<usize>,
}

fn way(number: usize) -> Direction {
    Direction::ALL[number % 4]
}

#[wasm_bindgen]
impl Campaign {
    /// Soldiers, or with an `n` stacks. `shown` starts it on the army for `column`, or on the plan.
    #[wasm_bindgen(constructor)]
    pub fn new(n: Option<u32>, column: i32, shown: bool) -> Result<Self, Refusal> {
        let game = match n {
            Some(n) if shown => {
                swap_army::Campaign::of_plan(limits::PLANNED_N.check(n.into())? as u32)
            }
            None if shown => {
                swap_army::Campaign::of_army(swap_army::read_column(&column.to_string())?)
            }
            _ => swap_army::Campaign::new(n.map_or(Game::Soldiers, Game::Stacks)),
        };
        Ok(Self { weighing: Weighing::new(game.field().game(), column), game })
    }

    pub fn aim(&mut self, column: i32) {
        self.weighing = Weighing::new(self.game.field().game(), column);
    }

    #[wasm_bindgen(getter)]
    pub fn cursor(&self) -> usize {
        self.game.made().len()
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.game.batches().len()
    }

    #[wasm_bindgen(getter)]
    pub fn farthest(&self) -> i32 {
        self.game.farthest()
    }

    /// The size of an army that has an end.
    #[wasm_bindgen(getter)]
    pub fn soldiers(&self) -> Option<usize> {
        if let Game::Army(soldiers) = self.game.field().game() {
            Some(soldiers.len())
        } else {
            None
        }
    }

    /// Single moves up to the cursor, in decimal.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> String {
        self.game.moves().to_string()
    }

    /// By its number from 1: x and y of where it is from, of its discard, and of where it goes.
    pub fn batch(&self, number: usize) -> Vec<i32> {
        let batch = self.game.batches().get(number.wrapping_sub(1));
        batch.map_or(Vec::new(), |batch| [batch.from, batch.discard, batch.to].concat())
    }

    /// The stacks after so many batches, in decimal, in reading order from the top left.
    pub fn stacks(
        &mut self,
        batches: usize,
        left: i32,
        top: i32,
        columns: i32,
        rows: i32,
    ) -> Vec<String> {
        let cursor = self.cursor();
        self.game.seek(batches);
        let spots =
            (0..rows).flat_map(|row| (0..columns).map(move |column| [left + column, top - row]));
        let stacks = spots.map(|spot| self.game.field().at(spot).to_string()).collect();
        self.game.seek(cursor);
        stacks
    }

    #[wasm_bindgen(js_name = stepsFromTarget)]
    pub fn steps_from_target(&self, x: i32, y: i32) -> i32 {
        self.weighing.steps_from_target([x, y])
    }

    pub fn balance(&self) -> Balance {
        let (total, lost) = self.weighing.total(&self.game);
        let waste =
            self.game.made().last().map_or(Golden::default(), |last| self.weighing.waste(last));
        Balance {
            start: self.weighing.start().log10(),
            total: total.log10(),
            waste: waste.log10(),
            lost,
        }
    }

    /// Why a soldier cannot jump that way, or with a `discard` why a token cannot step.
    pub fn obstacle(&self, x: i32, y: i32, step: usize, discard: Option<usize>) -> Option<String> {
        let room = self.game.field().room_for(&batch([x, y], step, discard));
        room.err().map(|obstacle| obstacle.to_string())
    }

    /// Makes the move as many times as it can be, up to `most` if that is given.
    pub fn play(
        &mut self,
        x: i32,
        y: i32,
        step: usize,
        discard: Option<usize>,
        most: Option<String>,
    ) -> Result<(), Refusal> {
        let most = most.map(|typed| limits::MOVED_TOKENS.read(&typed)).transpose()?;
        let played = self.game.play_all(batch([x, y], step, discard), most);
        played.map_err(|obstacle| Refusal::invalid(obstacle.to_string()))
    }

    pub fn seek(&mut self, batches: usize) {
        self.game.seek(batches);
    }

    #[wasm_bindgen(js_name = readMoveNumber)]
    pub fn read_move_number(&self, text: &str) -> Result<u32, Refusal> {
        Ok(self.game.read_move_number(text)? as u32)
    }

    pub fn written(&self) -> String {
        self.game.written()
    }

    pub fn replay(&mut self, written: &str) -> Result<(), Refusal> {
        self.game.replay(written)
    }
}

fn batch(from: [i32; 2], step: usize, discard: Option<usize>) -> Batch {
    match discard {
        Some(discard) => Batch::step(from, way(discard), way(step), 1u32.into()),
        None => Batch::jump(from, way(step)),
    }
}
