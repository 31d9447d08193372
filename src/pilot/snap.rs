//! Lures a pack to the end of its leash, so that its enemies snap.

use super::Skill;
use super::route::Leg;
use crate::sim::math::{lerp, ramp};
use crate::sim::{Goal, Simulation};

/// The pilot starts to lure a pack when the nearest chaser is within this many metres.
const START_GAP: f32 = 135.0;
/// The pilot stops luring when the nearest chaser is farther than this many metres.
const GIVE_UP_GAP: f32 = 200.0;
/// The luring speed when the nearest chaser is within `CLOSE_GAP`, in m/s.
const FAST_SPEED: f32 = 85.0;
/// The luring speed when the nearest chaser is beyond `FAR_GAP`, in m/s.
const SLOW_SPEED: f32 = 42.0;
/// The distance to the nearest chaser at which the pilot flies fastest, in metres.
const CLOSE_GAP: f32 = 35.0;
/// The distance to the nearest chaser at which the pilot flies slowest, in metres.
const FAR_GAP: f32 = 95.0;
/// A daring pilot lures a pack when at least this many of its enemies are chasing.
const MIN_CHASERS: usize = 4;
/// A daring pilot chooses to lure a pack only if its leash is shorter than this many metres.
const MAX_LEASH: f32 = 450.0;
/// While luring, the pilot aims at a point this many metres farther from the pack's home.
const AIM_DISTANCE: f32 = 160.0;
/// The least height of the aim point above the ground, in metres.
const AIM_HEIGHT: f32 = 14.0;

/// Lures a pack away from its home.
#[derive(Debug, Default)]
pub struct Snap {
    /// The pack that the pilot is luring now.
    pack: Option<usize>,
}

impl Snap {
    /// Returns `leg`, or a leg away from a pack's home while the pilot lures that pack.
    pub fn adjust(&mut self, leg: Leg, sim: &Simulation, skill: &Skill) -> Leg {
        let stage = sim.stage();
        let ship = &sim.player().ship;
        let hunted = match sim.player().goal {
            Some(Goal::Enemy(index)) if !stage.rules.plain_leashes => {
                Some(stage.spawns[index].pack)
            }
            _ => None,
        };
        let was_luring = self.pack.is_some();
        let Some(pack) = self.pack.take().or(hunted) else { return leg };
        let spawn = &sim.spawns()[pack];
        let chasers =
            sim.enemies().filter(|(_, enemy, other)| other.pack == pack && enemy.mode.is_hostile());
        let gap = chasers
            .clone()
            .map(|(_, enemy, _)| enemy.position.distance(ship.position))
            .fold(f32::MAX, f32::min);
        let should_lure = was_luring
            || chasers.clone().any(|(_, enemy, _)| enemy.is_shielded(spawn.kind))
            || (skill.is_daring && spawn.leash < MAX_LEASH && chasers.count() >= MIN_CHASERS);
        let max_gap = if was_luring { GIVE_UP_GAP } else { START_GAP };
        if !spawn.can_be_snapped() || !should_lure || gap > max_gap {
            return leg;
        }

        self.pack = Some(pack);
        let outward = (ship.position - spawn.home).truncate().normalize_or(ship.heading());
        let at = (ship.position.truncate() + outward * AIM_DISTANCE).extend(spawn.home.z);
        Leg::Run {
            at: stage.terrain.lift(at, AIM_HEIGHT),
            speed: lerp(FAST_SPEED, SLOW_SPEED, ramp(CLOSE_GAP, FAR_GAP, gap)),
        }
    }
}
