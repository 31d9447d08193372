//! The path of a test flight, and the test by a simulated pilot.

use super::Editing;
use crate::level::editing::Remark;
use crate::pilot::Kind;
use crate::pilot::proof::{Attempt, Proof};
use crate::platform::clock;
use crate::session::SEED;
use crate::sim::{Event, Outcome, Simulation};
use glam::Vec3;
use std::sync::Arc;
use std::time::Duration;

/// The ship's position is recorded once in this many ticks.
const SAMPLE_TICKS: u32 = 10;
/// A track ends after this many positions, which is 20 minutes.
const MOST_SAMPLES: usize = 7200;
/// The time in each frame for a pilot's test. The test runs between frames, because the web has no
/// threads.
const FRAME_BUDGET: Duration = Duration::from_millis(10);

#[derive(Clone, Debug, Default)]
pub struct FlightTrack {
    /// The simulated pilot who flew, or `None` for the player.
    pub pilot: Option<Kind>,
    pub path: Vec<Vec3>,
    /// The places where the ship was hit or crashed.
    pub hits: Vec<Vec3>,
    pub seconds: f32,
    /// `None` while the flight goes on, and if the player left the flight.
    pub end: Option<TrackEnd>,
    /// Whether the level has changed since the flight.
    pub is_outdated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrackEnd {
    Won,
    Lost,
    /// The pilot made no more progress.
    Stalled,
    /// The level has no end, or is too long to fly to its end.
    Unfinished,
}

impl FlightTrack {
    /// Call after each tick.
    pub(super) fn observe(&mut self, sim: &Simulation) {
        if self.end.is_some() || self.path.len() >= MOST_SAMPLES {
            return;
        }
        let ship = sim.player().ship.position;
        let is_hit =
            |event: &Event| matches!(event, Event::ShipHit { .. } | Event::ShipCrashed { .. });
        if sim.events().iter().any(is_hit) {
            self.hits.push(ship);
        }
        self.seconds = sim.state().seconds();
        self.end = match sim.state().outcome {
            Outcome::Running => None,
            Outcome::Won => Some(TrackEnd::Won),
            Outcome::Lost => Some(TrackEnd::Lost),
        };
        if self.end.is_some() || sim.state().tick % SAMPLE_TICKS == 1 {
            self.path.push(ship);
        }
    }
}

pub struct PilotTest(Attempt);

impl Editing {
    /// Lets a simulated pilot fly the level. `advance_pilot_test` draws the pilot's track.
    pub fn begin_pilot_test(&mut self, pilot: Kind) -> Result<(), Remark> {
        let stage = Arc::new(self.preview.stage_for_flight(&self.document)?);
        self.pilot_test = Some(PilotTest(Attempt::new(stage, pilot, SEED, false)));
        self.track = Some(FlightTrack { pilot: Some(pilot), ..FlightTrack::default() });
        Ok(())
    }

    pub fn is_pilot_flying(&self) -> bool {
        self.pilot_test.is_some()
    }

    /// Flies one frame's part of the pilot's test.
    pub fn advance_pilot_test(&mut self) {
        let (Some(PilotTest(attempt)), Some(track)) = (&mut self.pilot_test, &mut self.track)
        else {
            return;
        };
        let deadline = clock::now() + FRAME_BUDGET;
        while clock::now() < deadline {
            for _ in 0..SAMPLE_TICKS {
                if let Some(proof) = attempt.step(false) {
                    let is_stuck = matches!(proof, Proof::Failed(..));
                    track.end.get_or_insert(if is_stuck {
                        TrackEnd::Stalled
                    } else {
                        TrackEnd::Unfinished
                    });
                    track.path.push(attempt.sim.player().ship.position);
                    self.pilot_test = None;
                    return;
                }
                track.observe(&attempt.sim);
            }
        }
    }
}
