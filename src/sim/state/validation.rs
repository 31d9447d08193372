//! Checks a state that was read from a file, before the rules use it.

use super::ship::UTurn;
use super::{Enemy, Goal, Player, State};
use crate::content::MAX_POWER;
use crate::sim::Stage;
use crate::sim::geometry::{Snag, VehicleState};
use glam::Vec3;

/// No coordinate, speed or angle in a valid state is as large as this.
const LARGEST_NUMBER: f32 = 1e6;

/// Why a saved state does not fit the level that it is loaded with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the state of its {0} does not fit its level")]
pub struct StateMismatch(&'static str);

/// Refuses a state that the rules could never reach, and that could make them panic.
pub fn check(state: &State, stage: &Stage) -> Result<(), StateMismatch> {
    let player = &state.player;
    let rings = stage.rings.len();
    let is_below = |index: Option<usize>, count: usize| index.is_none_or(|index| index < count);
    let solids = stage.solids.all().len();
    let is_snag_valid = |snag: Option<Snag>| is_below(snag.map(Snag::solid), solids);
    let is_leash_valid = player.held.is_none_or(|held| {
        held.holder < solids && is_snag_valid(held.snag) && is_in_range(Vec3::X * held.length)
    });
    let is_goal_valid = player.goal.is_none_or(|goal| match goal {
        Goal::Ring(ring) => ring < rings,
        Goal::Enemy(enemy) | Goal::WayOut(enemy) => enemy < stage.spawns.len(),
        Goal::Solid(solid) | Goal::Trick(solid) => solid < solids,
    });
    let checks = [
        ("ship", is_leash_valid),
        ("enemies", state.enemies.iter().all(|enemy| is_snag_valid(enemy.snag))),
        ("ship", is_ship_valid(player, stage)),
        ("enemies", state.enemies.len() == stage.spawns.len()),
        ("enemies", state.enemies.iter().all(is_enemy_valid)),
        ("shots", state.shots.are_valid(is_in_range)),
        ("rings", state.rings_taken.len() == rings && is_below(player.last_ring, rings)),
        ("vehicles", state.vehicle_states.len() == stage.vehicles.len()),
        ("vehicles", state.vehicle_states.iter().all(is_vehicle_valid)),
        (
            "vehicles",
            state.vehicle_states.iter().all(|it| is_below(it.drag.map(|it| it.anchor), solids)),
        ),
        ("hazards", state.aims.iter().flatten().all(|&aim| is_in_range(aim))),
        ("objective", state.objective_index <= stage.objectives.len() && is_goal_valid),
        ("feats", is_below(player.feats.ring_ahead, rings)),
        ("feats", is_below(player.feats.passing, solids)),
        ("pickups", state.pickups_due.len() == stage.pickups.len()),
    ];
    match checks.into_iter().find(|(_, is_valid)| !is_valid) {
        Some((part, _)) => Err(StateMismatch(part)),
        None => Ok(()),
    }
}

/// Whether all three numbers are smaller in size than `LARGEST_NUMBER`. NaN gives false.
fn is_in_range(numbers: Vec3) -> bool {
    numbers.abs().cmplt(Vec3::splat(LARGEST_NUMBER)).all()
}

fn is_ship_valid(Player { ship, .. }: &Player, stage: &Stage) -> bool {
    let angles = Vec3::from(ship.angles.to_array());
    let others = Vec3::new(ship.turn_rate, ship.throttle, 0.0);
    stage.terrain.contains(ship.position.truncate())
        && [ship.position, ship.velocity, angles, others].into_iter().all(is_in_range)
        && ship.u_turn.is_none_or(|turn| {
            turn.ticks_done < UTurn::TICKS
                && is_in_range(Vec3::new(turn.start_yaw, turn.speed, 0.0))
        })
        && ship.upgrades.is_within_limits()
        && ship.upgrades.effects.wake.is_none_or(|it| is_in_range(it.from) && is_in_range(it.to))
        && ship.hull <= ship.full_hull()
        && (1..=MAX_POWER).contains(&ship.power)
}

fn is_enemy_valid(enemy: &Enemy) -> bool {
    let others = enemy.heading.extend(enemy.parts.wheel_angle());
    [enemy.position, enemy.velocity, others].into_iter().all(is_in_range)
}

/// A vehicle can go round a loop for hours, so its distances may be 100 times the usual limit.
fn is_vehicle_valid(vehicle: &VehicleState) -> bool {
    is_in_range(Vec3::new(vehicle.distance / 100.0, vehicle.speed, vehicle.lead / 100.0))
}
