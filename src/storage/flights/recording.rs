//! A stored flight, which can be replayed to verify it or shown as a ghost.
//!
//! The level, the seed, the difficulty, the ship and the commands are enough to replay the flight
//! under the same rules. The poses, the checkpoint times and the summary are stored too, so the
//! ghost and the score still work under other rules.

use super::packed_log::PackedLog;
use crate::content::{Difficulty, ShipKind};
use crate::level::{GhostPath, LevelError, LightGhost, MAX_IMAGE_BYTES, Source, expedition};
use crate::platform::files;
use crate::run::{Pose, Run, Split};
use crate::sim::{
    Command, Measurement, Outcome, RULES_VERSION, SCORING_VERSION, Simulation, Stage, Summary,
};
use crate::storage::file_io::atomic;
use crate::storage::file_io::envelope::{self, Format, StorageError, Stored};
use crate::storage::file_io::naming::{self, SaveKind};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub(in crate::storage) level: Source,
    pub(in crate::storage) seed: u64,
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default)]
    pub ship: ShipKind,
    /// Whether the flight used an assist (invulnerability or a lower game speed) at any tick.
    #[serde(default)]
    pub is_assisted: bool,
    /// The time and the score at each checkpoint.
    #[serde(default)]
    pub splits: Vec<Split>,
    pub(in crate::storage) flight: PackedLog,
    pub summary: Summary,
}

/// The result of replaying a recording.
#[derive(Debug, PartialEq)]
pub enum Replay {
    /// The replay ended with the recording's own summary.
    Verified,
    /// The recording was made under another version of the simulation's rules, so it was not
    /// replayed.
    OtherRules,
    /// The replay ended with this summary, which differs from the recording's summary.
    Differs(Summary),
}

/// Why a recording file that the player named could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum RecordingError {
    #[error("{}: it cannot be read: {}", .0.display(), .1)]
    Unreadable(PathBuf, std::io::Error),
    #[error("{}: {}", .0.display(), .1)]
    Invalid(PathBuf, StorageError),
    #[error("{}: it cannot be written: {}", .0.display(), .1)]
    Unwritable(PathBuf, StorageError),
}

impl Recording {
    /// Makes a recording of the flight so far. Returns `None` if the run keeps no log.
    pub fn of(run: &Run) -> Option<Self> {
        Some(Self {
            flight: PackedLog::of(run.log()?),
            level: naming::without_paths(&run.first_level()),
            seed: run.sim().state().seed,
            difficulty: run.sim().player().ship.difficulty,
            ship: run.sim().player().ship.kind,
            is_assisted: run.sim().player().is_assisted(),
            splits: run.stats().splits.clone(),
            summary: run.summary(),
        })
    }

    pub fn read(path: &Path) -> Result<Self, RecordingError> {
        let read = Self::read_with(|max_bytes| files::read(path, max_bytes));
        let mut recording = read.map_err(|error| match error {
            StorageError::Io(error) => RecordingError::Unreadable(path.into(), error),
            error => RecordingError::Invalid(path.into(), error),
        })?;
        // A ghost in the folder of saves does not contain its heightmap. The heightmap is in a
        // neighbouring subfolder.
        if let Some(name) = naming::separate_heightmap_name(&recording.level) {
            let file = path.with_file_name("..").join(SaveKind::Heightmap.id()).join(name);
            recording.level.image = files::read_plain(&file, MAX_IMAGE_BYTES).ok().map(Into::into);
        }
        Ok(recording)
    }

    pub fn write(&self, path: &Path) -> Result<(), RecordingError> {
        let write = |bytes: Vec<u8>| match files::is_special(path) {
            // An atomic write would replace a pipe, a device or a link, so write directly to such a
            // path.
            true => Ok(files::write(path, &bytes)?),
            false => Ok(atomic::write(path, &bytes)?),
        };
        self.to_bytes()
            .and_then(write)
            .map_err(|error| RecordingError::Unwritable(path.into(), error))
    }

    /// The version of the rules under which the flight was flown. The value is 0 if the flight was
    /// resumed under another version, or without its exact state.
    pub fn rules(&self) -> u32 {
        self.flight.rules
    }

    /// Whether this recording should replace `old` as the ghost. A recording with another difficulty
    /// or another version of the level always replaces `old`.
    pub fn should_replace(&self, old: &Self) -> bool {
        self.is_better_than(old)
            || self.difficulty != old.difficulty
            || !self.level.has_identity_of(&old.level)
    }

