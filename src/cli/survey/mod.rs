//! `tiltwing survey`: how the simulated pilots fare, as a Markdown table.

mod row;
mod ships;
#[cfg(test)]
mod tests;

use super::error::CliError;
use super::print::print;
use crate::content::campaign::MISSIONS;
use crate::level;
use crate::platform::clock;
use crate::storage::find_level;
use clap::Args;
use row::Row;
use ships::ShipsRow;
use std::path::PathBuf;

#[derive(Args)]
pub struct SurveyArgs {
    /// Built-in names or paths; by default, the campaign
    levels: Vec<PathBuf>,
    /// The flights that each pilot makes on each level; by default, 20 and 10
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: Option<u64>,
    /// Compare the ships in the ace's hands instead, by default over 3 seeds
    #[arg(long)]
    ships: bool,
}

pub fn run(args: &SurveyArgs) -> Result<(), CliError> {
    let sources: Result<Vec<_>, _> = match args.levels.as_slice() {
        [] => MISSIONS.into_iter().map(level::find).collect(),
        levels => levels.iter().map(|name| find_level(name, clock::today())).collect(),
    };
    let sources = sources?;
    print(if args.ships { ShipsRow::header() } else { Row::HEADER.into() })?;
    for source in sources {
        match args.ships {
            true => print(ShipsRow::of(&source, args.seeds)?)?,
            false => print(Row::of(source, args.seeds)?)?,
        }
    }
    Ok(())
}
