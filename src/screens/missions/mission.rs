//! A mission as the map shows it, and what the map's widgets do.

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
    pub fn of(number: usize, profile: &Profile) -> Self {
        let access = match number {
            _ if profile.has_won(number) => Access::Won,
            _ if !profile.is_open(number) => Access::Locked,
            1.. if !profile.has_won(number - 1) => Access::BehindSkippable,
            _ => Access::Open,
        };
        Self { card: Card::of_mission(number, profile), access }
    }
}
