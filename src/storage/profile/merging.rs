//! Merges a profile with the profile from another open copy of the game, or from another device.

use super::Profile;
use crate::settings::Settings;
use std::collections::{BTreeMap, BTreeSet};

impl Profile {
    /// Does a three-way merge. Returns this profile with the records of `other` added, and with
    /// every other change that `other` has made since `base`.
    pub(in crate::storage) fn with_changes(mut self, base: &Self, other: &Self) -> Self {
        self.merge_records(other);
        self.statistics.add_gains(&base.statistics, &other.statistics);
        // If this profile was restored from the backup file, its totals are older than `base`, and
        // adding the gains is not enough. So raise each total to at least its value in `other`.
        self.statistics.raise_to(&other.statistics);
        self.chosen_settings.extend(other.chosen_settings.iter().cloned());
        if other.expeditions.kit != base.expeditions.kit {
            self.expeditions.kit = other.expeditions.kit;
        }

        Self { settings: self.settings.with_changes(&base.settings, &other.settings), ..self }
    }

    /// Marks each setting that differs from `before` as chosen by the player.
    pub(in crate::storage) fn mark_chosen_settings(&mut self, before: &Self) {
        self.chosen_settings.extend(self.settings.changed_from(&before.settings));
    }

    /// Merges in a profile from another device. An imported setting applies only if the player has
    /// never changed that setting on this device. Settings that depend on the display are never
    /// imported.
    pub(in crate::storage) fn import(&mut self, other: &Self) {
        self.merge_records(other);
        self.statistics.raise_to(&other.statistics);
        let mut wanted = other.settings.changed_from(&Settings::default());
        wanted.retain(|setting| {
            !Settings::DISPLAY_SETTINGS.contains(&setting.as_str())
                && !self.chosen_settings.iter().any(|chosen| chosen.is_empty() || chosen == setting)
        });
        self.settings = self.settings.with_values_of(&other.settings, &wanted);
    }

    /// Returns the number of levels in which a score, a time, a medal or a challenge has changed
    /// since `before`. All Expeditions together count as one level.
    pub(in crate::storage) fn levels_improved_since(&self, before: &Self) -> usize {
        fn changed<'a, T: PartialEq>(
            now: &'a BTreeMap<String, T>,
            before: &'a BTreeMap<String, T>,
        ) -> impl Iterator<Item = &'a str> {
            let entries = now.iter().filter(|&(key, value)| before.get(key) != Some(value));
            // A medal's key may be the level's key followed by `/CHECKSUM`, so keep only the part
            // before the slash.
            entries.filter_map(|(key, _)| key.split('/').next())
        }
        let levels = changed(&self.bests, &before.bests)
            .chain(changed(&self.records, &before.records))
            .chain(changed(&self.class_bests, &before.class_bests))
            .chain(changed(&self.challenges, &before.challenges));
        BTreeSet::from_iter(levels).len() + usize::from(self.expeditions != before.expeditions)
    }

    fn merge_records(&mut self, other: &Self) {
        let unclassed: Vec<_> = self.unclassed_bests().chain(other.unclassed_bests()).collect();
        for (key, best) in &other.bests {
            self.merge_best(key, *best);
        }
        for (key, met) in &other.challenges {
            self.merge_challenges(key, *met);
        }
        for (key, records) in &other.records {
            self.records.entry(key.clone()).or_default();
            for &(class, score) in records {
                self.raise_record(key, class, score);
            }
        }
        for (key, bests) in &other.class_bests {
            for &best in bests {
                self.raise_class_best(key, best);
            }
        }
        // An old best result with no `Class` (flight conditions) is ignored once its level has
        // other records, which the merge may have added. Give such a result a class now, so that it
        // stays visible.
        for (key, best) in unclassed {
            let earlier = self.records.get(&key).and_then(|all| Some(all.first()?.0));
            if let Some(class) =
                earlier.or_else(|| Some(self.class_bests.get(&key)?.first()?.class))
            {
                self.give_class(&key, best, class);
            }
        }
        self.expeditions.raise_to(&other.expeditions);
        self.lessons.extend(&other.lessons);
        self.skipped.extend(other.skipped.iter().cloned());
        for (part, &ticks) in &other.hud_labels {
            let own = self.hud_labels.entry(part.clone()).or_default();
            *own = ticks.max(*own);
        }
    }
}
