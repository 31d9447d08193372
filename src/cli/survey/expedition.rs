//! Flies whole Expeditions with the simulated pilots, and sums up how far they get.

use super::parallel;
use crate::content::Upgrade;
use crate::content::expedition::{HIGHEST_RANK, Plan, SECTORS};
use crate::level::{LevelError, expedition};
use crate::pilot::Kind;
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::{Outcome, ticks};
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

/// A flight is given up when one sector has taken this many ticks.
const LONGEST_SECTOR: u32 = ticks(600.0);

pub const HEADER: &str = "| Pilot | Rank | Damage | Wins | Median sectors | Most sectors | Median minutes | Builds that won |
|---|--:|---|--:|--:|--:|--:|---|";

/// Who flies, and under which conditions.
#[derive(Clone, Copy)]
pub struct ExpeditionTrial {
    pub pilot: Kind,
    pub rank: u8,
    pub is_invulnerable: bool,
    /// An upgrade that the ship starts with, to measure how much that upgrade helps.
    pub first_upgrade: Option<Upgrade>,
}

/// The ace at the first rank. The other trials are compared with this trial.
pub const ACE: ExpeditionTrial =
    ExpeditionTrial { pilot: Kind::Ace, rank: 1, is_invulnerable: false, first_upgrade: None };

/// The rows of `tiltwing survey --expedition`.
pub const TRIALS: [ExpeditionTrial; 5] = [
    ExpeditionTrial { is_invulnerable: true, ..ACE },
    ACE,
    ExpeditionTrial { rank: HIGHEST_RANK, ..ACE },
    ExpeditionTrial { pilot: Kind::Novice, ..ACE },
    ExpeditionTrial { pilot: Kind::Follower, ..ACE },
];

pub struct ExpeditionRow {
    trial: ExpeditionTrial,
    /// How each seed's flight ended.
    ends: Vec<ExpeditionEnd>,
}

struct ExpeditionEnd {
    sectors: usize,
    seconds: f32,
    /// The id of the family that most of the ship's upgrades belong to.
    build: Option<&'static str>,
}

/// A run at the start of its first sector. If `first_upgrade` is given, the ship starts with that
/// upgrade instead of its usual starting upgrade.
pub fn start(plan: Plan, first_upgrade: Option<Upgrade>) -> Result<Run, LevelError> {
    let source = expedition::first_sector(plan)?;
    let mut stage = source.build()?;
    if let Some(sector) = &mut stage.sector {
        sector.first_upgrade = first_upgrade.or(sector.first_upgrade);
    }
    Ok(Run::new(Arc::new(source), Arc::new(stage), plan.seed))
}

/// Lets the run's pilot fly until the run ends.
pub fn finish(mut run: Run, invulnerable: bool) -> Run {
    let mut controls = Settings { invulnerable, ..Settings::default() }.new_controls();
    let is_stalled =
        |run: &Run| run.sim().state().tick - run.sim().state().clock_start_tick > LONGEST_SECTOR;
    while run.outcome() == Outcome::Running && !is_stalled(&run) {
        run.tick(&mut controls);
    }
    run
}

impl ExpeditionRow {
    /// Flies the seeds from 0 up to `seeds`, with nothing unlocked.
    pub fn of(trial: ExpeditionTrial, seeds: u64) -> Result<Self, LevelError> {
        let ends = parallel::map(&Vec::from_iter(0..seeds), |&seed| {
            let run = start(Plan { rank: trial.rank, ..Plan::first(seed) }, trial.first_upgrade)?;
            let run = finish(run.piloted(Some(trial.pilot)), trial.is_invulnerable);
            let sim = run.sim();
            Ok(ExpeditionEnd {
                sectors: sim.sectors_finished().map_or(0, usize::from),
                seconds: sim.state().seconds(),
                build: sim.player().ship.upgrades.main_family().map(|family| family.id()),
            })
        });
        Ok(Self { trial, ends: ends.into_iter().collect::<Result<_, _>>()? })
    }

    pub fn wins(&self) -> usize {
        self.ends.iter().filter(|end| end.sectors == SECTORS).count()
    }

    pub fn most_sectors(&self) -> usize {
        self.ends.iter().map(|end| end.sectors).max().unwrap_or(0)
    }

    pub fn median_minutes(&self) -> f32 {
        self.median(|end| end.seconds / 60.0)
    }

    /// The number of wins of each build.
    pub fn winning_builds(&self) -> BTreeMap<&'static str, usize> {
        let mut builds = BTreeMap::new();
        for build in
            self.ends.iter().filter(|end| end.sectors == SECTORS).filter_map(|end| end.build)
        {
            *builds.entry(build).or_default() += 1;
        }
        builds
    }

    fn median(&self, of: fn(&ExpeditionEnd) -> f32) -> f32 {
        let mut values = Vec::from_iter(self.ends.iter().map(of));
        values.sort_by(f32::total_cmp);
        values.get(values.len() / 2).copied().unwrap_or(0.0)
    }
}

impl fmt::Display for ExpeditionRow {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let ExpeditionTrial { pilot, rank, is_invulnerable, .. } = self.trial;
        let builds = self.winning_builds().into_iter().map(|(id, wins)| format!("{id} {wins}"));
        let builds = Vec::from_iter(builds).join(", ");
        write!(
            out,
            "| {} | {rank} | {} | {}/{} | {} | {} | {:.1} | {} |",
            pilot.name(),
            if is_invulnerable { "off" } else { "on" },
            self.wins(),
            self.ends.len(),
            self.median(|end| end.sectors as f32),
            self.most_sectors(),
            self.median_minutes(),
            if builds.is_empty() { "-" } else { &builds },
        )
    }
}
