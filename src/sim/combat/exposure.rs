//! Applies the effects of hazards and lava to the ship, and to the enemies that follow the ship
//! into a hazard.

use crate::content::Feat;
use crate::content::hazards::{HazardEffect, HazardKind};
use crate::sim::ai::Crowd;
use crate::sim::flying::CLEARANCE;
use crate::sim::stage::hazard::{HazardPhase, Volume, WARNING_SECONDS};
use crate::sim::state::DamageSource;
use crate::sim::step::Step;
use crate::sim::{DT, Event, Ship, Stage, State, axes, ticks};
use glam::Vec3;

/// Lava heats a ship that is less than this many metres above it.
pub const HEAT_HEIGHT: f32 = CLEARANCE + 3.0;
/// The ship takes a hit after this many ticks of heat.
pub const BURN_TICKS: u32 = ticks(1.5);
/// A hazard makes sounds and destroys enemies only within this many metres of the ship.
pub const RANGE: f32 = 250.0;

/// The velocity of the air around the ship, from winds and rising air (thermals).
pub fn drift(state: &State, stage: &Stage) -> Vec3 {
    /// A wind or thermal reaches its full speed this many metres inside its edge.
    const EDGE: f32 = 6.0;
    /// The highest air speed, in m/s, however many winds and thermals overlap.
    const MAX_SPEED: f32 = 80.0;
    let moment = state.moment(stage);
    let flows = stage.hazards.iter().filter(|hazard| !hazard.kind.hurts()).map(|hazard| {
        let depth = -hazard.extent(moment).distance(state.player.ship.position);
        let is_on = depth > 0.0 && matches!(hazard.at(moment).phase, HazardPhase::Active(_));
        if is_on { hazard.flow(moment) * (depth / EDGE).min(1.0) } else { Vec3::ZERO }
    });
    flows.sum::<Vec3>().clamp_length_max(MAX_SPEED)
}

/// Updates the hazards that aim at the ship. Each hazard picks its aim point at the start of its
/// cycle, and clears that point after it has struck.
fn take_aim(state: &mut State, stage: &Stage) {
    for (hazard, aim) in stage.hazards.iter().filter_map(|hazard| Some((hazard, hazard.aim?))) {
        let moment = state.moment(stage);
        let ship = &state.player.ship;
        let Some((cycle, time, active)) = hazard.timing(moment) else { continue };
        let is_new = time < DT / 2.0
            || hazard.timing(moment.shifted(-1)).is_some_and(|(last, ..)| last < cycle);
        let ahead =
            ship.position + predicted_displacement(ship, WARNING_SECONDS + active.min(0.4) / 2.0);
        let stands_on_ground = matches!(hazard.volume, Volume::Column { .. });
        let ahead = if stands_on_ground { ahead.with_z(0.0) } else { ahead };
        if is_new && hazard.source(moment).distance(ship.position) < aim.range {
            state.aims[aim.slot] = Some(stage.terrain.lift(ahead, 0.0));
        } else if is_new || time > WARNING_SECONDS + active {
            state.aims[aim.slot] = None;
        }
    }
}

/// The ship's displacement after this many seconds, if it keeps its speed, turn rate and height.
fn predicted_displacement(ship: &Ship, seconds: f32) -> Vec3 {
    let half_turn = ship.turn_rate * seconds / 2.0;
    let chord = if half_turn.abs() > 1e-3 { libm::sinf(half_turn) / half_turn } else { 1.0 };
    (axes::heading(half_turn).rotate(ship.velocity.truncate()) * seconds * chord).extend(0.0)
}

pub fn resolve(step: &mut Step, crowd: &Crowd) {
    take_aim(step.state, step.stage);
    let ship = step.state.player.ship;
    let mut is_hot = is_heated_by_lava(step);
    for hazard in step.stage.hazards.iter().filter(|hazard| hazard.kind.hurts()) {
        let moment = step.state.moment(step.stage);
        if hazard.extent(moment).distance(ship.position) >= RANGE {
            continue;
        }
        let now = hazard.at(moment);
        let kind = hazard.kind;
        let (at, end, radius) = now.volume.axis();
        match now.phase {
            HazardPhase::Warning(age) if age < DT => {
                step.events.push_minor(Event::HazardWarned { at, kind })
            }
            HazardPhase::Active(age) if age < DT => {
                step.events.push_minor(Event::HazardBegan { at, kind })
            }
            _ => {}
        }
        if !matches!(now.phase, HazardPhase::Active(_)) {
            continue;
        }
        if now.volume.distance(ship.position) < ship.spec().radius {
            match kind.spec().effect {
                HazardEffect::Heat => is_hot = true,
                HazardEffect::Damage => step.damage_ship(DamageSource::Hazard(kind), at),
                HazardEffect::Push => {}
            }
        }
        for index in crowd.along(at, end, radius.min(RANGE)) {
            let enemy = step.state.enemies[index];
            let can_fall = !step.stage.spawns[index].kind.spec().is_massive;
            if can_fall && enemy.mode.is_hostile() && now.volume.distance(enemy.position) < 0.0 {
                step.award_for_enemy(Feat::Lure, index, enemy.position);
                step.kill(index);
            }
        }
    }
    heat(step, is_hot && ship.difficulty.spec().ground_hurts);
}

fn is_heated_by_lava(step: &Step) -> bool {
    let stage = step.stage;
    let at = step.state.player.ship.position;
    !stage.rules.harmless_ground && at.z < HEAT_HEIGHT && stage.is_over_lava(at)
}

fn heat(step: &mut Step, is_hot: bool) {
    let ship = &mut step.state.player.ship;
    ship.heat = if is_hot { ship.heat.min(BURN_TICKS) + 1 } else { ship.heat.saturating_sub(2) };
    if is_hot && ship.heat == 1 {
        step.events.push(Event::HeatWarning);
    }
    if ship.heat > BURN_TICKS && ship.shield == 0 {
        ship.heat = 0;
        let below = ship.position - Vec3::Z * CLEARANCE;
        step.damage_ship(DamageSource::Hazard(HazardKind::Lava), below);
    }
}
