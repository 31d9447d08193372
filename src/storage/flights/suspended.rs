//! A suspended run, which is stored so that the player can continue it, perhaps in a later release.
//!
//! The file holds the simulation's exact state, so the run continues as if it had never stopped.
//! The form of that state may change with the rules, so the file also holds a fallback state, whose
//! form never changes. The level, the log and the flight's statistics are stored too.

use super::fallback_state::FallbackState;
use super::packed_log::PackedLog;
use crate::level::Source;
use crate::run::{FlightStats, Log, Run};
use crate::sim::{self, RULES_VERSION, Simulation, Stage, State};
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A flight with more ticks than this is resumed without its log, because the log would use too
/// much memory.
const MAX_LOG_TICKS: u32 = sim::ticks(4.0 * 3600.0);
/// The size limit of an encoded state, in bytes for each enemy, ring, pickup, solid, trigger and
/// shot that its level can have.
const STATE_BYTES_PER_THING: usize = 512;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suspended {
    pub(in crate::storage) level: Source,
    /// The exact `sim::State`. It is encoded separately, so the rest of the file still loads if
    /// this state cannot be decoded.
    #[serde(with = "serde_bytes")]
    pub(in crate::storage) state: Vec<u8>,
    /// The encoded `sim::State` at the last checkpoint. Empty if the run has passed no checkpoint.
    #[serde(default, with = "serde_bytes")]
    pub(in crate::storage) checkpoint: Vec<u8>,
    /// The run's progress in a form that never changes, which is used if `state` cannot be decoded.
    pub(in crate::storage) progress: FallbackState,
    /// The progress at the last checkpoint, which is used if `checkpoint` cannot be decoded.
    /// Versions 1 and 2 lack this field.
    #[serde(default)]
    pub(in crate::storage) checkpoint_progress: Option<FallbackState>,
    /// The flight's log, if the run keeps a log.
    pub(in crate::storage) flight: Option<PackedLog>,
    #[serde(default)]
    pub(in crate::storage) stats: FlightStats,
}

pub struct Resumed {
    pub run: Run,
    /// Whether the exact state was unusable, so that the run was rebuilt from its fallback state.
    pub used_fallback: bool,
}

/// A copy of a run's data that is quick to make. The store's worker does the slow encoding later.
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
            state: run.sim().state().clone(),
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
            progress: FallbackState::of(&self.state),
            checkpoint_progress: self.checkpoint.as_ref().map(FallbackState::of),
            flight: self.log.as_ref().map(PackedLog::of),
            stats: self.stats.clone(),
        })
    }
}

impl Suspended {
    /// Returns the level as it was when the run began.
    pub fn level(&self) -> &Source {
        &self.level
    }

    /// Returns the time flown in seconds, and the score so far.
    pub fn seconds_and_score(&self) -> (f32, u32) {
        (self.progress.tick as f32 * sim::DT, self.progress.score().total())
    }

    /// Rebuilds the run from its exact state, or else from its fallback state. `stage` must be
    /// built from this run's level. A run from a file must go through `migrations::upgrade_run`
    /// first.
    pub(in crate::storage) fn resume(
        &self,
        stage: Arc<Stage>,
    ) -> Result<Resumed, sim::StateMismatch> {
        let exact = exact_simulation(&self.state, &stage);
        let used_fallback = exact.is_none();
        let sim = exact.map_or_else(|| self.progress.simulation_on(&stage), Ok)?;
        let checkpoint = exact_simulation(&self.checkpoint, &stage)
            .or_else(|| self.checkpoint_progress.as_ref()?.simulation_on(&stage).ok())
            .map(|sim| sim.state().clone());

        let fits =
            |flight: &&PackedLog| flight.ticks == sim.state().tick && flight.ticks <= MAX_LOG_TICKS;
        let log = self.flight.as_ref().filter(fits).map(|flight| {
            let is_unbroken = flight.rules == RULES_VERSION && !used_fallback;
            let rules = if is_unbroken { RULES_VERSION } else { PackedLog::MIXED_RULES };
            Log { rules, ..flight.to_log() }
        });
        Ok(Resumed {
            run: Run::resume(Arc::new(self.level.clone()), sim, log)
                .with_checkpoint(checkpoint)
                .with_stats(self.stats.clone()),
            used_fallback,
        })
    }
}

fn exact_simulation(state: &[u8], stage: &Arc<Stage>) -> Option<Simulation> {
    if !is_within_size_limit(state, stage) {
        return None;
    }
    Simulation::restore(stage.clone(), envelope::decode(state).ok()?).ok()
}

/// Whether an encoded state is small enough for its level. A larger state must not be decoded.
pub fn is_within_size_limit(state: &[u8], stage: &Stage) -> bool {
    let lists = [
        stage.spawns.len(),
        stage.rings.len(),
        stage.pickups.len(),
        stage.solids.all().len(),
        stage.triggers.len(),
    ];
    let things = lists.iter().sum::<usize>() + sim::state::shots::Shots::CAPACITY;
    state.len() <= things * STATE_BYTES_PER_THING
}

impl Stored for Suspended {
    const FORMAT: Format = envelope::SUSPENDED;

    fn validated(self) -> Result<Self, StorageError> {
        if let Some(flight) = &self.flight {
            flight.check()?;
        }
        Ok(self)
    }
}
