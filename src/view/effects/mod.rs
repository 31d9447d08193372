//! How the picture answers what happens: bursts, wrecks, spray, trails and shake.

mod motes;
mod particles;
mod trails;

use super::palette::{FIRE, PLAYER, PRIZE, Palette, THREAT};
use super::scene::{FrameContext, Scene};
use super::sprite::{Ink, Shape};
use crate::content::Feat;
use crate::math::{ramp, rgb};
use crate::run::Pose;
use crate::sim::prizes::RING_RADIUS;
use crate::sim::{DT, Event, Outcome, Ship, World};
use glam::{Vec2, Vec3, Vec3Swizzles};
use particles::{Look, Particle, Particles};
use trails::Trails;

/// Below this height, in metres, the ship throws up spray or dust.
const SKIM_HEIGHT: f32 = 8.0;
/// The farthest that the camera shakes, in metres, and the share of that lost each second.
const SHAKE: f32 = 0.55;
const SHAKE_DECAY: f32 = 2.2;
/// Wreckage is not red, or it would be taken for more enemies.
const CHARRED: Vec3 = rgb(0x5a4440);

pub struct Effects {
    particles: Particles,
    trails: Trails,
    /// From 0 to 1.
    jolt: f32,
}

impl Effects {
    pub fn new() -> Self {
        Self { particles: Particles::new(), trails: Trails::default(), jolt: 0.0 }
    }

    pub fn tick(&mut self, world: &World, palette: &Palette) {
        let ship = &world.state().ship;
        self.jolt = (self.jolt - SHAKE_DECAY * DT).max(0.0);
        self.particles.tick(&world.stage().terrain);
        self.trails.tick(ship);
        for event in world.events() {
            self.answer(*event, world, palette);
        }
        if ship.hull > 0 {
            self.skim(world, palette);
        }
        if ship.hull == 1 && world.state().tick.is_multiple_of(3) {
            self.particles.burst(
                1,
                2.0,
                smoke(ship.position, 0.9).moving(ship.velocity * 0.6).lasting(0.5),
            );
        }
    }

    pub fn show(&self, scene: &mut Scene, frame: &FrameContext, ship: Pose, is_calm: bool) {
        self.trails.show(scene, frame, ship);
        self.show_particles(scene, frame, ship);
        if !is_calm {
            motes::show(scene, frame);
            motes::show_rush(scene, frame);
        }
    }

    pub fn show_particles(&self, scene: &mut Scene, frame: &FrameContext, ship: Pose) {
        self.particles.show(scene, frame, ship.position);
    }

    /// How far the camera is thrown to the right and up, in metres.
    pub fn shake(&self, time: f32) -> Vec2 {
        Vec2::new((time * 53.0).sin(), (time * 67.0).cos()) * (SHAKE * self.jolt * self.jolt)
    }

    /// How far the ship is washed out to white, just after a hit.
    pub fn ship_flash(&self) -> f32 {
        0.8 * ramp(0.8, 1.0, self.jolt)
    }

