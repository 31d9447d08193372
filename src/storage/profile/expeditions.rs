//! What the player has achieved in Expeditions: the standing goals, the ranks and the results.

use crate::content::expedition::{
    Counting, HIGHEST_RANK, Kit, Plan, Reward, RunResult, StandingGoal,
};
use crate::content::{Upgrade, UpgradeSet};
use crate::run::Run;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The goals that the player works on at one time.
pub type CurrentGoals = [Option<StandingGoal>; 3];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Expeditions {
    /// The progress of each standing goal, by the id of its reward.
    goals: BTreeMap<String, u32>,
    /// The player's best result with each plan, by the plan's name.
    results: BTreeMap<String, RunResult>,
    /// The kit that the player chose last.
    pub kit: Kit,
}

impl Expeditions {
    pub fn progress(&self, goal: &StandingGoal) -> u32 {
        self.goals.get(goal.reward.id()).map_or(0, |&progress| progress.min(goal.target()))
    }

    /// A goal's progress if `run` ended now.
    pub fn progress_with(&self, goal: &StandingGoal, run: &Run) -> u32 {
        run.progress_towards(goal, self.progress(goal))
    }

    pub fn has_met(&self, goal: &StandingGoal) -> bool {
        self.progress(goal) == goal.target()
    }

    /// The first unmet goal of each kind. If all goals of one kind are met, an unmet goal of
    /// another kind takes that place.
    pub fn current_goals(&self) -> CurrentGoals {
        let unmet = || StandingGoal::ALL.iter().copied().filter(|goal| !self.has_met(goal));
        let firsts = Counting::ALL.map(|kind| unmet().find(|goal| goal.counting == kind));
        let others = unmet().filter(|&goal| !firsts.contains(&Some(goal)));
        let mut goals = firsts.into_iter().flatten().chain(others);
        std::array::from_fn(|_| goals.next())
    }

    pub fn goals_met(&self) -> usize {
        StandingGoal::ALL.iter().filter(|goal| self.has_met(goal)).count()
    }

    fn is_unlocked(&self, reward: Reward) -> bool {
        StandingGoal::ALL.iter().all(|goal| goal.reward != reward || self.has_met(goal))
    }

    pub fn pool(&self) -> UpgradeSet {
        Upgrade::ALL.into_iter().filter(|&it| self.is_unlocked(Reward::Upgrade(it))).collect()
    }

    pub fn kits(&self) -> impl Iterator<Item = Kit> {
        Kit::ALL.into_iter().filter(|&kit| self.is_unlocked(Reward::Kit(kit)))
    }

    /// The highest rank that the player can choose: the rank after the highest win.
    pub fn open_rank(&self) -> u8 {
        let wins = self.plans().filter(|(_, result)| result.is_win());
        wins.map(|(plan, _)| plan.rank + 1).max().unwrap_or(1).min(HIGHEST_RANK)
    }

    pub fn best_at(&self, rank: u8) -> Option<RunResult> {
        let results = self.plans().filter(|(plan, _)| plan.rank == rank);
        results.map(|(_, result)| result).max_by_key(|result| result.merit())
    }

    pub fn result(&self, plan: Plan) -> Option<RunResult> {
        self.results.get(&plan.name()).copied()
    }

    /// Adds a flight that has ended. A flight that is not an Expedition can only advance the goals.
    pub fn enter(&mut self, run: &Run) {
        for goal in self.current_goals().into_iter().flatten().filter(|_| run.counts_for_goals()) {
            self.goals.insert(goal.reward.id().into(), self.progress_with(&goal, run));
        }
        if let Some((plan, result)) = run.plan().zip(run.expedition_result()) {
            raise(&mut self.results, plan.name(), result);
        }
    }

    /// Keeps the better of each value in this record and in `other`.
    pub(super) fn raise_to(&mut self, other: &Self) {
        for (id, &progress) in &other.goals {
            let own = self.goals.entry(id.clone()).or_default();
            *own = progress.max(*own);
        }
        for (name, &result) in &other.results {
            raise(&mut self.results, name.clone(), result);
        }
    }

    fn plans(&self) -> impl Iterator<Item = (Plan, RunResult)> {
        self.results.iter().filter_map(|(name, &result)| Some((Plan::named(name)?, result)))
    }
}

/// Keeps the better result for a plan. A win is never replaced by a loss, because the win opens a rank.
fn raise(results: &mut BTreeMap<String, RunResult>, name: String, result: RunResult) {
    let best = results.entry(name).or_insert(result);
    if (result.is_win(), result.merit()) > (best.is_win(), best.merit()) {
        *best = result;
    }
}
