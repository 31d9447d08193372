//! A flight that can be flown again to verify it, or shown as a ghost.

use super::packed_log::PackedLog;
use crate::content::{Difficulty, ShipKind};
use crate::level::{LevelError, LightGhost, MOST_IMAGE_BYTES, Source};
use crate::platform::files;
use crate::run::{Ghost, Pose, Run, Split};
use crate::sim::{Command, Outcome, RULES_VERSION, Simulation, Stage, Summary};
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
    #[serde(default)]
    pub(in crate::storage) is_assisted: bool,
    #[serde(default)]
    pub splits: Vec<Split>,
    pub(in crate::storage) flight: PackedLog,
    pub summary: Summary,
}

/// What came of flying a recording again.
#[derive(Debug, PartialEq)]
pub enum Replay {
    /// It ended just as it says.
    Verified,
    /// Its commands would fly differently now, so they were not tried.
    OtherRules,
    /// It ended like this instead.
    Differs(Summary),
}

/// Why a recording that the player named could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum RecordingError {
    #[error("{}: it cannot be read: {}", .0.display(), .1)]
    Unreadable(PathBuf, std::io::Error),
    #[error("{}: {}", .0.display(), .1)]
    Unsound(PathBuf, StorageError),
    #[error("{}: it cannot be written: {}", .0.display(), .1)]
    Unwritable(PathBuf, StorageError),
}

impl Recording {
    /// The flight so far, if the run keeps a log.
    pub fn of(run: &Run) -> Option<Self> {
        Some(Self {
            flight: PackedLog::of(run.log()?),
            level: naming::portable(run.source()),
            seed: run.sim().state().seed,
            difficulty: run.sim().player().ship.difficulty,
            ship: run.sim().player().ship.kind,
            is_assisted: run.sim().player().was_invulnerable,
            splits: run.stats().splits.clone(),
            summary: run.summary(),
        })
    }

    pub fn read(path: &Path) -> Result<Self, RecordingError> {
        let read = Self::read_with(|most_bytes| files::read(path, most_bytes));
        let mut recording = read.map_err(|fault| match fault {
            StorageError::Io(error) => RecordingError::Unreadable(path.into(), error),
            fault => RecordingError::Unsound(path.into(), fault),
        })?;
        // A ghost in the folder of saves has its heightmap in that folder.
        if let Some(name) = naming::lacking_image(&recording.level) {
            let file = path.with_file_name("..").join(SaveKind::Heightmap.id()).join(name);
            recording.level.image = files::read_plain(&file, MOST_IMAGE_BYTES).ok().map(Into::into);
        }
        Ok(recording)
    }

    pub fn write(&self, path: &Path) -> Result<(), RecordingError> {
        let write = |bytes: Vec<u8>| match files::is_special(path) {
            // A pipe, a device or a link is to be written through, not replaced.
            true => Ok(files::write(path, &bytes)?),
            false => Ok(atomic::write(path, &bytes)?),
        };
        self.to_bytes()
            .and_then(write)
            .map_err(|fault| RecordingError::Unwritable(path.into(), fault))
    }

    /// Whether it should be the ghost in place of `old`. A win beats a loss, then a flight with no
    /// assist, and then the higher score. Another course or difficulty starts afresh.
    pub fn displaces(&self, old: &Self) -> bool {
        let rank =
            |it: &Self| (it.summary.outcome == Outcome::Won, !it.is_assisted, it.summary.score);
        rank(self) > rank(old)
            || self.difficulty != old.difficulty
            || !self.level.has_course_of(&old.level)
    }

    /// The ship at a time in ticks, which need not be whole. After the flight's end there is none.
    pub fn pose_at(&self, tick: f32) -> Option<Pose> {
        self.flight.pose_at(tick)
    }

    pub fn ghost_at(&self, tick: f32) -> Option<Ghost> {
        Ghost::at(tick, self.ship, |tick| self.pose_at(tick))
    }

    /// What a share code can hold of it, if it is a win.
    pub fn lightened(&self) -> Option<LightGhost> {
        self.summary.winning_seconds()?;
        let position_at = |tick| Some(self.pose_at(tick as f32)?.position);
        let result = (self.flight.ticks, self.summary.score);
        let mut ghost = LightGhost::of(result, (self.ship, self.difficulty), position_at)?;
        ghost.is_assisted = self.is_assisted;
        Some(ghost)
    }

    /// Whether its commands still give its flight.
    pub fn can_be_flown(&self) -> bool {
        self.flight.rules == RULES_VERSION
    }

    /// The flight at its start, and its commands. `stage` is built from its level's course.
    pub fn rewound(&self, stage: Arc<Stage>) -> (Run, Vec<Command>) {
        let run = Run::resume(Arc::new(self.level.clone()), self.simulation_on(stage), None);
        (run, self.flight.commands().collect())
    }

    /// The whole flight, with a new log. `stage` is built from `level`, which has its course.
    pub fn flown_again(&self, level: Arc<Source>, stage: Arc<Stage>) -> Run {
        let mut run = Run::resume(level, self.simulation_on(stage), None).logged();
        self.flight.commands().for_each(|command| run.step(command));
        run
    }

    fn simulation_on(&self, stage: Arc<Stage>) -> Simulation {
        Simulation::new(stage, self.seed).at(self.difficulty).in_ship(self.ship)
    }

    /// Fails if the level that it holds is not a sound one.
    pub fn replay(&self) -> Result<Replay, LevelError> {
        if !self.can_be_flown() {
            return Ok(Replay::OtherRules);
        }
        let mut sim = self.simulation_on(Arc::new(self.level.build()?));
        self.flight.commands().for_each(|command| sim.step(command));
        let summary = sim.summary();
        Ok(if summary == self.summary { Replay::Verified } else { Replay::Differs(summary) })
    }
}

impl Stored for Recording {
    const FORMAT: Format = envelope::RECORDING;

    fn checked(mut self) -> Result<Self, StorageError> {
        self.flight.check()?;
        // An older summary does not say that it was assisted, and may name a medal. The oldest
        // recordings have the assist only in their commands.
        if self.is_assisted || self.flight.commands().any(|it| it.assists.invulnerable) {
            self.is_assisted = true;
            self.summary.assisted = true;
            self.summary.medal = None;
        }
        if !self.summary.seconds.is_finite() {
            return Err(StorageError::malformed("its time is not a number"));
        }
        Ok(self)
    }
}
