//! The ship's weapons: their aim and their firing.

use super::event::Events;
use super::shots::{Shot, ShotKind};
use super::{Event, Stage, State, axes, ticks};
use glam::Vec3;

/// The angle between neighbours in a volley.
const FAN_STEP: f32 = 4.5_f32.to_radians();
/// Shots leave from this far ahead of the ship's centre, in metres.
const MUZZLE: f32 = 4.0;

/// The tangent of the steepest climb or dive that it gives a shot.
const AIM_STEEPNESS: f32 = 0.62;
/// The most that it turns a shot sideways. It mends height; the bearing is the player's work.
const AIM_TURN: f32 = 5_f32.to_radians();

/// The enemy that the aim assist has picked, and the point on it to hit.
pub fn lock(state: &State, stage: &Stage) -> Option<(usize, Vec3)> {
    let ship = &state.ship;
    let (heading, range) = (ship.heading(), ship.weapon.at_power(ship.power).range);
    let width = ship.weapon.spec().aim_width;
    let candidates = state.enemies.iter().zip(&stage.spawns).enumerate().filter_map(
        |(index, (enemy, spawn))| {
            if !enemy.mood.is_present() {
                return None;
            }
            let spot = enemy.soft_spot(spawn.kind, ship.position);
            let offset = spot - ship.position;
            let (ahead, aside) =
                (offset.truncate().dot(heading), offset.truncate().perp_dot(heading).abs());
            let radius = spawn.kind.spec().radius;
            let in_sights = (MUZZLE..range).contains(&ahead)
                && aside < ahead * width + radius
                && offset.z.abs() < ahead * AIM_STEEPNESS + radius;
            in_sights.then_some((ahead + 4.0 * aside, index, spot))
        },
    );
    candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index, spot)| (index, spot))
}

/// Fires a volley, if the last one has cooled.
pub(super) fn fire(state: &mut State, stage: &Stage, events: &mut Events) {
    let ship = state.ship;
    if ship.cooldown > 0 {
        return;
    }
    let weapon = ship.weapon.at_power(ship.power);
    let muzzle = ship.position + ship.heading().extend(0.0) * MUZZLE;
    let lock = lock(state, stage);
    let (yaw, gradient) = lock.map_or((ship.angles.yaw, 0.0), |(index, spot)| {
        let offset =
            spot + state.enemies[index].velocity * (spot.distance(muzzle) / weapon.speed) - muzzle;
        let turn = axes::wrap(axes::yaw_of(offset.truncate()) - ship.angles.yaw)
            .clamp(-AIM_TURN, AIM_TURN);
        let gradient = offset.z / offset.truncate().length().max(1.0);
        (ship.angles.yaw + turn, gradient.clamp(-AIM_STEEPNESS, AIM_STEEPNESS))
    });
    for barrel in 0..weapon.volley {
        let fan = (f32::from(barrel) - f32::from(weapon.volley - 1) / 2.0) * FAN_STEP;
        state.shots.add(Shot {
            kind: ShotKind::Player { weapon: ship.weapon, power: ship.power },
            position: muzzle,
            velocity: axes::heading(yaw + fan).extend(gradient).normalize() * weapon.speed,
            range_left: weapon.range,
            quarry: lock.filter(|_| ship.weapon.spec().homing.is_some()).map(|(index, _)| index),
        });
    }
    state.ship.cooldown = ticks(weapon.interval);
    state.shots_fired = state.shots_fired.saturating_add(weapon.volley.into());
    events.push(Event::ShipFired { weapon: ship.weapon });
}
