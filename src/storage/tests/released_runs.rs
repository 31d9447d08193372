//! Suspended runs that released versions of the game wrote.

use super::fallback::progress;
use super::*;
use crate::sim::{Stage, State};
use crate::storage::flights::suspended::Resumed;
use serde_json::Value;
use std::collections::BTreeMap;

const VERSION_1: &str = "suspended-1.save";
const VERSION_2: &str = "suspended-2.save";
/// Eclipse, in the second phase of the boss fight, with vehicles and damaged solids.
const BOSS_FIGHT: &str = "suspended-2-boss.save";

fn load(name: &str) -> (Suspended, Arc<Stage>) {
    let suspended = Suspended::from_bytes(&fs::read(fixture(name)).unwrap()).unwrap();
    let stage = Arc::new(suspended.level.build().unwrap());
    (suspended, stage)
}

fn upgrade_and_resume(suspended: &Suspended, stage: &Arc<Stage>) -> Resumed {
    migrations::upgrade_run(suspended, stage).resume(stage.clone()).unwrap()
}

/// Counts how often each number, string, boolean and null appears in `value`. Ignores field names.
fn count_values(value: &Value, counts: &mut BTreeMap<String, usize>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| count_values(item, counts)),
        Value::Object(fields) => fields.values().for_each(|field| count_values(field, counts)),
        plain => *counts.entry(plain.to_string()).or_default() += 1,
    }
}

/// Lists the values of an old encoded state that `state` lacks. This finds a field that was renamed
/// without a migration, which serde would silently replace with its default.
fn lost_values(old_state: &[u8], state: &State) -> Vec<String> {
    let [old, new] = [old_state, &envelope::encode(state).unwrap()].map(|encoded| {
        let mut counts = BTreeMap::new();
        let mut state: Value = envelope::decode(encoded).unwrap();
        // Ignore the old field `feats.bonus`. Loading converts that field into part of the score
        // multiplier, and another test checks the conversion.
        if let Some(Value::Object(feats)) = state.get_mut("feats") {
            feats.remove("bonus");
        }
        count_values(&state, &mut counts);
        counts
    });
    let lost = old.into_iter().filter(|(value, count)| new.get(value) < Some(count));
    lost.map(|(value, _)| value).collect()
}

#[test]
fn released_runs_resume_from_their_exact_states() {
    for name in [VERSION_1, VERSION_2, BOSS_FIGHT] {
        let (suspended, stage) = load(name);
        let Resumed { run, used_fallback } = upgrade_and_resume(&suspended, &stage);
        assert!(!used_fallback, "{name} needed its fallback state");
        assert_eq!(lost_values(&suspended.state, run.sim().state()), [""; 0], "{name}");
        assert_eq!(run.checkpoint().is_some(), name != VERSION_1, "{name}");
        if let Some(checkpoint) = run.checkpoint() {
            assert_eq!(lost_values(&suspended.checkpoint, checkpoint), [""; 0], "{name}");
        }
    }
}

/// Misspells a required field in the run's states, so that they cannot be converted to `State`.
fn as_if_state_had_changed(mut suspended: Suspended) -> Suspended {
    let key = envelope::encode(&"chain_ticks").unwrap();
    for state in [&mut suspended.state, &mut suspended.checkpoint] {
        if let Some(start) = state.windows(key.len()).position(|bytes| bytes == key) {
            state[start + 1] = b'X';
        }
    }
    suspended
}

#[test]
fn released_runs_keep_their_objective_triggers_and_checkpoint_if_their_states_become_unusable() {
    for name in [VERSION_1, VERSION_2, BOSS_FIGHT] {
        let (suspended, stage) = load(name);
        assert!(suspended.progress.details.is_none(), "{name}");
        let exact = upgrade_and_resume(&suspended, &stage).run;
        let Resumed { run, used_fallback } =
            upgrade_and_resume(&as_if_state_had_changed(suspended), &stage);
        assert!(used_fallback, "{name}");
        assert_eq!(progress(run.sim().state()), progress(exact.sim().state()), "{name}");
        assert_eq!(run.checkpoint().map(progress), exact.checkpoint().map(progress), "{name}");
        assert_eq!(run.sim().boss(), exact.sim().boss(), "{name}");
    }
}

#[test]
fn a_released_run_in_a_boss_fight_resumes_in_its_phase() {
    let (suspended, stage) = load(BOSS_FIGHT);
    let run = upgrade_and_resume(&suspended, &stage).run;
    let boss = run.sim().boss().unwrap();
    assert_eq!((boss.phase, boss.health, run.summary().score), (2, 0.469_696_94, 107_270));
    assert_eq!(run.checkpoint().map(|state| state.objective_index), Some(2));
}

#[test]
fn a_released_run_keeps_its_multiplier() {
    let kept = [VERSION_1, VERSION_2, BOSS_FIGHT].map(|name| {
        let (suspended, stage) = load(name);
        let old: Value = envelope::decode(&suspended.state).unwrap();
        let expected = old["chain"].as_u64().unwrap().clamp(1, 5)
            + old["feats"]["bonus"].as_u64().unwrap_or(0);
        for stored in [suspended.clone(), as_if_state_had_changed(suspended)] {
            let run = upgrade_and_resume(&stored, &stage).run;
            assert_eq!(u64::from(run.sim().player().multiplier.value()), expected, "{name}");
        }
        expected
    });
    assert!(kept.iter().any(|&multiplier| multiplier > 1), "{kept:?}");
}
