//! The game's interface to its saves.
//!
//! No save blocks the caller. A worker does the saves in order, and holds the folder's lock during
//! each save. The store also reads what other open copies of the game have saved.

use super::exchange::archive::Archive;
use super::exchange::outgoing::OutgoingFile;
use super::exchange::transfer::{TransferError, Transferred};
use super::file_io::envelope::Stored;
use super::file_io::folder::Folder;
use super::file_io::naming::{self, SaveFile};
use super::file_io::notice::Notice;
use super::flights::friend_table::FriendTable;
use super::flights::recording::Recording;
use super::flights::suspended::{Resumed, Snapshot, Suspended};
use super::levels::folder::LevelFolder;
use super::migrations;
use super::profile::Profile;
use super::saves::{BinItem, Overview, SavedLevel, Saves, Stamps};
use crate::content::Difficulty;
use crate::content::expedition::Plan;
use crate::level::{self, Dare, LevelError, LightGhost, PilotName, Source};
use crate::platform::disk::Disk;
use crate::platform::files::{self, RealDisk};
use crate::platform::{Job, Scheduler, ThreadScheduler, Worker};
use crate::run::Run;
use crate::sim::{Outcome, Stage};
use jiff::civil::Date;
use std::collections::{BTreeSet, VecDeque};
use std::fmt::Display;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

pub struct Store {
    /// The player's profile. The game changes it directly, and `sync` saves the changes.
    pub profile: Profile,
    /// The profile as it was at the last sync. Any difference from `profile` is a change that the
    /// worker has not received yet.
    synced: Profile,
    /// The level of the most recently suspended run.
    latest_run: Option<Arc<Source>>,
    /// The files of the suspended runs (saved, unfinished flights). The entries for built-in levels
    /// are always up to date, but other entries may not be.
    run_files: BTreeSet<SaveFile>,
    is_run_taken_over: bool,
    root: Option<PathBuf>,
    levels: Option<LevelFolder>,
    /// The modification times and sizes that the files of the profile and the latest run had when
    /// they were last read.
    stamps: Stamps,
    saves: Worker<Saves>,
    /// The pending result of the last `sync`. The result is dropped if a later change makes it out
    /// of date.
    overview: Option<Job<Overview>>,
    transfers: VecDeque<Job<Result<Transferred, TransferError>>>,
    notice_sender: Sender<Notice>,
    notices: Receiver<Notice>,
}

impl Store {
    /// Loads the saves from the folder `root`. Without a folder, saves are kept in memory until the
    /// game ends.
    pub fn open(root: Option<PathBuf>) -> Self {
        let levels = root.as_deref().map(LevelFolder::under);
        Self::on(Box::new(RealDisk), root, levels)
    }

    pub fn on(disk: Box<dyn Disk>, root: Option<PathBuf>, levels: Option<LevelFolder>) -> Self {
        Self::with_scheduler(Arc::new(ThreadScheduler), disk, root, levels)
    }

    /// Makes a store whose background jobs are run by `scheduler`.
    pub fn with_scheduler(
        scheduler: Arc<dyn Scheduler>,
        disk: Box<dyn Disk>,
        root: Option<PathBuf>,
        levels: Option<LevelFolder>,
    ) -> Self {
        let (notice_sender, notices) = channel();
        let folder = Folder::new(disk, root.clone(), notice_sender.clone());
        let (saves, overview) = Saves::open(folder, levels.clone());
        Self {
            synced: overview.profile.clone(),
            profile: overview.profile,
            latest_run: overview.latest_run.map(Arc::new),
            run_files: overview.run_files,
            is_run_taken_over: false,
            root,
            levels,
            stamps: overview.stamps,
            saves: Worker::with_turns(scheduler, "saves", saves, files::has_turn),
            overview: None,
            transfers: VecDeque::new(),
            notice_sender,
            notices,
        }
    }

    /// Returns the oldest notice that the player has not been shown yet.
    pub fn next_notice(&self) -> Option<Notice> {
        self.notices.try_recv().ok()
    }

    pub fn is_idle(&self) -> bool {
        self.saves.is_idle()
    }

