//! The ship's flight model. Like a helicopter, the ship yaws, thrusts along its heading, and climbs
//! or sinks.

use super::{CLEARANCE, u_turn};
use crate::sim::axes::{self, Angles};
use crate::sim::event::Events;
use crate::sim::math::{ease, lerp, ramp};
use crate::sim::state::dash::Dash;
use crate::sim::{Command, DT, Event, Ship, Stage};
use glam::{Vec2, Vec3};

// Response rates, in 1/s. Each value moves towards its target at this rate times the difference.
const THROTTLE_RESPONSE: f32 = 8.0;
const LEAN_RESPONSE: f32 = 8.0;
const DASH_RESPONSE: f32 = 14.0;

/// The fastest that a slope can lift the ship, in m/s. A steeper slope slows the ship instead.
const RIDE_SPEED: f32 = 48.0;
/// How fast a surface that the ship touches turns the ship parallel to it, in rad/s.
const DEFLECTION: f32 = 1.1;
/// The ship scrapes if it loses more than this many m/s to a surface in one tick.
pub const SCRAPE_SPEED: f32 = 9.0;
/// The least number of ticks between two scrapes.
pub const SCRAPE_PAUSE: u32 = crate::sim::ticks(0.6);
/// Below this height, in metres, the ship tilts to match the slope of the ground.
const LEAN_HEIGHT: f32 = 9.0;
/// The ship's pitch, in radians, for each m/s of sinking speed.
const PITCH_PER_SINK: f32 = 0.0095;

/// A ship that flies outward is warned within this many metres of the arena's edge.
pub const EDGE_WARNING: f32 = 130.0;
/// The ship is turned back within this many metres of the arena's edge.
const EDGE_TURN: f32 = 52.0;
/// The ship stops this many metres from the arena's edge. This is near enough to take a ring on the
/// edge, and leaves space for the camera.
pub const EDGE_MARGIN: f32 = 10.0;
/// Slows the ship near the arena's edge. The ship may fly outward at this many m/s for each metre
/// that is left before `EDGE_MARGIN`.
const EDGE_BRAKE: f32 = 2.4;
/// The arena's edge stops turning the ship once the sine of the ship's angle away from the edge
/// exceeds this value.
const EDGE_RELEASE: f32 = 0.35;

/// Sets the ship's heading and velocity for one tick. `vertical_speed` is the speed in m/s at which
/// the player asks the ship to rise.
pub fn steer(
    ship: &mut Ship,
    command: &Command,
    vertical_speed: f32,
    stage: &Stage,
    events: &mut Events,
) {
    u_turn::start_if_pressed(ship, command, events);
    if ship.dash.tick(command.dash && ship.u_turn.is_none()) {
        events.push(Event::Dashed);
    }
    if !u_turn::advance(ship) {
        turn(ship, command.steer, stage);
        thrust(ship, command.thrust);
        ship.velocity.z = ease(ship.velocity.z, vertical_speed, ship.spec().vertical_response);
    }

    brake_for_edges(ship, stage, events);
}

/// Moves the ship by one tick, in air that has the velocity `drift`.
pub fn advance(ship: &mut Ship, drift: Vec3, stage: &Stage, events: &mut Events) {
    slide_along_steep_ground(ship, stage, events);
    let unhindered = ship.position + (ship.velocity + drift) * DT;
    ship.position = confine(unhindered, stage);
    if (ship.position.z - unhindered.z) * ship.velocity.z < 0.0 {
        ship.velocity.z = 0.0;
    }
    if ship.u_turn.is_none() {
        lean(ship, stage);
    }
}

/// The nearest position that is inside the arena, above the ground and below the ceiling.
pub fn confine(position: Vec3, stage: &Stage) -> Vec3 {
    let inside = stage.terrain.clamp_inside(position, EDGE_MARGIN);
    stage.terrain.lift(inside.with_z(inside.z.min(stage.ceiling)), CLEARANCE)
}

/// The outward direction and the distance of each of the arena's two nearest edges.
fn edges(position: Vec3, stage: &Stage) -> [(Vec2, f32); 2] {
    [Vec2::X * position.x.signum(), Vec2::Y * position.y.signum()]
        .map(|outward| (outward, stage.half_size() - position.truncate().dot(outward)))
}

