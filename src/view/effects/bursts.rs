//! Starts the particles, light and camera shake for each simulation event.

use super::Effects;
use super::particles::{Look, Particle};
use super::recipes::{flash, puff, ripple, shard, smoke, spark};
use crate::content::Feat;
use crate::math::{ramp, rgb};
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::sim::{Event, Outcome, Ship, Simulation};
use crate::view::actors::{enlargement_fraction, gates};
use crate::view::palette::{FIRE, PLAYER, PRIZE, Palette, RICH, SHIELD, THREAT};
use crate::view::sprite::{Shape, Tint};
use glam::{Vec2, Vec3};

/// The colour of wreckage. The colour is not red, because players would mistake red pieces for
/// enemies.
const CHARRED: Vec3 = rgb(0x5a4440);

impl Effects {
    pub(super) fn on_event(&mut self, event: Event, sim: &Simulation, palette: &Palette) {
        let ship = &sim.player().ship;
        match event {
            Event::RingTaken { at, .. } => match sim.stage().gate_at(at) {
                Some(gate) => self.gate_burst(at, gates::radius(sim, gate), ship),
                None => {
                    let richness = sim.player().fraction_of_top_bonus();
                    self.prize_burst(at, PRIZE, richness, ship);
                }
            },
            Event::PickupTaken { at, kind } => self.prize_burst(at, rgb(kind.colour()), 0.0, ship),
            Event::ShipFired { weapon } => {
                let muzzle = ship.position + ship.heading().extend(0.0) * 5.0;
                let colour = rgb(weapon.at_power(ship.power).colour);
                self.particles.add(
                    flash(muzzle + Vec3::Z * 0.6, 2.1, colour).moving(ship.velocity).lasting(0.08),
                );
            }
            Event::ShipHit { from } => {
                self.shake_strength = 1.0;
                self.particles.burst(
                    18,
                    36.0,
                    spark(ship.position.lerp(from, 0.4), FIRE).moving(ship.velocity),
                );
            }
            Event::ShipScraped { at } => {
                self.shake_strength = self.shake_strength.max(0.55);
                self.particles.burst(10, 26.0, spark(at + Vec3::Z, FIRE).moving(ship.velocity));
                self.particles.burst(5, 9.0, puff(at + Vec3::Z, 1.8, palette.colours().dust));
            }
            Event::ShipCrashed { at, normal } => {
                self.flashes.add_blast(at, 0.3);
                let at = at + normal * 1.5;
                let thrown = normal * 16.0;
                self.particles.add(flash(at, 13.0, rgb(0xffd060)).lasting(0.25));
                self.particles.burst(
                    9,
                    12.0,
                    puff(at, 3.2, palette.colours().dust).moving(thrown / 3.0).lasting(0.9),
                );
                self.particles.burst(26, 42.0, spark(at, FIRE).moving(thrown).lasting(0.7));
                self.particles.burst(10, 18.0, shard(at, 0.9, CHARRED).moving(thrown));
            }
            Event::Dashed => {
                self.spray_from_rim(ship.position, 4.0, 14, spark(ship.position, PLAYER), ship);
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
                // The burst keeps most of the ship's velocity, so that it stays in view.
                let onward = ship.velocity * 0.7;
                let radius = kind.spec().radius.min(8.0);
                self.shake_strength = self.shake_strength.max(0.6);
                self.particles.add(flash(at, radius * 2.4, Vec3::ONE).moving(onward).lasting(0.2));
                self.particles.burst(16, 45.0, spark(at, PRIZE).moving(onward).lasting(0.8));
            }
            Event::EnemyCaught { at } => self.particles.burst(12, 30.0, spark(at, FIRE)),
            Event::ShipCaught => {
                self.shake_strength = self.shake_strength.max(0.75);
                self.particles.burst(16, 30.0, spark(ship.position, THREAT).moving(ship.velocity));
            }
            Event::TetherCut { at, origin, end } => self.cut_tether(at, [origin, end], ship),
            Event::ShotDeflected { at } => {
                self.particles.add(flash(at, 4.0, SHIELD));
                self.particles.burst(4, 40.0, spark(at, Vec3::ONE));
            }
            Event::Pulsed { at, radius } => {
                let ring = Look::Ripple(Tint::light(PLAYER, 0.9));
                let wave = Particle { look: ring, growth: 6.0, ..flash(at, radius / 6.0, PLAYER) };
                self.particles.add(wave.moving(ship.velocity * 0.7).lasting(0.45));
            }
            Event::UpgradeHelped(_) => {
                self.spray_from_rim(ship.position, 5.0, 18, spark(ship.position, RICH), ship);
            }
            Event::Blast { at, radius } => {
                self.explode(at, Vec3::ZERO, radius / 3.0, CHARRED, ship)
            }
            Event::SolidDestroyed { at, solid, .. } => {
                let size = sim.stage().solids.all()[solid].size;
                for height in [-0.3, 0.0, 0.3] {
                    let radius = (size.length() / 7.0).clamp(5.0, 30.0);
                    self.explode(at + Vec3::Z * size.z * height, Vec3::ZERO, radius, CHARRED, ship);
                }
            }
            Event::EnemyHit { at, .. } | Event::SolidHit { at, .. } => {
                self.particles.add(flash(at, 5.0, Vec3::ONE));
                self.particles.burst(6, 34.0, spark(at, FIRE));
            }
            Event::Lightning => self.flashes.add_lightning(sim),
            Event::ShotStopped { at } if at.z < 0.5 => {
                self.particles.add(ripple(at, 1.6, Vec3::ONE))
            }
            Event::ShotStopped { at } => {
                self.particles.burst(3, 16.0, spark(at + Vec3::Z, palette.colours().dust))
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

    /// Starts the effect for a tether that is cut at `at`. Each half flies back towards its own end.
    fn cut_tether(&mut self, at: Vec3, ends: [Vec3; 2], ship: &Ship) {
        const PIECES: u32 = 14;
        let onward = ship.velocity * 0.75;
        self.shake_strength = self.shake_strength.max(0.5);
        self.particles.burst(22, 38.0, spark(at, Vec3::ONE).moving(onward));
        for end in ends {
            let along = (end - at).clamp_length_max(70.0);
            for piece in 1..=PIECES {
                let fraction = piece as f32 / PIECES as f32;
                let whip = (along * 1.6 + onward) * (1.0 - fraction);
                let like = Particle { radius: 0.9, ..spark(at + along * fraction, THREAT) };
                self.particles.add(like.moving(whip).lasting(0.7));
            }
        }
    }

    /// Starts the effect for a collected ring or pickup. `richness` is the bonus for speed, from 0
    /// to 1, which adds a second circle of white sparks.
    fn prize_burst(&mut self, at: Vec3, colour: Vec3, richness: f32, ship: &Ship) {
        self.spray_from_rim(at, RING_RADIUS, 14, spark(at, colour), ship);
        let extra = (18.0 * richness) as u32;
        let white = Particle { radius: 0.6, ..spark(at, colour.lerp(Vec3::ONE, 0.7)) };
        self.spray_from_rim(at, RING_RADIUS * 1.25, extra, white, ship);
    }

    /// Starts the effect for passing a gate (a wide ring). The gate counts as passed before the
    /// ship reaches it, so the effect leaves a hoop of light for the ship to fly through.
    fn gate_burst(&mut self, at: Vec3, radius: f32, ship: &Ship) {
        let hoop = Look::Sprite(Tint::light(PRIZE, 0.9), Shape::HOOP);
        self.particles.add(Particle::new(at, hoop, radius * 1.08).growing(1.2).lasting(0.6));
        self.spray_from_rim(at, radius, 32, Particle { radius: 0.7, ..spark(at, PRIZE) }, ship);
    }

    /// Adds `count` copies of the particle `like` on a circle that faces the ship. The particles
    /// fly outwards and fall behind the ship, so they do not hide the next rings.
    fn spray_from_rim(&mut self, at: Vec3, radius: f32, count: u32, like: Particle, ship: &Ship) {
        let left = ship.heading().perp().extend(0.0);
        for spoke in 0..count {
            let direction = Vec2::from_angle(spoke as f32 * std::f32::consts::TAU / count as f32);
            let outward = left * direction.x + Vec3::Z * direction.y;
            let particle =
                Particle { position: at + outward * radius, gravity: 0.0, drag: 0.5, ..like };
            let velocity = outward * 42.0 + ship.velocity * 0.8;
            self.particles.burst(1, 5.0, particle.moving(velocity).lasting(0.32));
        }
    }

    fn explode(&mut self, at: Vec3, velocity: Vec3, radius: f32, colour: Vec3, ship: &Ship) {
        let distance = at.distance(ship.position);
        self.shake_strength = self.shake_strength.max(ramp(radius * 16.0, 0.0, distance) * 0.8);
        self.flashes.add_blast(at, radius / 4.0);
        let drift = velocity * 0.4;
        let pieces = (radius * 1.8).min(18.0) as u32;
        // A distant explosion is enlarged, as a distant enemy is.
        let radius =
            radius * (1.0 + 1.1 * enlargement_fraction(distance) * ramp(20.0, 5.0, radius));
        let fire = Particle {
            drag: 3.2,
            gravity: -9.0,
            ..Particle::new(at, Look::Fire, radius * 0.6).growing(2.1).moving(drift)
        };
        self.particles.burst(
            pieces / 2,
            radius * 2.5,
            smoke(at, radius * 1.1).moving(drift + Vec3::Z * 7.0).lasting(1.7),
        );
        self.particles.burst(pieces, radius * 7.5, fire.lasting(0.7 + radius * 0.015));
        self.particles.burst(pieces / 2, radius * 3.5, fire.lasting(1.2 + radius * 0.02));
        self.particles.add(flash(at, radius * 3.0, rgb(0xffe8a0)).lasting(0.2));
        self.particles
            .add(ripple(at, radius, rgb(0xfff0c8)).growing(9.0).lasting(0.55 + radius * 0.02));
        self.particles.burst(
            pieces * 2,
            50.0 + radius * 5.0,
            spark(at, rgb(0xffc060)).moving(drift).lasting(0.7),
        );
        self.particles.burst(
            pieces,
            26.0 + radius * 2.0,
            shard(at, (radius * 0.26).min(4.0), colour).moving(drift + Vec3::Z * 14.0),
        );
    }
}
