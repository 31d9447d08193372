//! The state of one enemy. The `ai` module updates it.

use crate::content::EnemyKind;
use crate::content::enemies::{Armour, Body};
use crate::sim::axes::{self, Angles};
use crate::sim::geometry::Snag;
use crate::sim::{DT, Terrain, math, ticks};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

type WeakPointHealth = [u8; Armour::MAX_WEAK_POINTS];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredEnemy", into = "StoredEnemy")]
pub struct Enemy {
    pub position: Vec3,
    pub velocity: Vec3,
    /// The horizontal unit vector that the enemy faces along.
    pub heading: Vec2,
    pub mode: EnemyMode,
    /// The ticks left in the current mode, or until the enemy's next attack.
    pub timer: u32,
    pub health: u8,
    /// The ticks left in which the enemy shows that it was hit.
    pub flinch: u8,
    /// Whether the enemy circles clockwise.
    pub clockwise: bool,
    pub parts: Parts,
    /// The number of the enemy's place beside the ship, while the enemy flanks the ship.
    pub station: Option<u8>,
    /// The post that the enemy's tether has caught on, or the solid that is pulling the enemy in.
    pub snag: Option<Snag>,
    /// The ticks left in which a distant enemy keeps its velocity, instead of thinking and
    /// steering.
    pub coasting: u8,
}

/// The extra state that only some kinds of enemy have, depending on their `Body`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parts {
    None,
    /// The rotation of the wheels, in radians from −π to π.
    Wheels {
        angle: f32,
    },
    WeakPoints(WeakPointHealth),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EnemyMode {
    /// The enemy is destroyed, or has not been released yet.
    Away,
    /// The enemy will arrive when its timer runs out and there is a free position.
    Due,
    Patrolling,
    /// The enemy has just noticed its target, and pauses to show this before it chases.
    Alerted,
    Chasing,
    WindingUp,
    /// The enemy flies straight, whatever its target does.
    Lunging,
    Returning,
    Stunned,
    /// The enemy is stunned, because it reached the end of its leash at speed. It is helpless, has
    /// no shield, and is worth double points.
    Snapped,
    /// The enemy is falling, because its tether was cut or the solid that held it was destroyed.
    Falling,
    /// The enemy spirals into the solid of its `snag`.
    Winding,
}

impl EnemyMode {
    pub fn is_present(self) -> bool {
        !matches!(self, Self::Away | Self::Due)
    }

    /// Whether the enemy has lost control, and so does no damage to a ship that touches it.
    pub fn is_helpless(self) -> bool {
        matches!(self, Self::Stunned | Self::Snapped | Self::Falling | Self::Winding)
    }

    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Alerted | Self::Chasing | Self::WindingUp | Self::Lunging)
    }
}

impl Enemy {
    const FLINCH_TICKS: u8 = ticks(0.12) as u8;
    /// The length of a stun, in ticks. This is long enough for a player to turn around and aim.
    pub const STUN_TICKS: u32 = ticks(3.0);