    /// Blocks until every save has finished. Call this when the process may be about to end.
    pub fn flush(&self) {
        self.saves.wait_until_idle();
    }

    /// Starts saving the changes to the profile, and reading what other copies of the game have
    /// saved. A later `update` applies the result.
    pub fn sync(&mut self) {
        self.profile.mark_chosen_settings(&self.synced);
        let before = std::mem::replace(&mut self.synced, self.profile.clone());
        let now = self.profile.clone();
        self.overview = Some(self.start(move |saves| saves.sync_profile(&before, &now)));
    }

    /// Calls `sync` only if a saved file has changed. The check is quick, because it reads only
    /// modification times and sizes.
    pub fn sync_if_changed(&mut self) {
        if self.overview.is_none() && Stamps::of(self.root.as_deref()) != self.stamps {
            self.sync();
        }
    }

    /// Applies the result of the last `sync`, and starts saving any changed setting. Call this once
    /// a frame. Returns true if the menus have new data to show.
    pub fn update(&mut self) -> bool {
        self.saves.catch_up();
        let overview = self.overview.take_if(Job::is_finished).and_then(Job::wait);
        let has_changed = overview.is_some_and(|overview| self.apply_overview(overview));
        if self.profile.settings != self.synced.settings && self.is_idle() {
            self.sync();
        }
        has_changed
    }

    pub fn level_folder(&self) -> Option<&LevelFolder> {
        self.levels.as_ref()
    }

    /// Starts loading a level's ghosts.
    pub fn look_up(&self, level: Arc<Source>, difficulty: Difficulty) -> Job<SavedLevel> {
        self.saves.start_or_do(move |saves| saves.locked(|saves| saves.look_up(&level, difficulty)))
    }

    /// Starts loading a level's ghosts and its suspended run. Because this open copy of the game
    /// has then read the run, this copy is allowed to replace the run later.
    pub fn look_up_to_fly(
        &mut self,
        level: Arc<Source>,
        difficulty: Difficulty,
    ) -> Job<SavedLevel> {
        self.profile.migrate_records(&level);
        self.is_run_taken_over = false;
        self.overview = None;
        self.saves.start_or_do(move |saves| {
            saves.locked(|saves| saves.look_up_to_fly(&level, difficulty))
        })
    }

    /// Enters a dare's flights in the level's table of friends.
    pub fn receive_dare(&self, level: Arc<Source>, dare: Dare, is_verified: bool) {
        self.start(move |saves| saves.receive_dare(&level, dare, is_verified));
    }

    /// The player's name, as friends see it. It is empty until the player first shares.
    pub fn pilot_name(&self) -> PilotName {
        self.profile.settings.pilot_name.clone().unwrap_or_default().into()
    }

    /// Starts loading a level's table of friends, with the player's own best result in it under the
    /// name `pilot`.
    pub fn look_up_standings(&self, level: Arc<Source>, pilot: PilotName) -> Job<FriendTable> {
        let paint = self.profile.settings.outfit.paint;
        let plan = Plan::named(&level.name);
        let result = plan.and_then(|plan| self.profile.expeditions.result(plan));
        self.start(move |saves| {
            let own = match plan {
                Some(_) => Vec::from_iter(result.map(LightGhost::of_expedition)),
                None => saves.own_flights(&level),
            };
            let signed = |flight| LightGhost { pilot: pilot.clone(), paint, ..flight };
            saves.standings(&level, own.into_iter().map(signed).collect())
        })
    }

    /// Saves a received level in My levels, unless it is there already. The job returns the level
    /// as it is read from its file.
    pub fn add_level(&self, level: Source) -> Job<Result<Source, LevelError>> {
        self.start(move |saves| saves.add_level(&level))
    }

    /// Moves a level from My levels to the bin.
    pub fn remove_level(&mut self, level: Arc<Source>) -> Job<io::Result<()>> {
        self.change(move |saves| saves.remove_level(&level))
    }

    /// Writes a level to its own file. `seen` is the version of that file that the caller last read.
    /// If another program has saved any other version, that version goes to the bin. The job returns
    /// true on success.
    pub fn save_level(&self, level: Arc<Source>, seen: Option<Arc<Source>>) -> Job<bool> {
        self.start(move |saves| saves.save_level(level, seen.as_deref()))
    }

