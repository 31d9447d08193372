//! Flashes that light a large part of the screen: an explosion's light on the ground, and
//! lightning.

use crate::math::{ramp, rgb, scatter_nth};
use crate::sim::{DT, Simulation, axes};
use crate::view::scene::{FrameContext, PointLight, Scene};
use crate::view::sprite::{Sprite, Tint};
use glam::Vec3;

/// The shortest time between two flashes of explosion light or lightning, in seconds. Together with
/// the HUD's red damage flash (at most one in 2 s), this keeps the screen from flashing more than
/// three times a second.
const MIN_INTERVAL: f32 = 0.5;
const BLAST_SECONDS: f32 = 0.7;
const LIGHTNING_SECONDS: f32 = 0.45;
const BLAST_LIGHT: Vec3 = Vec3::new(2.6, 1.3, 0.35);

pub struct Flashes {
    blast: Flash,
    lightning: Flash,
    blast_strength: f32,
}

struct Flash {
    position: Vec3,
    /// The time since the flash started, in seconds.
    age: f32,
}

impl Flash {
    /// A flash that ended long ago.
    const NONE: Self = Self { position: Vec3::ZERO, age: f32::MAX };
}

impl Flashes {
    pub fn new() -> Self {
        Self { blast: Flash::NONE, lightning: Flash::NONE, blast_strength: 0.0 }
    }

    pub fn tick(&mut self) {
        self.blast.age += DT;
        self.lightning.age += DT;
    }

    fn can_flash(&self) -> bool {
        self.blast.age.min(self.lightning.age) > MIN_INTERVAL
    }

    /// Starts an explosion's light, unless another flash was too recent. `strength` is about 1 for
    /// a small enemy.
    pub fn add_blast(&mut self, at: Vec3, strength: f32) {
        if self.can_flash() {
            self.blast = Flash { position: at, age: 0.0 };
            self.blast_strength = strength.min(1.5);
        }
    }

    /// Starts a lightning strike at a random point ahead of the ship, unless another flash was too
    /// recent.
    pub fn add_lightning(&mut self, sim: &Simulation) {
        let ship = &sim.player().ship;
        let tick = sim.state().tick;
        let direction = axes::heading(ship.angles.yaw + (scatter_nth(tick, 71) - 0.5) * 1.3);
        let at = ship.position.truncate() + direction * (380.0 + 250.0 * scatter_nth(tick, 72));
        if self.can_flash() {
            let position = at.extend(sim.stage().terrain.height(at));
            self.lightning = Flash { position, age: 0.0 };
        }
    }

    /// The point light of the latest explosion, which fades to black.
    pub fn blast_light(&self) -> PointLight {
        let colour = BLAST_LIGHT * self.blast_strength * ramp(BLAST_SECONDS, 0.0, self.blast.age);
        PointLight { position: self.blast.position, colour }
    }

    /// The brightness of the latest lightning flash, from 0 to 1.
    pub fn lightning(&self) -> f32 {
        ramp(LIGHTNING_SECONDS, 0.0, self.lightning.age).powi(2)
    }

    pub fn show_bolt(&self, scene: &mut Scene, frame: &FrameContext) {
        let foot = self.lightning.position;
        let strength = ramp(LIGHTNING_SECONDS, 0.1, self.lightning.age);
        if strength <= 0.0 {
            return;
        }
        let joint = |step: u32| {
            let aside = (scatter_nth(foot.x.to_bits().wrapping_add(step), 73) - 0.5) * 62.0;
            foot + Vec3::Z * 36.0 * step as f32 + frame.lens.right * aside * step.min(1) as f32
        };
        for step in 0..11 {
            for (width, tint) in
                [(12.0, Tint::light(rgb(0x8090ff), 0.6)), (2.6, Tint::blended(Vec3::ONE, 1.0))]
            {
                scene.sprite(Sprite::bar(
                    &frame.lens,
                    joint(step),
                    joint(step + 1),
                    width,
                    tint.faded(strength),
                ));
            }
        }
    }
}
