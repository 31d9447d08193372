//! Converts the state in a suspended run of version 1 or 2 to the current `State`.
//!
//! The old state is flat: the player's fields are directly in the state, and some fields have other
//! names. When a field of `State` is renamed or moved, add that change here.

use super::released_state;
use crate::sim::State;
use crate::sim::state::Multiplier;
use crate::storage::file_io::envelope;
use serde_json::{Map, Value, json};

/// The fields that move from the state into its `player`, listed by their current names.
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

/// The renamed fields, as pairs of the old name and the current name in `State` or `Player`.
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
    let bonus = state.get("feats").and_then(|feats| feats.get("bonus")?.as_u64()).unwrap_or(0);
    let player = PLAYER_FIELDS.iter().filter_map(|&field| state.remove_entry(field)).collect();
    state.insert("player".into(), Value::Object(player));
    let mut state: State = serde_json::from_value(Value::Object(state)).ok()?;
    let multiplier = released_state::multiplier(state.player.chain, bonus.try_into().ok()?);
    state.player.multiplier = Multiplier::at(multiplier);
    Some(state)
}
