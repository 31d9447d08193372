//! What sets each kind of enemy apart, as data.

use crate::sim::{EnemyKind, Terrain};
use glam::Vec3;

/// Lengths are in metres, speeds in m/s and times in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub radius: f32,
    /// For a carrier, that of each weak point.
    pub health: u8,
    pub points: u32,
    pub top_speed: f32,
    /// In m/s².
    pub acceleration: f32,
    /// It notices a ship that comes this near, unless its level says otherwise.
    pub sight: f32,
    /// It keeps this far from the ship; 0 rams.
    pub stand_off: f32,
    /// The most time by which it aims ahead of the ship.
    pub lead: f32,
    /// Whether it stops a ship that flies into it.
    pub is_massive: bool,
    pub attack: Option<Attack>,
}

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub manner: Manner,
    pub range: f32,
    /// The warning that it gives.
    pub windup: f32,
    /// The rest from one attack to the next wind-up.
    pub rest: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manner {
    /// A straight dash that cannot be steered, so a turn dodges it.
    Lunge {
        speed: f32,
        seconds: f32,
    },
    Shoot {
        speed: f32,
    },
    Launch,
}

const CHASER: Spec = Spec {
    radius: 4.0,
    health: 2,
    points: 150,
    top_speed: 48.0,
    acceleration: 180.0,
    sight: 230.0,
    stand_off: 0.0,
    lead: 0.0,
    is_massive: false,
    attack: None,
};

const INTERCEPTOR: Spec = Spec {
    points: 250,
    top_speed: 60.0,
    acceleration: 150.0,
    sight: 300.0,
    lead: 2.0,
    attack: Some(Attack {
        manner: Manner::Lunge { speed: 105.0, seconds: 0.9 },
        range: 150.0,
        windup: 0.6,
        rest: 2.6,
    }),
    ..CHASER
};

const GUNSHIP: Spec = Spec {
    radius: 6.0,
    health: 5,
    points: 350,
    top_speed: 28.0,
    acceleration: 70.0,
    sight: 320.0,
    stand_off: 140.0,
    attack: Some(Attack {
        manner: Manner::Shoot { speed: 105.0 },
        range: 270.0,
        windup: 0.8,
        rest: 1.9,
    }),
    ..CHASER
};

const SWARMER: Spec = Spec {
    radius: 1.6,
    health: 1,
    points: 20,
    top_speed: 40.0,
    acceleration: 110.0,
    sight: 190.0,
    ..CHASER
};

const ROVER: Spec = Spec {
    radius: 5.5,
    health: 3,
    points: 300,
    top_speed: 16.0,
    acceleration: 30.0,
    sight: 280.0,
    stand_off: 110.0,
    is_massive: true,
    attack: Some(Attack {
        manner: Manner::Shoot { speed: 115.0 },
        range: 250.0,
        windup: 0.8,
        rest: 2.0,
    }),
    ..CHASER
};

const CARRIER: Spec = Spec {
    radius: 28.0,
    health: 24,
    points: 2500,
    top_speed: 14.0,
    acceleration: 20.0,
    sight: 480.0,
    stand_off: 210.0,
    is_massive: true,
    attack: Some(Attack { manner: Manner::Launch, range: 440.0, windup: 1.4, rest: 6.0 }),
    ..CHASER
};

impl EnemyKind {
    pub fn spec(self) -> &'static Spec {
        const SPECS: [Spec; 6] = [CHASER, INTERCEPTOR, GUNSHIP, SWARMER, ROVER, CARRIER];
        &SPECS[self as usize]
    }

    /// The height of its centre over the ground: a rover's always, the others' at the least.
    pub fn clearance(self) -> f32 {
        match self {
            Self::Rover => super::rover::RIDE_HEIGHT,
            _ => self.spec().radius,
        }
    }

    /// The nearest place on the map and clear of the ground where this kind can be.
    #[inline]
    pub fn settle(self, point: Vec3, terrain: &Terrain) -> Vec3 {
        let point = terrain.clamp_inside(point, 0.0);
        terrain.lift(if self == Self::Rover { point.with_z(0.0) } else { point }, self.clearance())
    }
}
