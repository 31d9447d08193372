//! What the menus show of a level.

use crate::content::Biome;
use crate::content::campaign::MISSIONS;
use crate::level::{self, Source};
use crate::storage::{Class, Profile};
use std::sync::Arc;

/// A level, and how the player has fared on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub title: String,
    pub brief: String,
    /// The scores that earn bronze, silver and gold.
    pub targets: [Option<u32>; 3],
    pub medals: [bool; 3],
    /// At the difficulty that is set, and on this course.
    pub best: Option<u32>,
    /// From before the course was changed.
    pub earlier_best: Option<u32>,
}

impl Card {
    pub fn of(level: &Source, profile: &Profile) -> Result<Self, level::LevelError> {
        let level::Description { title, brief, medals, .. } = level.describe()?;
        let (best, class) = (profile.best(&level.name), Class::next(level, &profile.settings));
        Ok(Self {
            title,
            brief,
            targets: medals.0,
            medals: best.unwrap_or_default().medals,
            best: profile.record(&level.name, class),
            earlier_best: profile.earlier_record(&level.name, class.course),
        })
    }

    pub fn of_mission(number: usize, profile: &Profile) -> Self {
        mission(number).and_then(|level| Self::of(&level, profile)).unwrap_or_default()
    }
}

pub fn mission(number: usize) -> Result<Arc<Source>, level::LevelError> {
    level::find(MISSIONS[number]).map(Arc::new)
}

pub fn mission_number(level: &Source) -> Option<usize> {
    MISSIONS.iter().position(|&name| name == level.name)
}

pub fn biome_of(level: &Source) -> Biome {
    level.describe().map_or(Biome::Atoll, |level| level.biome)
}