    /// The path of a new file in My levels. `seed` is a random number.
    pub fn new_level_path(&self, seed: u32) -> String {
        match &self.levels {
            Some(folder) => folder.unused_path(seed),
            None => format!("{seed}.toml"),
        }
    }

    /// Whether a level is one of the player's own files, and not a built-in or a received level.
    pub fn is_own_level(&self, level: &Source) -> bool {
        (naming::is_file(&level.name) || files::exists(level.name.as_ref()))
            && !level::is_built_in(level)
            && !self.levels.as_ref().is_some_and(|it| it.has_received(level))
    }

    /// The level as it is sent to others. The player's own level names its maker, and says
    /// whether it is proved.
    pub fn for_sharing(&self, level: &Source) -> Source {
        let marked = self.is_own_level(level).then(|| {
            level.signed_by(self.pilot_name().as_str())?.with_proof(self.is_proved(level))
        });
        marked.and_then(Result::ok).unwrap_or_else(|| level.clone())
    }

    /// Whether the level's maker has won this version of the level, unassisted.
    pub fn is_proved(&self, level: &Source) -> bool {
        (self.is_own_level(level) && self.profile.has_won_unassisted(&level.name, level.identity()))
            || level.is_proved()
    }

    pub fn bin(&self) -> Job<Vec<BinItem>> {
        self.start(Saves::bin)
    }

    /// Restores an item from the bin. The job returns true on success.
    pub fn restore(&mut self, item: BinItem) -> Job<bool> {
        self.change(move |saves| saves.restore(&item))
    }

    /// Permanently deletes these items from the bin.
    pub fn delete(&mut self, items: Vec<BinItem>) {
        self.change(move |saves| saves.delete(&items));
    }

    /// Starts making a backup. `next_transfer` returns the backup when it is ready.
    pub fn export(&mut self, today: Date) {
        self.sync();
        self.transfers.push_back(self.start(move |saves| {
            let bytes = saves.export()?.to_bytes()?;
            Ok(Transferred::Exported(OutgoingFile { name: Archive::file_name(today), bytes }))
        }));
    }

    /// Starts importing a backup. `next_transfer` later returns what the import added.
    pub fn import(&mut self, archive: Archive) {
        self.sync();
        let job = self.change(|saves| Ok(Transferred::Imported(saves.import(archive))));
        self.transfers.push_back(job);
    }

    /// Returns the result of the oldest export or import, once it has finished.
    pub fn next_transfer(&mut self) -> Option<Result<Transferred, TransferError>> {
        if !self.transfers.front_mut()?.is_finished() {
            return None;
        }
        self.transfers.pop_front()?.wait()
    }

    /// Adds a finished flight to the profile, and keeps the flight as the ghost if it is the
    /// level's best. After a loss, the flight's last checkpoint becomes the saved run that the
    /// player can continue. Returns true if the flight sets a new record, in score or in time,
    /// whichever the level uses.
    pub fn finish(&mut self, run: &Run) -> bool {
        self.profile.expeditions.enter(run);
        let is_best = run.plan().is_none() && self.profile.enter_run(run);
        self.sync();
        if let Some(recording) = Recording::of(run) {
            self.start(|saves| saves.offer_ghost(recording));
        }
        let retry = if run.outcome() == Outcome::Lost { run.back_at_checkpoint() } else { None };
        match retry {
            Some(retry) => self.suspend(&retry),
            None => self.discard_run(run.source()),
        }
        is_best
    }

    /// Saves a run, and replaces any earlier run of the same level. A run that has ended is
    /// ignored.
    pub fn suspend(&mut self, run: &Run) {
        if run.outcome() == Outcome::Running {
            let snapshot = Snapshot::of(run);
            self.start(move |saves| saves.suspend(&snapshot));
            self.latest_run = Some(run.source().clone());
            self.run_files.insert(naming::built_in_suspended_file(&run.source().name));
            self.is_run_taken_over = false;
            self.overview = None;
        }
    }

