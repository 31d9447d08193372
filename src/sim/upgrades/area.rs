//! The effects that act on every drone in an area.

use crate::sim::Event;
use crate::sim::step::Step;
use glam::Vec3;

/// Whether upgrades act on this enemy. They spare massive enemies, and the enemies that the player
/// needs in order to break an armoured solid.
pub fn is_drone(step: &Step, index: usize) -> bool {
    let spawn = &step.spawns[index];
    step.state.enemies[index].mode.is_present()
        && !spawn.kind.spec().is_massive
        && spawn.anchor.is_none_or(|anchor| step.stage.solids.all()[anchor].weakness.is_none())
}

/// Calls `act` with the index of each drone that is within `radius` metres of `centre`.
pub fn each_drone(
    step: &mut Step,
    centre: Vec3,
    radius: f32,
    mut act: impl FnMut(&mut Step, usize),
) {
    for index in 0..step.spawns.len() {
        let distance_squared = step.state.enemies[index].position.distance_squared(centre);
        if distance_squared < radius * radius && is_drone(step, index) {
            act(step, index);
        }
    }
}

pub fn destroy(step: &mut Step, at: Vec3, radius: f32) {
    step.events.push(Event::Pulsed { at, radius });
    each_drone(step, at, radius, |step, index| step.kill(index));
}

pub fn stun(step: &mut Step, at: Vec3, radius: f32) {
    step.events.push(Event::Pulsed { at, radius });
    each_drone(step, at, radius, |step, index| {
        let enemy = &mut step.state.enemies[index];
        if !enemy.mode.is_helpless() {
            enemy.stun();
        }
    });
}
