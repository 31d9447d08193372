//! One enemy's state. `ai` moves it on.

use crate::content::EnemyKind;
use crate::content::enemies::{Armour, Body};
use crate::sim::axes::{self, Angles};
use crate::sim::{Terrain, math, ticks};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

type WeakPointHealth = [u8; Armour::MOST_WEAK_POINTS];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredEnemy", into = "StoredEnemy")]
pub struct Enemy {
    pub position: Vec3,
    pub velocity: Vec3,
    /// The level unit vector that it faces along.
    pub heading: Vec2,
    pub mode: EnemyMode,
    /// Ticks left in this mood, or until its next attack.
    pub timer: u32,
    pub health: u8,
    /// Ticks for which it still reels from a hit.
    pub flinch: u8,
    /// Which way it circles.
    pub clockwise: bool,
    pub parts: Parts,
}

/// The state that only some kinds have, as their `Body` says.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parts {
    None,
    /// How far they have turned, in radians from −π to π.
    Wheels {
        angle: f32,
    },
    WeakPoints(WeakPointHealth),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EnemyMode {
    /// Destroyed, or not yet called.
    Away,
    /// It arrives once its timer has run out and there is room.
    Due,
    Patrolling,
    /// It has just noticed the ship, and shows so before it gives chase.
    Alerted,
    Chasing,
    WindingUp,
    /// It flies straight on, whatever the ship does.
    Lunging,
    Returning,
    Stunned,
    /// Jerked back by its leash: helpless, with its shield down and its points doubled.
    Snapped,
    /// Its anchor has been cut.
    Falling,
}

impl EnemyMode {
    pub fn is_present(self) -> bool {
        !matches!(self, Self::Away | Self::Due)
    }

    /// Whether it is reeling, and so harms nothing that it touches.
    pub fn is_helpless(self) -> bool {
        matches!(self, Self::Stunned | Self::Snapped | Self::Falling)
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Alerted | Self::Chasing | Self::WindingUp | Self::Lunging)
    }
}

impl Enemy {
    const FLINCH_TICKS: u8 = ticks(0.12) as u8;
    /// Long enough for a player to turn round and take aim.
    pub const STUN_TICKS: u32 = ticks(3.0);

    pub const SNAP_TICKS: u32 = ticks(6.0);

    pub fn fresh(kind: EnemyKind, position: Vec3, seed: u64, stream: u64) -> Self {
        let random = math::generator(seed, stream);
        let health = kind.spec().health;
        Self {
            position,
            velocity: Vec3::ZERO,
            heading: axes::heading(random.gen_range(-PI, PI)),
            mode: EnemyMode::Patrolling,
            timer: 0,
            health,
            flinch: 0,
            clockwise: random.gen_range(0, 2) == 0,
            parts: Parts::of(kind, health),
        }
    }

    /// Where its weak points are, if it has any that are still whole, each with its index.
    pub fn weak_points(&self, kind: EnemyKind) -> impl Iterator<Item = (usize, Vec3)> {
        let (ways, distance) = match &kind.spec().body {
            Body::Armoured(armour) => (armour.weak_points, armour.weak_point_distance),
            _ => (&[][..], 0.0),
        };
        let place =
            move |way: Vec2| self.position + (self.heading.rotate(way) * distance).extend(0.0);
        let points = ways.iter().zip(self.parts.weak_point_health()).enumerate();
        points
            .filter(|(_, (_, health))| *health > 0)
            .map(move |(index, (&way, _))| (index, place(way)))
    }

    /// Where someone at `from` should aim.
    #[inline]
    pub fn soft_spot(&self, kind: EnemyKind, from: Vec3) -> Vec3 {
        if !matches!(self.parts, Parts::WeakPoints(_)) {
            return self.position;
        }
        self.weak_points(kind)
            .map(|(_, at)| at)
            .min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
            .unwrap_or(self.position)
    }

    /// From 1 when it is whole to 0 when it falls.
    pub fn health_share(&self, kind: EnemyKind) -> f32 {
        let health = match &kind.spec().body {
            Body::Armoured(armour) => {
                let total: f32 = self.parts.weak_point_health().map(f32::from).iter().sum();
                total / armour.weak_points.len() as f32
            }
            _ => f32::from(self.health),
        };
        health / f32::from(kind.spec().health)
    }

