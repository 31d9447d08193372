//! A run that is kept to be continued, perhaps by a later release.
//!
//! The simulation's state is stored whole, so the run goes on as if it had never stopped. Its shape
//! belongs to the rules and may change, so what the player has achieved is also stored in a shape
//! that never does.

use super::envelope::{self, Format, StorageError, Stored};
use super::packed_log::PackedLog;
use crate::content::{Difficulty, MAX_POWER, ShipKind};
use crate::level::Source;
use crate::run::{FlightStats, Log, Run};
use crate::sim::axes::Angles;
use crate::sim::{self, Mood, RULES_VERSION, Score, Stage, State, WeaponKind, World};
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A flight longer than this goes on without its log, which would take too much memory.
const LONGEST_LOG: u32 = sim::ticks(4.0 * 3600.0);
/// A state is not decoded if it has more bytes than this for each thing in its level.
const STATE_BYTES_PER_THING: usize = 512;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suspended {
    pub(super) level: Source,
    /// A `sim::State`, encoded apart so that the rest still opens when this no longer does.
    #[serde(with = "serde_bytes")]
    pub(super) state: Vec<u8>,
    /// The state at the last checkpoint, in the same form. Empty if there has been none.
    #[serde(default, with = "serde_bytes")]
    pub(super) checkpoint: Vec<u8>,
    pub(super) progress: Achieved,
    pub(super) flight: Option<PackedLog>,
    #[serde(default)]
    pub(super) stats: FlightStats,
}

pub struct Resumed {
    pub run: Run,
    /// Whether the state could not be used, so that only the player's progress was kept.
    pub is_adapted: bool,
}

/// A plain copy of a run, which is quick to take. Encoding it is left to another thread.
pub struct Snapshot {
    level: Arc<Source>,
    state: State,
    checkpoint: Option<State>,
    log: Option<Log>,
    stats: FlightStats,
}

impl Snapshot {
    pub fn of(run: &Run) -> Self {
        Self {
            level: run.source().clone(),
            state: run.world().state().clone(),
            checkpoint: run.checkpoint().cloned(),
            log: run.log().cloned(),
            stats: run.stats().clone(),
        }
    }

    pub fn encode(&self) -> Result<Suspended, StorageError> {
        Ok(Suspended {
            level: Source::clone(&self.level),
            state: envelope::encode(&self.state)?,
            checkpoint: self.checkpoint.as_ref().map_or(Ok(Vec::new()), envelope::encode)?,
            progress: Achieved::of(&self.state),
            flight: self.log.as_ref().map(PackedLog::of),
            stats: self.stats.clone(),
        })
    }
}

impl Suspended {
    /// The level as it was when the run began.
    pub fn level(&self) -> &Source {
        &self.level
    }

    /// `stage` is built from this run's level.
    pub fn resume(&self, stage: Arc<Stage>) -> Result<Resumed, sim::StateMismatch> {
        let exact = exact_world(&self.state, &stage);
        let checkpoint = exact_world(&self.checkpoint, &stage).map(|world| world.state().clone());
        let is_adapted = exact.is_none();
        let world = exact.map_or_else(|| self.progress.on(stage), Ok)?;

        let fits =
            |flight: &&PackedLog| flight.ticks == world.state().tick && flight.ticks <= LONGEST_LOG;
        let log = self.flight.as_ref().filter(fits).map(|flight| {
            let is_unbroken = flight.rules == RULES_VERSION && !is_adapted;
            let rules = if is_unbroken { RULES_VERSION } else { PackedLog::MIXED_RULES };
            Log { rules, ..flight.to_log() }
        });
        Ok(Resumed {
            run: Run::resume(Arc::new(self.level.clone()), world, log)
                .with_checkpoint(checkpoint)
                .with_stats(self.stats.clone()),
            is_adapted,
        })
    }
}

