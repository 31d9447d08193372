//! A run that is kept to be continued, perhaps by a later release.
//!
//! The simulation's state is stored whole, so the run goes on as if it had never stopped. Its shape
//! belongs to the rules and may change, so what the player has achieved is also stored in a shape
//! that never does.

use super::fallback_state::FallbackState;
use super::packed_log::PackedLog;
use crate::level::Source;
use crate::run::{FlightStats, Log, Run};
use crate::sim::{self, RULES_VERSION, Simulation, Stage, State};
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A flight longer than this goes on without its log, which would take too much memory.
const LONGEST_LOG: u32 = sim::ticks(4.0 * 3600.0);
/// A state is not decoded if it has more bytes than this for each thing in its level.
const STATE_BYTES_PER_THING: usize = 512;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suspended {
    pub(in crate::storage) level: Source,
    /// A `sim::State`, encoded apart so that the rest still opens when this no longer does.
    #[serde(with = "serde_bytes")]
    pub(in crate::storage) state: Vec<u8>,
    /// The state at the last checkpoint, in the same form. Empty if there has been none.
    #[serde(default, with = "serde_bytes")]
    pub(in crate::storage) checkpoint: Vec<u8>,
    pub(in crate::storage) progress: FallbackState,
    /// The progress at the last checkpoint. Versions 1 and 2 lack this.
    #[serde(default)]
    pub(in crate::storage) checkpoint_progress: Option<FallbackState>,
    pub(in crate::storage) flight: Option<PackedLog>,
    #[serde(default)]
    pub(in crate::storage) stats: FlightStats,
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
    /// The level as it was when the run began.
    pub fn level(&self) -> &Source {
        &self.level
    }

    /// How far the run had got.
    pub fn seconds_and_score(&self) -> (f32, u32) {
        (self.progress.tick as f32 * sim::DT, self.progress.score().total())
    }

    /// `stage` is built from this run's level.
    pub(in crate::storage) fn resume(
        &self,
        stage: Arc<Stage>,
    ) -> Result<Resumed, sim::StateMismatch> {
        let exact = exact_simulation(&self.state, &stage);
        let is_adapted = exact.is_none();
        let sim = exact.map_or_else(|| self.progress.simulation_on(&stage), Ok)?;
        let checkpoint = exact_simulation(&self.checkpoint, &stage)
            .or_else(|| self.checkpoint_progress.as_ref()?.simulation_on(&stage).ok())
            .map(|sim| sim.state().clone());

        let fits =
            |flight: &&PackedLog| flight.ticks == sim.state().tick && flight.ticks <= LONGEST_LOG;
        let log = self.flight.as_ref().filter(fits).map(|flight| {
            let is_unbroken = flight.rules == RULES_VERSION && !is_adapted;
            let rules = if is_unbroken { RULES_VERSION } else { PackedLog::MIXED_RULES };
            Log { rules, ..flight.to_log() }
        });
        Ok(Resumed {
            run: Run::resume(Arc::new(self.level.clone()), sim, log)
                .with_checkpoint(checkpoint)
                .with_stats(self.stats.clone()),
            is_adapted,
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

    fn checked(self) -> Result<Self, StorageError> {
        self.flight.as_ref().map_or(Ok(()), PackedLog::check).map(|()| self)
    }
}
