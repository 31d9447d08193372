//! One row of the survey's table: the results of all pilots on one level.

use crate::content::Difficulty;
use crate::level::{LevelError, Source};
use crate::pilot::Kind;
use crate::pilot::survey::{self, Survey, Trial};
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::{Outcome, Stage, ticks};
use crate::view::Lens;
use glam::Vec2;
use std::fmt;
use std::sync::Arc;

/// The size, in pixels, of the screen with the narrowest aspect ratio that the game supports.
const SCREEN: Vec2 = Vec2::new(1024.0, 768.0);

pub struct Row {
    pub name: String,
    pub novice: Survey,
    pub ace: Survey,
    pub follower: Survey,
    /// The results of the simulated novice pilot at the Cadet difficulty.
    pub cadet: Survey,
    /// The results of a simulated novice whose phone shakes as if the player were walking. Only
    /// levels with tutorial lessons have these results.
    pub walker: Option<Survey>,
    /// The number of key combinations that win the level if they are held from start to finish.
    pub held_key_wins: usize,
    /// The number of key combinations that were tried.
    pub held_key_tries: usize,
    /// The fraction of the boss fight during which the boss is on the screen, when the best
    /// simulated pilot flies.
    pub boss_in_view: Option<f32>,
}

impl Row {
    pub const HEADER: &str = "\
| Level | Novice wins | Seconds | Score | Silvers | Ace wins | Seconds | Score | Golds | Follower wins | Golds \
| Cadet wins | Walker wins | Held keys | Boss in view |
|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|";

    /// Flies the level with every pilot. By default the novice flies 20 seeds, and the other pilots
    /// fly 10.
    pub fn of(source: Source, seeds: Option<u64>) -> Result<Self, LevelError> {
        let stage = &Arc::new(source.build()?);
        let few = seeds.unwrap_or(10);
        let cadet = Trial { difficulty: Difficulty::Cadet, ..Kind::Novice.into() };
        let walker = Trial { is_walking: true, ..Kind::Novice.into() };
        let (held_key_wins, held_key_tries) = survey::held_key_wins(stage);
        Ok(Self {
            name: source.name.clone(),
            novice: Survey::of(stage, Kind::Novice, seeds.unwrap_or(20)),
            ace: Survey::of(stage, Kind::Ace, few),
            follower: Survey::of(stage, Kind::Follower, few),
            cadet: Survey::of(stage, cadet, few),
            walker: (!stage.lessons.is_empty()).then(|| Survey::of(stage, walker, few)),
            held_key_wins,
            held_key_tries,
            boss_in_view: stage
                .boss
                .as_ref()
                .and_then(|_| boss_in_view(&Arc::new(source), stage, few.min(3))),
        })
    }
}

/// The fraction of the boss fight's ticks in which the centre of the boss's body is on the screen.
fn boss_in_view(source: &Arc<Source>, stage: &Arc<Stage>, seeds: u64) -> Option<f32> {
    let settings = Settings::default();
    let mut seen = 0_u32;
    let mut fought = 0_u32;
    for seed in 0..seeds {
        let mut run = Run::new(source.clone(), stage.clone(), seed).piloted(Some(Kind::Ace));
        let mut controls = settings.new_controls();
        while run.outcome() == Outcome::Running && run.sim().state().tick < ticks(600.0) {
            run.tick(&mut controls);
            if let Some(boss) = run.sim().boss() {
                fought += 1;
                if Lens::of(&run, 1.0, &settings, SCREEN).sees(boss.position, 0.0) {
                    seen += 1;
                }
            }
        }
    }
    (fought > 0).then(|| seen as f32 / fought as f32)
}

impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let wins = |survey: &Survey| format!("{}/{}", survey.wins(), survey.flights());
        let whole = |value: Option<f32>| value.map_or("-".into(), |value| format!("{value:.0}"));
        let mut cells = vec![self.name.clone()];
        for (survey, medal) in [(&self.novice, 1), (&self.ace, 2)] {
            cells.extend([
                wins(survey),
                whole(survey.median(|flight| flight.seconds)),
                whole(survey.median(|flight| flight.score as f32)),
                survey.medals[medal].to_string(),
            ]);
        }
        cells.extend([
            wins(&self.follower),
            self.follower.medals[2].to_string(),
            wins(&self.cadet),
            self.walker.as_ref().map_or("-".into(), wins),
            format!("{}/{}", self.held_key_wins, self.held_key_tries),
            self.boss_in_view.map_or("-".into(), |fraction| format!("{:.0}%", 100.0 * fraction)),
        ]);
        write!(out, "| {} |", cells.join(" | "))
    }
}
