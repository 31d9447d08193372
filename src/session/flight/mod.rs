//! The player's flight, with its HUD, ghost, saves and records.

mod outcome;
mod rivalry;
mod sectors;

pub use rivalry::pilot_label;

use super::card::Card;
use super::debrief::Debrief;
use super::haptics::HapticPlayer;
use super::loader::Loader;
use super::options::FlightOptions;
use super::watch::LevelWatch;
use crate::hud::{GhostGap, Hud};
use crate::input::Controls;
use crate::level::{self, Source};
use crate::platform::clock;
use crate::run::Run;
use crate::sim::{DT, Measure, Outcome, Stage, ticks};
use crate::storage::{Profile, Recording, Store};
use crate::text::Language;
use rivalry::Rivalry;
use std::sync::Arc;
use std::time::Duration;

/// How many ticks the flight continues after its outcome, before the result screen opens.
const FINISH_TICKS: u32 = ticks(1.3);
/// The interval between automatic saves of a flight, in ticks. The saves protect against the game
/// being killed without warning.
const AUTOSAVE_TICKS: u32 = ticks(3.0);
/// Each save writes the whole log, so a long flight is saved less often: every 12 s after 20 minutes.
const LOGGED_TICKS_PER_AUTOSAVE_TICK: u32 = 100;

/// A restart keeps the old flight in the bin (trash) if that flight lasted at least this many
/// ticks. The player can undo the restart during this many ticks of the new flight.
const WORTH_KEEPING_TICKS: u32 = ticks(10.0);

/// A flight that the player controls: its run, and everything that is shown or saved with the run.
pub struct Session {
    pub run: Run,
    pub hud: Hud,
    pub haptics: HapticPlayer,
    pub card: Card,
    /// The language of the level's title and description in `card`.
    card_language: Language,
    /// How long the last tick took to compute.
    pub step_cost: Duration,
    options: FlightOptions,
    ghost: Option<Recording>,
    rivalry: Rivalry,
    /// The summary of the finished flight. `None` until the flight has an outcome.
    debrief: Option<Debrief>,
    /// The latest version of the level, which Restart uses. A continued run may be in an older
    /// version.
    level: Arc<Source>,
    watch: Option<LevelWatch>,
    /// Whether a restart has moved an earlier flight of this level to the bin.
    has_removed_run: bool,
    /// The tick at which the flight was last saved.
    saved_at: u32,
    /// The tick at which the flight was loaded. `None` after a restart or a return to a checkpoint.
    loaded_at: Option<u32>,
    /// The index of an upgrade that the player has chosen. The next tick applies the upgrade.
    choice: Option<u8>,
    /// The sector of an Expedition that is being built, while the flight waits for it.
    next_sector: Option<Arc<Source>>,
}

impl Session {
    pub fn new(
        run: Run,
        ghost: Option<Recording>,
        options: FlightOptions,
        profile: &Profile,
    ) -> Self {
        let course = run.source().identity();
        let is_sightseeing = run.sim().stage().rules.sightseeing;
        let options =
            FlightOptions { keeps_records: options.keeps_records && !is_sightseeing, ..options };
        Self {
            hud: Hud::new(profile.challenges(&run.source().name, course)),
            haptics: HapticPlayer::default(),
            card: Card::of(run.source(), profile).unwrap_or_default(),
            card_language: Language::current(),
            step_cost: Duration::ZERO,
            options,
            ghost,
            rivalry: Rivalry::default(),
            debrief: None,
            choice: None,
            next_sector: None,
            level: run.source().clone(),
            watch: None,
            has_removed_run: false,
            saved_at: run.sim().state().tick,
            loaded_at: Some(run.sim().state().tick),
            run,
        }
    }

    /// Sets the level that Restart uses, and starts watching the level's file for changes.
    pub fn with_level(self, level: Arc<Source>) -> Self {
        Self { watch: LevelWatch::of(&level), level, ..self }
    }

