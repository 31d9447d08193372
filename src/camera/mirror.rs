//! The rear-view mirror. A Snap happens behind the ship, so it comes out while a pack gives chase. It
//! also shows what the ship is escaping from.

use super::Viewpoint;
use super::clearance::RADIUS;
use crate::sim::stage::SpawnPoint;
use crate::sim::{DT, Enemy, EnemyMode, LossMargin, Outcome, Simulation, ticks};
use glam::Vec3;

/// It shows a chaser within this many metres, and within the bearing astern with this cosine.
const RANGE: f32 = 260.0;
const ASTERN: f32 = 0.25;
/// It stays on a snapped enemy for this long.
const AFTER_SNAP: u32 = ticks(1.8);
/// It waits this long before it goes back in, and takes this many seconds to slide.
const LINGER: u32 = ticks(0.6);
const SLIDE_SECONDS: f32 = 0.2;
/// It looks back from this many metres ahead of the ship and above it.
const AHEAD: f32 = 46.0;
const ABOVE: f32 = 15.0;
/// The share of the angle to the pack that it turns through in a second.
const RESPONSE: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Mirror {
    /// From 0, when it is out of sight, to 1.
    pub presence: f32,
    /// How near the pack is to a Snap, from 0 to 1, and whether it has just been snapped.
    pub tension: f32,
    pub has_snapped: bool,
    /// If so, the tension is how near that is.
    pub shows_pursuer: bool,
    /// From the ship to the middle of the pack.
    offset: Vec3,
    linger: u32,
}

impl Mirror {
    pub fn follow(&mut self, sim: &Simulation) {
        let ship = &sim.player().ship;
        let is_shown = |enemy: &Enemy| {
            let offset = enemy.position - ship.position;
            let is_fresh =
                enemy.mode == EnemyMode::Snapped && enemy.timer + AFTER_SNAP > Enemy::SNAP_TICKS;
            let is_astern = -offset.truncate().dot(ship.heading()) > ASTERN * offset.length();
            is_astern && (is_fresh || (enemy.mode.is_hostile() && offset.length() < RANGE))
        };
        // A leash that reaches every corner has no end to be drawn to.
        let can_be_outrun = |spawn: &SpawnPoint| {
            let farthest = spawn.home.truncate().abs() + sim.stage().terrain.half_size();
            spawn.can_be_snapped() && spawn.leash < farthest.length()
        };
        let is_useful = !sim.stage().rules.plain_leashes && sim.state().outcome == Outcome::Running;
        let enemies = is_useful.then(|| sim.enemies()).into_iter().flatten();
        let pack = enemies.filter(|(_, enemy, spawn)| can_be_outrun(spawn) && is_shown(enemy));
        let (sum, count) = pack.clone().fold((Vec3::ZERO, 0.0), |(sum, count), (_, enemy, _)| {
            (sum + enemy.position, count + 1.0)
        });

        self.linger = self.linger.saturating_sub(1);
        if let Some(LossMargin::Pursued(gap @ 0.0..RANGE)) = sim.standing().filter(|_| is_useful) {
            self.offset = -ship.heading().extend(0.0) * RANGE;
            (self.tension, self.linger) = (1.0 - gap / RANGE, LINGER);
            (self.shows_pursuer, self.has_snapped) = (true, false);
        } else if count > 0.0 {
            self.shows_pursuer = false;
            let share = if self.presence > 0.0 { RESPONSE * DT } else { 1.0 };
            self.offset = self.offset.lerp(sum / count - ship.position, share);
            self.has_snapped = pack.clone().any(|(_, enemy, _)| enemy.mode == EnemyMode::Snapped);
            self.tension =
                pack.map(|(_, enemy, spawn)| spawn.leash_used(enemy.position)).fold(0.0, f32::max);
            self.linger = LINGER;
        }
        let way = if self.linger > 0 { 1.0 } else { -1.0 };
        self.presence = (self.presence + way * DT / SLIDE_SECONDS).clamp(0.0, 1.0);
    }

    /// What it sees, with the ship at this place.
    pub fn viewpoint(&self, ship: Vec3, sim: &Simulation) -> Viewpoint {
        let back = self.offset.normalize_or(Vec3::NEG_X);
        let wanted = sim.stage().terrain.lift(ship - back * AHEAD + Vec3::Z * ABOVE, ABOVE / 2.0);
        let hit = sim.space().sweep_solids(ship, wanted, RADIUS);
        let position = ship.lerp(wanted, hit.map_or(1.0, |hit| hit.share));
        let reach =
            if self.shows_pursuer { RANGE } else { self.offset.length().clamp(20.0, AHEAD) };
        Viewpoint { position, target: ship + back * reach }
    }
}
