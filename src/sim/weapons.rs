//! The ship's weapons: their table, their aim and their firing.

use super::event::Events;
use super::shots::Shot;
use super::{Event, Side, Stage, State, WeaponKind, axes, ticks};
use glam::Vec3;

pub const MAX_POWER: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weapon {
    pub damage: u8,
    /// Seconds between volleys.
    pub interval: f32,
    /// In m/s.
    pub speed: f32,
    /// In metres.
    pub range: f32,
    /// Shots in a volley.
    pub volley: u8,
    /// As 0xRRGGBB.
    pub colour: u32,
}

const fn row(damage: u8, interval: f32, speed: f32, range: f32, volley: u8, colour: u32) -> Weapon {
    Weapon { damage, interval, speed, range, volley, colour }
}

/// By `WeaponKind`, then by power level.
#[rustfmt::skip]
const TABLE: [[Weapon; MAX_POWER as usize]; 4] = [
    //  damage interval speed  range volley colour
    [row(1,    0.20,    320.0, 380.0, 1,    0xff3b30),
     row(1,    0.13,    350.0, 400.0, 1,    0xff5a36),
     row(2,    0.15,    380.0, 420.0, 1,    0xff7a45)],
    [row(1,    0.36,    280.0, 240.0, 3,    0x6dff8a),
     row(1,    0.36,    290.0, 260.0, 5,    0x8dff7a),
     row(1,    0.30,    300.0, 280.0, 7,    0xb4ff6e)],
    [row(2,    0.55,    190.0, 420.0, 1,    0xb58cff),
     row(2,    0.60,    200.0, 440.0, 2,    0xc49bff),
     row(2,    0.55,    210.0, 460.0, 3,    0xd6b0ff)],
    [row(3,    0.65,    720.0, 520.0, 1,    0x5ff0ff),
     row(4,    0.55,    810.0, 560.0, 1,    0x8ff5ff),
     row(6,    0.50,    900.0, 600.0, 1,    0xc4fbff)],
];

/// The angle between neighbours in a volley.
const FAN_STEP: f32 = 4.5_f32.to_radians();
/// Shots leave from this far ahead of the ship's centre, in metres.
const MUZZLE: f32 = 4.0;

/// The tangent of the widest bearing that the aim assist looks at.
const AIM_WIDTH: f32 = 0.14;
/// The same for the homing weapon.
const HOMING_WIDTH: f32 = 0.7;
/// The tangent of the steepest climb or dive that it gives a shot.
const AIM_STEEPNESS: f32 = 0.62;
/// The most that it turns a shot sideways. It mends height; the bearing is the player's work.
const AIM_TURN: f32 = 5_f32.to_radians();

pub fn weapon(kind: WeaponKind, power: u8) -> &'static Weapon {
    &TABLE[kind as usize][usize::from(power.clamp(1, MAX_POWER) - 1)]
}

/// The enemy that the aim assist has picked, and the point on it to hit.
pub fn lock(state: &State, stage: &Stage) -> Option<(usize, Vec3)> {
    let ship = &state.ship;
    let (heading, range) = (ship.heading(), weapon(ship.weapon, ship.power).range);
    let width = if ship.weapon == WeaponKind::Homing { HOMING_WIDTH } else { AIM_WIDTH };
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
    let weapon = weapon(ship.weapon, ship.power);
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
            side: Side::Player,
            weapon: ship.weapon,
            power: ship.power,
            position: muzzle,
            velocity: axes::heading(yaw + fan).extend(gradient).normalize() * weapon.speed,
            range_left: weapon.range,
            quarry: lock.filter(|_| ship.weapon == WeaponKind::Homing).map(|(index, _)| index),
        });
    }
    state.ship.cooldown = ticks(weapon.interval);
    state.shots_fired = state.shots_fired.saturating_add(weapon.volley.into());
    events.push(Event::ShipFired { weapon: ship.weapon });
}
