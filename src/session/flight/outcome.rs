//! Ends the player's flight, and enters it in the records.

use super::Session;
use crate::content::campaign::MISSIONS;
use crate::session::card::mission_number;
use crate::session::debrief::{Debrief, NextMission};
use crate::sim::{Outcome, WinCondition};
use crate::storage::{Class, Recording, Store};

impl Session {
    /// Returns whether the player can end the flight and keep its result. That is so in Endless and
    /// in an Expedition.
    pub fn can_be_ended(&self) -> bool {
        let stage = self.run.sim().stage();
        stage.final_objective().win == WinCondition::Endless || stage.sector.is_some()
    }

    /// Ends the flight, records its score, and returns that score. Returns `None` if the flight
    /// cannot be ended, or has already ended.
    pub fn end_early(&mut self, store: &mut Store) -> Option<u32> {
        if !self.can_be_ended() || self.debrief.is_some() {
            return None;
        }
        self.run.forfeit();
        self.record_outcome(store);
        Some(self.run.summary().score)
    }

    pub(super) fn record_outcome(&mut self, store: &mut Store) {
        let run = &self.run;
        let name = &run.source().name;
        let measure = run.sim().stage().medals.measure();
        let best = store.profile.nearest_record(name, Class::of(run), measure);
        let stars_before = store.profile.stars();
        let expeditions = &store.profile.expeditions;
        let goals = if run.counts_for_goals() { expeditions.current_goals() } else { [None; 3] };
        let rank_before = expeditions.open_rank();
        let best_expedition = run.plan().and_then(|plan| expeditions.best_at(plan.rank));
        let is_best = self.options.keeps_records && store.finish(run);
        let met = run.challenges_met();
        let before = &self.card.challenges;
        let new_challenges = std::array::from_fn(|index| {
            met[index] && before.get(index).is_some_and(|&(_, was_met)| !was_met)
        });
        if let Some(flown) = Recording::of(run)
            .filter(|new| self.ghost.as_ref().is_none_or(|old| new.should_replace(old)))
        {
            self.ghost = Some(flown);
        }
        let won = run.outcome() == Outcome::Won;
        let number = mission_number(run.source());
        let next = number.map(|number| number + 1).filter(|&next| store.profile.is_unlocked(next));
        // A new record is announced only after a win, or in an endless level, which cannot be won.
        let may_celebrate = won || self.can_be_ended();
        self.debrief = Some(Debrief {
            best,
            is_new_best: is_best && may_celebrate,
            goals,
            best_expedition,
            new_rank: Some(store.profile.expeditions.open_rank()).filter(|&it| it > rank_before),
            new_challenges,
            stars_before,
            stars_after: store.profile.stars(),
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
