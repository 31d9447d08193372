//! `tiltwing survey`: how the simulated pilots fare, as a Markdown table.

use super::print;
use crate::level::{self, CAMPAIGN, Error};
use crate::pilot::Kind;
use crate::pilot::survey::Survey;
use clap::Args;
use std::path::PathBuf;
use std::sync::Arc;

const HEADER: &str = "\
| Level | Novice wins | Seconds | Score | Silver | Ace wins | Seconds | Score | Gold |
|---|--:|--:|--:|--:|--:|--:|--:|--:|";

#[derive(Args)]
pub struct Request {
    /// Built-in names or paths; by default, the campaign
    levels: Vec<PathBuf>,
    /// The flights that each pilot makes on each level
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seeds: u64,
}

pub fn run(request: &Request) -> Result<(), Error> {
    let sources: Result<Vec<_>, Error> = match request.levels.as_slice() {
        [] => CAMPAIGN.into_iter().map(level::find).collect(),
        levels => levels.iter().map(level::find).collect(),
    };
    let (sources, seeds) = (sources?, request.seeds);
    print(HEADER)?;
    for source in sources {
        let stage = Arc::new(source.build()?);
        let columns = |kind: Kind, medal: usize| {
            let survey = Survey::of(&stage, kind, seeds);
            let seconds = survey.median(|flight| flight.seconds);
            let score = survey.median(|flight| flight.score as f32);
            format!("{}/{seeds} | {seconds:.0} | {score} | {}", survey.wins(), survey.medals[medal])
        };
        print(format_args!(
            "| {} | {} | {} |",
            source.name,
            columns(Kind::Novice, 1),
            columns(Kind::Ace, 2)
        ))?;
    }
    Ok(())
}
