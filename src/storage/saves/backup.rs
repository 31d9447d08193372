//! Exports all saved data as a backup, and merges an imported backup with the saved data.

use super::Saves;
use crate::level::{MAX_IMAGE_BYTES, OldDraft, Png};
use crate::storage::exchange::archive::Archive;
use crate::storage::exchange::transfer::{Added, TransferError};
use crate::storage::file_io::envelope::StorageError;
use crate::storage::file_io::naming::{self, SaveFile, SaveKind};
use crate::storage::flights::friend_table::OldFriendGhost;
use crate::storage::flights::heightmaps::{self, HoldsLevel};
use crate::storage::flights::suspended::Suspended;
use crate::storage::levels::bundle::LevelBundle;
use crate::storage::levels::folder::FileRole;
use crate::storage::migrations::bundle_of_draft;
use crate::storage::profile::Profile;
use std::collections::{BTreeMap, BTreeSet};

/// A map from each heightmap's hash-based name to the heightmap.
type Images = BTreeMap<String, Png>;

impl Saves {
    pub fn export(&mut self) -> Result<Archive, TransferError> {
        let mut archive = Archive::default();
        let mut images = Images::new();
        self.pack_levels(&mut archive, &mut images)?;
        for kind in SaveKind::ALL {
            let files = self.folder.list(kind);
            match kind {
                SaveKind::Profile => {
                    self.save_profile();
                    archive.profile = self.profile.current.clone();
                }
                // A draft is still here only if it could not be turned into a level.
                SaveKind::Draft => archive.drafts = self.load_drafts(&files),
                SaveKind::Run => archive.runs = self.pack(&files, &mut images),
                SaveKind::Ghost => archive.ghosts = self.pack(&files, &mut images),
                SaveKind::FriendGhost => {
                    let friend = |file: &SaveFile| {
                        Some((u32::from_str_radix(file.stem(), 16).ok()?, self.folder.load(file)?))
                    };
                    archive.tables = files.iter().filter_map(friend).collect();
                }
                // A heightmap is exported together with the first level, run or ghost that uses it.
                SaveKind::Heightmap => {}
                SaveKind::RemovedDraft => {
                    archive.removed_drafts = self.load_drafts(&self.in_bin(kind));
                }
                SaveKind::RemovedRun => {
                    archive.removed_runs = self.pack(&self.in_bin(kind), &mut images);
                }
            }
        }
        archive.heightmaps = images.into_values().collect();

        let has_lost_profile = archive.profile == Profile::default()
            && self.folder.was_damaged(&naming::profile_file());
        if has_lost_profile || self.folder.has_unreadable_file() {
            return Err(TransferError::Incomplete);
        }
        if archive == Archive::default() {
            return Err(TransferError::NothingToExport);
        }
        Ok(archive)
    }

    /// Adds everything in a backup that is new or better. No saved data is lost, and importing the
    /// same backup twice adds nothing.
    pub fn import(&mut self, archive: Archive) -> Added {
        let Archive {
            mut profile,
            ghosts,
            runs,
            friends,
            tables,
            drafts,
            removed_drafts,
            removed_runs,
            levels,
            heightmaps,
        } = archive;
        let images: Images =
            heightmaps.into_iter().map(|image| (image.content_name().into(), image)).collect();
        let mut added = Added::default();
        let drafts = drafts.iter().filter_map(|draft| bundle_of_draft(draft, false));
        let removed_drafts = removed_drafts.iter().filter_map(|draft| bundle_of_draft(draft, true));
        for bundle in levels.into_iter().chain(drafts).chain(removed_drafts) {
            self.import_level(&bundle, &images, &mut added);
        }
        for ghost in ghosts.into_iter().map(|ghost| unpacked(ghost, &images)) {
            profile.migrate_records(&ghost.level);
            if self.import_ghost(ghost) {
                added.ghosts += 1;
            }
        }
        let old_tables = friends.into_iter().map(|(key, OldFriendGhost(table))| (key, table));
        for (key, table) in old_tables.chain(tables) {
            added.ghosts += usize::from(self.import_table(key, table));
        }
        for run in removed_runs {
            if self.add_run_to_bin(unpacked(run, &images)) {
                added.removed += 1;
            }
        }
        for run in runs {
            self.import_run(unpacked(run, &images), &mut added);
        }

        self.save_profile();
        let before = self.profile.current.clone();
        self.profile.current.import(&profile);
        self.save_profile();
        Added {
            records: self.profile.current.levels_improved_since(&before),
            settings: self.profile.current.settings.changed_from(&before.settings).len(),
            ..added
        }
    }

