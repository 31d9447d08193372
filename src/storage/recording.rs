//! A flight that can be flown again to verify it, or shown as a ghost.

use super::disk::RealDisk;
use super::envelope::{self, Fault, Format, Stored};
use super::flight::Flight;
use super::folder::{self, Backup};
use crate::level::{Error, Source};
use crate::run::{Pose, Run};
use crate::sim::{RULES_VERSION, Summary, World};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub(super) level: Source,
    pub(super) seed: u64,
    pub(super) flight: Flight,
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

impl Recording {
    /// The flight so far, if the run keeps a log.
    pub fn of(run: &Run) -> Option<Self> {
        Some(Self {
            flight: Flight::of(run.log()?),
            level: Source::clone(run.source()),
            seed: run.world().state().seed,
            summary: run.summary(),
        })
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        File::open(path).map_err(Fault::from).and_then(Self::read_from).map_err(|fault| match fault
        {
            Fault::Io(error) => {
                Error::in_file(path.display(), format!("it cannot be read: {error}"))
            }
            fault => Error::in_file(path.display(), fault),
        })
    }

    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let write = |bytes: Vec<u8>| match fs::symlink_metadata(path) {
            // A pipe, a device or a link is to be written through, not replaced.
            Ok(kind) if !kind.is_file() => Ok(fs::write(path, bytes)?),
            _ => Ok(folder::replace(&RealDisk, path, &bytes, Backup::None)?),
        };
        (self.to_bytes().and_then(write)).map_err(|fault| {
            Error::in_file(path.display(), format!("it cannot be written: {fault}"))
        })
    }

    /// The ghost at a time in ticks, which need not be whole. After the flight's end there is none.
    pub fn pose_at(&self, tick: f32) -> Option<Pose> {
        self.flight.pose_at(tick)
    }

    /// Fails if the level that it holds is not a sound one.
    pub fn replay(&self) -> Result<Replay, Error> {
        if self.flight.rules != RULES_VERSION {
            return Ok(Replay::OtherRules);
        }
        let mut world = World::new(Arc::new(self.level.build()?), self.seed);
        self.flight.commands().for_each(|command| world.step(command));
        let summary = world.summary();
        Ok(if summary == self.summary { Replay::Verified } else { Replay::Differs(summary) })
    }
}

impl Stored for Recording {
    const FORMAT: Format = envelope::RECORDING;

    fn checked(self) -> Result<Self, Fault> {
        if !self.summary.seconds.is_finite() {
            return Err(Fault::malformed("its time is not a number"));
        }
        self.flight.check().map(|()| self)
    }
}
