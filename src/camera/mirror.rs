//! The rear-view mirror. The mirror appears while enemies chase the ship, so that the player can
//! see a Snap: a chasing enemy being stunned at the end of its leash. The mirror also shows the
//! vehicle that pursues the ship in an escape objective.

use super::Viewpoint;
use super::clearance::RADIUS;
use crate::sim::stage::SpawnPoint;
use crate::sim::{DT, Enemy, EnemyMode, Goal, Held, LossMargin, Outcome, Simulation, ticks};
use glam::Vec3;

/// The mirror shows chasing enemies within this distance of the ship, in metres.
const RANGE: f32 = 260.0;
/// An enemy counts as behind the ship if the cosine of its angle from straight behind is above this
/// value.
const MIN_COSINE_BEHIND: f32 = 0.25;
/// The mirror keeps showing an enemy for this many ticks after the enemy is snapped (stunned at the
/// end of its leash).
const AFTER_SNAP: u32 = ticks(1.8);
/// The mirror stays visible for this many ticks after it has nothing left to show.
const LINGER: u32 = ticks(0.6);
/// The time that the mirror takes to slide in or out, in seconds.
const SLIDE_SECONDS: f32 = 0.2;
/// The mirror's camera is this many metres ahead of the ship, and looks back.
const AHEAD: f32 = 46.0;
/// The height of the mirror's camera above the ship, in metres.
const ABOVE: f32 = 15.0;
/// The rate at which the mirror's camera turns towards the chasing enemies, in 1/s.
const RESPONSE: f32 = 5.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Mirror {
    /// How far the mirror has slid onto the screen, from 0 (hidden) to 1 (fully visible).
    pub presence: f32,
    /// How close the chasing enemies are to the ends of their leashes, from 0 to 1. If
    /// `shows_pursuer` is true, the value is how close the pursuing vehicle is to the ship.
    pub tension: f32,
    /// Whether an enemy in the mirror has just been snapped: stunned at the end of its leash.
    pub has_snapped: bool,
    /// Whether the mirror shows the vehicle that pursues the ship in an escape objective, instead
    /// of chasing enemies.
    pub shows_pursuer: bool,
    /// The smoothed vector from the ship to the centre of the chasing enemies.
    offset: Vec3,
    /// The ticks left before the mirror starts to slide off the screen.
    linger: u32,
}

impl Mirror {
    pub fn follow(&mut self, sim: &Simulation) {
        let ship = &sim.player().ship;
        let is_shown = |enemy: &Enemy| {
            let offset = enemy.position - ship.position;
            let is_fresh =
                enemy.mode == EnemyMode::Snapped && enemy.timer + AFTER_SNAP > Enemy::SNAP_TICKS;
            let is_trailing = enemy.mode.is_hostile() && enemy.station.is_none();
            (is_fresh || (is_trailing && offset.length() < RANGE))
                && -offset.truncate().dot(ship.heading()) > MIN_COSINE_BEHIND * offset.length()
        };
        // The ship cannot outrun an enemy whose leash reaches every corner of the arena, so the
        // mirror ignores that enemy.
        let can_be_outrun = |spawn: &SpawnPoint| {
            let farthest = spawn.home.truncate().abs() + sim.stage().terrain.half_size();
            spawn.can_be_snapped() && spawn.leash < farthest.length()
        };
        let is_useful = !sim.stage().rules.plain_leashes && sim.state().outcome == Outcome::Running;
        // While the player shoots at a boss, the mirror would cover the boss and advise a turn.
        let is_shooting_boss =
            matches!(sim.player().goal, Some(Goal::Solid(_))) && sim.boss().is_some();
        let enemies = (is_useful && !is_shooting_boss).then(|| sim.enemies()).into_iter().flatten();
        let pack = enemies.filter(|(_, enemy, spawn)| is_shown(enemy) && can_be_outrun(spawn));
        let (sum, count) = pack.clone().fold((Vec3::ZERO, 0.0), |(sum, count), (_, enemy, _)| {
            (sum + enemy.position, count + 1.0)
        });

        self.linger = self.linger.saturating_sub(1);
        if let Some(LossMargin::Pursued(gap @ 0.0..RANGE)) = sim.loss_margin().filter(|_| is_useful)
        {
            self.offset = -ship.heading().extend(0.0) * RANGE;
            self.tension = 1.0 - gap / RANGE;
            self.linger = LINGER;
            self.shows_pursuer = true;
            self.has_snapped = false;
        } else if let Some((held, offset)) = holder_behind(sim) {
            self.offset = offset;
            self.tension = held.strain as f32 / Held::BREAKING_STRAIN as f32;
            self.linger = LINGER;
            self.shows_pursuer = false;
            self.has_snapped = false;
        } else if count > 0.0 {
            self.shows_pursuer = false;
            let fraction = if self.presence > 0.0 { RESPONSE * DT } else { 1.0 };
            self.offset = self.offset.lerp(sum / count - ship.position, fraction);
            self.has_snapped = pack.clone().any(|(_, enemy, _)| enemy.mode == EnemyMode::Snapped);
            self.tension =
                pack.map(|(_, enemy, spawn)| spawn.leash_used(enemy.position)).fold(0.0, f32::max);
            self.linger = LINGER;
        }
        let way = if self.linger > 0 { 1.0 } else { -1.0 };
        self.presence = (self.presence + way * DT / SLIDE_SECONDS).clamp(0.0, 1.0);
    }

    /// The mirror camera's viewpoint when the ship is at `ship`.
    pub fn viewpoint(&self, ship: Vec3, sim: &Simulation) -> Viewpoint {
        let back = self.offset.normalize_or(Vec3::NEG_X);
        let wanted = sim.stage().terrain.lift(ship - back * AHEAD + Vec3::Z * ABOVE, ABOVE / 2.0);
        let hit = sim.space().sweep_solids(ship, wanted, RADIUS);
        let position = ship.lerp(wanted, hit.map_or(1.0, |hit| hit.fraction));
        let reach =
            if self.shows_pursuer { RANGE } else { self.offset.length().clamp(20.0, AHEAD) };
        Viewpoint { position, target: ship + back * reach }
    }
}

/// The leash that the ship is pulling against, and the vector from the ship to the leash's holder.
fn holder_behind(sim: &Simulation) -> Option<(Held, Vec3)> {
    let held = sim.player().held.filter(|held| held.strain > 0)?;
    Some((held, sim.space().centre_of(held.holder) - sim.player().ship.position))
}
