//! A fixed pool of short-lived things that fly, fall and fade.

use crate::math::{lerp, ramp, rgb, smooth_ramp};
use crate::sim::math;
use crate::sim::{DT, Terrain};
use crate::view::Lens;
use crate::view::models::Model;
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::{Mat3, Vec3, Vec3Swizzles};
use quad_rand::RandGenerator;
use std::collections::VecDeque;

const CAPACITY: usize = 640;
/// The share of its speed that a shard keeps when it hits the ground.
const BOUNCE: f32 = 0.35;
/// A flash of a greater radius than this, in metres, goes behind enemies.
const WIDEST_GLINT: f32 = 7.0;
/// A spark is as long as the way that it flies in this many seconds.
const SPARK_EXPOSURE: f32 = 0.03;
/// Nothing shows within this many metres of the camera.
const NEAREST: f32 = 4.0;
/// Fire and smoke thin out past this many screens' worth. More layers would hide no more, and a
/// phone pays for each.
const MOST_COVERAGE: f32 = 3.0;

#[derive(Clone, Copy)]
pub enum Look {
    Sprite(Ink, Shape),
    /// A burst of light with four rays. Reduced motion dims it.
    Flash(Vec3),
    /// It cools from white through orange to smoke.
    Fire,
    /// A hoop that lies level.
    Ripple(Ink),
    Spark(Vec3),
    /// A tumbling piece of wreckage.
    Shard(Vec3),
}

#[derive(Clone, Copy)]
pub struct Particle {
    pub position: Vec3,
    pub velocity: Vec3,
    pub look: Look,
    /// In metres, at its birth.
    pub radius: f32,
    /// How many times that it is at its end.
    pub growth: f32,
    /// In m/s².
    pub gravity: f32,
    /// The share of its speed lost each second.
    pub drag: f32,
    /// In seconds.
    pub life: f32,
    pub age: f32,
    /// From 0 to 1, as the pool deals it. The highest are the first to be thinned out.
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

    /// Its place, its radius and the share of its life that is left, `lag` seconds ago.
    fn as_seen(&self, lag: f32) -> (Vec3, f32, f32) {
        let left = 1.0 - ((self.age - lag) / self.life).max(0.0);
        let radius = self.radius * lerp(self.growth, 1.0, left * left);
        (self.position - self.velocity * lag, radius, left)
    }
}

pub struct Particles {
    /// Oldest first.
    live: VecDeque<Particle>,
    random: RandGenerator,
}

impl Particles {
    pub fn new() -> Self {
        Self { live: VecDeque::with_capacity(CAPACITY), random: math::generator(1, 1) }
    }

    /// A full pool gives up its oldest.
    pub fn add(&mut self, particle: Particle) {
        if self.live.len() == CAPACITY {
            self.live.pop_front();
        }
        // Steps of the golden ratio spread any burst's ranks evenly.
        let rank = self.live.back().map_or(0.0, |last| (last.rank + 0.618).fract());
        self.live.push_back(Particle { rank, ..particle });
    }

    /// Adds copies that fly apart at up to `speed`, each a little different in size and life.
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

    /// It is 1 or more while they are within their budget.
    fn share_of_clouds_kept(&self, lens: &Lens, lag: f32) -> f32 {
        let clouds = self.live.iter().filter(|it| it.is_cloud()).map(|it| it.as_seen(lag));
        let ahead = clouds.filter(|(at, ..)| lens.local(*at).z > NEAREST);
        let coverage: f32 = ahead.map(|(at, radius, _)| lens.coverage(at, radius)).sum();
        MOST_COVERAGE / coverage.max(1.0)
    }

    pub fn show(&self, scene: &mut Scene, frame: &FrameContext, ship: Vec3, is_calm: bool) {
        let lens = &frame.lens;
        let to_ship = ship - lens.eye;
        let kept = self.share_of_clouds_kept(lens, frame.lag);
        for particle in &self.live {
            let (at, radius, left) = particle.as_seen(frame.lag);
            if !lens.sees(at, radius) {
                continue;
            }
            // Whatever comes between the camera and the ship thins out, so that it never hides the ship.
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
                Look::Sprite(ink, shape) => {
                    let add = if shape.is_hollow() { Scene::sprite } else { Scene::backdrop };
                    add(
                        scene,
                        Sprite::facing(lens, at, radius, ink.faded(strength), shape)
                            .lifted(radius / 2.0),
                    );
                }
                Look::Flash(colour) => {
                    let ink = Ink::light(colour, strength * if is_calm { 0.3 } else { 1.0 });
                    let add = if radius > WIDEST_GLINT { Scene::backdrop } else { Scene::sprite };
                    add(scene, Sprite::facing(lens, at, radius, ink, Shape::GLOW).lifted(radius));
                    for (ray, reach) in
                        [(lens.right, 2.2), (lens.up, 1.3)].into_iter().filter(|_| !is_calm)
                    {
                        let ray = (ray + ray.cross(lens.forward) * 0.25) * radius * reach;
                        let (from, to, width) = (at - ray, at + ray, radius * 0.16);
                        let ray = Sprite::between(lens, from, to, width, ink, Shape::PUFF);
                        add(scene, ray.lifted(radius));
                    }
                }
                Look::Fire => {
                    let ink = Ink::solid(fire_colour(1.0 - left), strength);
                    scene.backdrop(
                        Sprite::facing(lens, at, radius, ink, Shape::DISC).lifted(radius / 2.0),
                    );
                }
                Look::Ripple(ink) => {
                    let (along, across) = (Vec3::X * radius, Vec3::Y * radius);
                    let lift = 1.0 + depth * 0.03;
                    scene.sprite(Sprite {
                        centre: at,
                        lift,
                        along,
                        across,
                        paint: ink.faded(strength * left),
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
                        Ink::light(colour, strength),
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
                    let (trail, heat) =
                        (at - particle.velocity * 0.3, fire_colour(particle.age * 0.7 + 0.2));
                    scene.sprite(Sprite::tail(
                        lens,
                        at,
                        trail,
                        radius * 0.7,
                        Ink::solid(heat, strength * left),
                    ));
                }
            }
        }
    }
}

/// At this share of a fireball's life.
fn fire_colour(share: f32) -> Vec3 {
    const STOPS: [(f32, u32); 5] =
        [(0.0, 0xfffce0), (0.14, 0xffd840), (0.34, 0xff7018), (0.56, 0x782818), (0.75, 0x302830)];
    let cool = |colour: Vec3, stops: &[(f32, u32)]| {
        colour.lerp(rgb(stops[1].1), ramp(stops[0].0, stops[1].0, share))
    };
    STOPS.windows(2).fold(rgb(STOPS[0].1), cool)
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
            let kept = pool.share_of_clouds_kept(&lens, 0.0);
            pool.live.iter().filter(|particle| particle.rank < kept).count()
        };
        assert!((2..=4).contains(&shown(30.0)), "{}", shown(30.0));
        assert_eq!([shown(600.0), shown(-30.0)], [60, 60]);
    }
}
