//! The plan of a run: everything that its sectors are generated from. A plan is stored as the name
//! of the run's level.

use super::goals::StandingGoal;
use super::kits::Kit;
use super::ranks::{HIGHEST_RANK, RankRule};
use crate::content::UpgradeSet;
use jiff::civil::Date;

pub const NAME: &str = "expedition";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub seed: u64,
    /// The rank, from 1.
    pub rank: u8,
    /// The upgrades that can be offered.
    pub pool: UpgradeSet,
    pub kit: Kit,
}

impl Plan {
    /// A new seed is below this number, which keeps links short.
    pub const SEEDS: u64 = 1_000_000_000;

    /// A run at the first rank, with nothing unlocked.
    pub fn first(seed: u64) -> Self {
        Self { seed, rank: 1, pool: StandingGoal::first_pool(), kit: Kit::default() }
    }

    /// The run that all players share in the week of `date`. A week starts on Monday.
    pub fn weekly(date: Date) -> Self {
        let week = date.iso_week_date();
        let seed = u64::from(week.year().unsigned_abs()) * 100 + week.week() as u64;
        Self { pool: UpgradeSet::ALL, ..Self::first(seed) }
    }

    pub fn name(&self) -> String {
        format!("{NAME}-{}", self.numbers())
    }

    /// `SEED`, or `SEED-RANK-POOL-KIT` if the plan is not a `first` plan.
    pub fn numbers(&self) -> String {
        let Self { seed, rank, pool, kit } = *self;
        match *self == Self::first(seed) {
            true => seed.to_string(),
            false => format!("{seed}-{rank}-{:x}-{}", pool.bits(), kit as u8),
        }
    }

    /// The plan with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let (_, numbers) =
            name.split_once('-').filter(|(word, _)| word.eq_ignore_ascii_case(NAME))?;
        Self::of_numbers(numbers)
    }

    pub fn of_numbers(numbers: &str) -> Option<Self> {
        let mut parts = numbers.split('-');
        let seed = parts.next()?.parse().ok()?;
        let Some(rank) = parts.next() else { return Some(Self::first(seed)) };
        let plan = Self {
            seed,
            rank: rank.parse().ok().filter(|rank| (1..=HIGHEST_RANK).contains(rank))?,
            pool: UpgradeSet::from_bits(u64::from_str_radix(parts.next()?, 16).ok()?)?,
            kit: *Kit::ALL.get(parts.next()?.parse::<usize>().ok()?)?,
        };
        parts.next().is_none().then_some(plan)
    }

    pub fn has(&self, rule: RankRule) -> bool {
        rule.applies_at(self.rank)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::civil::date;

    #[test]
    fn a_plan_is_read_back_from_its_name_and_a_wrong_name_has_no_plan() {
        let unlocked = Plan { seed: u64::MAX, rank: 10, pool: UpgradeSet::ALL, kit: Kit::Tamer };
        for plan in [Plan::first(7), unlocked] {
            assert_eq!(Plan::named(&plan.name().to_uppercase()), Some(plan));
        }
        assert_eq!(Plan::first(7).name(), "expedition-7");
        let wrong = ["", "-", "-x", "-1.toml", "-1-2", "-1-0-f-0", "-1-11-f-0", "-1-1-f-99"];
        for tail in wrong.into_iter().chain(["-1-1-ffffffffffff-0", "-1-1-f-0-0"]) {
            assert_eq!(Plan::named(&format!("expedition{tail}")), None, "{tail}");
        }
    }

    #[test]
    fn the_weekly_run_changes_on_monday() {
        let seeds = [3, 4, 10, 11].map(|day| Plan::weekly(date(2027, 1, day)).seed);
        assert_eq!(seeds, [202_653, 202_701, 202_701, 202_702]);
    }
}
