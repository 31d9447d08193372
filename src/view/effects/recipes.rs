//! Constructors for the common kinds of particle.

use super::particles::{Look, Particle};
use crate::math::rgb;
use crate::view::sprite::{Shape, Tint};
use glam::Vec3;

pub fn flash(at: Vec3, radius: f32, colour: Vec3) -> Particle {
    Particle::new(at, Look::Flash(colour), radius).growing(1.3).lasting(0.14)
}

pub fn spark(at: Vec3, colour: Vec3) -> Particle {
    Particle {
        gravity: 18.0,
        drag: 2.0,
        ..Particle::new(at, Look::Spark(colour), 0.45).lasting(0.5)
    }
}

pub fn shard(at: Vec3, radius: f32, colour: Vec3) -> Particle {
    Particle {
        gravity: 30.0,
        drag: 0.4,
        ..Particle::new(at, Look::Shard(colour), radius).lasting(2.4)
    }
}

pub fn puff(at: Vec3, radius: f32, colour: Vec3) -> Particle {
    Particle::new(at, Look::Sprite(Tint::blended(colour, 0.6), Shape::PUFF), radius)
        .growing(2.0)
        .lasting(0.6)
}

pub fn smoke(at: Vec3, radius: f32) -> Particle {
    let look = Look::Sprite(Tint::blended(rgb(0x403844), 0.3), Shape::PUFF);
    Particle { drag: 2.0, ..Particle::new(at, look, radius).growing(2.0).lasting(0.9) }
}

pub fn ripple(at: Vec3, radius: f32, colour: Vec3) -> Particle {
    Particle::new(at, Look::Ripple(Tint::blended(colour, 0.9)), radius).growing(5.0).lasting(0.7)
}
