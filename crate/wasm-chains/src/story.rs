use serde::Serialize;
use swap_numbers::{Answer, story};
use swap_wasm_values::{answer_in, typed};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct Stack {
    n: u64,
    moves: u64,
    k: u64,
    leftover: u64,
    x: u64,
    y: u64,
    norm: i64,
}

#[derive(Serialize, Tsify)]
pub struct Inequality {
    greater: u64,
    lesser: u64,
    holds: bool,
}

#[derive(Serialize, Tsify)]
pub struct StoryTerm {
    descent: [Inequality; 3],
    /// Its n over the one before it on its chain.
    ratio: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct StoryNumbers {
    /// From n = 1.
    stacks: Vec<Stack>,
    /// From term 0.
    terms: Vec<StoryTerm>,
    /// What the ratios tend to.
    limit: f64,
}

/// For each n up to `stacked`, and for terms 0 to `count`.
#[wasm_bindgen]
pub fn story(stacked: u32, count: usize) -> Result<Ts<StoryNumbers>, JsValue> {
    let stacks = (1..=u64::from(stacked)).map(story::Stack::of).map(|stack| {
        let story::Stack { n, moves, k, leftover } = stack;
        let [x, y] = stack.point();
        Stack { n, moves, k, leftover, x, y, norm: stack.norm() }
    });
    let answer = Answer::of_counters();
    let terms = answer.zeroth_term().into_iter().chain(answer.terms_from(1));
    let sizes = terms.map_while(|term| u64::try_from(term.n).ok());
    let sizes: Vec<u64> = sizes.take(count + 1).collect();
    let terms = sizes.iter().enumerate().map(|(index, n)| {
        let compare =
            |[greater, lesser]: [u64; 2]| Inequality { greater, lesser, holds: greater > lesser };
        let before = index.checked_sub(2).map(|index| sizes[index]).filter(|n| *n > 0);
        StoryTerm {
            descent: story::descent(story::Stack::of(*n).point()).map(compare),
            ratio: before.map(|before| *n as f64 / before as f64),
        }
    });
    typed(&StoryNumbers {
        stacks: stacks.collect(),
        terms: terms.collect(),
        limit: story::growth(),
    })
}

#[derive(Serialize, Tsify)]
pub struct Dots {
    moves: u64,
    k: u64,
    leftover: u64,
    sides: u32,
}

/// A question's left side at n, in the polygon of its right side, if that can be drawn.
#[wasm_bindgen]
pub fn dots(answer: Option<String>, n: u32) -> Result<Option<Ts<Dots>>, JsValue> {
    let question = answer_in(answer).question;
    let stack = story::Stack::for_question(&question, n.into()).zip(question.sides());
    let dots = stack.map(|(story::Stack { moves, k, leftover, .. }, sides)| Dots {
        moves,
        k,
        leftover,
        sides,
    });
    dots.as_ref().map(typed).transpose()
}