    pub const SNAP_TICKS: u32 = ticks(6.0);
    /// A snapped enemy is thrown towards its home for this many ticks.
    const RECOIL_TICKS: u32 = ticks(1.0);
    /// An enemy that has lost its leash explodes after this many ticks.
    pub const FALL_TICKS: u32 = ticks(0.9);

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
            station: None,
            snag: None,
            coasting: 0,
        }
    }

    /// The index and position of each of the enemy's weak points that is not destroyed.
    pub fn weak_points(&self, kind: EnemyKind) -> impl Iterator<Item = (usize, Vec3)> {
        let (directions, distance) = match &kind.spec().body {
            Body::Armoured(armour) => (armour.weak_points, armour.weak_point_distance),
            _ => (&[][..], 0.0),
        };
        let position_for = move |direction: Vec2| {
            self.position + (self.heading.rotate(direction) * distance).extend(0.0)
        };
        let points = directions.iter().zip(self.parts.weak_point_health()).enumerate();
        points
            .filter(|(_, (_, health))| *health > 0)
            .map(move |(index, (&direction, _))| (index, position_for(direction)))
    }

    /// The point to aim at from `from`: the nearest weak point, or else the enemy's centre.
    #[inline]
    pub fn aim_point(&self, kind: EnemyKind, from: Vec3) -> Vec3 {
        if !matches!(self.parts, Parts::WeakPoints(_)) {
            return self.position;
        }
        self.weak_points(kind)
            .map(|(_, at)| at)
            .min_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)))
            .unwrap_or(self.position)
    }

    /// The seconds until the enemy steers again.
    #[inline]
    pub fn turn_seconds(&self) -> f32 {
        (1.0 + f32::from(self.coasting)) * DT
    }

    /// The fraction of the enemy's health that is left, from 1 to 0.
    pub fn health_fraction(&self, kind: EnemyKind) -> f32 {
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
        matches!(kind.spec().body, Body::Shielded | Body::Necked(_))
            && !matches!(self.mode, EnemyMode::Snapped | EnemyMode::Falling | EnemyMode::Winding)
    }

    /// Whether touching the enemy damages the ship. An enemy that flanks the ship is dangerous only
    /// in its announced lunge.
    pub fn hurts(&self) -> bool {
        !self.mode.is_helpless() && (self.station.is_none() || self.mode == EnemyMode::Lunging)
    }

    /// Whether a tied enemy keeps its tether taut, which makes the tether an obstacle.
    pub fn holds_tether_taut(&self) -> bool {
        self.mode.is_present() && !self.mode.is_helpless()
    }

    /// Whether the enemy has just been snapped, and is still being thrown towards its home.
    pub fn is_recoiling(&self) -> bool {
        self.mode == EnemyMode::Snapped && self.timer + Self::RECOIL_TICKS > Self::SNAP_TICKS
    }

    /// Whether the beam between this enemy and its partner is on.
    pub fn has_beam_to(&self, partner: &Self) -> bool {
        const MAX_BEAM_LENGTH: f32 = 70.0;
        let is_armed = |enemy: &Self| matches!(enemy.mode, EnemyMode::Chasing | EnemyMode::Lunging);
        is_armed(self)
            && is_armed(partner)
            && self.position.distance(partner.position) < MAX_BEAM_LENGTH
    }

    /// The enemy's orientation when it rests on the ground.
    pub fn lying_on(&self, terrain: &Terrain) -> Angles {
        Angles::on_slope(self.heading, terrain.ground(self.position.truncate()).normal)
    }

    pub fn enter(&mut self, mode: EnemyMode, timer: u32) {
        self.mode = mode;
        self.timer = timer;
        if !mode.is_hostile() {
            self.station = None;
            self.snag = None;
        }
    }

    pub fn stun(&mut self) {
        self.enter(EnemyMode::Stunned, Self::STUN_TICKS);
    }

    pub fn flinch(&mut self) {
        self.flinch = Self::FLINCH_TICKS;
    }
}

impl Parts {
    /// The initial state of the wheels or weak points of a kind of enemy, with this much health in
    /// each weak point.
    fn of(kind: EnemyKind, health: u8) -> Self {
        match &kind.spec().body {
            Body::Plain | Body::Shielded | Body::Necked(_) | Body::Paired | Body::Fixed => {
                Self::None
            }
            Body::Wheeled(_) => Self::Wheels { angle: 0.0 },
            Body::Armoured(armour) => Self::WeakPoints(std::array::from_fn(|point| {
                if point < armour.weak_points.len() { health } else { 0 }
            })),
        }
    }

    /// Switches to the variant that `kind` needs, after loading. A save cannot tell wheels or weak
    /// points whose values are all zero from no parts at all.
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

/// The nearest position inside the arena and above the ground that a kind of enemy can have.
#[inline]
pub fn settle(kind: EnemyKind, point: Vec3, terrain: &Terrain) -> Vec3 {
    let point = terrain.clamp_inside(point, 0.0);
    let spec = kind.spec();
    let drives = matches!(spec.body, Body::Wheeled(_));
    terrain.lift(if drives { point.with_z(0.0) } else { point }, spec.clearance())
}

/// The form of an enemy in saves and checksums. If the enemy has no wheels or weak points, those
/// fields are stored as zeros.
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
    #[serde(default)]
    station: Option<u8>,
    #[serde(default)]
    snag: Option<Snag>,
    #[serde(default)]
    coasting: u8,
}

impl From<Enemy> for StoredEnemy {
    fn from(enemy: Enemy) -> Self {
        Self {
            position: enemy.position,
            velocity: enemy.velocity,
            heading: enemy.heading,
            mode: enemy.mode,
            timer: enemy.timer,
            health: enemy.health,
            weak_points: enemy.parts.weak_point_health(),
            flinch: enemy.flinch,
            clockwise: enemy.clockwise,
            wheel_angle: enemy.parts.wheel_angle(),
            station: enemy.station,
            snag: enemy.snag,
            coasting: enemy.coasting,
        }
    }
}

impl From<StoredEnemy> for Enemy {
    fn from(stored: StoredEnemy) -> Self {
        let parts = if stored.weak_points != WeakPointHealth::default() {
            Parts::WeakPoints(stored.weak_points)
        } else if stored.wheel_angle.to_bits() != 0 {
            Parts::Wheels { angle: stored.wheel_angle }
        } else {
            Parts::None
        };
        Self {
            position: stored.position,
            velocity: stored.velocity,
            heading: stored.heading,
            mode: stored.mode,
            timer: stored.timer,
            health: stored.health,
            flinch: stored.flinch,
            clockwise: stored.clockwise,
            parts,
            station: stored.station,
            snag: stored.snag,
            coasting: stored.coasting,
        }
    }
}
