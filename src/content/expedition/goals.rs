//! The standing goals, which unlock upgrades and kits.

use super::kits::Kit;
use crate::content::{Feat, Upgrade, UpgradeSet};
use Counting::{InAll, InOneRun, Twice};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandingGoal {
    pub counting: Counting,
    pub task: Task,
    pub count: u32,
    pub reward: Reward,
}

/// How flights add up to a goal. The player has one goal of each kind at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// Two flights must each reach the count. These goals are easy, so that a beginner unlocks
    /// something at least in every second run.
    Twice,
    /// The counts of all flights are added.
    InAll,
    InOneRun,
}

/// What a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Sectors,
    Rings,
    Kills,
    /// Enemies that a Dash destroyed.
    Rams,
    /// The longest series of rings that were taken in quick succession.
    Chain,
    Feat(Feat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Upgrade(Upgrade),
    Kit(Kit),
}

impl Counting {
    pub const ALL: [Self; 3] = [Twice, InAll, InOneRun];
}

impl Reward {
    /// The key under which the profile stores the progress of this reward's goal.
    pub fn id(self) -> &'static str {
        match self {
            Self::Upgrade(upgrade) => upgrade.id(),
            Self::Kit(kit) => kit.id(),
        }
    }
}

impl StandingGoal {
    pub const ALL: &[Self] = &[
        goal(Twice, Task::Rings, 20, Reward::Upgrade(Upgrade::Turncoat)),
        goal(Twice, Task::Kills, 2, Reward::Kit(Kit::Gunner)),
        goal(Twice, Task::Sectors, 1, Reward::Upgrade(Upgrade::Dynamo)),
        goal(Twice, Task::Feat(Feat::Snap), 1, Reward::Kit(Kit::Wrangler)),
        goal(Twice, Task::Chain, 6, Reward::Upgrade(Upgrade::Flak)),
        goal(Twice, Task::Rings, 30, Reward::Kit(Kit::Hunter)),
        goal(Twice, Task::Kills, 4, Reward::Upgrade(Upgrade::Bumper)),
        goal(Twice, Task::Feat(Feat::Snap), 2, Reward::Kit(Kit::Courier)),
        goal(Twice, Task::Feat(Feat::Bullseye), 8, Reward::Upgrade(Upgrade::LongDash)),
        goal(Twice, Task::Chain, 8, Reward::Kit(Kit::Lancer)),
        goal(Twice, Task::Rings, 50, Reward::Upgrade(Upgrade::TailGun)),
        goal(Twice, Task::Kills, 8, Reward::Kit(Kit::Bulwark)),
        goal(Twice, Task::Feat(Feat::Snap), 4, Reward::Upgrade(Upgrade::PointDefence)),
        goal(Twice, Task::Sectors, 2, Reward::Upgrade(Upgrade::Whirlwind)),
        goal(Twice, Task::Rings, 80, Reward::Kit(Kit::Collector)),
        // A beginner meets this goal in the first Expedition.
        goal(InAll, Task::Feat(Feat::Snap), 4, Reward::Upgrade(Upgrade::Afterglow)),
        goal(InAll, Task::Feat(Feat::Wrap), 15, Reward::Upgrade(Upgrade::AirBrake)),
        goal(InAll, Task::Feat(Feat::Bullseye), 150, Reward::Upgrade(Upgrade::Pulse)),
        goal(InAll, Task::Feat(Feat::Slice), 30, Reward::Upgrade(Upgrade::Razor)),
        goal(InAll, Task::Rams, 25, Reward::Upgrade(Upgrade::Phase)),
        goal(InAll, Task::Feat(Feat::Slice), 120, Reward::Upgrade(Upgrade::LiveWire)),
        goal(InOneRun, Task::Sectors, 4, Reward::Upgrade(Upgrade::Breaker)),
        goal(InOneRun, Task::Kills, 80, Reward::Upgrade(Upgrade::Salvo)),
        goal(InOneRun, Task::Sectors, 8, Reward::Upgrade(Upgrade::Harvest)),
        goal(InOneRun, Task::Feat(Feat::Snap), 60, Reward::Kit(Kit::Tamer)),
        goal(InOneRun, Task::Sectors, 16, Reward::Upgrade(Upgrade::SecondWind)),
        goal(InOneRun, Task::Sectors, 20, Reward::Kit(Kit::Duellist)),
    ];

    /// The upgrades that a new player can be offered: those that no goal unlocks.
    pub fn first_pool() -> UpgradeSet {
        let is_locked = |it| Self::ALL.iter().any(|goal| goal.reward == Reward::Upgrade(it));
        Upgrade::ALL.into_iter().filter(|&upgrade| !is_locked(upgrade)).collect()
    }

    /// The progress at which the goal is met.
    pub fn target(&self) -> u32 {
        if self.counting == Twice { 2 } else { self.count }
    }

    /// The goal's progress after a flight has raised its count of the task from `done.start` to
    /// `done.end`.
    pub fn advanced(&self, progress: u32, done: Range<u32>) -> u32 {
        let progress = match self.counting {
            Twice => progress
                .saturating_add(u32::from(done.start < self.count && done.end >= self.count)),
            InAll => progress.saturating_add(done.end.saturating_sub(done.start)),
            InOneRun => progress.max(done.end),
        };
        progress.min(self.target())
    }
}

const fn goal(counting: Counting, task: Task, count: u32, reward: Reward) -> StandingGoal {
    StandingGoal { counting, task, count, reward }
}
