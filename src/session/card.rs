//! The summary of a level that the menus show.

use crate::content::campaign::MISSIONS;
use crate::content::{Biome, Challenge, Difficulty};
use crate::level::{self, Source};
use crate::storage::{Class, Profile};
use std::sync::Arc;

/// A level's description, together with the player's records on that level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub title: String,
    pub brief: String,
    /// The scores that earn bronze, silver and gold. `None` is a medal that the level does not
    /// offer.
    pub targets: [Option<crate::sim::Measurement>; 3],
    /// Whether the player has earned bronze, silver and gold.
    pub medals: [bool; 3],
    /// The level's challenges, each with whether the player has met it.
    pub challenges: Vec<(Challenge, bool)>,
    /// The best score on this version of the level, for the card's `difficulty` and `is_assisted`.
    pub best: Option<u32>,
    pub difficulty: Difficulty,
    pub is_assisted: bool,
    /// The best score on an earlier version of the level.
    pub earlier_best: Option<u32>,
}

impl Card {
    pub fn of(level: &Source, profile: &Profile) -> Result<Self, level::LevelError> {
        let level::Description { title, brief, medals, challenges, .. } = level.describe()?;
        let class = Class::next(level, &profile.settings);
        Ok(Self {
            title,
            brief,
            targets: medals.0,
            medals: profile.medals(&level.name, class.course),
            challenges: challenges
                .into_iter()
                .zip(profile.challenges(&level.name, class.course))
                .collect(),
            best: profile.record(&level.name, class),
            difficulty: class.difficulty,
            is_assisted: class.is_assisted,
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
