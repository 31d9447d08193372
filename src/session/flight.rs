//! The player's flight, with all that goes with it: its HUD, its ghost and its records.

use super::SEED;
use super::card::{Card, mission_number};
use super::haptics::HapticPlayer;
use super::loader::Loader;
use super::watch::LevelWatch;
use crate::content::campaign::MISSIONS;
use crate::content::{Difficulty, MOST_CHALLENGES, ShipKind, Unlock};
use crate::hud::{GhostGap, Hud};
use crate::input::Controls;
use crate::level::{self, Source};
use crate::pilot;
use crate::platform::clock;
use crate::run::{Ghost, Run};
use crate::sim::{DT, Outcome, Stage, WinCondition, ticks};
use crate::storage::{Class, FriendGhost, Profile, Recording, Store};
use crate::text::Language;
use std::sync::Arc;
use std::time::Duration;

/// How long the finish is left on show before the result covers it.
const FINISH_TICKS: u32 = ticks(1.3);
/// How often a flight is saved, in case the game is killed with no warning.
const AUTOSAVE_TICKS: u32 = ticks(3.0);

/// A restart puts a flight that has lasted this long in the bin, and can be undone for as long.
const WORTH_KEEPING_TICKS: u32 = ticks(10.0);

/// Who flies.
#[derive(Clone, Copy, Debug)]
pub struct FlightOptions {
    pub pilot: Option<pilot::Kind>,
    /// These take the place of those in the settings.
    pub difficulty: Option<Difficulty>,
    pub ship: Option<ShipKind>,
    /// A pilot's flight, or one made for a screenshot, leaves the player's records alone.
    pub keeps_records: bool,
    /// It is a maker's attempt to win their own course.
    pub is_trial: bool,
}

impl FlightOptions {
    pub fn difficulty(self, profile: &Profile) -> Difficulty {
        self.difficulty.unwrap_or(profile.settings.difficulty)
    }

    pub fn new_run(self, level: Arc<Source>, stage: Arc<Stage>, profile: &Profile) -> Run {
        let has_end =
            !matches!(stage.final_objective().win, WinCondition::Endless | WinCondition::Free);
        let run = Run::new(level, stage, SEED)
            .at(self.difficulty(profile))
            .in_ship(self.ship.unwrap_or(profile.settings.outfit.ship))
            .piloted(self.pilot);
        if has_end && (self.keeps_records || self.is_trial) { run.logged() } else { run }
    }
}

/// What an ended flight means for the player's records.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Debrief {
    /// The best score before this flight.
    pub best: Option<u32>,
    pub is_new_best: bool,
    /// By how many seconds this win was slower than the ghost's.
    pub seconds_behind: Option<f32>,
    /// It won with a higher score than a friend's ghost.
    pub beat_friend: bool,
    /// The challenges that this flight was the first to meet.
    pub new_challenges: [bool; MOST_CHALLENGES],
    /// Before this flight, and after it.
    pub stars: (u32, u32),
    pub next_mission: Option<NextMission>,
    /// This flight won the campaign's last mission.
    pub ends_campaign: bool,
}

impl Debrief {
    /// The last of what this flight's stars have opened.
    pub fn unlocked(&self) -> Option<Unlock> {
        let (before, after) = self.stars;
        Unlock::beyond(before).take_while(|unlock| unlock.stars() <= after).last()
    }
}

/// The way on through the campaign, to the mission of this number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextMission {
    AfterWin(usize),
    /// It leaves the present one unwon.
    BySkipping(usize),
}

pub struct Session {
    pub run: Run,
    pub hud: Hud,
    pub haptics: HapticPlayer,
    pub card: Card,
    /// The language of the title and the brief in `card`.
    card_language: Language,
    /// The time that the last tick took.
    pub step_cost: Duration,
    options: FlightOptions,
    ghost: Option<Recording>,
    /// It is seen in place of the player's own.
    friend: Option<FriendGhost>,
    /// Known from the outcome on.
    debrief: Option<Debrief>,
    /// What Restart flies. A run that was continued may hold an earlier version of it.
    level: Arc<Source>,
    watch: Option<LevelWatch>,
    /// A restart has put an earlier flight of this level in the bin.
    has_removed_run: bool,
    /// The tick at which the flight was last saved.
    saved_at: u32,
    /// An upgrade chosen while the flight stood still.
    choice: Option<u8>,
}

impl Session {
    pub fn new(
        run: Run,
        ghost: Option<Recording>,
        options: FlightOptions,
        profile: &Profile,
    ) -> Self {
        Self {
            hud: Hud::default(),
            haptics: HapticPlayer::default(),
            card: Card::of(run.source(), profile).unwrap_or_default(),
            card_language: Language::current(),
            step_cost: Duration::ZERO,
            options,
            ghost,
            friend: None,
            debrief: None,
            choice: None,
            level: run.source().clone(),
            watch: None,
            has_removed_run: false,
            saved_at: run.sim().state().tick,
            run,
        }
    }

