//! Where a level's enemies live, and when they arrive.

use crate::content::EnemyKind;
use crate::content::enemies::Body;
use glam::Vec3;

/// The settings of one enemy that do not change during a flight.
#[derive(Clone, Copy, Debug)]
pub struct SpawnPoint {
    pub kind: EnemyKind,
    pub home: Vec3,
    /// The greatest distance that the enemy can go from `home`, in metres.
    pub leash: f32,
    /// The enemy notices a ship within this many metres.
    pub sight: f32,
    /// The enemy's top speed, in m/s.
    pub top_speed: f32,
    /// Whether the enemy is one of the targets that an objective asks the player to destroy.
    pub is_target: bool,
    pub arrival: Arrival,
    /// The seconds from the enemy's destruction to its return. `None` if it never returns.
    pub respawn: Option<f32>,
    /// The enemy's group (its pack), given as the index of the group's first enemy. A group's
    /// members have consecutive indices.
    pub pack: usize,
    /// The index of the solid that holds the enemy's leash, if there is such a solid.
    pub anchor: Option<usize>,
    /// The index of the vehicle that carries the enemy's home, and the home's position on it.
    pub rides: Option<(usize, Vec3)>,
    /// Whether the enemy attacks the solids that the player protects, instead of the ship.
    pub is_raider: bool,
    /// If set, the enemy stays at its home and keeps a taut tether stretched to this point.
    pub tied_to: Option<Vec3>,
    /// The velocity of `home`, which is zero unless a vehicle carries the home.
    pub home_velocity: Vec3,
}

impl SpawnPoint {
    /// The fraction of the leash that an enemy at `position` uses: 0 at home and 1 at the end.
    pub fn leash_used(&self, position: Vec3) -> f32 {
        (position.distance(self.home) / self.leash.max(1.0)).min(1.0)
    }

    /// Whether the end of its leash can stun the enemy. The enemy must be of a kind that rams, and
    /// its leash must be long enough.
    pub fn can_be_snapped(&self) -> bool {
        const SHORTEST_LEASH: f32 = 60.0;
        self.kind.spec().can_snap() && self.leash >= SHORTEST_LEASH
    }

    /// Whether the enemy sprints to fly beside a fast ship. A sprint is faster than the ship,
    /// so the ship escapes by reaching the end of the leash. An enemy with a very long leash
    /// therefore never sprints.
    pub fn can_flank(&self) -> bool {
        const LONGEST_LEASH: f32 = 500.0;
        let spec = self.kind.spec();
        self.can_be_snapped()
            && self.leash <= LONGEST_LEASH
            && spec.attack.is_none()
            && !matches!(spec.body, Body::Paired)
    }

    /// Whether the enemy is a member of a flock that stays in place on a short leash.
    pub fn holds_formation(&self) -> bool {
        self.kind.spec().flocks && !self.can_be_snapped() && self.rides.is_none()
    }

    /// The index of the objective that the enemy arrives with.
    pub fn objective(&self) -> usize {
        if let Arrival::WithObjective(objective) = self.arrival { objective } else { 0 }
    }

    /// Whether the enemy first arrives with a wave that is later than `wave`.
    pub fn comes_after_wave(&self, wave: u32) -> bool {
        matches!(self.arrival, Arrival::Wave(own) if own > wave)
    }

    /// For an enemy that flies in a pair, the index of its partner. `index` is the enemy's own.
    pub fn partner(&self, index: usize) -> Option<usize> {
        matches!(self.kind.spec().body, Body::Paired).then(|| self.pack + ((index - self.pack) ^ 1))
    }

    /// Adds this spawn point to `spawns`, and then one for each enemy that this enemy carries.
    pub fn add_to(self, spawns: &mut Vec<Self>) {
        let arrival = Arrival::LaunchedBy(spawns.len());
        spawns.push(self);
        if let Some(brood) = self.kind.spec().brood() {
            let carried = Self {
                kind: brood.kind,
                home: self.home,
                leash: self.leash + brood.extra_leash,
                sight: brood.kind.spec().sight,
                top_speed: brood.kind.spec().top_speed,
                is_target: false,
                arrival,
                respawn: None,
                pack: spawns.len(),
                anchor: None,
                rides: self.rides,
                is_raider: false,
                tied_to: None,
                home_velocity: Vec3::ZERO,
            };
            spawns.extend(std::iter::repeat_n(carried, brood.count));
        }
    }
}

/// When an enemy first enters the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// With the wave of this number. Wave 1 is present from the start.
    Wave(u32),
    /// When the enemy with this index launches it.
    LaunchedBy(usize),
    /// When the trigger with this index fires.
    ReleasedBy(usize),
    /// When the objective with this index begins.
    WithObjective(usize),
}
