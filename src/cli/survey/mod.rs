//! `tiltwing survey`: prints the simulated pilots' results as a Markdown table.

pub mod expedition;
mod parallel;
mod row;
mod ships;
#[cfg(test)]
mod tests;
mod visibility;

use super::error::CliError;
use super::flags;
use super::print::print;
use crate::content::Upgrade;
use crate::content::campaign::MISSIONS;
use crate::level;
use crate::platform::clock;
use crate::storage::find_level;
use clap::Args;
use expedition::{ExpeditionRow, ExpeditionTrial};
use row::Row;
use ships::ShipsRow;
use std::path::PathBuf;

#[derive(Args)]
pub struct SurveyArgs {
    /// Built-in levels' names or level files; by default, all missions
    levels: Vec<PathBuf>,
    /// The number of flights per pilot and level; by default, 20 for the novice and 10 for the
    /// others
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: Option<u64>,
    /// Compare the ships instead, flown by the ace, by default over 3 seeds
    #[arg(long)]
    ships: bool,
    /// Fly whole Expeditions instead, by default over 200 seeds
    #[arg(long, conflicts_with_all = ["ships", "levels"])]
    expedition: bool,
    /// Compare the named upgrades, or all upgrades, instead: the ace starts Expeditions with each,
    /// by default over 30 seeds
    #[arg(long, value_name = "UPGRADE", num_args = 0.., value_parser = flags::upgrade())]
    #[arg(ignore_case = true, conflicts_with_all = ["ships", "levels", "expedition"])]
    upgrades: Option<Vec<Upgrade>>,
}

pub fn run(args: &SurveyArgs) -> Result<(), CliError> {
    if args.expedition {
        return print_expeditions(args.seeds.unwrap_or(200));
    }
    if let Some(named) = &args.upgrades {
        let upgrades = if named.is_empty() { &Upgrade::ALL } else { named.as_slice() };
        return print_upgrades(upgrades, args.seeds.unwrap_or(30));
    }
    let sources: Result<Vec<_>, _> = match args.levels.as_slice() {
        [] => MISSIONS.into_iter().map(level::find).collect(),
        levels => levels.iter().map(|name| find_level(name, clock::today())).collect(),
    };
    let sources = sources?;
    print(if args.ships { ShipsRow::header() } else { Row::HEADER.into() })?;
    let rows = parallel::map(&sources, |source| {
        if args.ships {
            ShipsRow::of(source, args.seeds).map(|row| row.to_string())
        } else {
            Row::of(source, args.seeds).map(|row| row.to_string())
        }
    });
    for row in rows {
        print(row?)?;
    }

    Ok(())
}

fn print_expeditions(seeds: u64) -> Result<(), CliError> {
    print(expedition::HEADER)?;
    expedition::TRIALS.into_iter().try_for_each(|trial| print(ExpeditionRow::of(trial, seeds)?))
}

fn print_upgrades(upgrades: &[Upgrade], seeds: u64) -> Result<(), CliError> {
    print("| First upgrade | The ace's wins |\n|---|--:|")?;
    [None].into_iter().chain(upgrades.iter().copied().map(Some)).try_for_each(|first_upgrade| {
        let row = ExpeditionRow::of(ExpeditionTrial { first_upgrade, ..expedition::ACE }, seeds)?;
        print(format!("| {} | {}/{seeds} |", first_upgrade.map_or("-", Upgrade::id), row.wins()))
    })
}
