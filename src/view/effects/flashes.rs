//! Whatever lights up much of the picture at once: an explosion's light on the ground, and lightning.

use crate::math::{ramp, rgb, scatter_nth};
use crate::sim::{DT, Simulation, axes};
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Ink, Sprite};
use glam::Vec3;

/// The least seconds from one to the next. With the red of a hit, which cannot come within 2 s of
/// the last, that is never more than three flashes in a second.
const GAP: f32 = 0.5;
const BLAST_SECONDS: f32 = 0.7;
const LIGHTNING_SECONDS: f32 = 0.45;
const BLAST_LIGHT: Vec3 = Vec3::new(2.6, 1.3, 0.35);

pub struct Flashes {
    /// Each has its place, and its age in seconds.
    blast: (Vec3, f32),
    lightning: (Vec3, f32),
    blast_strength: f32,
}

impl Flashes {
    pub fn new() -> Self {
        Self {
            blast: (Vec3::ZERO, f32::MAX),
            lightning: (Vec3::ZERO, f32::MAX),
            blast_strength: 0.0,
        }
    }

    pub fn tick(&mut self) {
        self.blast.1 += DT;
        self.lightning.1 += DT;
    }

    fn can_flash(&self) -> bool {
        self.blast.1.min(self.lightning.1) > GAP
    }

    /// `strength` is about 1 for a drone.
    pub fn add_blast(&mut self, at: Vec3, strength: f32) {
        if self.can_flash() {
            (self.blast, self.blast_strength) = ((at, 0.0), strength.min(1.5));
        }
    }

    /// It strikes somewhere ahead of the ship.
    pub fn add_lightning(&mut self, sim: &Simulation) {
        let (ship, tick) = (&sim.player().ship, sim.state().tick);
        let way = axes::heading(ship.angles.yaw + (scatter_nth(tick, 71) - 0.5) * 1.3);
        let at = ship.position.truncate() + way * (380.0 + 250.0 * scatter_nth(tick, 72));
        if self.can_flash() {
            self.lightning = (at.extend(sim.stage().terrain.height(at)), 0.0);
        }
    }

    /// Its place and its colour.
    pub fn blast_light(&self) -> (Vec3, Vec3) {
        (self.blast.0, BLAST_LIGHT * self.blast_strength * ramp(BLAST_SECONDS, 0.0, self.blast.1))
    }

    /// From 0 to 1.
    pub fn lightning(&self) -> f32 {
        ramp(LIGHTNING_SECONDS, 0.0, self.lightning.1).powi(2)
    }

    pub fn show_bolt(&self, scene: &mut Scene, frame: &FrameContext) {
        let (foot, strength) = (self.lightning.0, ramp(LIGHTNING_SECONDS, 0.1, self.lightning.1));
        let joint = |step: u32| {
            let aside = (scatter_nth(foot.x.to_bits().wrapping_add(step), 73) - 0.5) * 62.0;
            foot + Vec3::Z * 36.0 * step as f32 + frame.lens.right * aside * step.min(1) as f32
        };
        for step in (0..11).filter(|_| strength > 0.0) {
            for (width, ink) in
                [(12.0, Ink::light(rgb(0x8090ff), 0.6)), (2.6, Ink::solid(Vec3::ONE, 1.0))]
            {
                scene.sprite(Sprite::bar(
                    &frame.lens,
                    joint(step),
                    joint(step + 1),
                    width,
                    ink.faded(strength),
                ));
            }
        }
    }
}
