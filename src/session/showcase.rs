//! The flight behind the menus, in which the best simulated pilot flies one mission repeatedly.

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

/// How many ticks the ship flies on after the finish, before the flight starts again.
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

    /// Changes the ship's model, paint and trail, and the camera's placement, without restarting
    /// the flight.
    pub fn show(&mut self, outfit: Outfit, framing: Framing) {
        self.outfit = outfit;
        self.framing = framing;
        if let Some((mut run, controls)) = self.flying.take() {
            run.set_framing(framing);
            self.flying = Some((run.in_ship(outfit.ship), controls));
        }
    }

    /// Starts the flight when its stage is ready. Drops the flight shortly after its finish, so
    /// that the next call starts it again.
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
