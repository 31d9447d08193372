//! The effects of what happens: bursts, wrecks, spray, trails and shake.

mod bursts;
mod flashes;
mod motes;
mod particles;
mod recipes;
mod trails;
mod wake;

use super::palette::{PLAYER, Palette};
use super::scene::{FrameContext, Scene};
use crate::math::ramp;
use crate::run::Pose;
use crate::settings::Settings;
use crate::sim::{DT, Simulation};
use flashes::Flashes;
use glam::{Vec2, Vec3};
use particles::Particles;
use recipes::smoke;
use trails::Trails;

/// The farthest that the camera shakes, in metres, and the `jolt` that is lost each second.
const SHAKE: f32 = 0.55;
const SHAKE_DECAY: f32 = 2.2;

pub struct Effects {
    particles: Particles,
    trails: Trails,
    flashes: Flashes,
    /// From 0 to 1.
    jolt: f32,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            particles: Particles::new(),
            trails: Trails::default(),
            flashes: Flashes::new(),
            jolt: 0.0,
        }
    }

    pub fn tick(&mut self, sim: &Simulation, palette: &Palette) {
        let ship = &sim.player().ship;
        self.jolt = (self.jolt - SHAKE_DECAY * DT).max(0.0);
        self.particles.tick(&sim.stage().terrain);
        self.trails.tick(ship);
        self.flashes.tick();
        for event in sim.events() {
            self.on_event(*event, sim, palette);
        }
        if ship.hull > 0 {
            wake::throw_spray(&mut self.particles, sim, palette);
        }
        if ship.hull == 1 && sim.state().tick.is_multiple_of(3) {
            self.particles.burst(
                1,
                2.0,
                smoke(ship.position, 0.9).moving(ship.velocity * 0.6).lasting(0.5),
            );
        }
    }

    pub fn show(&self, scene: &mut Scene, frame: &FrameContext, ship: Pose, settings: &Settings) {
        let is_calm = settings.reduced_motion;
        self.trails.show(scene, frame, ship, settings.outfit.trail);
        wake::show(scene, frame, ship);
        self.show_particles(scene, frame, ship, is_calm);
        motes::show(scene, frame, is_calm);
        if !is_calm {
            motes::show_rush(scene, frame);
            self.flashes.show_bolt(scene, frame);
        }
    }

    pub fn show_particles(
        &self,
        scene: &mut Scene,
        frame: &FrameContext,
        ship: Pose,
        is_calm: bool,
    ) {
        self.particles.show(scene, frame, ship.position, is_calm);
    }

    /// How far lightning lights the sky, from 0 to 1.
    pub fn lightning(&self, is_calm: bool) -> f32 {
        if is_calm { 0.0 } else { self.flashes.lightning() }
    }

    /// The light that an explosion throws, and that the ship's engines throw after dark.
    pub fn lights(
        &self,
        sim: &Simulation,
        palette: &Palette,
        ship: Pose,
        is_calm: bool,
    ) -> [(Vec3, Vec3); 2] {
        let ((at, blast), state) = (self.flashes.blast_light(), &sim.player().ship);
        let engines =
            PLAYER.lerp(Vec3::ONE, 0.4) * 0.8 * palette.darkness() * f32::from(state.hull > 0);
        [
            (at, blast * if is_calm { 0.2 } else { 1.0 }),
            (ship.position + state.heading().extend(0.0) * 16.0, engines),
        ]
    }

    /// How far the camera is thrown to the right and up, in metres.
    pub fn shake(&self, time: f32) -> Vec2 {
        Vec2::new((time * 53.0).sin(), (time * 67.0).cos()) * (SHAKE * self.jolt * self.jolt)
    }

    /// How far the ship is washed out to white, just after a hit.
    pub fn ship_flash(&self) -> f32 {
        0.8 * ramp(0.8, 1.0, self.jolt)
    }
}
