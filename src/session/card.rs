//! The summary of a level that the menus show.

use crate::content::campaign::{self, MISSIONS};
use crate::content::{Biome, Challenge};
use crate::level::{self, Source};
use crate::sim::Medals;
use crate::storage::{Class, Profile, Record, RecordOrigin};
use std::sync::Arc;

/// A level's description, together with the player's records on that level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub title: String,
    pub brief: String,
    /// The score or time that each of the bronze, silver and gold medals needs.
    pub targets: Medals,
    /// Whether the player has earned bronze, silver and gold.
    pub medals: [bool; 3],
    /// Whether the level's medals and challenges add to the player's total of stars.
    pub pays_stars: bool,
    /// The level's challenges, each with whether the player has met it.
    pub challenges: Vec<(Challenge, bool)>,
    /// The player's best result under the current settings, or else the best result under the most
    /// similar conditions.
    pub best: Option<Record>,
    /// The best result from an earlier version of the rules, unless the field `best` already holds
    /// that result.
    pub earlier_best: Option<Record>,
}

impl Card {
    pub fn of(level: &Source, profile: &Profile) -> Result<Self, level::LevelError> {
        let level::Description { title, brief, medals, challenges, .. } = level.describe()?;
        let class = Class::next(level, &profile.settings);
        let best = profile.nearest_record(&level.name, class, medals.measure());
        Ok(Self {
            title,
            brief,
            targets: medals,
            medals: profile.medals(&level.name, class.course),
            pays_stars: campaign::built_in().any(|built_in| built_in.name == level.name),
            challenges: challenges
                .into_iter()
                .zip(profile.challenges(&level.name, class.course))
                .collect(),
            best,
            earlier_best: profile
                .earlier_record(&level.name, class)
                .filter(|&old| Some(old) != best),
        })
    }

    /// Whether the player has a best result with the current settings, under the current version of
    /// the rules.
    pub fn has_own_best(&self) -> bool {
        self.best.is_some_and(|best| matches!(best.origin, RecordOrigin::SameClass(_)))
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
