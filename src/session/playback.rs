//! Replays a recording by simulating its commands again.

use crate::run::Run;
use crate::sim::{Command, Stage};
use crate::storage::Recording;
use std::sync::Arc;

pub struct Playback {
    pub run: Run,
    /// Whether the recorded flight was assisted at any time.
    pub is_assisted: bool,
    commands: Vec<Command>,
    recording: Recording,
    /// The stage that the flight begins in.
    stage: Arc<Stage>,
}

impl Playback {
    /// Starts a replay at its first tick. `stage` must be built from the recording's level.
    pub fn new(recording: Recording, stage: Arc<Stage>) -> Self {
        let (run, commands) = recording.rewound(stage.clone());
        Self { run, is_assisted: recording.is_assisted, commands, recording, stage }
    }

    pub fn tick(&mut self) {
        let tick = self.run.sim().state().tick as usize;
        self.run.step(self.commands.get(tick).copied().unwrap_or_default());
    }

    pub fn rewind(&mut self) {
        (self.run, self.commands) = self.recording.rewound(self.stage.clone());
    }

    /// The fraction of the recording that has been played, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.run.sim().state().tick as f32 / self.commands.len().max(1) as f32).min(1.0)
    }
}
