//! Clouds that moving things give off: the exhaust of a rocket that is lifting off, and the powder
//! of an avalanche.

use super::particles::{Look, Particle, Particles};
use super::recipes::puff;
use crate::content::hazards::HazardLook;
use crate::math::rgb;
use crate::sim::Simulation;
use crate::sim::geometry::{Movement, SolidKind};
use crate::sim::stage::hazard::HazardPhase;
use crate::view::palette::Palette;
use glam::Vec3;

/// An avalanche gives off powder only within this many metres of the ship.
const RANGE: f32 = 600.0;
/// At most this many rockets, and this many parts of avalanches, give off clouds.
const MAX_SOURCES: usize = 6;
/// Each source adds particles once in this many ticks.
const INTERVAL_TICKS: u32 = 4;

pub fn emit(particles: &mut Particles, sim: &Simulation, palette: &Palette) {
    if sim.state().tick.is_multiple_of(INTERVAL_TICKS) {
        exhaust(particles, sim);
        powder(particles, sim, palette);
    }
}

fn exhaust(particles: &mut Particles, sim: &Simulation) {
    let space = sim.space();
    let rockets = space.solids.changing().iter().filter_map(|&index| {
        let solid = &space.solids.all()[index];
        let slides = matches!(solid.mover.as_ref()?.movement, Movement::Slide { .. });
        let placed = space.placed[index];
        let velocity = placed.velocity_at(placed.now.origin);
        let is_rising = solid.kind == SolidKind::Rocket && slides && velocity.z > 0.0;
        (is_rising && placed.is_standing).then_some((
            placed.now.origin,
            solid.half_width(),
            velocity,
        ))
    });
    for (at, radius, velocity) in rockets.take(MAX_SOURCES) {
        let fire = Particle::new(at, Look::Fire, radius * 0.6).growing(1.5).lasting(0.8);
        particles.burst(3, radius * 0.6, fire.moving(velocity * 0.5 - Vec3::Z * radius * 3.0));
        let smoke = puff(at - Vec3::Z * radius, radius * 0.7, rgb(0xe8e0d8));
        particles.burst(1, radius * 0.7, smoke.lasting(3.0));
    }
}

fn powder(particles: &mut Particles, sim: &Simulation, palette: &Palette) {
    let clouds = sim.stage().hazards.iter().filter(|it| it.kind.spec().look == HazardLook::Cloud);
    let active = clouds.map(|hazard| hazard.at(sim.moment())).filter(|now| {
        now.phase != HazardPhase::Idle && now.volume.distance(sim.player().ship.position) < RANGE
    });
    let colour =
        palette.colours().dust.lerp(Vec3::ONE, if palette.is_molten() { 0.0 } else { 0.7 });
    for now in active.take(MAX_SOURCES) {
        let (foot, top, radius) = now.volume.axis();
        let cloud = puff(foot.lerp(top, 0.4), radius * 0.7, colour).moving(Vec3::Z * radius * 0.5);
        particles.burst(1, radius * 1.2, cloud.lasting(1.1));
    }
}
