//! Aims and fires the ship's weapon.

use crate::content::Upgrade;
use crate::sim::geometry::{Sightlines, Space};
use crate::sim::state::enemy::Parts;
use crate::sim::state::shots::{Shot, ShotKind};
use crate::sim::step::Step;
use crate::sim::{Enemy, Event, Goal, Stage, State, axes, ticks};
use glam::Vec3;

/// The angle between neighbouring shots in a volley, in radians.
const FAN_STEP: f32 = 4.5_f32.to_radians();
/// Shots start this many metres ahead of the ship's centre.
const MUZZLE: f32 = 4.0;
/// The guns that upgrades add, each with its angle from the ship's heading in radians. The wing guns
/// point at the places where drones fly beside the ship.
const EXTRA_GUNS: [(Upgrade, f32); 3] = [
    (Upgrade::TailGun, std::f32::consts::PI),
    (Upgrade::WingGuns, 0.66),
    (Upgrade::WingGuns, -0.66),
];

/// The tangent of the steepest climb or dive that the aim assist gives a shot.
const AIM_STEEPNESS: f32 = 0.62;
/// The greatest angle by which the aim assist turns a shot sideways. The angle is small because the
/// assist corrects height, and the player must aim left and right.
const AIM_TURN: f32 = 5_f32.to_radians();

/// The target that the aim assist has picked, and the point on it to hit. The assist picks no
/// target that is behind a solid.
pub fn lock(state: &State, stage: &Stage, space: Space) -> Option<(Goal, Vec3)> {
    let ship = &state.player.ship;
    let heading = ship.heading();
    let range = ship.weapon.at_power(ship.power).range;
    let width = ship.weapon.spec().aim_width;
    let enemies = state.enemies.iter().zip(&stage.spawns).enumerate();
    let may_be_ahead = |enemy: &Enemy| {
        let ahead = (enemy.position - ship.position).truncate().dot(heading);
        enemy.mode.is_present() && ((MUZZLE..range).contains(&ahead) || enemy.parts != Parts::None)
    };
    let enemies =
        enemies.filter(|(_, (enemy, _))| may_be_ahead(enemy)).map(|(index, (enemy, spawn))| {
            (
                Goal::Enemy(index),
                enemy.aim_point(spawn.kind, ship.position),
                spawn.kind.spec().radius,
            )
        });
    let solids = stage.solids.changing().iter().filter_map(|&index| {
        let solid = &stage.solids.all()[index];
        let placed = space.placed[index];
        let can_be_damaged = placed.is_standing && solid.is_exposed(state.objective_index);
        can_be_damaged
            .then(|| (Goal::Solid(index), solid.centre(placed.now), solid.size.min_element() / 2.0))
    });
    let candidates = enemies.chain(solids).filter_map(|(target, spot, radius)| {
        let offset = spot - ship.position;
        let ahead = offset.truncate().dot(heading);
        let sideways = offset.truncate().perp_dot(heading).abs();
        let in_sights = (MUZZLE..range).contains(&ahead)
            && sideways < ahead * width + radius
            && offset.z.abs() < ahead * AIM_STEEPNESS + radius;
        in_sights.then_some((ahead + 4.0 * sideways, target, spot))
    });
    // The line-of-sight test is the most expensive, so it runs only for a target that would be the
    // best so far.
    let mut sightlines = Sightlines::new(space, ship.position);
    let mut best: Option<(f32, Goal, Vec3)> = None;
    candidates.for_each(|(cost, target, spot)| {
        let solid = if let Goal::Solid(solid) = target { Some(solid) } else { None };
        if best.is_none_or(|(least, ..)| cost < least) && sightlines.reach(spot, solid) {
            best = Some((cost, target, spot));
        }
    });
    best.map(|(_, target, spot)| (target, spot))
}

/// Fires a volley, unless the weapon's cooldown is still running.
pub fn fire(step: &mut Step) {
    let Step { state, stage, space, events, .. } = step;
    let ship = state.player.ship;
    if ship.cooldown > 0 {
        return;
    }
    let weapon = ship.weapon.at_power(ship.power);
    let muzzle = ship.position + ship.heading().extend(0.0) * MUZZLE;
    // If the muzzle is on the other side of a wall, fire from the ship's centre instead.
    let muzzle = if space.sweep_solids(ship.position, muzzle, 0.0).is_some() {
        ship.position
    } else {
        muzzle
    };
    let lock = lock(state, stage, *space);
    let quarry = lock
        .and_then(|(target, _)| if let Goal::Enemy(index) = target { Some(index) } else { None });
    let (yaw, gradient) = lock.map_or((ship.angles.yaw, 0.0), |(target, spot)| {
        let velocity = match target {
            Goal::Enemy(index) => state.enemies[index].velocity,
            Goal::Solid(index) => space.placed[index].velocity_at(spot),
            Goal::Ring(_) | Goal::WayOut(_) | Goal::Trick(_) => Vec3::ZERO,
        };
        let offset = spot + velocity * (spot.distance(muzzle) / weapon.speed) - muzzle;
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
            quarry: quarry.filter(|_| ship.weapon.spec().homing.is_some()),
        });
    }
    for (_, angle) in EXTRA_GUNS.into_iter().filter(|&(upgrade, _)| ship.upgrades.has(upgrade)) {
        state.shots.add(Shot {
            kind: ShotKind::Player { weapon: ship.weapon, power: ship.power },
            position: ship.position,
            velocity: axes::heading(ship.angles.yaw + angle).extend(0.0) * weapon.speed,
            range_left: weapon.range,
            quarry: None,
        });
    }
    state.player.ship.cooldown =
        ticks(weapon.interval * ship.spec().reload * ship.upgrades.reload_factor());
    state.player.shots_fired = state.player.shots_fired.saturating_add(weapon.volley.into());
    events.push(Event::ShipFired { weapon: ship.weapon });
}