    /// Restart will fly this level, and its file is watched for changes.
    pub fn in_level(self, level: Arc<Source>) -> Self {
        Self { watch: LevelWatch::of(&level), level, ..self }
    }

    pub fn against(self, friend: Option<FriendGhost>) -> Self {
        Self { friend, ..self }
    }

    pub fn friend(&self) -> Option<&FriendGhost> {
        self.friend.as_ref()
    }

    /// Reads the card's title and brief again if the language has changed.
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

    pub fn is_trial(&self) -> bool {
        self.options.is_trial
    }

    pub fn is_draft_flight(&self) -> bool {
        self.run.sim().stage().is_for_editing
    }

    /// Whether the level has no end but the one that the player chooses, or the loss of the ship.
    pub fn is_endless(&self) -> bool {
        self.run.sim().stage().final_objective().win == WinCondition::Endless
    }

    /// Ends an endless flight and enters its score. Gives that score, unless it had ended already.
    pub fn end_endless(&mut self, store: &mut Store) -> Option<u32> {
        (self.is_endless() && self.debrief.is_none()).then(|| {
            self.run.forfeit();
            self.record_outcome(store);
            self.run.summary().score
        })
    }

    /// The level as it is today, if the flight was begun in another version of it.
    pub fn newer_level(&self) -> Option<Arc<Source>> {
        let [flown, today] = [self.run.source(), &self.level].map(|level| {
            let Source { text, uses_alpha, .. } = level.with_image_named_by_content();
            (text, uses_alpha)
        });
        (flown != today).then(|| self.level.clone())
    }

    pub fn level(&self) -> &Arc<Source> {
        &self.level
    }

    /// Takes the flight off the title's Continue. One that would be missed goes to the bin.
    pub fn give_up(&mut self, store: &mut Store) {
        if !self.options.keeps_records {
            return;
        }
        let is_running = self.run.outcome() == Outcome::Running;
        if self.run.sim().state().tick >= WORTH_KEEPING_TICKS {
            self.suspend(store);
            store.remove_run(self.run.source());
            self.has_removed_run = is_running;
        } else {
            store.discard_run(self.run.source());
        }
    }

    /// Begins the level again, after `give_up`. There must be no `newer_level`.
    pub fn restart(&mut self, profile: &Profile) {
        self.restart_in(self.level.clone(), self.run.sim().stage().clone(), profile);
    }

    /// Whether the flight that a restart put in the bin may be brought back in place of this one.
    pub fn can_undo_restart(&self) -> bool {
        self.has_removed_run && self.run.sim().state().tick < WORTH_KEEPING_TICKS
    }

    /// Goes back to the last checkpoint, if there is one.
    pub fn retry(&mut self, profile: &Profile) {
        if let Some(run) = self.run.back_at_checkpoint() {
            self.has_removed_run = false;
            self.go_on_with(run.piloted(self.options.pilot), profile);
        }
    }

    fn go_on_with(&mut self, run: Run, profile: &Profile) {
        *self = Self {
            friend: self.friend.take(),
            level: self.level.clone(),
            watch: self.watch.take(),
            has_removed_run: self.has_removed_run,
            ..Self::new(run, self.ghost.take(), self.options, profile)
        };
    }

    fn restart_in(&mut self, level: Arc<Source>, stage: Arc<Stage>, profile: &Profile) {
        // The level's file or the difficulty may have changed since the ghosts were flown.
        let difficulty = self.options.difficulty(profile);
        let is_changed = !self.run.source().has_course_of(&level);
        self.ghost.take_if(|ghost| is_changed || ghost.difficulty != difficulty);
        self.friend.take_if(|_| is_changed);
        self.go_on_with(self.options.new_run(level, stage, profile), profile);
    }

    /// Starts afresh once the level's file has been saved and built, and says whether it just did.
    pub fn follow_edits(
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
        self.give_up(store);
        self.has_removed_run = false;
        self.watch = LevelWatch::of(&level);
        self.level = level.clone();
        self.restart_in(level, stage, &store.profile);
        Ok(true)
    }

    pub fn tick(&mut self, controls: &mut Controls, store: &mut Store) {
        self.choice.take().into_iter().for_each(|place| controls.choose(place));
        let (began, splits) = (clock::now(), self.run.stats().splits.len());
        self.run.tick(controls);
        self.step_cost = clock::now() - began;
        if self.options.keeps_records && self.run.merge_lessons(&mut store.profile.lessons) {
            store.sync();
        }
        if self.options.keeps_records && self.debrief.is_none() {
            store.profile.statistics.watch(self.run.sim());
        }
        self.hud.observe(&self.run);
        if let Some(gap) = self.gap_at(splits).filter(|_| store.profile.settings.ghost) {
            self.hud.show_gap(gap);
        }
        if self.debrief.is_none() && self.run.outcome() != Outcome::Running {
            self.record_outcome(store);
        }
        // Behind a slow disk, saves are skipped rather than piled up.
        if self.run.sim().state().tick - self.saved_at >= AUTOSAVE_TICKS && store.is_idle() {
            self.suspend(store);
        }
    }

