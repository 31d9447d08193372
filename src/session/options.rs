//! The conditions that a new flight starts with.

use super::SEED;
use crate::content::{Difficulty, ShipKind};
use crate::level::Source;
use crate::pilot;
use crate::run::Run;
use crate::sim::{Stage, WinCondition};
use crate::storage::Profile;
use std::sync::Arc;

/// Who flies a flight, and under which conditions.
#[derive(Clone, Copy, Debug)]
pub struct FlightOptions {
    pub pilot: Option<pilot::Kind>,
    /// A difficulty that overrides the difficulty in the settings.
    pub difficulty: Option<Difficulty>,
    /// A ship that overrides the ship in the settings.
    pub ship: Option<ShipKind>,
    /// Whether the flight is saved and changes the player's records. False for a simulated pilot, a
    /// screenshot, and a flight from the editor.
    pub keeps_records: bool,
    /// Whether the flight is a trial: the player's attempt to win a level that is open in the editor.
    pub is_trial: bool,
}

impl FlightOptions {
    pub fn difficulty(self, profile: &Profile) -> Difficulty {
        self.difficulty.unwrap_or(profile.settings.difficulty)
    }

    /// Starts a run. Its commands are logged only if the run could become a recording.
    pub fn new_run(self, level: Arc<Source>, stage: Arc<Stage>, profile: &Profile) -> Run {
        let has_end =
            !matches!(stage.final_objective().win, WinCondition::Endless | WinCondition::Free);
        let run = self.equip(Run::new(level, stage, SEED), profile);
        if has_end && (self.keeps_records || self.is_trial) { run.logged() } else { run }
    }

    /// Gives a run that has not started its difficulty, its ship and its pilot.
    pub(super) fn equip(self, run: Run, profile: &Profile) -> Run {
        run.at(self.difficulty(profile))
            .in_ship(self.ship.unwrap_or(profile.settings.outfit.ship))
            .piloted(self.pilot)
    }
}