    fn pack_levels(
        &mut self,
        archive: &mut Archive,
        images: &mut Images,
    ) -> Result<(), StorageError> {
        let Some(folder) = &self.levels else { return Ok(()) };
        let mut packed_images = BTreeSet::new();
        // The images come last, so that an image gets its own entry in the backup only if no level
        // uses it.
        let roles = [FileRole::Level, FileRole::RemovedLevel, FileRole::Image];
        for file in roles.map(|role| folder.all(role)).concat() {
            // A larger file is skipped, because the game could never open it as a level or an
            // image.
            if file.stamp.length > MAX_IMAGE_BYTES {
                continue;
            }
            let (bundle, level) = LevelBundle::read(&file)?;
            if let Some((link, level)) = bundle.heightmap.as_ref().zip(level) {
                // Older releases stored this level's records under a checksum that depends on the
                // image's file name. The backup may rename the image, so copy those records to the
                // current checksum now.
                self.profile.current.migrate_records(&level);
                packed_images.insert(link.name.clone());
                images.extend(level.image.map(|image| (link.content_name.clone(), image)));
            }
            if !packed_images.contains(&bundle.name) {
                archive.levels.push(bundle);
            }
        }
        Ok(())
    }

    /// Loads runs or ghosts for a backup, and moves their heightmaps into `images`.
    fn pack<T: HoldsLevel>(&mut self, files: &[SaveFile], images: &mut Images) -> Vec<T> {
        let packed = |file: &SaveFile| {
            let mut value: T = self.load(file)?;
            if let Some(image) = heightmaps::take_image(value.level_mut()) {
                images.insert(image.content_name().into(), image);
            }
            Some(value)
        };
        files.iter().filter_map(packed).collect()
    }

    fn load_drafts(&mut self, files: &[SaveFile]) -> Vec<OldDraft> {
        files.iter().filter_map(|file| self.folder.load(file)).collect()
    }

    fn import_level(&mut self, bundle: &LevelBundle, images: &Images, added: &mut Added) {
        let Some(folder) = &self.levels else { return };
        let image = bundle.heightmap.as_ref().and_then(|link| images.get(&link.content_name));
        match bundle.place(image, folder.path(), self.folder.disk()) {
            Ok(placed) if placed.is_new => match FileRole::of(&bundle.name) {
                Some(FileRole::Level) => added.levels += 1,
                Some(FileRole::RemovedLevel) => added.removed += 1,
                Some(FileRole::Image) | None => {}
            },
            Ok(_) => {}
            Err(error) => _ = self.folder.report(heightmaps::MESSAGE, Err(error.into())),
        }
    }

    fn import_run(&mut self, run: Suspended, added: &mut Added) {
        let file = naming::suspended_file(&run.level);
        if self.folder.load::<Suspended>(&file).is_none() {
            self.save(&file, run);
            added.runs += 1;
        } else if self.add_run_to_bin(run) {
            added.removed += 1;
        }
    }

    /// Adds a run to the bin, unless the same run is already suspended or in the bin. Returns true
    /// if the run was added.
    fn add_run_to_bin(&mut self, mut run: Suspended) -> bool {
        run.level = naming::without_paths(&run.level);
        let mut files = self.in_bin(SaveKind::RemovedRun);
        files.push(naming::suspended_file(&run.level));
        let is_new = files.iter().all(|file| self.load(file).as_ref() != Some(&run));
        if is_new {
            self.save(&self.folder.next_file_in_bin(SaveKind::RemovedRun), run);
        }
        is_new
    }
}

/// Puts a heightmap from `images` back into a run or a ghost that came from a backup.
fn unpacked<T: HoldsLevel>(mut value: T, images: &Images) -> T {
    if let Some(name) = naming::separate_heightmap_name(value.level_mut()) {
        value.level_mut().image = images.get(&name).cloned();
    }
    value
}