    fn answer(&mut self, event: Event, world: &World, palette: &Palette) {
        let ship = &world.state().ship;
        match event {
            Event::RingTaken { at, .. } => self.prize_burst(at, PRIZE, ship),
            Event::PickupTaken { at, kind } => self.prize_burst(at, rgb(kind.colour()), ship),
            Event::ShipFired { weapon } => {
                let muzzle = ship.position + ship.heading().extend(0.0) * 5.0;
                let colour = rgb(weapon.at_power(ship.power).colour);
                self.particles.add(flash(muzzle, 1.4, colour).moving(ship.velocity).lasting(0.07));
            }
            Event::ShipHit { from } => {
                self.jolt = 1.0;
                self.particles.burst(
                    18,
                    36.0,
                    spark(ship.position.lerp(from, 0.4), FIRE).moving(ship.velocity),
                );
            }
            Event::ShipScraped { at } => {
                self.jolt = self.jolt.max(0.55);
                self.particles.burst(10, 26.0, spark(at + Vec3::Z, FIRE).moving(ship.velocity));
                self.particles.burst(5, 9.0, puff(at + Vec3::Z, 1.8, palette.dust));
            }
            Event::ShipCrashed { at, normal } => {
                let (at, thrown) = (at + normal * 1.5, normal * 16.0);
                self.particles.add(flash(at, 13.0, rgb(0xffd060)).lasting(0.25));
                self.particles.burst(
                    9,
                    12.0,
                    puff(at, 3.2, palette.dust).moving(thrown / 3.0).lasting(0.9),
                );
                self.particles.burst(26, 42.0, spark(at, FIRE).moving(thrown).lasting(0.7));
                self.particles.burst(10, 18.0, shard(at, 0.9, CHARRED).moving(thrown));
            }
            Event::Dashed => {
                let hoop = Look::Sprite(Ink::light(PLAYER, 0.9), Shape::HOOP);
                self.particles.add(
                    Particle::new(ship.position, hoop, 4.0)
                        .growing(4.0)
                        .moving(ship.velocity)
                        .lasting(0.3),
                );
            }
            Event::FeatDone { feat: Feat::NearMiss | Feat::Thread | Feat::Skim, .. } => {
                self.particles.burst(
                    14,
                    20.0,
                    Particle {
                        gravity: 0.0,
                        drag: 0.5,
                        ..spark(ship.position, PLAYER).moving(ship.velocity)
                    },
                );
            }
            Event::EnemySnapped { at, kind } => {
                let hoop = Look::Sprite(Ink::solid(PRIZE, 1.0), Shape::HOOP);
                self.particles
                    .add(Particle::new(at, hoop, kind.spec().radius).growing(5.0).lasting(0.6));
                self.particles.add(flash(at, kind.spec().radius * 3.0, Vec3::ONE).lasting(0.25));
                self.particles.burst(12, 45.0, spark(at, PRIZE).lasting(0.8));
            }
            Event::ShotDeflected { at } => {
                self.particles.add(flash(at, 4.0, rgb(0xd070ff)));
                self.particles.burst(4, 40.0, spark(at, Vec3::ONE));
            }
            Event::Blast { at, radius } => {
                self.explode(at, Vec3::ZERO, radius / 3.0, CHARRED, ship)
            }
            Event::SolidDestroyed { at, solid, .. } => {
                let size = world.stage().solids.all()[solid].size;
                for height in [-0.3, 0.0, 0.3] {
                    let radius = (size.length() / 7.0).clamp(4.0, 16.0);
                    self.explode(at + Vec3::Z * size.z * height, Vec3::ZERO, radius, CHARRED, ship);
                }
            }
            Event::EnemyHit { at, .. } | Event::SolidHit { at, .. } => {
                self.particles.add(flash(at, 5.0, Vec3::ONE));
                self.particles.burst(6, 34.0, spark(at, FIRE));
            }
            Event::ShotStopped { at } => {
                self.particles.burst(3, 16.0, spark(at + Vec3::Z, palette.dust))
            }
            Event::EnemyAttacked { at, kind } => {
                self.particles.add(flash(at, kind.spec().radius + 6.0, THREAT))
            }
            Event::EnemyDestroyed { at, velocity, kind, .. } => {
                self.explode(at, velocity, kind.spec().radius, CHARRED, ship)
            }
            Event::WeakPointDestroyed { at } => self.explode(at, Vec3::ZERO, 7.0, FIRE, ship),
            Event::Finished(Outcome::Lost) if ship.hull == 0 => {
                self.explode(ship.position, ship.velocity, 3.0, PLAYER, ship)
            }
            _ => {}
        }
    }

    /// It travels on with the ship for a moment, or the player would be past it before it showed.
    fn prize_burst(&mut self, at: Vec3, colour: Vec3, ship: &Ship) {
        // Pale and brief, so that it is not taken for another ring.
        let hoop = Look::Sprite(Ink::light(colour.lerp(Vec3::ONE, 0.6), 0.6), Shape::HOOP);
        self.particles.add(
            Particle::new(at, hoop, RING_RADIUS)
                .growing(1.6)
                .moving(ship.velocity * 0.9)
                .lasting(0.2),
        );
        let left = ship.heading().perp().extend(0.0);
        for spoke in 0..20 {
            let way = Vec2::from_angle(spoke as f32 * std::f32::consts::TAU / 20.0);
            let outward = left * way.x + Vec3::Z * way.y;
            let glitter = spark(at + outward * RING_RADIUS, colour)
                .moving(outward * 16.0 + ship.velocity * 1.1);
            self.particles.burst(
                1,
                9.0,
                Particle { gravity: 0.0, drag: 1.2, radius: 0.42, ..glitter.lasting(0.6) },
            );
        }
    }

