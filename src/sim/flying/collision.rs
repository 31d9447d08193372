//! The ship against solids and steep ground: sliding, scraping, crashing and being squeezed.

use super::motion;
use super::motion::{CLEARANCE, DEFLECTION, SCRAPE_PAUSE, SCRAPE_SPEED};
use crate::content::Feat;
use crate::sim::geometry::Space;
use crate::sim::state::DamageSource;
use crate::sim::step::Step;
use crate::sim::{DT, Event, Outcome, axes};
use glam::Vec3;
use std::f32::consts::TAU;

/// Closing on a face faster than this, in m/s, is a crash.
pub const CRASH_SPEED: f32 = 30.0;
/// The share of its speed that a scrape leaves the ship.
const SCRAPE_KEEPS: f32 = 0.75;
/// The speed, in m/s, at which a crash throws the ship off a face.
const BOUNCE_SPEED: f32 = 26.0;
/// The share of the angle to a face by which a crash turns the ship along it.
const BOUNCE_TURN: f32 = 0.5;
/// A squeezed ship looks for room in this many directions, a step further out each time.
const ESCAPE_WAYS: u8 = 8;
const ESCAPE_STEP: f32 = 2.0;
const ESCAPE_GROWTH: f32 = 1.25;
const ESCAPE_RINGS: usize = 24;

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

/// Takes the ship from `from` to where it now is, as far as the solids let it.
pub fn strike_solids(step: &mut Step, from: Vec3) {
    let (space, stage, radius) = (step.space, step.stage, step.state.player.ship.spec().radius);
    let mut to = step.state.player.ship.position;
    let stride = to - from;
    // A wall may be thinner than a tick's flight, but half the ship's radius never reaches it at rest.
    if let Some(hit) = space.sweep_solids(from, to, radius / 2.0) {
        to = from + stride * hit.share;
    }
    let Some(contact) = space.nearest_solid(to, radius) else { return };
    let at = to - contact.normal * contact.distance;
    let surface = space.placed[contact.solid].velocity_at(at);
    // What has been touched cannot be missed.
    step.state.player.feats.passing = None;
    step.state.paid.mark_solid_paid(contact.solid, Feat::NearMiss);

    let confine = |point| motion::confine(point, stage);
    let is_reachable = |&point: &Vec3| !space.is_walled_off(from, point);
    let is_open = |point: Vec3| !space.touches_solid(point, radius);
    step.state.player.ship.position = match space.push_out(to, radius, confine).filter(is_reachable)
    {
        Some(point) => point,
        // A corner too narrow for it only stops it.
        None if is_open(from) => from,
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
        ship.angles.yaw =
            axes::wrap(ship.angles.yaw + inward.perp_dot(ship.heading()) * DEFLECTION * DT);
    }
    if speed > SCRAPE_SPEED && ship.scrape == 0 {
        (ship.scrape, ship.velocity) = (SCRAPE_PAUSE, ship.velocity * SCRAPE_KEEPS);
        step.events.push(Event::ShipScraped { at });
    }
}

/// How fast a face and the ship meet. Its climbing and sinking can only lessen that, so to settle
/// on a roof or to rise under a bridge is always safe.
fn closing(ship: Vec3, surface: Vec3, normal: Vec3) -> f32 {
    (surface - ship.with_z(0.0)).dot(normal) - (ship.z * normal.z).max(0.0)
}

/// A shielded ship is not thrown, so that it cannot bounce from one crash into the next.
fn crash(step: &mut Step, harm: DamageSource, at: Vec3, normal: Vec3, surface: Vec3) {
    let ship = &mut step.state.player.ship;
    if ship.shield > 0 || step.state.outcome != Outcome::Running {
        return;
    }
    ship.velocity += normal * ((surface - ship.velocity).dot(normal).max(0.0) + BOUNCE_SPEED);
    (ship.dash.ticks_left, ship.scrape) = (0, SCRAPE_PAUSE);
    if let Some(outward) =
        normal.truncate().try_normalize().filter(|way| way.dot(ship.heading()) < 0.0)
    {
        let along = outward.perp() * outward.perp_dot(ship.heading()).signum();
        let turn = axes::wrap(axes::yaw_of(along) - ship.angles.yaw);
        ship.angles.yaw = axes::wrap(ship.angles.yaw + turn * BOUNCE_TURN);
    }
    step.events.push(Event::ShipCrashed { at, normal });
    step.damage_ship(harm, at);
}

/// The nearest room for a squeezed ship that is not beyond a fixed wall, or failing that any room.
pub fn escape(space: Space, from: Vec3, radius: f32, confine: impl Fn(Vec3) -> Vec3) -> Vec3 {
    let level =
        (0..ESCAPE_WAYS).map(|way| axes::heading(TAU * f32::from(way) / f32::from(ESCAPE_WAYS)));
    let ways = level
        .flat_map(|way| [way.extend(0.0), way.extend(0.7), way.extend(-0.7)])
        .chain([Vec3::Z, Vec3::NEG_Z]);
    let distances =
        std::iter::successors(Some(ESCAPE_STEP), |distance| Some(distance * ESCAPE_GROWTH));
    let points = distances
        .take(ESCAPE_RINGS)
        .flat_map(|distance| ways.clone().map(move |way| from + way * distance));
    let mut nearest = None;
    for point in points.map(confine).filter(|&point| !space.touches_solid(point, radius)) {
        if !space.is_walled_off(from, point) {
            return point;
        }
        nearest.get_or_insert(point);
    }
    nearest.unwrap_or(from)
}
