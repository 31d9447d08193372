//! A fixed-size pool of particles, with their motion and drawing.

use crate::math::{lerp, ramp, rgb, smooth_ramp};
use crate::sim::math;
use crate::sim::{DT, Terrain};
use crate::view::Lens;
use crate::view::models::Model;
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Mat3, Vec3, Vec3Swizzles};
use quad_rand::RandGenerator;
use std::collections::VecDeque;

const CAPACITY: usize = 640;
/// The fraction of its speed that a shard keeps when it bounces off the ground.
const BOUNCE: f32 = 0.35;
/// A flash with a larger radius than this, in metres, is drawn behind enemies.
const WIDEST_GLINT: f32 = 7.0;
/// The length of a spark's streak, in seconds of motion.
const SPARK_EXPOSURE: f32 = 0.03;
/// Particles closer to the camera than this distance, in metres, are invisible.
const NEAREST: f32 = 4.0;
/// The limit on the total area of fire and smoke particles, in multiples of the screen's area.
/// Above the limit some particles fade out, because more layers would look the same and would cost
/// fill rate on a phone.
const MAX_COVERAGE: f32 = 3.0;

#[derive(Clone, Copy)]
pub enum Look {
    Sprite(Tint, Shape),
    /// A burst of light with four rays. The reduced-motion setting dims the flash and removes the
    /// rays.
    Flash(Vec3),
    /// A fireball, whose colour changes from white through orange to dark smoke.
    Fire,
    /// A horizontal ring, like a ripple on water.
    Ripple(Tint),
    Spark(Vec3),
    /// A tumbling piece of wreckage.
    Shard(Vec3),
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub position: Vec3,
    pub velocity: Vec3,
    pub look: Look,
    /// The particle's initial radius, in metres.
    pub radius: f32,
    /// The particle's final radius divided by its initial radius.
    pub growth: f32,
    /// The downward acceleration, in m/s².
    pub gravity: f32,
    /// The fraction of its speed that the particle loses per second.
    pub drag: f32,
    /// The particle's total lifetime, in seconds.
    pub life: f32,
    pub age: f32,
    /// The particle's priority for removal, from 0 to 1, which the particle pool assigns. When fire
    /// and smoke cover too much of the screen, the particles with the highest rank fade out first.
    pub rank: f32,
}

impl Particle {
    pub fn new(position: Vec3, look: Look, radius: f32) -> Self {
        Self {
            position,
            velocity: Vec3::ZERO,
            look,
            radius,
            growth: 1.0,
            gravity: 0.0,
            drag: 0.0,
            life: 1.0,
            age: 0.0,
            rank: 0.0,
        }
    }

    pub fn moving(self, velocity: Vec3) -> Self {
        Self { velocity, ..self }
    }

    pub fn growing(self, growth: f32) -> Self {
        Self { growth, ..self }
    }

    pub fn lasting(self, life: f32) -> Self {
        Self { life, ..self }
    }

    fn is_cloud(&self) -> bool {
        match self.look {
            Look::Sprite(_, shape) => !shape.is_hollow(),
            look => matches!(look, Look::Fire),
        }
    }

    /// Returns the particle's position, its radius and the remaining fraction of its life, at `lag`
    /// seconds before the latest tick.
    fn interpolated(&self, lag: f32) -> (Vec3, f32, f32) {
        let left = 1.0 - ((self.age - lag) / self.life).max(0.0);
        let radius = self.radius * lerp(self.growth, 1.0, left * left);
        (self.position - self.velocity * lag, radius, left)
    }
}

pub struct Particles {
    /// The living particles, oldest first.
    live: VecDeque<Particle>,
    random: RandGenerator,
}

impl Particles {
    pub fn new() -> Self {
        Self { live: VecDeque::with_capacity(CAPACITY), random: math::generator(1, 1) }
    }

