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

/// For each square back from the target, in decimal: what it owes, its own tokens that go, those that it is fed, and what is left.
#[wasm_bindgen(getter_with_clone)]
pub struct Need {
    pub owed: String,
    pub own: String,
    pub fed: String,
    pub unpaid: String,
}

#[wasm_bindgen]
pub fn needs(n: u32, column: usize) -> Vec<Need> {
    let written = |swap_army::Need { own, fed, unpaid }| Need {
        owed: (&own + &fed + &unpaid).to_string(),
        own: own.to_string(),
        fed: fed.to_string(),
        unpaid: unpaid.to_string(),
    };
    swap_army::needs(n, column).into_iter().map(written).collect()
}

/// The weight of a token so many steps from the target.
#[wasm_bindgen(js_name = weightAt)]
pub fn weight_at(steps: i32) -> f64 {
    10f64.powf(Golden::power(-1).log10() * f64::from(steps))
}

/// A number in decimal to ten figures, from its base-10 logarithm.
#[wasm_bindgen(js_name = asDecimal)]
pub fn as_decimal(log: f64) -> String {
    if log == f64::NEG_INFINITY {
        return "0".into();
    }
    let shift = log.floor() as i32 - 9;
    let figures = (10f64.powf(log - f64::from(shift)).round() as u64).to_string();
    let Ok(places @ 1..) = usize::try_from(-shift) else {
        return figures + &"0".repeat(shift as usize);
    };
    let padded = format!("{figures:0>width$}", width = places + 1);
    let (whole, decimals) = padded.split_at(padded.len() - places);
    format!("{whole}.{decimals}").trim_end_matches('0').trim_end_matches('.').into()
}
