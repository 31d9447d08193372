//! Drawing a pack to the end of its leash.

use super::Skill;
use super::route::Leg;
use crate::sim::math::{lerp, ramp};
use crate::sim::{Goal, Simulation};

/// It turns to run once the nearest is within the first of these gaps, in metres, and gives up at the second.
const GAPS: (f32, f32) = (135.0, 200.0);
/// It runs at the first of these speeds, in m/s, when they are close, and at the second when they lag.
const SPEEDS: (f32, f32) = (85.0, 42.0);
const CLOSE: (f32, f32) = (35.0, 95.0);
/// A daring pilot snaps a pack with this many in pursuit.
const WORTHWHILE: usize = 4;
/// No leash longer than this, in metres, is worth the run.
const LONGEST_LEASH: f32 = 450.0;
/// It aims this many metres ahead, and this many over the ground.
const AIM: (f32, f32) = (160.0, 14.0);

/// The pack that it is drawing out.
#[derive(Debug, Default)]
pub struct Snap(Option<usize>);

impl Snap {
    pub fn amend(&mut self, leg: Leg, sim: &Simulation, skill: &Skill) -> Leg {
        let (stage, ship) = (sim.stage(), &sim.player().ship);
        let hunted = match sim.player().goal {
            Some(Goal::Enemy(index)) if !stage.rules.plain_leashes => {
                Some(stage.spawns[index].pack)
            }
            _ => None,
        };
        let was_drawing = self.0.is_some();
        let Some(pack) = self.0.take().or(hunted) else { return leg };
        let spawn = &sim.spawns()[pack];
        let chasers =
            sim.enemies().filter(|(_, enemy, other)| other.pack == pack && enemy.mode.is_hostile());
        let gap = chasers
            .clone()
            .map(|(_, enemy, _)| enemy.position.distance(ship.position))
            .fold(f32::MAX, f32::min);
        let is_called_for = was_drawing
            || chasers.clone().any(|(_, enemy, _)| enemy.is_shielded(spawn.kind))
            || (skill.is_daring && spawn.leash < LONGEST_LEASH && chasers.count() >= WORTHWHILE);
        if !spawn.can_be_snapped()
            || !is_called_for
            || gap > if was_drawing { GAPS.1 } else { GAPS.0 }
        {
            return leg;
        }

        self.0 = Some(pack);
        let outward = (ship.position - spawn.home).truncate().normalize_or(ship.heading());
        let at = (ship.position.truncate() + outward * AIM.0).extend(spawn.home.z);
        Leg::Run {
            at: stage.terrain.lift(at, AIM.1),
            speed: lerp(SPEEDS.0, SPEEDS.1, ramp(CLOSE.0, CLOSE.1, gap)),
        }
    }
}
