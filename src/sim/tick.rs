//! The order in which the rules act on the ship in one tick.

use super::ai::Crowd;
use super::combat::{exposure, hits, ramming, weapons};
use super::flying::{collision, height, leash, motion, u_turn};
use super::rewards::{feats, prizes};
use super::step::{GRACE_TICKS, Step};
use super::{Command, Outcome, vehicles};
use glam::Vec3;

/// Moves the ship.
pub fn fly(step: &mut Step, command: &Command) {
    let stage = step.stage;
    let from = step.state.player.ship.position;
    height::notice_leaving_trail(command, step.state, stage);
    let vertical_speed = height::vertical_speed(command, step.state, stage);
    let drift = exposure::drift(step.state, stage);
    if !stage.is_for_editing && !stage.rules.sightseeing {
        u_turn::help_if_lost(step.state, stage, command, step.events);
    }
    motion::steer(&mut step.state.player.ship, command, vertical_speed, stage, step.events);
    if step.state.outcome == Outcome::Running && !stage.is_for_editing {
        leash::restrain(step);
    }
    collision::strike_ground(step);
    motion::advance(&mut step.state.player.ship, drift, stage, step.events);
    collision::strike_solids(step, from);
}

/// Replaces `fly` during a cutscene. The ship stays where it is, and will be shielded when it flies
/// on. Every attack that was aimed at the ship is cancelled.
pub fn wait_in_safety(step: &mut Step) {
    let ship = &mut step.state.player.ship;
    ship.shield = ship.shield.max(GRACE_TICKS);
    step.state.aims.fill(None);
}

/// Applies combat and rewards. `from` is the ship's position one tick ago.
pub fn play(step: &mut Step, command: &Command, crowd: &Crowd, from: Vec3) {
    step.state.player.was_invulnerable |= command.assists.invulnerable;
    step.state.player.was_slowed |= command.assists.slowed;
    if command.fire {
        weapons::fire(step);
    }
    hits::resolve(step, crowd);
    ramming::resolve(step, crowd);
    exposure::resolve(step, crowd);
    vehicles::damage_overtaken_ship(step);
    prizes::collect(step, from);
    feats::judge(step, from);
}
