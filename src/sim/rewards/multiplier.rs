//! Sets how fast the multiplier builds in a level.

use crate::sim::state::Multiplier;
use crate::sim::{Stage, WinCondition};

/// The multiplier reaches its cap after this many rings, feats and kills for each ring or enemy in
/// the level. A good flight misses some of those things, but also earns feats.
const BUILD_PER_THING: f32 = 0.95;
/// The fewest and the most rings, feats and kills that raise the multiplier by 1.
const MIN_STEP: u32 = 2;
const MAX_STEP: u32 = 24;
/// The step in Endless, whose enemies are not all present at once.
const ENDLESS_STEP: u32 = 12;
/// At most this many enemies count towards a level's step, because a flight meets only a part of a
/// large crowd.
const MAX_COUNTED_ENEMIES: usize = 40;

/// How many rings, feats and kills raise the multiplier by 1 in this level. The step grows with the
/// level's size, so that the multiplier takes most of any level to build.
pub fn step_for(stage: &Stage) -> u32 {
    if stage.final_objective().win == WinCondition::Endless {
        return ENDLESS_STEP;
    }
    let enemies = stage.spawns.iter().filter(|spawn| !spawn.kind.spec().flocks).count();
    let things = stage.rings.len() + enemies.min(MAX_COUNTED_ENEMIES);
    let step = things as f32 * BUILD_PER_THING / (Multiplier::CAP - 1) as f32;
    (step as u32).clamp(MIN_STEP, MAX_STEP)
}
