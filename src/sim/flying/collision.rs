//! Collisions of the ship with solids and steep ground: sliding, scraping, crashing and being
//! squeezed.

use super::CLEARANCE;
use super::motion::{self, SCRAPE_PAUSE, SCRAPE_SPEED};
use crate::content::Feat;
use crate::sim::geometry::Space;
use crate::sim::state::DamageSource;
use crate::sim::step::Step;
use crate::sim::{DT, Event, Outcome, axes};
use glam::Vec3;
use std::f32::consts::TAU;

/// The ship crashes if it meets a surface faster than this, in m/s.
pub const CRASH_SPEED: f32 = 30.0;
/// The fraction of its speed that the ship keeps after a scrape.
const SCRAPE_SPEED_FRACTION: f32 = 0.75;
/// The speed at which a crash throws the ship away from a surface, in m/s.
const BOUNCE_SPEED: f32 = 26.0;
/// A crash turns the ship towards flying parallel to the surface, by this fraction of the angle.
const BOUNCE_TURN: f32 = 0.5;
/// The number of horizontal directions in which a squeezed ship looks for a free position.
const ESCAPE_DIRECTIONS: u8 = 8;
/// The first distance at which a squeezed ship looks for a free position, in metres.
const ESCAPE_STEP: f32 = 2.0;
/// Each search distance is this many times the previous distance.
const ESCAPE_GROWTH: f32 = 1.25;
/// The number of distances at which a squeezed ship looks for a free position.
const ESCAPE_DISTANCES: usize = 24;

/// Crashes the ship if it is about to fly hard into a slope.
pub fn strike_ground(step: &mut Step) {
    let ship = &step.state.player.ship;
    let next = ship.position + ship.velocity * DT;
    let ground = step.space.terrain.ground(next.truncate());
    let hurts = !step.stage.rules.harmless_ground && ship.difficulty.spec().ground_hurts;
    if hurts
        && next.z < ground.height + CLEARANCE
        && closing(ship.velocity, Vec3::ZERO, ground.normal) > CRASH_SPEED
    {
        crash(step, DamageSource::Ground, next.with_z(ground.height), ground.normal, Vec3::ZERO);
    }
}

/// Resolves collisions with solids on the ship's move from `from` to its current position.
pub fn strike_solids(step: &mut Step, from: Vec3) {
    let (space, stage) = (step.space, step.stage);
    let radius = step.state.player.ship.spec().radius;
    let mut to = step.state.player.ship.position;
    let stride = to - from;
    // Sweep the move, because a wall may be thinner than one tick of flight. The sweep uses half
    // the ship's radius, so that it does not hit a wall that the ship already rests against.
    if let Some(hit) = space.sweep_solids(from, to, radius / 2.0) {
        to = from + stride * hit.fraction;
    }
    let Some(contact) = space.nearest_solid(to, radius) else { return };
    let at = to - contact.normal * contact.distance;
    let surface = space.placed[contact.solid].velocity_at(at);
    // The ship has touched this solid, so passing it can no longer earn the Near miss reward.
    step.state.player.feats.passing = None;
    step.state.paid.mark_solid_paid(contact.solid, Feat::NearMiss);

    let confine = |point| motion::confine(point, stage);
    let is_reachable = |&point: &Vec3| !space.is_walled_off(from, point);
    let is_free = |point: Vec3| !space.touches_solid(point, radius);
    step.state.player.ship.position = match space.push_out(to, radius, confine).filter(is_reachable)
    {
        Some(point) => point,
        // In a corner that is too narrow, the ship stays where it was and does not crash.
        None if is_free(from) => from,
        None => {
            crash(step, DamageSource::Solid, at, contact.normal, surface);
            escape(space, from, radius, confine)
        }
    };
    let speed = closing(step.state.player.ship.velocity, surface, contact.normal);
    if speed > CRASH_SPEED {
        crash(step, DamageSource::Solid, at, contact.normal, surface);
    }
    let ship = &mut step.state.player.ship;
    ship.velocity += contact.normal * (surface - ship.velocity).dot(contact.normal).max(0.0);
    let inward = -contact.normal.truncate();
    if inward.dot(ship.heading()) > 0.0 {
        motion::turn_along_surface(ship, inward);
    }
    if speed > SCRAPE_SPEED && ship.scrape == 0 {
        ship.scrape = SCRAPE_PAUSE;
        ship.velocity *= SCRAPE_SPEED_FRACTION;
        step.events.push(Event::ShipScraped { at });
    }
}

/// The speed at which the ship and a surface approach each other. The ship's vertical speed can
/// only reduce the result, so sinking onto a roof or climbing under a bridge is always safe.
fn closing(ship: Vec3, surface: Vec3, normal: Vec3) -> f32 {
    (surface - ship.with_z(0.0)).dot(normal) - (ship.z * normal.z).max(0.0)
}

/// Throws the ship back from a surface and damages it. Does nothing to a shielded ship, so that one
/// crash cannot bounce it into another.
fn crash(step: &mut Step, source: DamageSource, at: Vec3, normal: Vec3, surface: Vec3) {
    let ship = &mut step.state.player.ship;
    if ship.shield > 0 || step.state.outcome != Outcome::Running {
        return;
    }
    ship.velocity += normal * ((surface - ship.velocity).dot(normal).max(0.0) + BOUNCE_SPEED);
    ship.dash.ticks_left = 0;
    ship.scrape = SCRAPE_PAUSE;
    if let Some(outward) =
        normal.truncate().try_normalize().filter(|direction| direction.dot(ship.heading()) < 0.0)
    {
        let along = outward.perp() * outward.perp_dot(ship.heading()).signum();
        let turn = axes::wrap(axes::yaw_of(along) - ship.angles.yaw);
        ship.angles.yaw = axes::wrap(ship.angles.yaw + turn * BOUNCE_TURN);
    }
    step.events.push(Event::ShipCrashed { at, normal });
    step.damage_ship(source, at);
}

/// The nearest free position for a squeezed ship. A position behind a fixed wall is used only if
/// there is no other.
pub fn escape(space: Space, from: Vec3, radius: f32, confine: impl Fn(Vec3) -> Vec3) -> Vec3 {
    let horizontal = (0..ESCAPE_DIRECTIONS)
        .map(|direction| axes::heading(TAU * f32::from(direction) / f32::from(ESCAPE_DIRECTIONS)));
    let directions = horizontal
        .flat_map(|direction| {
            [direction.extend(0.0), direction.extend(0.7), direction.extend(-0.7)]
        })
        .chain([Vec3::Z, Vec3::NEG_Z]);
    let distances =
        std::iter::successors(Some(ESCAPE_STEP), |distance| Some(distance * ESCAPE_GROWTH));
    let points = distances
        .take(ESCAPE_DISTANCES)
        .flat_map(|distance| directions.clone().map(move |direction| from + direction * distance));
    let mut nearest = None;
    for point in points.map(confine).filter(|&point| !space.touches_solid(point, radius)) {
        if !space.is_walled_off(from, point) {
            return point;
        }
        nearest.get_or_insert(point);
    }
    nearest.unwrap_or(from)
}