    /// Compares two flights by these rules, in order: a win beats a loss, current scoring beats
    /// earlier scoring, an unassisted run beats an assisted run, and more sectors beat fewer. Then the
    /// better score or time wins, whichever the level uses, and the score decides a tie.
    pub(in crate::storage) fn is_better_than(&self, old: &Self) -> bool {
        let measure = self.level.measure();
        let rank = |flight: &Self| {
            (
                flight.summary.outcome == Outcome::Won,
                flight.rules() >= SCORING_VERSION,
                !flight.is_assisted,
                flight.summary.sectors,
                flight.summary.measured_by(measure).map(Measurement::rank),
                flight.summary.score,
            )
        };
        rank(self) > rank(old)
    }

    /// Returns the ship's pose at a time in ticks, which may have a fraction. Returns `None` after
    /// the end of the flight.
    pub fn pose_at(&self, tick: f32) -> Option<Pose> {
        self.flight.pose_at(tick)
    }

    /// Returns the smaller form of this flight that fits in a share code. Only a win has such a
    /// form, and an Expedition has none, because each player takes another route.
    pub fn to_light_ghost(&self) -> Option<LightGhost> {
        self.summary.winning_seconds().filter(|_| self.summary.sectors.is_none())?;
        let position_at = |tick| Some(self.pose_at(tick as f32)?.position);
        let Self { ship, difficulty, is_assisted, .. } = *self;
        Some(LightGhost {
            ticks: self.flight.ticks,
            score: self.summary.score,
            rules: self.rules(),
            path: GhostPath::of(self.flight.ticks, position_at),
            ship,
            difficulty,
            is_assisted,
            ..LightGhost::default()
        })
    }

    /// Whether the recording was made under the current rules, so that its commands give the same
    /// flight.
    pub fn can_be_replayed(&self) -> bool {
        self.flight.rules == RULES_VERSION
    }

    /// Returns a run at the start of the flight, and the commands that replay the flight. `stage`
    /// must be built from a level with the same checksum (`Source::identity`) as the recording's
    /// level.
    pub fn rewound(&self, stage: Arc<Stage>) -> (Run, Vec<Command>) {
        let run = Run::resume(Arc::new(self.level.clone()), self.simulation_on(stage), None);
        (run, self.flight.commands().collect())
    }

    /// Replays the whole flight, and returns the run with a new log. `level` must have the same
    /// checksum (`Source::identity`) as the recording's level, and `stage` must be built from
    /// `level`.
    pub fn replayed_run(&self, level: Arc<Source>, stage: Arc<Stage>) -> Run {
        let mut run = Run::resume(level, self.simulation_on(stage), None).logged();
        for command in self.flight.commands() {
            run.step(command);
        }
        run
    }

    fn simulation_on(&self, stage: Arc<Stage>) -> Simulation {
        Simulation::new(stage, self.seed).at(self.difficulty).in_ship(self.ship)
    }

    /// Replays the flight and compares the result with the stored summary. Fails if the recording's
    /// level does not build.
    pub fn replay(&self) -> Result<Replay, LevelError> {
        if !self.can_be_replayed() {
            return Ok(Replay::OtherRules);
        }
        let mut sim = self.simulation_on(Arc::new(self.level.build()?));
        for command in self.flight.commands() {
            if let Some(next) = expedition::next_sector(&self.level, &sim) {
                sim = sim.in_next_sector(Arc::new(next?.build()?));
            }
            sim.step(command);
        }
        let summary = sim.summary();
        Ok(if summary == self.summary { Replay::Verified } else { Replay::Differs(summary) })
    }
}

impl Stored for Recording {
    const FORMAT: Format = envelope::RECORDING;

    fn validated(mut self) -> Result<Self, StorageError> {
        self.flight.check()?;
        // Correct the summary of an old assisted recording, which lacks the `assisted` flag and may
        // wrongly have a medal. In the oldest recordings, only the commands show that an assist was
        // used.
        let was_slowed = self.flight.commands().any(|command| command.assists.slowed);
        let was_invulnerable = (self.is_assisted && !was_slowed)
            || self.flight.commands().any(|command| command.assists.invulnerable);
        if was_invulnerable || was_slowed {
            self.is_assisted = true;
            self.summary.assisted |= was_invulnerable;
            self.summary.medal = None;
        }
        if !self.summary.seconds.is_finite() {
            return Err(StorageError::malformed("its time is not a number"));
        }
        Ok(self)
    }
}
