//! The flight behind the menus: the ace, flying a mission over and over.

use super::loader::Loader;
use super::{SEED, card};
use crate::camera::Framing;
use crate::content::Outfit;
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
    pub mission: usize,
    pub biome: Biome,
    outfit: Outfit,
    framing: Framing,
    level: Option<Arc<Source>>,
    flying: Option<(Run, Controls)>,
}

impl Showcase {
    pub fn of_mission(mission: usize) -> Self {
        let level = card::mission(mission).ok();
        Self {
            mission,
            biome: level.as_deref().map_or(Biome::Atoll, card::biome_of),
            outfit: Outfit::default(),
            framing: Framing::SHOWCASE,
            level,
            flying: None,
        }
    }

    pub fn run(&self) -> Option<&Run> {
        self.flying.as_ref().map(|(run, _)| run)
    }

    pub fn outfit(&self) -> Outfit {
        self.outfit
    }

    /// Changes what flies and how it is seen, in mid-flight.
    pub fn show(&mut self, outfit: Outfit, framing: Framing) {
        (self.outfit, self.framing) = (outfit, framing);
        let flying = self.flying.take();
        self.flying = flying.map(|(mut run, controls)| {
            run.set_framing(framing);
            (run.in_ship(outfit.ship), controls)
        });
    }

    /// Starts the flight once its stage is ready, and ends it a while after its finish.
    pub fn prepare(&mut self, loader: &mut Loader) {
        match (self.run(), &self.level) {
            (Some(run), _) if run.ticks_since_outcome() > LINGER_TICKS => self.flying = None,
            (None, Some(level)) => {
                let Some(Ok(stage)) = loader.poll(level) else { return };
                let run = Run::new(level.clone(), stage, SEED).piloted(Some(pilot::Kind::Ace));
                self.flying = Some((run, Settings::default().new_controls()));
                self.show(self.outfit, self.framing);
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
