//! Converts the simulation's state from the form in which suspended runs 1 and 2 store it.
//!
//! That form is flat: the player's fields are among the state's own, and some have other names.

use crate::sim::State;
use crate::storage::file_io::envelope;
use serde_json::{Map, Value, json};

/// The fields that move into `player`, with the same names.
const PLAYER_FIELDS: [&str; 13] = [
    "ship",
    "score",
    "chain",
    "chain_ticks",
    "feats",
    "goal",
    "last_ring",
    "shots_fired",
    "kills",
    "hits_taken",
    "crashes",
    "last_damage",
    "was_invulnerable",
];

/// Each renamed field's stored name, and its name in `State` or `Player`.
const RENAMED_FIELDS: [(&str, &str); 5] = [
    ("last_harm", "last_damage"),
    ("task", "objective_index"),
    ("task_began", "objective_start_tick"),
    ("clock_began", "clock_start_tick"),
    ("journeys", "vehicle_states"),
];

/// Returns `None` if the bytes are not a flat state.
pub fn decode(encoded: &[u8]) -> Option<State> {
    let mut state: Map<String, Value> = envelope::decode(encoded).ok()?;
    for (stored, current) in RENAMED_FIELDS {
        if let Some(value) = state.remove(stored) {
            state.insert(current.into(), value);
        }
    }
    for enemy in state.get_mut("enemies")?.as_array_mut()? {
        let enemy = enemy.as_object_mut()?;
        let mode = enemy.remove("mood")?;
        enemy.insert("mode".into(), mode);
    }
    if let Some(feats) = state.get("feats") {
        let paid = json!({ "solids": feats["solids_paid"], "enemies": feats["enemies_paid"] });
        state.insert("paid".into(), paid);
    }
    let player = PLAYER_FIELDS.iter().filter_map(|&field| state.remove_entry(field)).collect();
    state.insert("player".into(), Value::Object(player));
    serde_json::from_value(Value::Object(state)).ok()
}
