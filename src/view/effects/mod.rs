//! Visual effects: explosions, wreckage, spray, trails and camera shake.

mod bursts;
mod flashes;
mod loop_trail;
mod motes;
mod particles;
mod plumes;
mod recipes;
mod trails;
mod wake;

use super::palette::{PLAYER, Palette};
use super::scene::{FrameContext, Lights, PointLight, Scene};
use crate::math::ramp;
use crate::run::Pose;
use crate::settings::Settings;
use crate::sim::{DT, Simulation};
use flashes::Flashes;
use glam::{Vec2, Vec3};
use loop_trail::LoopTrail;
use particles::Particles;
use recipes::smoke;
use trails::Trails;

/// The camera shake's largest offset along each axis, in metres.
const SHAKE: f32 = 0.55;
/// How much `shake_strength` decreases per second.
const SHAKE_DECAY: f32 = 2.2;

pub struct Effects {
    particles: Particles,
    trails: Trails,
    loop_trail: LoopTrail,
    flashes: Flashes,
    /// The current strength of the camera shake, from 0 to 1.
    shake_strength: f32,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            particles: Particles::new(),
            trails: Trails::default(),
            loop_trail: LoopTrail::default(),
            flashes: Flashes::new(),
            shake_strength: 0.0,
        }
    }

    pub fn tick(&mut self, sim: &Simulation, palette: &Palette) {
        let ship = &sim.player().ship;
        self.shake_strength = (self.shake_strength - SHAKE_DECAY * DT).max(0.0);
        self.particles.tick(&sim.stage().terrain);
        self.trails.tick(ship);
        self.loop_trail.tick(ship);
        self.flashes.tick();
        for event in sim.events() {
            self.on_event(*event, sim, palette);
        }
        plumes::emit(&mut self.particles, sim, palette);
        if ship.hull > 0 && !sim.is_ship_paused() {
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
        let reduced_motion = settings.reduced_motion;
        self.trails.show(scene, frame, ship, settings.outfit.trail);
        self.loop_trail.show(scene, frame);
        wake::show(scene, frame, ship);
        self.show_particles(scene, frame, ship, reduced_motion);
        motes::show(scene, frame, reduced_motion);
        if !reduced_motion {
            if !frame.sim.is_ship_paused() {
                motes::show_speed_lines(scene, frame);
            }
            self.flashes.show_bolt(scene, frame);
        }
    }

    pub fn show_particles(
        &self,
        scene: &mut Scene,
        frame: &FrameContext,
        ship: Pose,
        reduced_motion: bool,
    ) {
        self.particles.show(scene, frame, ship.position, reduced_motion);
    }

    /// The brightness of the current lightning flash, from 0 to 1. Always 0 with reduced motion.
    pub fn lightning(&self, reduced_motion: bool) -> f32 {
        if reduced_motion { 0.0 } else { self.flashes.lightning() }
    }

    /// The scene's two point lights: the latest explosion, and the ship's engines at night.
    pub fn lights(
        &self,
        sim: &Simulation,
        palette: &Palette,
        ship: Pose,
        reduced_motion: bool,
    ) -> Lights {
        let mut blast = self.flashes.blast_light();
        if reduced_motion {
            blast.colour *= 0.2;
        }
        let state = &sim.player().ship;
        let brightness = if state.hull > 0 { palette.darkness() } else { 0.0 };
        let engines = PointLight {
            position: ship.position + state.heading().extend(0.0) * 16.0,
            colour: PLAYER.lerp(Vec3::ONE, 0.4) * 0.8 * brightness,
        };
        Lights { blast, engines }
    }

    /// The camera shake's offset to the right (X) and up (Y), in metres.
    pub fn shake(&self, time: f32) -> Vec2 {
        Vec2::new((time * 53.0).sin(), (time * 67.0).cos())
            * (SHAKE * self.shake_strength * self.shake_strength)
    }

    /// How much the ship is blended towards white just after a hit, from 0 to 1.
    pub fn ship_flash(&self) -> f32 {
        0.8 * ramp(0.8, 1.0, self.shake_strength)
    }
}