    pub fn is_shielded(&self, kind: EnemyKind) -> bool {
        matches!(kind.spec().body, Body::Shielded)
            && !matches!(self.mode, EnemyMode::Snapped | EnemyMode::Falling)
    }

    /// Whether the beam between it and its partner is live.
    pub fn has_beam_to(&self, partner: &Self) -> bool {
        const LONGEST: f32 = 70.0;
        let is_armed = |enemy: &Self| matches!(enemy.mode, EnemyMode::Chasing | EnemyMode::Lunging);
        is_armed(self) && is_armed(partner) && self.position.distance(partner.position) < LONGEST
    }

    /// Its attitude as it lies on the ground.
    pub fn lying_on(&self, terrain: &Terrain) -> Angles {
        Angles::on_slope(self.heading, terrain.ground(self.position.truncate()).normal)
    }

    pub fn enter(&mut self, mode: EnemyMode, timer: u32) {
        (self.mode, self.timer) = (mode, timer);
    }

    pub fn stun(&mut self) {
        self.enter(EnemyMode::Stunned, Self::STUN_TICKS);
    }

    pub fn flinch(&mut self) {
        self.flinch = Self::FLINCH_TICKS;
    }
}

impl Parts {
    /// A kind's parts at rest, with this much health in each weak point.
    fn of(kind: EnemyKind, health: u8) -> Self {
        match &kind.spec().body {
            Body::Plain | Body::Shielded | Body::Paired | Body::Fixed => Self::None,
            Body::Wheeled(_) => Self::Wheels { angle: 0.0 },
            Body::Armoured(armour) => Self::WeakPoints(std::array::from_fn(|point| {
                if point < armour.weak_points.len() { health } else { 0 }
            })),
        }
    }

    /// A save does not say which parts an enemy has while they are all zero, but its kind does.
    pub fn fit_to(&mut self, kind: EnemyKind) {
        let at_zero = Self::of(kind, 0);
        if std::mem::discriminant(self) != std::mem::discriminant(&at_zero) {
            *self = at_zero;
        }
    }

    pub fn wheel_angle(self) -> f32 {
        if let Self::Wheels { angle } = self { angle } else { 0.0 }
    }

    fn weak_point_health(self) -> WeakPointHealth {
        if let Self::WeakPoints(health) = self { health } else { WeakPointHealth::default() }
    }
}

/// The nearest place on the map and clear of the ground where a kind can be.
#[inline]
pub fn settle(kind: EnemyKind, point: Vec3, terrain: &Terrain) -> Vec3 {
    let (point, spec) = (terrain.clamp_inside(point, 0.0), kind.spec());
    let drives = matches!(spec.body, Body::Wheeled(_));
    terrain.lift(if drives { point.with_z(0.0) } else { point }, spec.clearance())
}

/// An enemy as saves and checksums have it, with zeros for the parts that it lacks.
#[derive(Serialize, Deserialize)]
struct StoredEnemy {
    position: Vec3,
    velocity: Vec3,
    heading: Vec2,
    mode: EnemyMode,
    timer: u32,
    health: u8,
    weak_points: WeakPointHealth,
    flinch: u8,
    clockwise: bool,
    wheel_angle: f32,
}

impl From<Enemy> for StoredEnemy {
    fn from(enemy: Enemy) -> Self {
        let Enemy { position, velocity, heading, mode, timer, health, flinch, clockwise, parts } =
            enemy;
        let (weak_points, wheel_angle) = (parts.weak_point_health(), parts.wheel_angle());
        Self {
            position,
            velocity,
            heading,
            mode,
            timer,
            health,
            weak_points,
            flinch,
            clockwise,
            wheel_angle,
        }
    }
}

impl From<StoredEnemy> for Enemy {
    fn from(stored: StoredEnemy) -> Self {
        let StoredEnemy {
            position, velocity, heading, mode, timer, health, flinch, clockwise, ..
        } = stored;
        let parts = if stored.weak_points != WeakPointHealth::default() {
            Parts::WeakPoints(stored.weak_points)
        } else if stored.wheel_angle.to_bits() != 0 {
            Parts::Wheels { angle: stored.wheel_angle }
        } else {
            Parts::None
        };
        Self { position, velocity, heading, mode, timer, health, flinch, clockwise, parts }
    }
}
