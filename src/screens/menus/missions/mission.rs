//! The mission map's data for one mission, and the actions of the map's widgets.

use crate::content::campaign::MISSIONS;
use crate::session::Card;
use crate::storage::Store;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MapAction {
    PlayMission(usize),
    WatchMission(usize),
    OpenStandings(usize),
    SelectMission(usize),
    SelectChapter(usize),
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Won,
    Unlocked,
    /// The previous mission is not won, but the player may skip it to fly this mission.
    ReachableBySkipping,
    Locked,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mission {
    pub card: Card,
    pub access: Access,
    /// Whether the mission has a saved, unfinished flight.
    pub has_run: bool,
}

impl Mission {
    /// Reads a mission's status from the saves. A mission also counts as unlocked if the player has
    /// reached it by skipping the mission before.
    pub fn of(number: usize, store: &Store) -> Self {
        let profile = &store.profile;
        let has_run = store.has_suspended(MISSIONS[number]);
        let is_flown = has_run || profile.best(MISSIONS[number]).is_some();
        let is_passed = |mission| profile.has_won(mission) || profile.has_skipped(mission);
        let access = match number {
            _ if profile.has_won(number) => Access::Won,
            _ if !profile.is_unlocked(number) => Access::Locked,
            1.. if !is_flown && !is_passed(number - 1) => Access::ReachableBySkipping,
            _ => Access::Unlocked,
        };
        Self { card: Card::of_mission(number, profile), access, has_run }
    }
}
