//! `tiltwing survey`: how the simulated pilots fare, as a Markdown table.

use super::print;
use crate::content::campaign::MISSIONS;
use crate::level::{self, Error};
use crate::pilot::survey::Row;
use clap::Args;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Args)]
pub struct Request {
    /// Built-in names or paths; by default, the campaign
    levels: Vec<PathBuf>,
    /// The flights that each pilot makes on each level; by default, 20 and 10
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: Option<u64>,
}

pub fn run(request: &Request) -> Result<(), Error> {
    let sources: Result<Vec<_>, Error> = match request.levels.as_slice() {
        [] => MISSIONS.into_iter().map(level::find).collect(),
        levels => levels.iter().map(level::find).collect(),
    };
    let sources = sources?;
    print(Row::HEADER)?;
    for source in sources {
        print(Row::of(&source.name, &Arc::new(source.build()?), request.seeds))?;
    }
    Ok(())
}
