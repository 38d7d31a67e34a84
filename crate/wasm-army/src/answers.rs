use swap_army::{Batch, Golden};
use swap_input::{Refusal, limits};
use wasm_bindgen::prelude::*;

/// Steps along the plot of F, and the least n that it goes to.
const PLOTTED: u32 = 20;

#[wasm_bindgen]
pub fn reach(n: &str) -> Result<String, Refusal> {
    Ok(swap_army::reach(&limits::REACH_N.read(n)?).to_string())
}

/// What the page says of an n, all in decimal.
#[wasm_bindgen(getter_with_clone)]
pub struct Bound {
    pub n: String,
    pub reach: String,
    /// A(n) is above φ to the first of these powers, and not above φ to the second.
    pub powers: Vec<String>,
    /// Whether there is a plan to play.
    pub playable: bool,
    /// Points of F: the base-10 logarithms of n and of F(n), in turn.
    pub plot: Vec<f64>,
}

#[wasm_bindgen(js_name = boundFor)]
pub fn bound_for(typed: &str) -> Result<Bound, Refusal> {
    let n = limits::REACH_N.read(typed)?;
    let reach = swap_army::reach(&n);
    let last = n.clone().max(PLOTTED.into());
    let samples = (0..=PLOTTED).map(|step| &last * step / PLOTTED).chain([n.clone()]);
    let points = samples.flat_map(|n| [n.clone(), swap_army::reach(&n)]);
    Ok(Bound {
        plot: points.map(|value| Golden::from(value).log10()).collect(),
        powers: [4u32, 3].map(|less| (&reach - less).to_string()).into(),
        playable: n <= (limits::PLANNED_N.max as u32).into(),
        n: n.to_string(),
        reach: reach.to_string(),
    })
}

/// The terms of A(n), as base-10 logarithms.
#[wasm_bindgen(js_name = columnWeights)]
pub fn column_weights(n: &str) -> Result<Vec<f64>, Refusal> {
    Ok(swap_army::column_weights(limits::PLANNED_N.read(n)? as u32))
}

/// As JSON, like the next.
#[wasm_bindgen(js_name = reachPlan)]
pub fn reach_plan(n: &str) -> Result<String, Refusal> {
    let batch = |Batch { from, discard, to, count }| {
        format!(r#"{{"from":{from:?},"discard":{discard:?},"to":{to:?},"count":"{count}"}}"#)
    };
    let batches: Vec<_> =
        swap_army::plan(limits::PLANNED_N.read(n)? as u32).into_iter().map(batch).collect();
    Ok(format!("[{}]", batches.join(",")))
}

#[wasm_bindgen]
pub fn soldiers(column: &str) -> Result<String, Refusal> {
    let army = swap_army::smallest_army(swap_army::read_column(column)?);
    let jump = |Batch { from, to, .. }: &Batch| format!(r#"{{"from":{from:?},"to":{to:?}}}"#);
    let jumps: Vec<_> = army.jumps.iter().map(jump).collect();
    Ok(format!(r#"{{"army":{:?},"jumps":[{}]}}"#, army.soldiers, jumps.join(",")))
}

/// A target, up to the first column that cannot be reached.
#[wasm_bindgen(js_name = readTarget)]
pub fn read_target(typed: &str, reach: u32) -> Result<u32, Refusal> {
    Ok(swap_input::Limit::new(["target", "Target column"], 1, i64::from(reach) + 1).read(typed)?
        as u32)
}

#[wasm_bindgen(js_name = readAmount)]
pub fn read_amount(typed: &str) -> Result<String, Refusal> {
    Ok(limits::MOVED_TOKENS.read(typed)?.to_string())
}
