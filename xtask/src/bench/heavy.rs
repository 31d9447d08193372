//! Searches for levels that freeze the game, and measures how long pausing takes in the worst ones.

use super::environment::Environment;
use super::report::{list, number, print_header};
use super::whole_game::slowest_pause;
use crate::paths;
use crate::process::Run;
use anyhow::{Context, Result};
use serde_json::Value;

/// The figures to print, as (key in the game's report, name in the table).
const FIGURES: [(&str, &str); 4] = [
    ("refusal_ms", "Refusal"),
    ("load_ms", "Load"),
    ("worst_tick_ms", "Tick"),
    ("worst_picture_ms", "Picture"),
];

pub fn print(environment: &Environment) -> Result<()> {
    let folder = paths::emptied(environment.home.join("heavy"))?;
    let mut search = environment.game("bench --only heavy --keep");
    // Make Mesa draw on the game's own thread, because the search measures that thread's processor
    // time.
    search.arg(&folder).env("LP_NUM_THREADS", "0");
    let report: Value = serde_json::from_str(&search.read()?)?;

    print_header(&["The slowest", "ms", "Level", "From Esc to the pause, s"]);
    for (key, name) in FIGURES {
        let costs = list(&report, "heavy")?.iter();
        let timed =
            costs.filter_map(|cost| Some((number(cost, key).ok()?, cost["level"].as_str()?)));
        let (time, level) = timed.max_by(|a, b| a.0.total_cmp(&b.0)).context("no level loaded")?;
        let file = folder.join(level);
        let pause = if file.exists() {
            format!("{:.2}", slowest_pause(environment, &file)?)
        } else {
            String::new()
        };
        println!("| {name} | {time:.0} | `{level}` | {pause} |");
    }
    Ok(())
}
