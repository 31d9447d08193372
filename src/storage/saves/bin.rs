//! The bin, from which the player can restore removed levels and runs.

use super::Saves;
use crate::level::{self, Png, Source};
use crate::storage::file_io::envelope::Stored;
use crate::storage::file_io::naming::{self, SaveFile, SaveKind};
use crate::storage::flights::heightmaps;
use crate::storage::flights::recording::Recording;
use crate::storage::flights::suspended::Suspended;
use crate::storage::levels::bundle::LevelBundle;
use crate::storage::levels::folder::{FileRole, LevelFile, name_before_removal};
use crate::storage::levels::reader::{read_level, read_text};
use std::collections::BTreeSet;

/// How many runs the bin keeps. Restarts keep adding runs, so the oldest runs are deleted. Levels
/// have no limit.
const MAX_REMOVED_RUNS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct BinItem {
    pub title: String,
    pub what: Removed,
    place: BinPlace,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Removed {
    Level,
    Run { seconds: f32, score: u32 },
}

#[derive(Clone, Debug, PartialEq)]
enum BinPlace {
    Level(LevelFile),
    Run(SaveFile),
}

impl Saves {
    /// Lists the bin: the levels, and then the runs with the newest first.
    pub fn bin(&mut self) -> Vec<BinItem> {
        let title = |level: &Source| level.describe().ok().map(|level| level.title);
        let mut items = Vec::new();
        for file in self.removed_levels() {
            let title = read_level(&file.path).ok().as_ref().and_then(title);
            let title = title.unwrap_or_else(|| name_before_removal(&file.name).into());
            items.push(BinItem { title, what: Removed::Level, place: BinPlace::Level(file) });
        }
        for file in self.in_bin(SaveKind::RemovedRun).into_iter().rev() {
            let Some(run) = self.folder.load::<Suspended>(&file) else { continue };
            let (seconds, score) = run.seconds_and_score();
            let title = title(&run.level).unwrap_or_default();
            let what = Removed::Run { seconds, score };
            items.push(BinItem { title, what, place: BinPlace::Run(file) });
        }
        items
    }

    /// Restores an item from the bin, and returns true on success. If the item replaces a
    /// saved run, the replaced run goes to the bin.
    pub fn restore(&mut self, item: &BinItem) -> bool {
        match &item.place {
            BinPlace::Level(file) => self.restore_level(file),
            BinPlace::Run(file) => self.restore_run(file),
        }
    }

    /// Restores this level's most recently removed run, if the bin has a run of this level.
    pub fn restore_run_in(&mut self, level: &Source) {
        let place = naming::suspended_file(level);
        let latest = self.in_bin(SaveKind::RemovedRun).into_iter().rev().find(|file| {
            let run = self.folder.load::<Suspended>(file);
            run.is_some_and(|run| naming::suspended_file(&run.level) == place)
        });
        if let Some(file) = latest {
            self.restore_run(&file);
        }
    }

    /// Permanently deletes these items, and then the heightmaps that are no longer used.
    pub fn delete(&mut self, items: &[BinItem]) {
        // List the bin again, because another copy of the game may have restored an item and reused
        // its file name.
        for item in self.bin().into_iter().filter(|item| items.contains(item)) {
            match &item.place {
                BinPlace::Level(file) => self.delete_in_levels(file),
                BinPlace::Run(file) => self.folder.remove::<Suspended>(file),
            }
        }
        self.delete_unused_heightmaps();
        self.delete_unused_images();
    }

    /// Moves a run to the bin, and deletes the oldest runs beyond the bin's limit. Returns true if
    /// the run's file name is free afterwards.
    pub(super) fn move_run_to_bin(&mut self, file: &SaveFile) -> bool {
        let place = self.folder.next_file_in_bin(SaveKind::RemovedRun);
        let is_moved = self.folder.rename::<Suspended>(file, &place);
        for old in self.in_bin(SaveKind::RemovedRun).iter().rev().skip(MAX_REMOVED_RUNS) {
            self.folder.remove::<Suspended>(old);
        }
        is_moved
    }

    /// Lists the bin's files of one kind, in the order in which they were removed.
    pub(super) fn in_bin(&self, kind: SaveKind) -> Vec<SaveFile> {
        let mut files = self.folder.list(kind);
        files.sort();
        files
    }

    fn removed_levels(&self) -> Vec<LevelFile> {
        self.levels.iter().flat_map(|folder| folder.all(FileRole::RemovedLevel)).collect()
    }

    fn restore_level(&mut self, file: &LevelFile) -> bool {
        let Some(folder) = &self.levels else { return false };
        let disk = self.folder.disk();
        let listed_path = folder.path().join(name_before_removal(&file.name));
        let restored = if crate::platform::files::exists(&listed_path) {
            LevelBundle::read(file).and_then(|(mut bundle, level)| {
                let image = level.and_then(|level| level.image);
                bundle.name = name_before_removal(&bundle.name).into();
                bundle.place(image.as_ref(), folder.path(), disk)?;
                disk.remove(&file.path)
            })
        } else {
            disk.rename(&file.path, &listed_path)
        };
        self.folder.report(heightmaps::MESSAGE, restored.map_err(Into::into))
    }

    fn restore_run(&mut self, file: &SaveFile) -> bool {
        let Some(run) = self.load::<Suspended>(file) else { return false };
        let place = naming::suspended_file(&run.level);
        // `move_run_to_bin` is not used here, because it deletes the bin's oldest run, which may be
        // the run that is being restored.
        let free = self.folder.next_file_in_bin(SaveKind::RemovedRun);
        let is_free = self.folder.load::<Suspended>(&place).is_none()
            || self.folder.rename::<Suspended>(&place, &free);
        let is_restored = is_free && self.folder.rename::<Suspended>(file, &place);
        if is_restored {
            // Saving the run again makes it the newest run, which the title screen offers to
            // continue.
            self.save(&place, run);
        }
        is_restored
    }

    fn delete_in_levels(&mut self, file: &LevelFile) {
        let deleted = self.folder.disk().remove(&file.path);
        self.folder.report(heightmaps::MESSAGE, deleted.map_err(Into::into));
    }

    fn delete_unused_heightmaps(&mut self) {
        let mut levels = Vec::new();
        for file in self.folder.list(SaveKind::Ghost) {
            levels.extend(self.folder.load::<Recording>(&file).map(|ghost| ghost.level));
        }
        for file in
            [SaveKind::Run, SaveKind::RemovedRun].map(|kind| self.folder.list(kind)).concat()
        {
            levels.extend(self.folder.load::<Suspended>(&file).map(|run| run.level));
        }
        // An unreadable run or ghost may use any heightmap, so delete no heightmaps.
        if self.folder.has_unreadable_file() {
            return;
        }
        for file in self.folder.list(SaveKind::Heightmap) {
            if !levels.iter().any(|level| level.text.contains(file.stem())) {
                self.folder.remove_bytes(&file, Recording::FORMAT.message);
            }
        }
    }

    /// Deletes unused images from the levels folder. Only the images that the game wrote are
    /// deleted. Those images are recognised by their hash-based names.
    fn delete_unused_images(&mut self) {
        let Some(folder) = &self.levels else { return };
        let levels =
            [FileRole::Level, FileRole::RemovedLevel].map(|role| folder.all(role)).concat();
        let texts = levels.iter().map(|file| read_text(&file.path, level::MAX_FILE_BYTES));
        let Ok(texts) = texts.collect::<Result<BTreeSet<_>, _>>() else { return };
        for image in folder.all(FileRole::Image) {
            let name = naming::without_folders(&image.name);
            if Png::is_content_name(name) && !texts.iter().any(|text| text.contains(name)) {
                self.delete_in_levels(&image);
            }
        }
    }
}