    /// Adds a particle. If the pool is full, the oldest particle is removed.
    pub fn add(&mut self, particle: Particle) {
        if self.live.len() == CAPACITY {
            self.live.pop_front();
        }
        // A particle's rank decides how early it fades out when there is too much smoke. Adding the
        // golden ratio to the previous rank spreads the ranks of any burst evenly between 0 and 1.
        let rank = self.live.back().map_or(0.0, |last| (last.rank + 0.618).fract());
        self.live.push_back(Particle { rank, ..particle });
    }

    /// Adds `count` copies of the particle `like`. Each copy gets a random extra velocity of up to
    /// `speed`, and a slightly random size and lifetime.
    pub fn burst(&mut self, count: u32, speed: f32, like: Particle) {
        for _ in 0..count {
            let [size, life] = [(); 2].map(|()| self.random.gen_range(0.65, 1.2));
            let velocity = like.velocity + math::random_in_ball(&self.random) * speed;
            self.add(Particle {
                velocity,
                radius: like.radius * size,
                life: like.life * life,
                ..like
            });
        }
    }

    pub fn tick(&mut self, terrain: &Terrain) {
        self.live.retain_mut(|particle| {
            particle.velocity =
                particle.velocity * (1.0 - particle.drag * DT) - Vec3::Z * (particle.gravity * DT);
            particle.position += particle.velocity * DT;
            if matches!(particle.look, Look::Shard(_)) {
                let ground = terrain.ground(particle.position.xy());
                if particle.position.z < ground.height
                    && particle.velocity.z < 0.0
                    && !ground.is_liquid
                {
                    particle.velocity = particle.velocity.with_z(-particle.velocity.z) * BOUNCE;
                }
            }
            particle.age += DT;
            particle.age < particle.life
        });
    }

    /// Returns the fraction of the fire and smoke particles that can be drawn without exceeding the
    /// screen area limit `MAX_COVERAGE`. The result is 1 or more if all of them can be drawn.
    fn fraction_of_clouds_kept(&self, lens: &Lens, lag: f32) -> f32 {
        let clouds = self.live.iter().filter(|it| it.is_cloud()).map(|it| it.interpolated(lag));
        let ahead = clouds.filter(|(at, ..)| lens.local(*at).z > NEAREST);
        let coverage: f32 = ahead.map(|(at, radius, _)| lens.coverage(at, radius)).sum();
        MAX_COVERAGE / coverage.max(1.0)
    }