    /// Translates the level's title and description again if the language has changed.
    pub fn translate_card(&mut self) {
        if self.card_language == Language::current() {
            return;
        }
        self.card_language = Language::current();
        if let Ok(description) = self.run.source().describe() {
            self.card.title = description.title;
            self.card.brief = description.brief;
        }
    }

    /// Returns the latest version of the level, if it differs from the version that is being flown.
    pub fn newer_level(&self) -> Option<Arc<Source>> {
        let [flown, latest] = [self.run.source(), &self.level].map(|level| {
            let Source { text, uses_alpha, .. } = level.with_image_named_by_content();
            (text, uses_alpha)
        });
        (flown != latest).then(|| self.level.clone())
    }

    pub fn level(&self) -> &Arc<Source> {
        &self.level
    }

    /// Whether the flight is saved and changes the player's records.
    pub fn keeps_records(&self) -> bool {
        self.options.keeps_records
    }

    /// Removes the flight's suspended run, so that the title no longer offers Continue. A flight of
    /// at least `WORTH_KEEPING_TICKS` is moved to the bin instead of being deleted.
    pub fn abandon(&mut self, store: &mut Store) {
        if !self.options.keeps_records {
            return;
        }
        let is_running = self.run.outcome() == Outcome::Running;
        if self.run.sim().state().tick >= WORTH_KEEPING_TICKS {
            if self.run.plan().is_some() {
                // An Expedition that is given up still counts towards the standing goals.
                let goals = store.profile.expeditions.current_goals();
                self.run.save_as_counted(&goals, |run| store.suspend(run));
            } else {
                self.suspend(store);
            }
            store.remove_run(self.run.source());
            self.has_removed_run = is_running;
        } else {
            store.discard_run(self.run.source());
        }
    }

    /// Starts the level again. Call `abandon` first, and use this method only if `newer_level`
    /// returns `None`.
    pub fn restart(&mut self, profile: &Profile) {
        self.restart_in(self.level.clone(), self.run.sim().stage().clone(), profile);
    }

    /// Returns whether the player can still restore the flight that a restart moved to the bin.
    pub fn can_undo_restart(&self) -> bool {
        self.has_removed_run && self.run.sim().state().tick < WORTH_KEEPING_TICKS
    }

    /// Continues the flight from its last checkpoint, if it has one.
    pub fn retry(&mut self, profile: &Profile) {
        if let Some(run) = self.run.back_at_checkpoint() {
            self.has_removed_run = false;
            self.replace_run(run.piloted(self.options.pilot), profile);
        }
    }

    fn replace_run(&mut self, run: Run, profile: &Profile) {
        *self = Self {
            rivalry: std::mem::take(&mut self.rivalry),
            level: self.level.clone(),
            watch: self.watch.take(),
            has_removed_run: self.has_removed_run,
            loaded_at: None,
            ..Self::new(run, self.ghost.take(), self.options, profile)
        };
    }

    fn restart_in(&mut self, level: Arc<Source>, stage: Arc<Stage>, profile: &Profile) {
        // A ghost is dropped if it no longer applies, because the level's file or the difficulty
        // has changed.
        let difficulty = self.options.difficulty(profile);
        let is_changed = !self.run.source().has_identity_of(&level);
        self.ghost.take_if(|ghost| is_changed || ghost.difficulty != difficulty);
        if is_changed {
            self.rivalry = Rivalry::default();
        }
        self.replace_run(self.options.new_run(level, stage, profile), profile);
    }

    /// Restarts the flight when the level's file has been edited and its new stage is ready.
    /// Returns whether the flight was restarted. The file is examined only if `checks_file` is
    /// true.
    pub fn reload_if_edited(
        &mut self,
        checks_file: bool,
        loader: &mut Loader,
        store: &mut Store,
    ) -> Result<bool, level::LevelError> {
        let Some(watch) = &mut self.watch else { return Ok(false) };
        if checks_file {
            watch.check_file()?;
        }
        let Some((level, stage)) = watch.poll(loader)? else { return Ok(false) };
        self.abandon(store);
        self.has_removed_run = false;
        self.watch = LevelWatch::of(&level);
        self.level = level.clone();
        self.restart_in(level, stage, &store.profile);
        Ok(true)
    }

