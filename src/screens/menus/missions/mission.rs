//! A mission as the map shows it, and what the map's widgets do.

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
    Open,
    /// Locked, but the mission before it may be skipped.
    BehindSkippable,
    Locked,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mission {
    pub card: Card,
    pub access: Access,
}

impl Mission {
    /// One that has been skipped to, and flown or begun, stays open.
    pub fn of(number: usize, profile: &Profile, is_begun: bool) -> Self {
        let is_flown = is_begun || profile.best(MISSIONS[number]).is_some();
        let access = match number {
            _ if profile.has_won(number) => Access::Won,
            _ if !profile.is_unlocked(number) => Access::Locked,
            1.. if !is_flown && !profile.has_won(number - 1) => Access::BehindSkippable,
            _ => Access::Open,
        };
        Self { card: Card::of_mission(number, profile), access }
    }
}
