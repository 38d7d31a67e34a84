//! The reference data, and a search on plain text that shares no code with the crate.
#![allow(dead_code, reason = "each test file uses some of this")]

pub mod text;

use std::collections::{HashMap, VecDeque};

use serde_json::Value;
use swap_puzzle::{Move, Puzzle, Rules};

pub fn cases(kind: &str) -> Vec<Value> {
    let text = include_str!("../../../../tests/data/line.json");
    serde_json::from_str::<Value>(text).unwrap()[kind].as_array().unwrap().clone()
}

pub fn rules_of(case: &Value) -> Rules {
    case["rules"].as_str().unwrap_or("free").parse().unwrap()
}

pub fn puzzle_of(case: &Value) -> Puzzle {
    let count = |colour: &str| case[colour].as_u64().unwrap() as u32;
    Puzzle::line(count("red"), count("blue"), rules_of(case)).unwrap()
}

pub fn after(position: &str, from: u32) -> String {
    let mut squares = position.as_bytes().to_vec();
    squares.swap(from as usize, position.find('.').unwrap());
    String::from_utf8(squares).unwrap()
}

pub fn legal(position: &str, rules: Rules) -> Vec<u32> {
    let (squares, gap) = (position.as_bytes(), position.find('.').unwrap());
    let allowed = |from: &usize| {
        let forwards = (squares[*from] == b'R') == (*from < gap);
        let over_own = from.abs_diff(gap) == 2 && squares[(from + gap) / 2] == squares[*from];
        *from != gap && (rules == Rules::Free || forwards && (rules == Rules::Forward || !over_own))
    };
    let near = gap.saturating_sub(2)..squares.len().min(gap + 3);
    near.filter(allowed).map(|from| from as u32).collect()
}

/// The moves left from each position that can be won.
pub fn distances(red: u32, blue: u32, rules: Rules) -> HashMap<String, u64> {
    let goal = format!("{}.{}", "B".repeat(blue as usize), "R".repeat(red as usize));
    let (mut found, mut queue) = (HashMap::from([(goal.clone(), 0)]), VecDeque::from([goal]));
    while let Some(position) = queue.pop_front() {
        let gap = position.find('.').unwrap() as u32;
        for before in legal(&position, Rules::Free).into_iter().map(|from| after(&position, from)) {
            if legal(&before, rules).contains(&gap) && !found.contains_key(&before) {
                found.insert(before.clone(), found[&position] + 1);
                queue.push_back(before);
            }
        }
    }
    found
}

pub fn best(position: &str, rules: Rules, distances: &HashMap<String, u64>) -> Vec<u32> {
    let nearer = |from: &u32| {
        let left = distances.get(&after(position, *from));
        left.is_some_and(|left| left + 1 == distances[position])
    };
    legal(position, rules).into_iter().filter(nearer).collect()
}

/// Numbers below a bound, the same on every run.
pub fn seeded(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = state * 48_271 % 2_147_483_647;
        state as usize % bound
    }
}

/// The squares that some moves leave, which is how the reference data has them.
pub fn origins(moves: impl IntoIterator<Item = Move>) -> Vec<u32> {
    moves.into_iter().map(|one| one.from).collect()
}

/// The first in the everyday tests, and the second in the wider ones.
pub fn sized<T>(usual: T, wider: T) -> T {
    if std::env::var_os("WIDER").is_some() { wider } else { usual }
}
