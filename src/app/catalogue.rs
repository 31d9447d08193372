//! What the menus show of the built-in levels, worked out from the profile.

use crate::level::{self, CAMPAIGN, Error, Source};
use crate::sim::Biome;
use crate::storage::{Profile, Store};
use crate::ui::menu::Mode;
use crate::ui::screens::{Access, Card, Mission};
use std::sync::Arc;

/// It is made afresh whenever the player comes back to a menu.
#[derive(Default)]
pub struct Catalogue {
    pub missions: Vec<Mission>,
    /// The name of what the title's big button flies.
    pub next_title: String,
    pub continues: bool,
    /// The best score in each of `Mode::ALL`.
    pub mode_bests: [Option<u32>; 4],
}

impl Catalogue {
    pub fn refresh(&mut self, store: &Store) {
        let suspended = store.suspended_level();
        let profile = &store.profile;
        if self.missions.is_empty() {
            let describe = |number| mission(number).and_then(|source| card(&source, profile));
            let cards = (0..CAMPAIGN.len()).map(|number| describe(number).unwrap_or_default());
            self.missions = cards.map(|card| Mission { card, access: Access::Locked }).collect();
        }
        for (number, mission) in self.missions.iter_mut().enumerate() {
            add_record(&mut mission.card, CAMPAIGN[number], profile);
            mission.access = access(number, profile);
        }
        self.mode_bests = Mode::ALL.map(|each| Some(profile.best(&mode(each).ok()?.name)?.score));
        self.continues = suspended.is_some();
        let next = profile.next_mission();
        self.next_title = match suspended {
            Some(level) => level.describe().map(|level| level.title).unwrap_or_default(),
            None => format!("{} · {}", next + 1, self.missions[next].card.title),
        };
    }

    /// The campaign's medals: earned, and in all.
    pub fn medals(&self) -> (usize, usize) {
        let medals = self.missions.iter().flat_map(|mission| mission.card.medals);
        (medals.clone().filter(|&earned| earned).count(), medals.count())
    }
}

pub fn mission(number: usize) -> Result<Arc<Source>, Error> {
    level::find(CAMPAIGN[number]).map(Arc::new)
}

pub fn mission_number(level: &Source) -> Option<usize> {
    CAMPAIGN.iter().position(|&name| name == level.name)
}

pub fn mode(mode: Mode) -> Result<Arc<Source>, Error> {
    let name = match mode {
        Mode::Daily => "daily",
        Mode::Endless => "endless",
        Mode::Swarm => "swarm",
        Mode::Classic => "classic",
    };
    level::find(name).map(Arc::new)
}

pub fn biome(level: &Source) -> Biome {
    level.describe().map_or(Biome::Atoll, |level| level.biome)
}

pub fn card(level: &Source, profile: &Profile) -> Result<Card, Error> {
    let level::Description { title, brief, medals, .. } = level.describe()?;
    let mut card = Card { title, brief, targets: medals.0, ..Card::default() };
    add_record(&mut card, &level.name, profile);
    Ok(card)
}

fn add_record(card: &mut Card, name: &str, profile: &Profile) {
    let best = profile.best(name);
    card.best = best.map(|best| best.score);
    card.medals = best.unwrap_or_default().medals;
}

fn access(number: usize, profile: &Profile) -> Access {
    let won = |number: usize| profile.best(CAMPAIGN[number]).is_some_and(|best| best.won());
    match number {
        _ if won(number) => Access::Won,
        _ if !profile.is_open(number) => Access::Locked,
        1.. if !won(number - 1) => Access::BehindSkippable,
        _ => Access::Open,
    }
}
