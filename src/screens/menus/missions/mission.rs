//! The mission map's data for one mission, and the actions of the map's widgets.

use crate::content::campaign::MISSIONS;
use crate::session::Card;
use crate::storage::Profile;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MapAction {
    PlayMission(usize),
    WatchMission(usize),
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
}

impl Mission {
    /// Reads a mission's status from the profile. A mission that the player reached by skipping
    /// counts as unlocked once they have started it.
    pub fn of(number: usize, profile: &Profile, is_begun: bool) -> Self {
        let is_flown = is_begun || profile.best(MISSIONS[number]).is_some();
        let access = match number {
            _ if profile.has_won(number) => Access::Won,
            _ if !profile.is_unlocked(number) => Access::Locked,
            1.. if !is_flown && !profile.has_won(number - 1) => Access::ReachableBySkipping,
            _ => Access::Unlocked,
        };
        Self { card: Card::of_mission(number, profile), access }
    }
}