    fn explode(&mut self, at: Vec3, velocity: Vec3, radius: f32, colour: Vec3, ship: &Ship) {
        self.jolt = self.jolt.max(ramp(radius * 14.0, 0.0, at.distance(ship.position)) * 0.8);
        let (drift, pieces) = (velocity * 0.5, (radius * 1.6).min(20.0) as u32);
        let wave = Look::Sprite(Ink::solid(rgb(0xffb060), 0.55), Shape::HOOP);
        let fireball = Particle::new(
            at,
            Look::Sprite(Ink::solid(rgb(0xff6418), 1.0), Shape::DISC),
            radius * 0.55,
        )
        .growing(1.7);
        self.particles.burst(
            pieces,
            radius * 2.5,
            smoke(at, radius * 0.8).moving(drift + Vec3::Z * 5.0),
        );
        self.particles.burst(
            pieces,
            radius * 4.5,
            Particle { drag: 4.0, ..fireball.moving(drift).lasting(0.4 + radius * 0.03) },
        );
        let core = Particle {
            look: Look::Sprite(Ink::solid(rgb(0xffd040), 1.0), Shape::DISC),
            growth: 0.4,
            drag: 4.0,
            ..fireball
        };
        self.particles.burst(
            pieces,
            radius * 3.2,
            core.moving(drift).lasting(0.3 + radius * 0.025),
        );
        self.particles.add(flash(at, radius * 2.2, rgb(0xffd060)).lasting(0.18));
        self.particles
            .add(Particle::new(at, wave, radius).growing(4.5).lasting(0.35 + radius * 0.02));
        self.particles.burst(
            pieces * 2,
            40.0 + radius * 3.0,
            spark(at, rgb(0xffc060)).moving(drift),
        );
        self.particles.burst(
            pieces,
            20.0 + radius,
            shard(at, (radius * 0.36).min(5.0), colour).moving(drift + Vec3::Z * 10.0),
        );
    }

    fn skim(&mut self, world: &World, palette: &Palette) {
        let ship = &world.state().ship;
        let ground = world.space().ground_under(ship.position);
        let force = ramp(SKIM_HEIGHT, 2.0, ship.position.z - ground.height)
            * ramp(10.0, 60.0, ship.velocity.xy().length());
        if force <= 0.05 {
            return;
        }
        let (colour, leap) = match (ground.is_liquid, palette.is_molten()) {
            (true, true) => (rgb(0xffc040), 9.0),
            (true, false) => (Vec3::ONE, 9.0),
            (false, _) => (palette.dust, 3.0),
        };
        // Thrown out to each side, which leaves the ship itself in clear view.
        for side in [1.0, -1.0] {
            let outward = ship.heading().perp().extend(0.0) * side;
            let velocity = ship.velocity.with_z(leap * force) * 0.72 + outward * 13.0 * force;
            let spray = puff(
                ship.position.with_z(ground.height + 0.2) + outward * 1.6,
                0.25 + 0.3 * force,
                colour,
            );
            self.particles.burst(
                1,
                3.0,
                Particle { gravity: 22.0, drag: 0.8, ..spray.moving(velocity).lasting(0.4) },
            );
            if ground.is_liquid {
                let drop = Particle { radius: 0.35, drag: 0.8, ..spark(spray.position, colour) };
                self.particles.burst(1, 7.0, drop.moving(velocity * 1.05).lasting(0.45));
            }
        }
    }
}

fn flash(at: Vec3, radius: f32, colour: Vec3) -> Particle {
    Particle::new(at, Look::Sprite(Ink::light(colour, 1.0), Shape::GLOW), radius)
        .growing(1.3)
        .lasting(0.14)
}

fn spark(at: Vec3, colour: Vec3) -> Particle {
    Particle {
        gravity: 18.0,
        drag: 2.0,
        ..Particle::new(at, Look::Spark(colour), 0.45).lasting(0.5)
    }
}

fn shard(at: Vec3, radius: f32, colour: Vec3) -> Particle {
    Particle {
        gravity: 30.0,
        drag: 0.4,
        ..Particle::new(at, Look::Shard(colour), radius).lasting(2.4)
    }
}

fn puff(at: Vec3, radius: f32, colour: Vec3) -> Particle {
    Particle::new(at, Look::Sprite(Ink::solid(colour, 0.6), Shape::PUFF), radius)
        .growing(2.0)
        .lasting(0.6)
}

fn smoke(at: Vec3, radius: f32) -> Particle {
    let look = Look::Sprite(Ink::solid(rgb(0x403844), 0.3), Shape::PUFF);
    Particle { drag: 2.0, ..Particle::new(at, look, radius).growing(2.0).lasting(0.9) }
}
