//! The My levels screen, which lists the levels that the player has made or received.

mod entry;
mod layout;

use crate::level::{Dare, LevelError, Source};
use crate::platform::Job;
use crate::screens::{Context, Destination, FrameTime, Screen, Transition};
use crate::sound::MenuCue;
use crate::storage::{LevelFile, LevelFolder, Store};
use crate::text::tr;
use entry::{LevelEntry, level_in};
use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;

/// The most rows that a page has on any screen.
const MOST_ROWS: usize = 6;

#[derive(Default)]
pub struct LevelsScreen {
    /// The level files, as they were when the folder was last listed. A file is read only when its
    /// row is shown.
    files: Vec<(LevelFile, Option<LevelEntry>)>,
    /// The index of a file on the page that is shown.
    shown: usize,
    /// The number of rows on a page, as the screen was last painted.
    rows: Cell<usize>,
    selected: Option<PathBuf>,
    /// The title and the job of a level that is being removed.
    removal: Option<(String, Job<std::io::Result<()>>)>,
    /// The job that saves a renamed level or a duplicate.
    saving: Option<Job<bool>>,
    /// The level whose new name the player was last asked for.
    renaming: Option<Arc<Source>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LevelsAction {
    Select(usize),
    PlayLevel(usize),
    Edit(usize),
    Rename(usize),
    Duplicate(usize),
    Share(usize),
    SaveFile(usize),
    OpenCard(usize),
    Remove(usize),
    Make,
    Paste,
    PickFile,
    OpenBin,
    TurnToPage(usize),
    Back,
}

impl LevelsScreen {
    /// Lists the levels folder again. Returns whether any file has changed. A file that is new or has
    /// just changed becomes the selected file.
    fn refresh(&mut self, store: &Store) -> bool {
        let files = store.level_folder().map(LevelFolder::newest_first).unwrap_or_default();
        if files.iter().eq(self.files.iter().map(|(file, _)| file)) {
            return false;
        }
        if let Some(newest) =
            files.first().filter(|it| self.files.iter().all(|(old, _)| old != *it))
        {
            self.selected = Some(newest.path.clone());
            self.shown = 0;
        }
        self.shown = self.shown.min(files.len().saturating_sub(1));
        self.files = files.into_iter().map(|file| (file, None)).collect();
        true
    }

    /// Reads every file that the shown page can have, whatever the screen's size. Returns whether any
    /// file was read.
    fn read_page(&mut self, store: &mut Store) -> bool {
        let rows = self.rows.get();
        let first = self.shown - self.shown.checked_rem(rows).unwrap_or(0);
        let mut has_read = false;
        for (file, entry) in
            self.files.iter_mut().skip(first).take(MOST_ROWS).filter(|it| it.1.is_none())
        {
            *entry = Some(LevelEntry::read(file, store));
            has_read = true;
        }
        has_read
    }

    fn perform(
        &mut self,
        action: LevelsAction,
        context: &mut Context,
    ) -> Result<Transition, LevelError> {
        let level = |index: usize| level_in(&self.files[index].0).map(Arc::new);
        let open = |destination| Ok(Transition::Open(destination));
        match action {
            LevelsAction::Select(index) => self.selected = Some(self.files[index].0.path.clone()),
            LevelsAction::PlayLevel(index) => {
                return Ok(Transition::fly(level(index), &mut context.feedback));
            }
            LevelsAction::Edit(index) => return open(Destination::Edit(level(index)?)),
            LevelsAction::Rename(index) => {
                let level = level(index)?;
                let title = level.describe_words()?.title;
                self.renaming = Some(level);
                context.text_entry.ask(tr!("field-name"), title, &mut context.host);
            }
            LevelsAction::Duplicate(index) => {
                let level = level(index)?;
                let path = context.store.new_level_path(context.host.platform.random_seed());
                let copy = level.copied_to(&path, context.store.is_own_level(&level))?;
                self.saving.get_or_insert_with(|| context.store.save_level(Arc::new(copy), None));
            }
            LevelsAction::Share(index) => return open(Destination::Share(level(index)?)),
            LevelsAction::SaveFile(index) => {
                let level = context.store.for_sharing(&*level(index)?);
                context.send_level(&level, &Dare::default());
            }
            LevelsAction::OpenCard(index) => return open(Destination::LevelCard(level(index)?)),
            LevelsAction::Remove(index) => {
                let file = &self.files[index].0;
                let level = level(index)
                    .unwrap_or_else(|_| Arc::new(Source::new(file.path.display().to_string(), "")));
                let title = level.describe_words().map_or(file.name.clone(), |it| it.title);
                self.removal = Some((title, context.store.remove_level(level)));
                // With nothing selected, a second tap cannot remove the next level.
                self.selected = None;
            }
            LevelsAction::Make => return open(Destination::MakerSetup),
            LevelsAction::OpenBin => return open(Destination::Bin),
            LevelsAction::Paste => context.host.platform.paste(),
            LevelsAction::PickFile => context.host.platform.pick_file(),
            LevelsAction::TurnToPage(page) => {
                self.shown = (page * self.rows.get()).min(self.files.len().saturating_sub(1));
                self.selected = self.files.get(self.shown).map(|(file, _)| file.path.clone());
                self.read_page(&mut context.store);
            }
            LevelsAction::Back => return Ok(Transition::Back),
        }
        context.feedback.play(MenuCue::Move);
        Ok(Transition::Stay)
    }
}

impl Screen for LevelsScreen {
    fn name(&self) -> &'static str {
        "levels"
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        // Asking for the path creates the folder, so that a player who writes level files finds it.
        context.store.level_folder().map(LevelFolder::path);
        self.refresh(&context.store);
        // The player's records and the language may have changed.
        self.files.iter_mut().for_each(|(_, entry)| *entry = None);
        self.read_page(&mut context.store);
        Transition::Stay
    }

    fn update(&mut self, time: FrameTime, context: &mut Context) -> Transition {
        let removal = self.removal.take_if(|(_, job)| job.is_finished());
        let has_written = self.saving.take_if(Job::is_finished).is_some() || removal.is_some();
        if let Some((title, job)) = removal
            && let Some(result) = job.wait()
        {
            context.report_removal(&title, result);
        }
        let has_changed = (time.checks_files || has_written) && self.refresh(&context.store);
        if self.read_page(&mut context.store)
            || has_changed
            || self.saving.is_some()
            || self.removal.is_some()
        {
            context.feedback.request_redraw();
        }
        Transition::Stay
    }

    fn answer(&mut self, title: String, context: &mut Context) {
        let Some(level) = self.renaming.take().filter(|_| !title.trim().is_empty()) else { return };
        match level.renamed(&title) {
            Ok(renamed) => {
                self.saving = Some(context.store.save_level(Arc::new(renamed), Some(level)))
            }
            Err(error) => context.feedback.refuse(error.cause),
        }
    }
}
