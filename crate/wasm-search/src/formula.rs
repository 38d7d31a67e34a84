use serde::Serialize;
use swap_numbers::formula::{self, Formula, Fraction, NoValue};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Progress, typed};

/// A whole number or a fraction such as `7/2`, or why there is none.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Value {
    Number { text: String },
    DividesByZero,
    Root,
    TooLarge,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Truth {
    Always,
    AsFarAs { counters: u32 },
    Fails { red: u32, blue: u32, gives: Value, fewest: u64 },
}

#[derive(Serialize, Tsify)]
pub struct Trial {
    /// Whether the formula is for unequal sides too.
    unequal: bool,
    /// The formula without any name, such as `M =`.
    unnamed: String,
    /// For each board that was asked about, unless the formula does not speak of it.
    values: Vec<Option<Value>>,
    truth: Truth,
}

#[derive(Serialize, Tsify)]
pub struct FormulaGroup {
    places: Vec<usize>,
    /// That of the first, if it can be read.
    truth: Option<Truth>,
}

#[derive(Serialize, Tsify)]
pub struct FormulaGroups(Vec<FormulaGroup>);

impl From<formula::Truth> for Truth {
    fn from(truth: formula::Truth) -> Self {
        match truth {
            formula::Truth::Always => Self::Always,
            formula::Truth::AsFarAs(counters) => Self::AsFarAs { counters },
            formula::Truth::Fails { red, blue, gives, fewest } => {
                Self::Fails { red, blue, gives: gives.into(), fewest }
            }
        }
    }
}

impl From<Result<Fraction, NoValue>> for Value {
    fn from(value: Result<Fraction, NoValue>) -> Self {
        match value {
            Ok(number) => Self::Number { text: number.to_string() },
            Err(NoValue::DividesByZero) => Self::DividesByZero,
            Err(NoValue::Root) => Self::Root,
            Err(NoValue::TooLarge) => Self::TooLarge,
        }
    }
}

/// `boards` is a red count and a blue count for each.
#[wasm_bindgen(js_name = tryFormula)]
pub fn try_formula(_: &Progress, text: &str, boards: &[u32]) -> Result<Ts<Trial>, JsValue> {
    let formula = Formula::read(text)?;
    let value = |[red, blue]: &[u32; 2]| formula.value(*red, *blue).map(Value::from);
    let values = boards.as_chunks().0.iter().map(value).collect();
    typed(&Trial {
        unequal: formula.unequal,
        unnamed: formula::unnamed(text)?,
        values,
        truth: formula.truth().into(),
    })
}

#[wasm_bindgen(js_name = groupFormulas)]
pub fn group_formulas(_: &Progress, texts: Vec<String>) -> Result<Ts<FormulaGroups>, JsValue> {
    let group = |places: Vec<usize>| {
        let truth = Formula::read(&texts[places[0]]).ok().map(|formula| formula.truth().into());
        FormulaGroup { places, truth }
    };
    typed(&FormulaGroups(formula::grouped(&texts).into_iter().map(group).collect()))
}

#[derive(Serialize, Tsify)]
pub struct Guessed {
    formula: Option<String>,
    /// The rows that a guess needs.
    rows: usize,
}

/// `moves` are for n = 1, 2, 3 and so on, and negative where there is no solution.
#[wasm_bindgen]
pub fn guess(_: &Progress, moves: &[i32]) -> Result<Ts<Guessed>, JsValue> {
    let values: Vec<_> =
        moves.iter().map(|moves| (*moves >= 0).then_some(i64::from(*moves))).collect();
    let formula = swap_numbers::guess(&values).map(|guess| guess.formula.written('n'));
    typed(&Guessed { formula, rows: 3 + swap_numbers::SPARE_ROWS })
}
