//! Replays a recording by simulating its commands again, and jumps to any moment of it.

use super::replay_camera::ReplayCamera;
use crate::platform::clock;
use crate::run::{Bookmark, Run};
use crate::sim::{Command, Stage, ticks};
use crate::storage::Recording;
use std::sync::Arc;
use std::time::Duration;

/// How many ticks the replay continues after the flight's outcome.
const LINGER_TICKS: u32 = ticks(3.5);
/// The usual ticks between two bookmarks. A jump simulates at most this many ticks.
const BOOKMARK_TICKS: u32 = ticks(3.0);
/// The bookmarks together hold the states of about this many enemies at most. A long flight among
/// thousands of enemies gets fewer bookmarks.
const MOST_STORED_ENEMIES: u64 = 300_000;
/// The time in each frame for making bookmarks. The work is done between frames, because the web has
/// no threads.
const LOADING_BUDGET: Duration = Duration::from_millis(3);
/// Replaces `LOADING_BUDGET` while a jump is waiting for its bookmark.
const WAITING_BUDGET: Duration = Duration::from_millis(25);

pub struct Playback {
    pub run: Run,
    pub camera: ReplayCamera,
    /// The seconds of the flight that pass in one second.
    pub speed: f32,
    commands: Vec<Command>,
    recording: Recording,
    /// The bookmarks so far, in order. The first is the flight's start.
    bookmarks: Vec<Bookmark>,
    /// The run that flies ahead to make the bookmarks. `None` when the replay has loaded.
    scout: Option<Run>,
    /// The tick of a jump that waits for the scout.
    wanted: Option<u32>,
}

impl Playback {
    /// Starts a replay at its first tick. `stage` must be built from the recording's level.
    pub fn new(recording: Recording, stage: Arc<Stage>) -> Self {
        let (run, commands) = recording.rewound(stage);
        let start = run.bookmark();
        let scout = start.run();
        let camera = ReplayCamera::Chase;
        let bookmarks = vec![start];
        Self { run, camera, speed: 1.0, commands, recording, bookmarks, scout, wanted: None }
    }

    /// Whether the recorded flight was assisted at any time.
    pub fn is_assisted(&self) -> bool {
        self.recording.is_assisted
    }

    /// The number of ticks in the replay.
    pub fn length(&self) -> u32 {
        self.commands.len() as u32 + LINGER_TICKS
    }

    /// The tick that is shown, or that a jump is waiting for.
    pub fn position(&self) -> u32 {
        self.wanted.unwrap_or(tick_of(&self.run))
    }

    /// The latest tick that the replay can jump to without waiting.
    pub fn loaded(&self) -> u32 {
        self.scout.as_ref().map_or(self.length(), tick_of)
    }

    pub fn is_over(&self) -> bool {
        self.position() >= self.length()
    }

    pub fn tick(&mut self) {
        if self.wanted.is_none() && !self.is_over() {
            step(&mut self.run, &self.commands);
        }
    }

    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.length());
        self.wanted = Some(tick).filter(|&tick| tick > self.loaded());
        if self.wanted.is_some() {
            return;
        }
        let bookmark = &self.bookmarks[self.bookmarks.partition_point(|it| it.tick() <= tick) - 1];
        if !(bookmark.tick()..=tick).contains(&tick_of(&self.run))
            && let Some(run) = bookmark.run()
        {
            self.run = run;
        }
        for _ in tick_of(&self.run)..tick {
            step(&mut self.run, &self.commands);
        }
    }

    /// Call once a frame. Makes more bookmarks, and returns whether any work was left.
    pub fn load(&mut self) -> bool {
        let length = self.length();
        let Some(scout) = &mut self.scout else { return false };
        let end =
            clock::now() + if self.wanted.is_some() { WAITING_BUDGET } else { LOADING_BUDGET };
        while tick_of(scout) < length && clock::now() < end {
            let stage = scout.sim().stage().clone();
            step(scout, &self.commands);
            let stored_enemies = u64::from(length) * stage.spawns.len() as u64;
            let interval = BOOKMARK_TICKS.max((stored_enemies / MOST_STORED_ENEMIES) as u32);
            // With a bookmark at the start of each sector, a jump never has to build a sector.
            if tick_of(scout).is_multiple_of(interval) || !Arc::ptr_eq(&stage, scout.sim().stage())
            {
                self.bookmarks.push(scout.bookmark());
            }
        }
        self.scout.take_if(|scout| tick_of(scout) >= length);
        if let Some(tick) = self.wanted {
            self.seek(tick);
        }
        true
    }

    /// Points the chosen camera for this frame.
    pub fn aim_camera(&mut self, blend: f32) {
        let viewpoint = self.camera.viewpoint(&self.run, blend, &self.recording);
        self.run.look_from(viewpoint);
    }
}

fn tick_of(run: &Run) -> u32 {
    run.sim().state().tick
}

fn step(run: &mut Run, commands: &[Command]) {
    run.step(commands.get(tick_of(run) as usize).copied().unwrap_or_default());
}
