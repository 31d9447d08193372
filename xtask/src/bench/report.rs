//! Reads the JSON reports of `tiltwing bench`, combines the rounds, and prints Markdown tables.

use anyhow::{Context, Result};
use serde_json::Value;

/// How often each measurement is repeated. A shared machine's speed drifts from minute to minute,
/// so the programs that are compared take turns in each round.
pub const ROUNDS: usize = 3;

pub fn number(object: &Value, key: &str) -> Result<f64> {
    object[key].as_f64().with_context(|| format!("`tiltwing bench` printed no {key}"))
}

pub fn list<'a>(object: &'a Value, key: &str) -> Result<&'a Vec<Value>> {
    object[key].as_array().with_context(|| format!("`tiltwing bench` printed no {key}"))
}

/// Returns the median of the number named `key` in the reports of several rounds.
pub fn median_of<'a>(rounds: impl IntoIterator<Item = &'a Value>, key: &str) -> Result<f64> {
    rounds.into_iter().map(|round| number(round, key)).collect::<Result<_>>().map(median)
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn print_header(columns: &[&str]) {
    println!("\n| {} |\n{}|", columns.join(" | "), "|---".repeat(columns.len()));
}