    pub fn tick(&mut self, controls: &mut Controls, store: &mut Store) {
        if let Some(index) = self.choice.take() {
            controls.choose(index);
        }
        let began = clock::now();
        let splits = self.run.stats().splits.len();
        self.run.tick(controls);
        self.step_cost = clock::now() - began;
        if self.options.keeps_records && self.run.merge_lessons(&mut store.profile.lessons) {
            store.sync();
        }
        if self.options.keeps_records && self.debrief.is_none() {
            store.profile.statistics.watch(self.run.sim());
        }
        self.hud.observe(&self.run);
        if self.options.keeps_records && self.debrief.is_none() {
            self.hud.introduce_parts(&mut store.profile.hud_labels);
        }
        if let Some(gap) = self.gap_at(splits).filter(|_| store.profile.settings.ghost) {
            self.hud.show_gap(gap);
        }
        if self.debrief.is_none() && self.run.outcome() != Outcome::Running {
            self.record_outcome(store);
        }
        // An automatic save is postponed while an earlier save is still running, so that saves do
        // not pile up on a slow disk.
        let logged = self.run.log().map_or(0, |log| log.commands.len() as u32);
        let interval = AUTOSAVE_TICKS.max(logged / LOGGED_TICKS_PER_AUTOSAVE_TICK);
        if self.run.sim().state().tick - self.saved_at >= interval && store.is_idle() {
            self.suspend(store);
        }
    }

    /// Returns whether the flight must wait for the player to choose an upgrade.
    pub fn awaits_choice(&self) -> bool {
        let is_offered = self.run.sim().player().ship.upgrades.is_offered();
        is_offered && self.choice.is_none() && self.debrief.is_none() && self.options.keeps_records
    }

    pub fn choose(&mut self, index: u8) {
        self.choice = Some(index);
    }

    /// Returns whether the level has a best flight that can be replayed.
    pub fn has_replay(&self) -> bool {
        self.ghost.as_ref().is_some_and(Recording::can_be_replayed)
    }

    /// Compares the flight with the player's own ghost at the checkpoint with this index. Returns
    /// `None` unless both have passed that checkpoint.
    fn gap_at(&self, number: usize) -> Option<GhostGap> {
        let own = self.run.stats().splits.get(number)?;
        let ghost = self.ghost.as_ref()?;
        let other = ghost.splits.iter().find(|split| split.trigger == own.trigger)?;
        Some(match self.run.sim().stage().medals.measure().against(ghost.rules()) {
            Measure::Score => GhostGap::PointsAhead(i64::from(own.score) - i64::from(other.score)),
            Measure::Time => GhostGap::SecondsAhead((other.tick as f32 - own.tick as f32) * DT),
        })
    }

    /// Saves the flight as a suspended run, if it has advanced since it was loaded or last saved.
    pub fn suspend(&mut self, store: &mut Store) {
        let tick = self.run.sim().state().tick;
        let has_advanced = self.saved_at != tick;
        self.saved_at = tick;
        if has_advanced && self.options.keeps_records {
            store.suspend(&self.run);
        }
    }

    /// Returns whether another open copy of the game has continued or ended this run.
    pub fn is_taken_over(&self, store: &Store) -> bool {
        self.options.keeps_records && self.debrief.is_none() && store.is_run_taken_over()
    }

    pub fn has_begun(&self) -> bool {
        self.run.sim().state().tick > 0
    }

    /// Returns whether this is a saved flight that has just been loaded and has not advanced since.
    pub fn is_just_continued(&self) -> bool {
        self.has_begun() && self.loaded_at == Some(self.run.sim().state().tick)
    }

    pub fn debrief(&self) -> Option<Debrief> {
        self.debrief
    }

    /// Returns whether the flight has ended, and its finish has been shown for long enough.
    pub fn is_over(&self) -> bool {
        self.debrief.is_some()
            && self.run.ticks_since_outcome() >= FINISH_TICKS
            && !self.run.sim().has_more_to_show()
    }
}
