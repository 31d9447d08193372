//! The flight behind the title: the ace, flying the player's next mission over and over.

use super::loader::Loader;
use super::{SEED, card};
use crate::camera::Framing;
use crate::input::Controls;
use crate::level::Source;
use crate::pilot;
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::{Biome, ticks};
use std::sync::Arc;

/// How long the ship flies on after the finish, before the flight begins again.
const LINGER_TICKS: u32 = ticks(4.0);

pub struct Showcase {
    pub biome: Biome,
    level: Option<Arc<Source>>,
    flying: Option<(Run, Controls)>,
}

impl Showcase {
    pub fn of_mission(number: usize) -> Self {
        let level = card::mission(number).ok();
        Self { biome: level.as_deref().map_or(Biome::Atoll, card::biome_of), level, flying: None }
    }

    pub fn run(&self) -> Option<&Run> {
        self.flying.as_ref().map(|(run, _)| run)
    }

    /// Starts the flight once its stage is ready, and ends it once it has been seen out.
    pub fn prepare(&mut self, loader: &mut Loader) {
        match (self.run(), &self.level) {
            (Some(run), _) if run.ticks_since_outcome() > LINGER_TICKS => self.flying = None,
            (None, Some(level)) => {
                let Some(Ok(stage)) = loader.poll(level) else { return };
                let run = Run::new(level.clone(), stage, SEED)
                    .piloted(Some(pilot::Kind::Ace))
                    .framed(Framing::SHOWCASE);
                self.flying = Some((run, Settings::default().new_controls()));
            }
            _ => {}
        }
    }

    pub fn tick(&mut self) {
        if let Some((run, controls)) = &mut self.flying {
            run.tick(controls);
        }
    }
}
