//! A recorded flight, flown again to be watched.

use crate::run::Run;
use crate::sim::{Command, Stage};
use crate::storage::Recording;
use std::sync::Arc;

pub struct Playback {
    pub run: Run,
    /// Whether the no-damage assist is on at any time in the flight.
    pub is_assisted: bool,
    commands: Vec<Command>,
    recording: Recording,
}

impl Playback {
    /// `stage` is built from the recording's course.
    pub fn new(recording: Recording, stage: Arc<Stage>) -> Self {
        let (run, commands) = recording.rewound(stage);
        Self { run, is_assisted: recording.summary.assisted, commands, recording }
    }

    pub fn tick(&mut self) {
        let tick = self.run.sim().state().tick as usize;
        self.run.step(self.commands.get(tick).copied().unwrap_or_default());
    }

    pub fn rewind(&mut self) {
        (self.run, self.commands) = self.recording.rewound(self.run.sim().stage().clone());
    }

    /// From 0 at its start to 1 at its end.
    pub fn progress(&self) -> f32 {
        (self.run.sim().state().tick as f32 / self.commands.len().max(1) as f32).min(1.0)
    }
}