    /// Returns the level of the most recently suspended run, as the level was during that run.
    pub fn latest_suspended(&self) -> Option<Arc<Source>> {
        self.latest_run.clone()
    }

    /// Whether the built-in level with this name has a suspended run (a saved, unfinished flight).
    pub fn has_suspended(&self, level: &str) -> bool {
        self.run_files.contains(&naming::built_in_suspended_file(level))
    }

    /// The plans of the suspended Expeditions.
    pub fn suspended_expeditions(&self) -> impl Iterator<Item = Plan> {
        self.run_files.iter().filter_map(|file| Plan::named(file.stem()))
    }

    /// Whether another copy of the game has continued or ended the run that this copy is flying.
    pub fn is_run_taken_over(&self) -> bool {
        self.is_run_taken_over
    }

    /// Resumes a suspended run, or notifies the player and returns `None` if that is impossible.
    /// `stage` must be built from the run's own level. The run stays stored until it ends.
    pub fn resume(&mut self, suspended: &Suspended, stage: Arc<Stage>) -> Option<Run> {
        let give_up = |mismatch| self.reject_run(&Arc::new(suspended.level.clone()), mismatch);
        let upgraded = migrations::upgrade_run(suspended, &stage);
        let Resumed { run, used_fallback } = upgraded.resume(stage).map_err(give_up).ok()?;
        if used_fallback {
            self.notify(Notice::UsedFallback);
        }
        Some(run)
    }

    /// Marks a level's run as damaged, and tells the player the cause. This is for a run that
    /// cannot be continued, for example because its level does not build.
    pub fn reject_run(&mut self, level: &Arc<Source>, cause: impl Display) {
        self.drop_run(level, Saves::mark_run_as_damaged);
        self.notify(Notice::NotResumed { cause: cause.to_string() });
    }

    /// Deletes this copy's run of a level without using the bin. This is for a run that has ended
    /// or is too short to be worth keeping.
    pub fn discard_run(&mut self, level: &Arc<Source>) {
        self.drop_run(level, Saves::discard_run);
    }

    /// Moves a level's suspended run to the bin.
    pub fn remove_run(&mut self, level: &Arc<Source>) {
        self.drop_run(level, Saves::remove_run);
    }

    /// Restores a level's most recently removed run from the bin.
    pub fn restore_run_in(&mut self, level: Arc<Source>) {
        self.change(move |saves| saves.restore_run_in(&level));
    }

    fn drop_run(&mut self, level: &Arc<Source>, how: fn(&mut Saves, &Source)) {
        self.latest_run.take_if(|latest| naming::have_same_key(latest, level));
        self.run_files.remove(&naming::built_in_suspended_file(&level.name));
        let level = level.clone();
        self.change(move |saves| how(saves, &level));
    }

    fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Saves) -> T + Send + 'static,
    ) -> Job<T> {
        self.saves.start(|saves| saves.locked(work))
    }

    /// Starts a background job that may change the saved data that the menus show. Then calls
    /// `sync`, which reads that data from the disk again.
    fn change<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Saves) -> T + Send + 'static,
    ) -> Job<T> {
        let job = self.start(work);
        self.sync();
        job
    }

    /// Applies the saved data that the worker has just read from the disk. Returns true if the
    /// profile or the latest run has changed.
    fn apply_overview(&mut self, overview: Overview) -> bool {
        let Overview { profile, latest_run, run_files, is_run_taken_over, stamps } = overview;
        let merged = profile.clone().with_changes(&self.synced, &self.profile);
        let is_same_run = self.latest_run.as_deref().map(naming::without_paths) == latest_run;
        let has_changed = merged != self.profile || !is_same_run;
        self.profile = merged;
        self.synced = profile;
        if !is_same_run {
            self.latest_run = latest_run.map(Arc::new);
        }
        self.is_run_taken_over = is_run_taken_over;
        self.run_files = run_files;
        self.stamps = stamps;
        has_changed
    }

    fn notify(&self, notice: Notice) {
        // Sending cannot fail, because the store owns the receiver.
        let _ = self.notice_sender.send(notice);
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
