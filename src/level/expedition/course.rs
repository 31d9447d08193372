//! Generates a sector that is a course: set pieces along a valley, and then a fork of gates.

use super::site::{Purpose, Site};
use crate::content::campaign::BuiltIn;
use crate::content::expedition::{RankRule, SectorKind};
use crate::content::{EnemyKind, HazardKind, PickupKind, WeaponKind};
use crate::level::LevelError;
use crate::level::doc::*;
use crate::level::pieces::{self, CRUISING_HEIGHT, CentreLine, Picket, Variation};
use glam::{Vec3, vec3};
use quad_rand::RandGenerator;

/// The most set pieces in a sector.
const PIECES: usize = 5;
/// The set pieces in a sector that repairs the ship.
const CALM_PIECES: usize = 3;
// Distances along the centre line, in metres.
const START: f32 = 60.0;
const RUN_UP: f32 = 280.0;
/// The distance from the last set piece to the gates, which gives the player time to choose.
const FORK_APPROACH: f32 = 340.0;
const RUN_OUT: f32 = 60.0;
/// The distance between the centres of neighbouring gates, in metres.
const GATE_SPACING: f32 = 90.0;
const GATE_HEIGHT: f32 = 36.0;
const FORK_WIDTH: f32 = 280.0;
/// The fraction of the yellow rings that the player must take.
const RINGS_TO_PASS: f32 = 0.3;
/// A rank's tripwire stands this many metres after another picket.
const TRIPWIRE_OFFSET: f32 = 24.0;
/// The worth of a green ring in a hoard.
const HOARD_WORTH: Whole = 20;

/// A sector while it is being generated.
struct SectorCourse {
    site: Site,
    random: RandGenerator,
    track: CentreLine,
    /// The distances along the track at which each set piece begins, and at which the last ends.
    edges: Vec<f32>,
    level: LevelDoc,
}

/// The set pieces of a sector. Each sector of a world takes its own part of one shuffled list, so no
/// piece comes twice in a world.
pub fn pieces_of(site: Site) -> impl Iterator<Item = &'static BuiltIn> {
    let count = if site.kind == SectorKind::Repair { CALM_PIECES } else { PIECES };
    pieces::shuffled(&site.random(Purpose::Pieces))
        .into_iter()
        .skip(site.step() * PIECES)
        .take(count)
}

pub fn level(site: Site, exits: usize) -> Result<LevelDoc, LevelError> {
    let random = site.random(Purpose::Layout);
    let chosen =
        Vec::from_iter(pieces_of(site).map(|it| (it, Variation::random(site.strength(), &random))));
    let mut edges = vec![RUN_UP];
    for (_, variation) in &chosen {
        edges.push(edges[edges.len() - 1] + variation.length());
    }
    let track = CentreLine::winding(edges[chosen.len()] + FORK_APPROACH + RUN_OUT, &random);
    let mut level = pieces::valley_along(&track, site.biome(), &random);
    level.hour = Some(site.hour());
    level.start = Some(StartDoc {
        position: Some(track.place(vec3(START, 0.0, CRUISING_HEIGHT))),
        yaw: Some(track.yaw(START)),
        ..StartDoc::default()
    });
    for ((piece, variation), &from) in chosen.iter().zip(&edges) {
        pieces::lay(piece, variation, &track, from, &mut level)?;
    }
    // A weapon on the trail would replace the weapon for which the player has chosen upgrades.
    level.pickups.clear();

    let mut course = SectorCourse { site, random, track, edges, level };
    course.add_objectives(exits);
    course.add_kind();
    course.add_pickets();
    course.add_rank_rules();
    Ok(course.level)
}

impl SectorCourse {
    fn end(&self) -> f32 {
        self.edges[self.edges.len() - 1]
    }

    /// The distances along the track at which two set pieces meet.
    fn joins(&self) -> Vec<f32> {
        self.edges[1..self.edges.len() - 1].into()
    }

    fn place(&self, along: f32, left: f32, rise: f32) -> Vec3 {
        self.track.place(vec3(along, left, CRUISING_HEIGHT + rise))
    }

    fn add_objectives(&mut self, exits: usize) {
        let yellow = self.level.rings.iter().filter(|rings| rings.worth.is_none());
        let yellow: Whole = yellow.filter_map(|rings| rings.count).sum();
        let count = Some((yellow as f32 * RINGS_TO_PASS) as Whole);
        let course = match self.site.kind {
            SectorKind::Race => ObjectiveDoc {
                kind: ObjectiveKind::Race,
                count,
                place: Some(1),
                ..Default::default()
            },
            _ => ObjectiveDoc { count, in_order: Some(true), ..Default::default() },
        };
        self.level.objectives = vec![course, ObjectiveDoc { count: Some(1), ..Default::default() }];

        let fork = self.end() + FORK_APPROACH;
        for gate in 0..exits {
            let left = GATE_SPACING * ((exits - 1) as f32 / 2.0 - gate as f32);
            let position = Some(self.track.place(vec3(fork, left, GATE_HEIGHT)));
            self.level.rings.push(RingsDoc { position, objective: Some(2), ..Default::default() });
        }
        let clearing = ValleyDoc {
            points: [fork - FORK_APPROACH / 2.0, fork]
                .map(|it| self.place(it, 0.0, 0.0).truncate())
                .into(),
            width: Some(FORK_WIDTH),
            floor: Some(pieces::valley_floor(self.site.biome())),
        };
        self.level.terrain.iter_mut().for_each(|terrain| terrain.valleys.push(clearing.clone()));
    }

