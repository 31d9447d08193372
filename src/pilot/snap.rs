//! Makes a pilot lead a pack (a group of enemies) to the end of its leash, which stuns the enemies.
//! This move is called a Snap.

use super::Skill;
use super::route::Leg;
use crate::sim::math::{lerp, ramp};
use crate::sim::{Goal, Simulation};

/// The pilot starts to lead a group of enemies away from its home when the nearest chaser is within
/// this many metres.
const START_GAP: f32 = 135.0;
/// The pilot stops leading enemies away when the nearest chaser is farther than this many metres.
const GIVE_UP_GAP: f32 = 200.0;
/// The speed at which the pilot leads enemies away while the nearest chaser is within `CLOSE_GAP`,
/// in m/s.
const FAST_SPEED: f32 = 85.0;
/// The speed at which the pilot leads enemies away while the nearest chaser is beyond `FAR_GAP`, in
/// m/s.
const SLOW_SPEED: f32 = 42.0;
/// The distance to the nearest chaser at which the pilot flies fastest, in metres.
const CLOSE_GAP: f32 = 35.0;
/// The distance to the nearest chaser at which the pilot flies slowest, in metres.
const FAR_GAP: f32 = 95.0;
/// A pilot with `Skill::is_daring` leads a group of enemies to the end of its leash when at least
/// this many of them are chasing.
const MIN_CHASERS: usize = 4;
/// A pilot with `Skill::is_daring` chooses to lead enemies to the end of their leash only if the
/// leash is shorter than this many metres.
const MAX_LEASH: f32 = 450.0;
/// While it leads enemies away, the pilot aims at a point this many metres farther from the
/// enemies' home.
const AIM_DISTANCE: f32 = 160.0;
/// The least height of the aim point above the ground, in metres.
const AIM_HEIGHT: f32 = 14.0;

/// Leads a group of enemies away from its home, so that the end of the leash stuns them.
#[derive(Debug, Default)]
pub struct Snap {
    /// The group of enemies that the pilot is leading away now.
    pack: Option<usize>,
}

impl Snap {
    /// Returns `leg`, the next part of the route. While the pilot leads enemies away, returns a leg
    /// away from their home instead.
    pub fn adjust(&mut self, leg: Leg, sim: &Simulation, skill: &Skill) -> Leg {
        let stage = sim.stage();
        let ship = &sim.player().ship;
        let hunted = match sim.player().goal {
            Some(Goal::Enemy(index)) if !stage.rules.plain_leashes => {
                Some(stage.spawns[index].pack)
            }
            _ => None,
        };
        let was_leading = self.pack.is_some();
        let Some(pack) = self.pack.take().or(hunted) else { return leg };
        let spawn = &sim.spawns()[pack];
        let chasers =
            sim.enemies().filter(|(_, enemy, other)| other.pack == pack && enemy.mode.is_hostile());
        let gap = chasers
            .clone()
            .map(|(_, enemy, _)| enemy.position.distance(ship.position))
            .fold(f32::MAX, f32::min);
        let should_lead = was_leading
            || chasers.clone().any(|(_, enemy, _)| enemy.is_shielded(spawn.kind))
            || (skill.is_daring && spawn.leash < MAX_LEASH && chasers.count() >= MIN_CHASERS);
        let max_gap = if was_leading { GIVE_UP_GAP } else { START_GAP };
        if !spawn.can_be_snapped() || !should_lead || gap > max_gap {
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
