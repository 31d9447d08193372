//! The U-turn: a half loop that sends the ship back along the line on which it came.

use crate::sim::axes::{self, Angles};
use crate::sim::math::smooth_ramp;
use crate::sim::state::ship::UTurn;
use crate::sim::{Command, Event, Goal, Ship, Stage, State, event::Events};
use glam::Mat3;
use std::f32::consts::PI;

/// The ship's upward speed in the middle of the loop, in m/s. The loop rises by about 11 m.
const PEAK_CLIMB_SPEED: f32 = 18.0;
/// The loop leans this many radians away from the vertical. The ship's yaw then sweeps round
/// smoothly, instead of flipping at the top.
const LEAN: f32 = 0.4;
/// The ship has pitched through 180° after this fraction of the loop, so the ship is then upside
/// down.
const PITCH_END: f32 = 0.8;
/// The ship starts to roll upright after this fraction of the loop.
const ROLL_OUT_START: f32 = 0.6;
/// During this first fraction of the loop, the ship rolls until it matches the loop's tilt
/// (`LEAN`).
const ROLL_IN_END: f32 = 0.25;

/// A U-turn ends facing a course's next ring if that ring is this many metres behind the ship.
const LOST_DISTANCE: f32 = 350.0;
/// The ship turns round by itself when a course's next ring is this many metres behind it.
const RESCUE_DISTANCE: f32 = 700.0;

/// Helps a player who has left a course: aims a U-turn that is starting at the next ring, and
/// starts such a turn if the ship is very far away. Call this before `start_if_pressed`.
pub fn help_if_lost(state: &mut State, stage: &Stage, command: &Command, events: &mut Events) {
    let is_course = stage.objective(state.objective_index).win.is_course();
    let ring = state.player.goal.filter(|goal| is_course && matches!(goal, Goal::Ring(_)));
    let Some(ring) = ring.and_then(|ring| state.position_of(ring, stage)) else { return };
    let away = (state.player.ship.position - ring).truncate();
    let ship = &mut state.player.ship;
    let limit =
        if command.turn && !ship.was_turn_pressed { LOST_DISTANCE } else { RESCUE_DISTANCE };
    if away.length() > limit && away.dot(ship.heading()) > 0.3 * away.length() && ship.can_u_turn()
    {
        start(ship, axes::yaw_of(away), command, events);
    }
}

/// Starts a U-turn if the button has just been pressed, and the ship can make one.
pub fn start_if_pressed(ship: &mut Ship, command: &Command, events: &mut Events) {
    let is_new_press = command.turn && !ship.was_turn_pressed;
    ship.was_turn_pressed = command.turn;
    if is_new_press && ship.can_u_turn() {
        start(ship, ship.angles.yaw, command, events);
    }
}

fn start(ship: &mut Ship, start_yaw: f32, command: &Command, events: &mut Events) {
    ship.dash.ticks_left = 0;
    ship.u_turn = Some(UTurn {
        ticks_done: 0,
        start_yaw,
        speed: ship.velocity.truncate().dot(ship.heading()).clamp(0.0, ship.spec().top_speed),
        is_to_right: command.steer > 0.0,
    });
    events.push(Event::UTurnBegan);
}

/// Sets the ship's velocity and angles for the next tick of its U-turn. Returns false if the ship
/// is not in a U-turn.
pub fn advance(ship: &mut Ship) -> bool {
    let Some(turn) = &mut ship.u_turn else { return false };
    turn.ticks_done += 1;
    let turn = *turn;
    let fraction = turn.ticks_done as f32 / UTurn::TICKS as f32;
    let (sin, cos) = libm::sincosf(PI * fraction);
    let forward = axes::heading(turn.start_yaw) * turn.speed * cos;
    ship.velocity = forward.extend(PEAK_CLIMB_SPEED * sin);
    ship.turn_rate = 0.0;
    // The ship may enter the loop banked or pitched, so it blends into the loop's angles.
    ship.angles = ship.angles.lerp(angles(turn, fraction), (fraction / ROLL_IN_END).min(1.0));
    if turn.ticks_done >= UTurn::TICKS {
        ship.angles = Angles::level(turn.final_yaw());
        ship.u_turn = None;
    }
    true
}

/// The ship's angles after this fraction of the loop.
fn angles(turn: UTurn, fraction: f32) -> Angles {
    let side = if turn.is_to_right { 1.0 } else { -1.0 };
    let plane = Angles { pitch: 0.0, yaw: turn.start_yaw, roll: side * LEAN }.matrix();
    let pitch =
        Angles { pitch: -PI * smooth_ramp(0.0, PITCH_END, fraction), ..Angles::default() }.matrix();
    // The loop lies in a tilted plane. The ship rolls into that plane at the start. At the end the
    // ship rolls upright, because the half loop would leave it upside down.
    let roll_in = LEAN * (1.0 - smooth_ramp(0.0, ROLL_IN_END, fraction));
    let roll_out = (PI - LEAN) * smooth_ramp(ROLL_OUT_START, 1.0, fraction);
    let roll: Mat3 = Angles { roll: -side * (roll_in + roll_out), ..Angles::default() }.matrix();
    Angles::from_matrix(plane * pitch * roll)
}
