//! Sets how fast the score multiplier rises in a level.

use crate::sim::state::Multiplier;
use crate::sim::{Stage, WinCondition};

/// The score multiplier reaches its maximum after this many scoring actions for each ring or enemy
/// in the level. A scoring action is a ring, a kill or a feat (a skilful move). A good flight
/// misses some rings and enemies, but feats make up for them.
const ACTIONS_PER_THING: f32 = 0.95;
/// The limits on a level's step: the number of rings, kills and feats (skilful moves) that raise
/// the score multiplier by 1.
const MIN_STEP: u32 = 2;
const MAX_STEP: u32 = 24;
/// The number of scoring actions that raise the multiplier by 1 in Endless mode. The number is
/// fixed, because that mode's enemies are not all present at once.
const ENDLESS_STEP: u32 = 12;
/// The same number for an Expedition, whose multiplier carries over from sector to sector.
const EXPEDITION_STEP: u32 = 20;
/// At most this many enemies count towards a level's size, because a player meets only some of the
/// enemies in a large crowd.
const MAX_COUNTED_ENEMIES: usize = 40;

/// How many rings, kills and feats (skilful moves) raise the score multiplier by 1 in this level.
/// The number grows with the level's size, so that reaching the maximum multiplier takes most of
/// any level.
pub fn step_for(stage: &Stage) -> u32 {
    if stage.final_objective().win == WinCondition::Endless {
        return ENDLESS_STEP;
    } else if stage.sector.is_some() {
        return EXPEDITION_STEP;
    }
    let enemies = stage.spawns.iter().filter(|spawn| !spawn.kind.spec().flocks).count();
    let things = stage.rings.len() + enemies.min(MAX_COUNTED_ENEMIES);
    let step = things as f32 * ACTIONS_PER_THING / (Multiplier::CAP - 1) as f32;
    (step as u32).clamp(MIN_STEP, MAX_STEP)
}