    /// Whether the flight should wait for the player to choose an upgrade.
    pub fn awaits_choice(&self) -> bool {
        let is_offered = self.run.sim().player().ship.upgrades.is_offered();
        is_offered && self.choice.is_none() && self.debrief.is_none() && self.options.keeps_records
    }

    pub fn choose(&mut self, place: u8) {
        self.choice = Some(place);
    }

    /// Whether the level has a best flight that can be watched.
    pub fn has_replay(&self) -> bool {
        self.ghost.as_ref().is_some_and(Recording::can_be_replayed)
    }

    /// How the flight stood against the ghost at its checkpoint of this number, if both have passed it.
    fn gap_at(&self, number: usize) -> Option<GhostGap> {
        let own = self.run.stats().splits.get(number)?;
        let splits = &self.ghost.as_ref().filter(|_| self.friend.is_none())?.splits;
        let ghost = splits.iter().find(|split| split.trigger == own.trigger)?;
        Some(GhostGap {
            seconds_behind: (own.tick as f32 - ghost.tick as f32) * DT,
            points_ahead: i64::from(own.score) - i64::from(ghost.score),
        })
    }

    /// Keeps the flight, to be continued, if it has moved on since it was loaded or last saved.
    pub fn suspend(&mut self, store: &mut Store) {
        let tick = self.run.sim().state().tick;
        if std::mem::replace(&mut self.saved_at, tick) != tick && self.options.keeps_records {
            store.suspend(&self.run);
        }
    }

    /// Whether another open copy of the game has flown on with this run, or has ended it.
    pub fn is_taken_over(&self, store: &Store) -> bool {
        self.options.keeps_records && self.debrief.is_none() && store.is_run_taken_over()
    }

    pub fn has_begun(&self) -> bool {
        self.run.sim().state().tick > 0
    }

    pub fn debrief(&self) -> Option<Debrief> {
        self.debrief
    }

    /// Whether the flight has ended and its finish has been seen.
    pub fn is_over(&self) -> bool {
        self.debrief.is_some()
            && self.run.ticks_since_outcome() >= FINISH_TICKS
            && self.run.sim().wreck().is_none()
    }

    /// Where the friend's flight or the best had got to, `blend` of the way through the last tick.
    pub fn ghost(&self, blend: f32) -> Option<Ghost> {
        let tick = (self.run.sim().state().tick as f32 - 1.0 + blend).max(0.0);
        match &self.friend {
            _ if self.debrief.is_some() => None,
            Some(friend) => friend.ghost_at(tick),
            None => self.ghost.as_ref()?.ghost_at(tick),
        }
    }

    fn record_outcome(&mut self, store: &mut Store) {
        let run = &self.run;
        let best = store.profile.record(&run.source().name, Class::of(run));
        let stars = store.profile.stars();
        let is_best = self.options.keeps_records && store.finish(run);
        let (met, before) = (run.challenges_met(), &self.card.challenges);
        let new_challenges =
            std::array::from_fn(|place| met[place] && before.get(place).is_some_and(|it| !it.1));
        let friend_seconds = self.friend.as_ref().map(|friend| friend.flight.seconds());
        let ghost_seconds =
            friend_seconds.or_else(|| self.ghost.as_ref()?.summary.winning_seconds());
        let times = run.summary().winning_seconds().zip(ghost_seconds);
        if let Some(flown) = Recording::of(run)
            .filter(|new| self.ghost.as_ref().is_none_or(|old| new.should_replace(old)))
        {
            self.ghost = Some(flown);
        }
        let (won, number) = (run.outcome() == Outcome::Won, mission_number(run.source()));
        let next = number.map(|number| number + 1).filter(|&next| store.profile.is_unlocked(next));
        // Neither a checkpoint nor the assist beats a flight that did without them.
        let state = run.sim().state();
        let is_beaten = |friend: &mut FriendGhost| {
            let is_fair = !state.used_checkpoint
                && (friend.flight.is_assisted || !state.player.was_invulnerable);
            self.options.keeps_records
                && won
                && is_fair
                && run.summary().score > friend.flight.score
        };
        let beaten = self.friend.take_if(is_beaten);
        let beat_friend = beaten.is_some();
        if let Some(friend) = beaten {
            store.forget_beaten_friend(run.source().clone(), friend);
        }
        // A loss is nothing to celebrate, unless the level has no other end.
        let may_celebrate = won || self.is_endless();
        self.debrief = Some(Debrief {
            best,
            is_new_best: is_best && may_celebrate,
            seconds_behind: times.map(|(own, ghost)| own - ghost),
            beat_friend,
            new_challenges,
            stars: (stars, store.profile.stars()),
            next_mission: match won {
                true => next.map(NextMission::AfterWin),
                false => next
                    .filter(|next| !store.profile.has_won(next - 1))
                    .map(NextMission::BySkipping),
            },
            ends_campaign: won && number == Some(MISSIONS.len() - 1),
        });
    }
}
