//! Counts what a flight has done towards the standing goals.

use super::Run;
use crate::content::expedition::{StandingGoal, Task};
use crate::level::daily;
use crate::sim::Outcome;

impl Run {
    /// Whether this flight advances the standing goals. Expeditions do, and so does a Daily until it
    /// is continued from a checkpoint, which would count its start twice.
    pub fn counts_for_goals(&self) -> bool {
        let is_daily = daily::date_of(&self.source.name).is_some();
        self.sim.stage().sector.is_some() || (is_daily && !self.sim.state().used_checkpoint)
    }

    /// A goal's progress if the flight ended now. `before` is the progress without this flight.
    pub fn progress_towards(&self, goal: &StandingGoal, before: u32) -> u32 {
        let counted = self.stats.counted.get(goal.reward.id()).copied().unwrap_or(0);
        goal.advanced(before, counted..self.count_of(goal.task))
    }

    /// Calls `save` with this flight, marked as already counted towards these goals.
    pub fn save_as_counted(&mut self, goals: &[Option<StandingGoal>], save: impl FnOnce(&Self)) {
        let unmarked = self.stats.counted.clone();
        for goal in goals.iter().flatten() {
            self.stats.counted.insert(goal.reward.id().into(), self.count_of(goal.task));
        }
        save(self);
        self.stats.counted = unmarked;
    }

    /// How often the flight has done a task. A won Daily counts as one sector.
    fn count_of(&self, task: Task) -> u32 {
        let player = self.sim.player();
        match task {
            Task::Sectors => self
                .sim
                .sectors_finished()
                .map_or(u32::from(self.outcome() == Outcome::Won), u32::from),
            Task::Rings => self.sim.rings_taken(),
            Task::Kills => player.kills,
            Task::Rams => self.stats.rams,
            Task::Chain => self.stats.longest_chain,
            Task::Feat(feat) => player.feats.count(feat),
        }
    }
}
