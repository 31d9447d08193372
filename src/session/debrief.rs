//! The summary of a finished flight, which the result screen shows.

use crate::content::expedition::RunResult;
use crate::content::{MOST_CHALLENGES, Unlock};
use crate::storage::{CurrentGoals, Record};

/// How a finished flight compares with the player's records, and what it earned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Debrief {
    /// The player's best result before this flight, under the same conditions or else the most
    /// similar conditions.
    pub best: Option<Record>,
    pub is_new_best: bool,
    /// The standing goals that this flight counted towards.
    pub goals: CurrentGoals,
    /// In an Expedition, the player's best earlier result at the same rank.
    pub best_expedition: Option<RunResult>,
    /// The Expedition's rank that this flight opened.
    pub new_rank: Option<u8>,
    /// For each of the level's challenges, whether this flight met it for the first time.
    pub new_challenges: [bool; MOST_CHALLENGES],
    /// The player's total number of stars before this flight.
    pub stars_before: u32,
    /// The player's total number of stars after this flight.
    pub stars_after: u32,
    pub next_mission: Option<NextMission>,
    /// Whether this flight won the campaign's last mission.
    pub ends_campaign: bool,
}

impl Debrief {
    /// The item that this flight's stars unlocked. If they unlocked several items, returns the
    /// last.
    pub fn unlocked(&self) -> Option<Unlock> {
        let locked_before = Unlock::beyond(self.stars_before);
        locked_before.take_while(|unlock| unlock.stars() <= self.stars_after).last()
    }
}

/// The campaign mission that the result screen offers next, with its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextMission {
    AfterWin(usize),
    /// The player lost the current mission, and may skip it.
    BySkipping(usize),
}
