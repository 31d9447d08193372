//! One row of the table of ships: the results of the ace (the best simulated pilot) in every ship
//! on one level.

use crate::content::ShipKind;
use crate::level::{LevelError, Source};
use crate::pilot::Kind;
use crate::pilot::survey::{Survey, Trial};
use std::fmt;
use std::sync::Arc;

pub struct ShipsRow {
    pub name: String,
    /// The results for each ship, in the order of `ShipKind::ALL`.
    pub surveys: [Survey; ShipKind::ALL.len()],
}

impl ShipsRow {
    pub fn header() -> String {
        let names = ShipKind::ALL.map(|ship| format!("{} | Wins", ship.id()));
        format!(
            "| Level | {} | Best |\n|---|{}---|",
            names.join(" | "),
            "--:|".repeat(2 * names.len())
        )
    }

    pub fn of(source: &Source, seeds: Option<u64>) -> Result<Self, LevelError> {
        let stage = Arc::new(source.build()?);
        let survey =
            |ship| Survey::of(&stage, Trial { ship, ..Kind::Ace.into() }, seeds.unwrap_or(3));
        Ok(Self { name: source.name.clone(), surveys: ShipKind::ALL.map(survey) })
    }

    /// The ship with the highest median score, or None if no ship won.
    pub fn best(&self) -> Option<ShipKind> {
        let scores = self.surveys.iter().zip(ShipKind::ALL);
        scores.filter_map(|(survey, ship)| Some((score(survey)?, ship))).max().map(|(_, ship)| ship)
    }
}

fn score(survey: &Survey) -> Option<u32> {
    survey.median(|flight| flight.score as f32).map(|score| score as u32)
}

impl fmt::Display for ShipsRow {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "| {} |", self.name)?;
        for survey in &self.surveys {
            let score = score(survey).map_or("-".into(), |score| score.to_string());
            write!(out, " {score} | {}/{} |", survey.wins(), survey.flights())?;
        }
        write!(out, " {} |", self.best().map_or("-", ShipKind::id))
    }
}