    fn add_kind(&mut self) {
        let own_weapon = self.site.plan.kit.spec().weapon;
        match self.site.kind {
            SectorKind::Frontier => self.add_weapon(own_weapon, self.edges[1], 0.0),
            SectorKind::Hoard => self.add_hoard(own_weapon),
            SectorKind::Race => {
                let finish = self.end();
                pieces::add_rivals(&mut self.level, &self.track, START, finish)
            }
            SectorKind::Elite => {
                let count = 3 + self.site.strength().extra_drones;
                for (number, along) in self.joins().into_iter().enumerate() {
                    match number % 2 {
                        0 => self.add_pack(EnemyKind::Warden, count, along, 460.0),
                        _ => self.add_pack(EnemyKind::Interceptor, count - 1, along, 300.0),
                    }
                }
            }
            SectorKind::Storm => self.add_storm(),
            SectorKind::Repair | SectorKind::Boss | SectorKind::Guards => {}
        }
    }

    fn add_hoard(&mut self, own_weapon: WeaponKind) {
        let other = (own_weapon as usize + self.random.gen_range(1, 4)) % WeaponKind::ALL.len();
        self.add_weapon(own_weapon, self.edges[1], 24.0);
        self.add_weapon(WeaponKind::ALL[other], self.edges[1], -24.0);
        for along in self.joins() {
            let arc = [(-60.0, 18.0), (0.0, 24.0), (60.0, 18.0)];
            let trail = arc.map(|(ahead, rise)| self.place(along + ahead, 0.0, rise));
            self.level.rings.push(RingsDoc {
                trail: Some(trail.into()),
                count: Some(4),
                worth: Some(HOARD_WORTH),
                ..RingsDoc::default()
            });
        }
    }

    /// Adds bad weather, gusts across the valley, and strikes from above that aim at the ship.
    fn add_storm(&mut self) {
        self.level.weather = Some(pieces::bad_weather(self.site.biome()));
        for (along, side) in self.joins().into_iter().zip([1.0, -1.0].into_iter().cycle()) {
            self.level.hazards.push(HazardDoc {
                kind: HazardKind::Wind,
                position: self.place(along, 80.0 * side, 0.0),
                to: Some(self.place(along, -80.0 * side, 0.0)),
                radius: Some(60.0),
                speed: Some(20.0),
                ..HazardDoc::default()
            });
        }
        self.add_shells(5.0);
    }

    fn add_pickets(&mut self) {
        let decks = self.site.pickets();
        let count = match self.site.kind {
            SectorKind::Repair => 0,
            SectorKind::Hoard => decks.len() - 1,
            _ if self.site.number == 0 => 1,
            _ => decks.len(),
        };
        let (joins, extra) = (self.joins(), self.site.strength().extra_drones);
        for deck in &decks[..count] {
            pieces::add_pickets(&mut self.level, deck, extra, &self.track, &joins, &self.random);
        }
    }

    fn add_rank_rules(&mut self) {
        let plan = self.site.plan;
        for (number, along) in self.joins().into_iter().enumerate() {
            if plan.has(RankRule::Tripwires) && number % 2 == 1 {
                Picket::Tripwire.add(0, &mut self.level, &self.track, along + TRIPWIRE_OFFSET);
            }
            if plan.has(RankRule::Gunships) && number % 2 == 0 {
                Picket::Gunships.add(0, &mut self.level, &self.track, along);
            }
        }
        if plan.has(RankRule::Barrage) {
            self.add_shells(5.4);
        }
    }

    fn add_shells(&mut self, every: f32) {
        self.level.hazards.push(HazardDoc {
            kind: HazardKind::Shell,
            position: Vec3::Z * 220.0,
            range: Some(3.0 * self.track.half_size()),
            every: Some(every),
            ..HazardDoc::default()
        });
    }

    fn add_pack(&mut self, kind: EnemyKind, count: Whole, along: f32, leash: f32) {
        self.level.enemies.push(EnemiesDoc {
            kind: Some(kind),
            position: self.place(along, 0.0, 22.0),
            count: Some(count),
            leash: Some(leash),
            ..EnemiesDoc::default()
        });
    }

    fn add_weapon(&mut self, weapon: WeaponKind, along: f32, left: f32) {
        self.level.pickups.push(PickupDoc {
            kind: PickupKind::Weapon(weapon),
            position: self.place(along, left, 0.0),
            above_ground: false,
            respawn: None,
        });
    }
}