fn exact_world(state: &[u8], stage: &Arc<Stage>) -> Option<World> {
    let lists = [
        stage.spawns.len(),
        stage.rings.len(),
        stage.pickups.len(),
        stage.solids.all().len(),
        stage.triggers.len(),
    ];
    if state.len()
        > (lists.iter().sum::<usize>() + sim::shots::Shots::CAPACITY) * STATE_BYTES_PER_THING
    {
        return None;
    }
    World::restore(stage.clone(), envelope::decode(state).ok()?).ok()
}

impl Stored for Suspended {
    const FORMAT: Format = envelope::SUSPENDED;

    fn checked(self) -> Result<Self, StorageError> {
        self.flight.as_ref().map_or(Ok(()), PackedLog::check).map(|()| self)
    }
}

/// What the player has achieved so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Achieved {
    seed: u64,
    tick: u32,
    position: Vec3,
    yaw: f32,
    hull: u8,
    weapon: WeaponKind,
    power: u8,
    /// A byte for each ring, 1 if it is taken.
    #[serde(with = "serde_bytes")]
    rings_taken: Vec<u8>,
    last_ring: Option<usize>,
    /// A byte for each enemy, 1 if it is destroyed or not yet called.
    #[serde(with = "serde_bytes")]
    enemies_away: Vec<u8>,
    wave: u32,
    score: Score,
    hits_taken: u32,
    targets_destroyed: u32,
    /// These decide which record and medals the run may earn.
    #[serde(default)]
    difficulty: Difficulty,
    #[serde(default)]
    ship: ShipKind,
    #[serde(default)]
    was_invulnerable: bool,
    #[serde(default)]
    used_checkpoint: bool,
}

impl Achieved {
    fn of(state: &State) -> Self {
        Self {
            seed: state.seed,
            tick: state.tick,
            position: state.ship.position,
            yaw: state.ship.angles.yaw,
            hull: state.ship.hull,
            weapon: state.ship.weapon,
            power: state.ship.power,
            rings_taken: state.rings_taken.iter().map(|&taken| taken.into()).collect(),
            last_ring: state.last_ring,
            enemies_away: state
                .enemies
                .iter()
                .map(|enemy| (enemy.mood == Mood::Away).into())
                .collect(),
            wave: state.wave,
            score: state.score,
            hits_taken: state.hits_taken,
            targets_destroyed: state.targets_destroyed,
            difficulty: state.ship.difficulty,
            ship: state.ship.kind,
            was_invulnerable: state.was_invulnerable,
            used_checkpoint: state.used_checkpoint,
        }
    }

    /// A new world with this much done. Living enemies come back in at their homes.
    fn on(&self, stage: Arc<Stage>) -> Result<World, sim::StateMismatch> {
        let fresh = World::new(stage.clone(), self.seed).at(self.difficulty).in_ship(self.ship);
        let mut state = fresh.state().clone();
        (state.was_invulnerable, state.used_checkpoint) =
            (self.was_invulnerable, self.used_checkpoint);
        (state.tick, state.ticks_played) = (self.tick, self.tick);
        state.ship.position = stage.terrain.clamp_inside(self.position, 0.0);
        state.ship.angles = Angles::level(self.yaw);
        state.ship.hull = self.hull.clamp(1, state.ship.full_hull());
        (state.ship.weapon, state.ship.power) = (self.weapon, self.power.clamp(1, MAX_POWER));
        for (taken, &stored) in state.rings_taken.iter_mut().zip(&self.rings_taken) {
            *taken = stored != 0;
        }
        state.last_ring = self.last_ring.filter(|&ring| ring < stage.rings.len());
        for (enemy, &away) in state.enemies.iter_mut().zip(&self.enemies_away) {
            enemy.mood = match (away != 0, enemy.mood) {
                (true, _) => Mood::Away,
                (false, Mood::Away) => Mood::Due,
                (false, at_start) => at_start,
            };
        }
        (state.wave, state.score) = (self.wave, self.score);
        (state.hits_taken, state.targets_destroyed) = (self.hits_taken, self.targets_destroyed);
        World::restore(stage, state)
    }
}
