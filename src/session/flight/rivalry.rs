//! The ghosts that fly beside the player, and the flight's place among the player's friends.

use super::Session;
use crate::level::{self, LightGhost};
use crate::run::{Ghost, Pose};
use crate::settings::Settings;
use crate::sim::{Outcome, RULES_VERSION};
use crate::storage::FriendTable;
use crate::text::tr;

const MOST_GHOSTS: usize = 4;
/// The colours of the friends' ghosts. They differ from the colours of enemies and rings.
const COLOURS: [u32; MOST_GHOSTS] = [0x58c8ff, 0xff9ae0, 0xb8f8e8, 0xffd0a0];
const ACE_COLOUR: u32 = 0xffffff;
const OWN_COLOUR: u32 = 0xb48cff;

/// The other pilots of a level.
#[derive(Default)]
pub struct Rivalry {
    friends: FriendTable,
    /// The simulated ace's flight, if the level is a mission.
    ace: Option<LightGhost>,
}

/// Where a finished flight stands among the player's friends.
#[derive(Debug, PartialEq)]
pub struct Placing<'a> {
    /// The flight's place from 1, or `None` if the flight gave no result.
    pub place: Option<usize>,
    /// The number of pilots, with the player.
    pub pilots: usize,
    /// The nearest result that is ahead of the flight.
    pub ahead: Option<&'a LightGhost>,
}

impl Session {
    /// `friends` must not have the player's own row.
    pub fn with_friends(self, friends: FriendTable) -> Self {
        Self { rivalry: Rivalry { friends, ace: level::ace_ghost(self.run.source()) }, ..self }
    }

    /// Returns `None` if no friend has sent a result.
    pub fn placing(&self) -> Option<Placing<'_>> {
        let table = &self.rivalry.friends;
        let merit = self.result().map(|own| own.merit(table.measure()));
        let flights = table.rows().iter().map(|row| &row.flight);
        let ahead = Vec::from_iter(flights.filter(|it| Some(it.merit(table.measure())) >= merit));
        (!table.rows().is_empty()).then(|| Placing {
            place: merit.map(|_| ahead.len() + 1),
            pilots: table.rows().len() + 1,
            ahead: ahead.last().copied(),
        })
    }

    /// A loss gives no result, except in an Expedition. Neither does a win from a checkpoint.
    fn result(&self) -> Option<LightGhost> {
        let state = self.run.sim().state();
        let is_win = self.run.outcome() == Outcome::Won && !state.used_checkpoint;
        self.run.expedition_result().map(LightGhost::of_expedition).or_else(|| {
            is_win.then(|| LightGhost {
                ticks: state.ticks_played,
                score: self.run.summary().score,
                difficulty: state.player.ship.difficulty,
                is_assisted: state.player.is_assisted(),
                rules: RULES_VERSION,
                ..LightGhost::default()
            })
        })
    }

    /// The ghosts to draw: the player's best flight, some friends, and the ace if there is room.
    /// `blend` is the fraction of the last tick to interpolate by.
    pub fn ghosts(&self, blend: f32, settings: &Settings) -> Vec<Ghost> {
        if !settings.ghost || self.debrief.is_some() || self.run.sim().stage().sector.is_some() {
            return Vec::new();
        }
        let tick = (self.run.sim().state().tick as f32 - 1.0 + blend).max(0.0);
        let room = MOST_GHOSTS - usize::from(self.ghost.is_some());
        let friends = self.flying_friends(room).into_iter().zip(COLOURS);
        let friends = friends.map(|(flight, colour)| (flight, colour, pilot_label(flight)));
        let has_silver = self.card.medals[1];
        let ace = self.rivalry.ace.as_ref().filter(|_| has_silver && settings.ace_ghost);
        let others = friends.chain(ace.map(|ace| (ace, ACE_COLOUR, tr!("editor-report.ace"))));
        let mut ghosts = Vec::from_iter(others.take(room).filter_map(|(flight, colour, tag)| {
            let pose_at =
                |tick| flight.pose_at(tick).map(|(position, angles)| Pose { position, angles });
            let ghost = Ghost::at(tick, flight.ship, colour, pose_at)?;
            Some(Ghost { paint: Some(flight.paint), tag: Some(tag), ..ghost })
        }));
        if let Some(own) = &self.ghost {
            let tag = (!ghosts.is_empty()).then(|| tr!("levels-maker.you"));
            let ghost = Ghost::at(tick, own.ship, OWN_COLOUR, |tick| own.pose_at(tick));
            ghosts.extend(ghost.map(|ghost| Ghost { tag, ..ghost }));
        }
        ghosts
    }

    /// The friend who sent the latest dare always flies, and then the best of the others.
    fn flying_friends(&self, room: usize) -> Vec<&LightGhost> {
        let table = &self.rivalry.friends;
        let flights = || table.rows().iter().map(|row| &row.flight).filter(|it| it.path.is_some());
        let is_sender = |flight: &&LightGhost| flight.pilot == table.last_sender;
        let others = flights().filter(|flight| !is_sender(flight));
        flights().filter(is_sender).chain(others).take(room).collect()
    }
}

/// The name of a flight's pilot, ready to stand beside other text.
pub fn pilot_label(flight: &LightGhost) -> String {
    match flight.pilot.as_str() {
        "" => tr!("levels-maker.friend"),
        name => crate::text::isolated(name),
    }
}