    pub fn show(&self, scene: &mut Scene, frame: &FrameContext, ship: Vec3, reduced_motion: bool) {
        let lens = &frame.lens;
        let terrain = &frame.sim.stage().terrain;
        let to_ship = ship - lens.eye;
        let kept = self.fraction_of_clouds_kept(lens, frame.lag);
        for particle in &self.live {
            let (at, radius, left) = particle.interpolated(frame.lag);
            if !lens.sees(at, radius) {
                continue;
            }
            // A particle between the camera and the ship is faded, so that it never hides the ship.
            let depth = lens.local(at).z;
            let off_line = (at - lens.eye).reject_from(to_ship).length() - radius;
            let in_front = smooth_ramp(to_ship.length() + 2.0, to_ship.length() - 2.0, depth)
                * smooth_ramp(1.0, -0.5, off_line);
            let strength = (1.6 * left).min(1.0)
                * (1.0 - 0.8 * in_front)
                * smooth_ramp(NEAREST, 10.0 + radius, depth)
                * if particle.is_cloud() { ramp(1.3, 1.0, particle.rank / kept) } else { 1.0 };
            match particle.look {
                _ if strength < 0.02 => {}
                Look::Sprite(tint, shape) => {
                    let sprite = Sprite::facing(lens, at, radius, tint.faded(strength), shape);
                    if shape.is_hollow() {
                        scene.sprite(sprite.lifted(radius / 2.0));
                    } else {
                        scene.backdrop(sprite.lifted(radius).clear_of(terrain, lens));
                    }
                }
                Look::Flash(colour) => {
                    let tint =
                        Tint::light(colour, strength * if reduced_motion { 0.3 } else { 1.0 });
                    let add = if radius > WIDEST_GLINT { Scene::backdrop } else { Scene::sprite };
                    let glow = Sprite::facing(lens, at, radius, tint, Shape::GLOW).lifted(radius);
                    let glow = glow.clear_of(terrain, lens);
                    add(scene, glow);
                    if reduced_motion {
                        continue;
                    }
                    for (ray, reach) in [(lens.right, 2.2), (lens.up, 1.3)] {
                        let ray = (ray + ray.cross(lens.forward) * 0.25) * radius * reach;
                        let from = glow.centre - ray;
                        let to = glow.centre + ray;
                        let width = radius * 0.16;
                        let ray = Sprite::between(lens, from, to, width, tint, Shape::PUFF);
                        add(scene, ray.lifted(radius));
                    }
                }
                Look::Fire => {
                    let tint = Tint::blended(fire_colour(1.0 - left), strength);
                    let fire = Sprite::facing(lens, at, radius, tint, Shape::DISC).lifted(radius);
                    scene.backdrop(fire.clear_of(terrain, lens));
                }
                Look::Ripple(tint) => {
                    let along = Vec3::X * radius;
                    let across = Vec3::Y * radius;
                    let lift = 1.0 + depth * 0.03;
                    scene.sprite(Sprite {
                        centre: at,
                        lift,
                        along,
                        across,
                        tint: tint.faded(strength * left),
                        shape: Shape::HOOP,
                    });
                }
                Look::Spark(colour) => {
                    let motion =
                        (particle.velocity - frame.sim.player().ship.velocity) * SPARK_EXPOSURE;
                    let radius = radius * (0.08 + depth / 85.0);
                    scene.sprite(Sprite::streak(
                        lens,
                        at,
                        motion,
                        radius,
                        Tint::light(colour, strength),
                        Shape::DISC,
                    ));
                }
                Look::Shard(colour) => {
                    let axis =
                        Vec3::new(particle.life.fract() - 0.5, 0.3, particle.radius.fract() - 0.5)
                            .normalize();
                    let basis = Mat3::from_axis_angle(axis, (particle.age - frame.lag) * 9.0)
                        * (radius * strength);
                    scene.place(Model::Shard, Instance::actor(at, basis, colour));
                    let trail = at - particle.velocity * 0.3;
                    let heat = fire_colour(particle.age * 0.7 + 0.2);
                    scene.sprite(Sprite::tail(
                        lens,
                        at,
                        trail,
                        radius * 0.7,
                        Tint::blended(heat, strength * left),
                    ));
                }
            }
        }
    }
}

/// The colour of a fireball when `fraction` of its lifetime has passed.
fn fire_colour(fraction: f32) -> Vec3 {
    struct Stop {
        /// The fraction of the lifetime at which the fireball has this colour.
        at: f32,
        colour: u32,
    }
    const STOPS: [Stop; 5] = [
        Stop { at: 0.0, colour: 0xfffce0 },
        Stop { at: 0.14, colour: 0xffd840 },
        Stop { at: 0.34, colour: 0xff7018 },
        Stop { at: 0.56, colour: 0x782818 },
        Stop { at: 0.75, colour: 0x302830 },
    ];
    let mut colour = rgb(STOPS[0].colour);
    for (from, to) in STOPS.iter().zip(&STOPS[1..]) {
        colour = colour.lerp(rgb(to.colour), ramp(from.at, to.at, fraction));
    }
    colour
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camera::Viewpoint;

    #[test]
    fn only_clouds_that_pile_up_over_the_picture_are_thinned() {
        let viewpoint = Viewpoint { position: Vec3::ZERO, target: Vec3::X };
        let lens = Lens::new(viewpoint, 60.0, 0.0, glam::vec2(1280.0, 720.0));
        let shown = |distance: f32| {
            let mut pool = Particles::new();
            pool.burst(
                60,
                0.0,
                Particle::new(lens.eye + lens.forward * distance, Look::Fire, 60.0),
            );
            let kept = pool.fraction_of_clouds_kept(&lens, 0.0);
            pool.live.iter().filter(|particle| particle.rank < kept).count()
        };
        assert!((2..=4).contains(&shown(30.0)), "{}", shown(30.0));
        assert_eq!([shown(600.0), shown(-30.0)], [60, 60]);
    }
}