fn turn(ship: &mut Ship, steer: f32, stage: &Stage) {
    let mut wanted = -steer * ship.spec().turn_rate;
    // Sum the directions of both arena edges, so that a corner acts as one diagonal wall and cannot
    // trap the ship.
    let press: Vec2 = edges(ship.position, stage)
        .iter()
        .map(|&(outward, distance)| outward * ramp(EDGE_TURN, EDGE_TURN / 2.0, distance))
        .sum();
    if let Some(outward) = press.try_normalize() {
        let heading = ship.heading();
        let urgency = press.length().min(1.0) * ramp(-EDGE_RELEASE, 0.0, heading.dot(outward));
        wanted = lerp(wanted, outward.perp_dot(heading).signum() * ship.spec().turn_rate, urgency);
    }
    ship.turn_rate = ease(ship.turn_rate, wanted, ship.spec().turn_response);
    ship.angles.yaw = axes::wrap(ship.angles.yaw + ship.turn_rate * DT);
}

fn thrust(ship: &mut Ship, thrust: f32) {
    ship.throttle = ease(ship.throttle, thrust, THROTTLE_RESPONSE);
    let ahead = ship.heading();
    let horizontal = ship.velocity.truncate();
    let wanted =
        thrust * if thrust > 0.0 { ship.spec().top_speed } else { ship.spec().reverse_speed };
    let (wanted, response) = if ship.dash.is_on() {
        (Dash::SPEED, DASH_RESPONSE)
    } else {
        (wanted, ship.spec().forward_drag)
    };
    let forward = ease(horizontal.dot(ahead), wanted, response);
    let sideways = ease(horizontal.dot(ahead.perp()), 0.0, ship.spec().sideways_drag);
    ship.velocity = (ahead * forward + ahead.perp() * sideways).extend(ship.velocity.z);
}

fn brake_for_edges(ship: &mut Ship, stage: &Stage, events: &mut Events) {
    let mut near_edge = false;
    for (outward, distance) in edges(ship.position, stage) {
        let speed = ship.velocity.truncate().dot(outward);
        near_edge |= distance < EDGE_WARNING && speed > 1.0;
        let excess = speed - (distance - EDGE_MARGIN) * EDGE_BRAKE;
        if excess > 0.0 {
            ship.velocity -= outward.extend(0.0) * excess;
        }
    }
    if near_edge && !ship.near_edge {
        events.push(Event::EdgeWarning);
    }
    ship.near_edge = near_edge;
}

fn slide_along_steep_ground(ship: &mut Ship, stage: &Stage, events: &mut Events) {
    let next = ship.position + ship.velocity * DT;
    let ground = stage.terrain.ground(next.truncate());
    let Some(uphill) = (-ground.normal.truncate()).try_normalize() else { return };
    if next.z >= ground.height + CLEARANCE {
        return;
    }
    let gradient = ground.normal.truncate().length() / ground.normal.z;
    let excess = ship.velocity.truncate().dot(uphill) - RIDE_SPEED / gradient;
    if excess <= 0.0 {
        return;
    }
    ship.velocity -= uphill.extend(0.0) * excess;
    turn_along_surface(ship, uphill);
    if excess > SCRAPE_SPEED && ship.scrape == 0 {
        ship.scrape = SCRAPE_PAUSE;
        events.push(Event::ShipScraped { at: next.with_z(ground.height) });
    }
}

/// Turns the ship for one tick towards flying parallel to a surface. `inward` is the horizontal
/// direction into that surface.
pub fn turn_along_surface(ship: &mut Ship, inward: Vec2) {
    let turn = inward.perp_dot(ship.heading()) * DEFLECTION * DT;
    ship.angles.yaw = axes::wrap(ship.angles.yaw + turn);
}

fn lean(ship: &mut Ship, stage: &Stage) {
    let ground = stage.terrain.ground(ship.position.truncate());
    let lying = Angles::on_slope(ship.heading(), ground.normal);
    let nearness = ramp(LEAN_HEIGHT, CLEARANCE, ship.position.z - ground.height);
    // Bank less near the ground, where a full bank would put a wingtip into the ground.
    let bank =
        -ship.turn_rate / ship.spec().turn_rate * ship.spec().full_bank * lerp(1.0, 0.6, nearness);
    let pitch = lerp(-ship.velocity.z * PITCH_PER_SINK, lying.pitch, nearness);
    ship.angles.pitch = ease(ship.angles.pitch, pitch, LEAN_RESPONSE);
    ship.angles.roll = ease(ship.angles.roll, bank + lying.roll * nearness, LEAN_RESPONSE);
}
