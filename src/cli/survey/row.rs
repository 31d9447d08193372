//! The results of all the pilots on one level, as a row of the survey's table.

use super::visibility::Visibility;
use crate::content::Difficulty;
use crate::level::{LevelError, Source};
use crate::pilot::survey::{self, Survey, Trial};
use crate::pilot::{Kind, Variant};
use crate::sim::stage::Measure;
use crate::sim::{Stage, WinCondition};
use std::fmt;
use std::sync::Arc;

const NOVICE_SEEDS: u64 = 20;
const OTHER_SEEDS: u64 = 10;
/// The number of flights in which the camera is watched.
const VISIBILITY_SEEDS: u64 = 3;

pub struct Row {
    pub name: String,
    /// Whether the level's medals are for score or for time.
    pub measure: Measure,
    pub novice: Survey,
    pub ace: Survey,
    pub follower: Survey,
    /// The results of the novice (a simulated beginner) at the Cadet difficulty.
    pub cadet: Survey,
    /// The results of the novice (a simulated beginner) when the phone shakes as if the player were
    /// walking. Only levels with tutorial lessons have these results.
    pub walker: Option<Survey>,
    /// The results of the ace (a simulated expert) when limited to cruising speed. Only ring
    /// courses have these results.
    pub cruiser: Option<Survey>,
    /// The results of the ace (a simulated expert) with no limit on how often it touches the
    /// screen.
    pub unlimited_thumbs: Survey,
    /// The number of key combinations that win the level if they are held from start to finish.
    pub held_key_wins: usize,
    /// The number of key combinations that were tried.
    pub held_key_tries: usize,
    /// What the camera shows when the ace (a simulated expert) plays.
    pub visibility: Visibility,
}

impl Row {
    pub const HEADER: &str = "\
| Level | Novice wins | Seconds | Score | Silvers | Ace wins | Seconds | Score | Golds | Follower wins | Golds \
| Cadet wins | Walker wins | Held keys | Boss in view | Off nose | At cap | Thumb | Free thumbs | Cruise seconds \
| Score | Golds | Chased | Chase in view | Leash moves | Leash score |
|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|";

    /// Flies the level with every simulated player. If `seeds` is given, each player makes that
    /// many flights instead of its default number.
    pub fn of(source: &Source, seeds: Option<u64>) -> Result<Self, LevelError> {
        let stage = &Arc::new(source.build()?);
        let few = seeds.unwrap_or(OTHER_SEEDS);
        let cadet = Trial { difficulty: Difficulty::Cadet, ..Kind::Novice.into() };
        let walker = Trial { is_walking: true, ..Kind::Novice.into() };
        let ace_as = |variant| Survey::of(stage, Trial { variant, ..Kind::Ace.into() }, few);
        let (held_key_wins, held_key_tries) = survey::held_key_wins(stage);
        Ok(Self {
            name: source.name.clone(),
            measure: stage.medals.measure(),
            novice: Survey::of(stage, Kind::Novice, seeds.unwrap_or(NOVICE_SEEDS)),
            ace: ace_as(Variant::Usual),
            follower: Survey::of(stage, Kind::Follower, few),
            cadet: Survey::of(stage, cadet, few),
            walker: (!stage.lessons.is_empty()).then(|| Survey::of(stage, walker, few)),
            cruiser: is_course(stage).then(|| ace_as(Variant::HeldToCruise)),
            unlimited_thumbs: ace_as(Variant::UnlimitedThumbs),
            held_key_wins,
            held_key_tries,
            visibility: Visibility::of(&Arc::new(source.clone()), stage, few.min(VISIBILITY_SEEDS)),
        })
    }
}

/// Whether every objective of the level is to fly through rings in order.
fn is_course(stage: &Stage) -> bool {
    stage.objectives.iter().all(|it| matches!(it.win, WinCondition::Rings { in_order: true, .. }))
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let or_dash = |cell: Option<String>| cell.unwrap_or("-".into());
        let wins = |survey: &Survey| format!("{}/{}", survey.wins(), survey.flights());
        let percent = |fraction: f32| format!("{:.0}%", 100.0 * fraction);
        let seconds =
            |survey: &Survey| or_dash(survey.median_seconds().map(|it| format!("{it:.1}")));
        let score = |survey: &Survey| or_dash(survey.median_score().map(|it| format!("{it:.0}")));
        let silvers = |survey: &Survey| survey.medals[1].to_string();
        let golds = |survey: &Survey| survey.medals[2].to_string();
        let Self { novice, ace, follower, cruiser, .. } = self;
        let cells = [
            match self.measure {
                Measure::Score => self.name.clone(),
                Measure::Time => format!("{} (timed)", self.name),
            },
            wins(novice),
            seconds(novice),
            score(novice),
            silvers(novice),
            wins(ace),
            seconds(ace),
            score(ace),
            golds(ace),
            wins(follower),
            golds(follower),
            wins(&self.cadet),
            or_dash(self.walker.as_ref().map(wins)),
            format!("{}/{}", self.held_key_wins, self.held_key_tries),
            or_dash(self.visibility.boss.fraction().map(percent)),
            percent(novice.time_off_nose()),
            percent(ace.time_at_cap()),
            format!("{:.2}", ace.height_starts_per_second()),
            score(&self.unlimited_thumbs),
            or_dash(cruiser.as_ref().map(seconds)),
            or_dash(cruiser.as_ref().map(score)),
            or_dash(cruiser.as_ref().map(golds)),
            percent(ace.time_chased()),
            or_dash(self.visibility.chase.fraction().map(percent)),
            ace.leash_moves()[ace.flights() / 2].to_string(),
            percent(ace.leash_points as f32 / ace.total_score().max(1) as f32),
        ];
        write!(out, "| {} |", cells.join(" | "))
    }
}
