//! Merges a profile with that of another open copy of the game, or of another device.

use super::Profile;
use crate::settings::Settings;
use std::collections::{BTreeMap, BTreeSet};

impl Profile {
    /// This profile with `other`'s records added, and whatever else `other` has changed from `base`.
    pub(in crate::storage) fn with_changes(mut self, base: &Self, other: &Self) -> Self {
        self.merge_records(other);
        self.statistics.add_gains(&base.statistics, &other.statistics);
        // This profile may be a backup copy, which is older than `base`.
        self.statistics.raise_to(&other.statistics);
        self.chosen_settings.extend(other.chosen_settings.iter().cloned());

        Self { settings: self.settings.with_changes(&base.settings, &other.settings), ..self }
    }

    /// Notes that the player has chosen each setting that differs from `before`.
    pub(in crate::storage) fn note_choices(&mut self, before: &Self) {
        self.chosen_settings.extend(self.settings.changed_from(&before.settings));
    }

    /// Takes in a profile from another device. Its settings apply where the player has never
    /// changed them here, but for those that suit one screen and not another.
    pub(in crate::storage) fn import(&mut self, other: &Self) {
        self.merge_records(other);
        self.statistics.raise_to(&other.statistics);
        let mut wanted = other.settings.changed_from(&Settings::default());
        wanted.retain(|setting| {
            !Settings::OF_ONE_SCREEN.contains(&setting.as_str())
                && !self.chosen_settings.iter().any(|chosen| chosen.is_empty() || chosen == setting)
        });
        self.settings = self.settings.with_values_of(&other.settings, &wanted);
    }

    /// In how many levels a score, a time, a medal or a challenge has changed.
    pub(in crate::storage) fn levels_improved_since(&self, before: &Self) -> usize {
        fn changed<'a, T: PartialEq>(
            now: &'a BTreeMap<String, T>,
            before: &'a BTreeMap<String, T>,
        ) -> impl Iterator<Item = &'a str> {
            let entries = now.iter().filter(|&(key, value)| before.get(key) != Some(value));
            // An award's key has the course after the level's key.
            entries.filter_map(|(key, _)| key.split('/').next())
        }
        let levels = changed(&self.bests, &before.bests)
            .chain(changed(&self.records, &before.records))
            .chain(changed(&self.challenges, &before.challenges));
        BTreeSet::from_iter(levels).len()
    }

    fn merge_records(&mut self, other: &Self) {
        let unclassed: Vec<_> = self.unclassed_bests().chain(other.unclassed_bests()).collect();
        other.bests.iter().for_each(|(key, best)| self.merge(key, *best));
        other.challenges.iter().for_each(|(key, met)| self.merge_challenges(key, *met));
        for (key, records) in &other.records {
            self.records.entry(key.clone()).or_default();
            records.iter().for_each(|&(class, score)| self.raise(key, class, score));
        }
        // A best that one side has from before classes would be hidden by the other's records.
        for (key, best) in unclassed {
            if let Some(&(class, _)) = self.records.get(&key).and_then(|all| all.first()) {
                self.give_class(&key, best, class);
            }
        }
        self.lessons.extend(&other.lessons);
    }
}
