//! The simulated players. They fly as a person does: by tilting a phone and touching its screen.

use crate::input::{Controls, Tip, Touch, TouchPhase};
use crate::sim::{World, axes, weapons};
use glam::vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ace,
    Novice,
}

pub struct Pilot {
    held: [bool; 2],
}

impl Pilot {
    pub fn new(_kind: Kind, _seed: u64) -> Self {
        Self { held: [false; 2] }
    }

    /// Looks at the world and works the controls, once a tick.
    pub fn act(&mut self, world: &World, controls: &mut Controls) {
        let ship = &world.state().ship;
        let offset = world.goal().unwrap_or(ship.position) - ship.position;
        let bearing = axes::wrap(axes::yaw_of(offset.truncate()) - ship.angles.yaw);
        let thrust = if bearing.abs() < 0.5 { 0.9 } else { 0.3 };
        controls.reading(Tip::for_command((-2.5 * bearing).clamp(-1.0, 1.0), thrust).reading());
        let wanted = [
            offset.z > ship.velocity.z * 0.25,
            weapons::lock(world.state(), world.stage()).is_some(),
        ];
        let spots = [controls.layout().size * vec2(0.25, 0.6), controls.layout().fire.centre];
        for finger in 0..2 {
            if wanted[finger] != self.held[finger] {
                let phase = if wanted[finger] { TouchPhase::Down } else { TouchPhase::Up };
                controls.touch(Touch { id: finger as u64, phase, at: spots[finger] });
            }
        }
        self.held = wanted;
    }
}
