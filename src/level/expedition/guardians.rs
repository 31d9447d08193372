//! Generates the fight that ends a world: a variation on the world's boss, or three waves of guards.

use super::site::{Purpose, Site};
use crate::content::campaign::CHAPTERS;
use crate::content::expedition::{RankRule, SECTORS};
use crate::content::solids::SolidKind;
use crate::content::{EnemyKind, HazardKind};
use crate::level::doc::*;
use crate::level::{LevelError, Source, pieces};
use crate::sim::axes;
use EnemyKind::{Chaser, Gunship, Interceptor, Swarmer, Tandem, Warden};
use glam::{Vec3, vec2, vec3};
use std::f32::consts::TAU;

/// A boss's health in each world, in percent of its health in the campaign. The ship grows stronger
/// during a run.
const HEALTH_PERCENT: [Whole; 5] = [80, 100, 115, 130, 140];
/// The extra health of a boss under `RankRule::Veterans`, in percent.
const VETERAN_PERCENT: Whole = 35;
/// The time for which a won fight goes on, so that the player sees its end, in seconds.
const AFTERMATH_SECONDS: f32 = 4.5;
const ARENA_HALF_SIZE: f32 = 900.0;
const ARENA_POSTS: u32 = 9;
const MORTAR_POST_STEP: usize = 5;
/// The time between two shells of one mortar in each world, in seconds.
const MORTAR_SECONDS: [f32; 5] = [7.0, 5.0, 4.0, 3.4, 3.0];
const FIGHT_HEIGHT: f32 = 40.0;
/// The packs that a wave of guards is chosen from, each with its size in the first world.
const WAVES: [&[(EnemyKind, Whole)]; 6] = [
    &[(Warden, 3), (Chaser, 3)],
    &[(Warden, 3), (Interceptor, 2)],
    &[(Warden, 2), (Gunship, 2)],
    &[(Warden, 2), (Swarmer, 12)],
    &[(Warden, 2), (Tandem, 1)],
    &[(Chaser, 4), (Interceptor, 2)],
];

/// The world's boss, on other ground and at another hour, and sometimes mirrored.
pub fn boss(site: Site) -> Result<LevelDoc, LevelError> {
    let random = site.random(Purpose::Layout);
    let chapter = CHAPTERS.iter().find(|chapter| chapter.biome == site.biome());
    let mission = chapter.and_then(|chapter| chapter.missions.last());
    let mission = mission.ok_or_else(|| LevelError::in_file(site.plan.name(), "no boss"))?;
    let mut level = Source::new(mission.name, mission.text).doc()?;
    level.brief = None;
    level.medals = None;
    level.challenges.clear();
    level.hour = Some(site.hour());
    if random.rand().is_multiple_of(2) {
        pieces::mirror(&mut level);
    }
    if let Some(terrain) = &mut level.terrain {
        terrain.seed = Some(random.gen_range(0, 100_000).into());
    }
    let veteran = if site.plan.has(RankRule::Veterans) { VETERAN_PERCENT } else { 0 };
    let percent = HEALTH_PERCENT[site.world()] + veteran;
    for solid in level.solids.iter_mut().filter(|solid| !solid.armoured) {
        solid.health = solid.health.map(|it| (it * percent / 100).clamp(1, u8::MAX.into()));
    }
    let strength = site.strength();
    let is_escort = |it: &&mut EnemiesDoc| it.rides.is_none() && it.tied_to.is_none();
    for pack in level.enemies.iter_mut().filter(is_escort) {
        pack.kind = Some(strength.kinds[random.rand() as usize % strength.kinds.len()]);
    }
    level.pickups.clear();
    adapt_script(&mut level, mission.name, site);
    Ok(level)
}

/// Makes a boss's triggers work in the middle of a run. Each text becomes the id of its translation.
fn adapt_script(level: &mut LevelDoc, mission: &str, site: Site) {
    if let Some(boss) = &mut level.boss {
        boss.name = format!("mission-{mission}.boss");
    }
    let lines = level.triggers.iter_mut().filter_map(|trigger| trigger.say.as_mut());
    for (line, number) in lines.zip(1..) {
        *line = format!("mission-{mission}.say-{number}");
    }
    let leads_on = add_aftermath(level, site);
    let last = Some(level.objectives.len() as Whole);
    for trigger in &mut level.triggers {
        trigger.checkpoint = false;
        if trigger.won && leads_on {
            trigger.won = false;
            trigger.objective = last;
        } else if trigger.time.is_some() && !trigger.won {
            // The flight's clock began long before this sector.
            trigger.objective.get_or_insert(1);
        }
    }
}

/// Adds a last objective that only waits, unless the fight ends the run. Returns whether it did.
fn add_aftermath(level: &mut LevelDoc, site: Site) -> bool {
    let leads_on = site.number + 1 < SECTORS;
    level.objectives.extend(leads_on.then(|| ObjectiveDoc {
        kind: ObjectiveKind::Survive,
        seconds: Some(if level.boss.is_some() { AFTERMATH_SECONDS } else { 1.5 }),
        ..ObjectiveDoc::default()
    }));
    leads_on
}

/// A wide valley with a circle of posts, in which the player must destroy three waves of elite
/// packs.
pub fn guards(site: Site) -> LevelDoc {
    let random = site.random(Purpose::Layout);
    let turn = random.gen_range(0.0, TAU);
    let place = |fraction: f32, radius: f32, height: f32| {
        whole_metres((axes::heading(turn + fraction * TAU) * radius).extend(height))
    };
    let hollow = |points: [_; 2]| ValleyDoc {
        points: points.into(),
        width: Some(600.0),
        floor: Some(pieces::valley_floor(site.biome())),
    };
    let mut level = LevelDoc {
        format: 2,
        world: Some(site.biome()),
        hour: Some(site.hour()),
        half_size: Some(ARENA_HALF_SIZE),
        terrain: Some(TerrainDoc {
            kind: TerrainKind::Hills,
            seed: Some(random.gen_range(0, 100_000).into()),
            height: Some(140.0),
            valleys: vec![
                hollow([vec2(-380.0, 0.0), vec2(380.0, 0.0)]),
                hollow([vec2(0.0, -380.0), vec2(0.0, 380.0)]),
            ],
            ..TerrainDoc::default()
        }),
        start: Some(StartDoc {
            position: Some(vec3(-640.0, 0.0, FIGHT_HEIGHT)),
            ..Default::default()
        }),
        ..LevelDoc::default()
    };
    level.solids.extend((0..ARENA_POSTS).map(|number| SolidDoc {
        kind: SolidKind::Pillar,
        position: place(number as f32 / ARENA_POSTS as f32, random.gen_range(230.0, 330.0), -10.0),
        size: Vec3::new(20.0, 20.0, random.gen_range(90, 150) as f32),
        ..SolidDoc::default()
    }));
    // Two of the posts carry mortars.
    let every = MORTAR_SECONDS[site.world()];
    for post in level.solids.iter().step_by(MORTAR_POST_STEP) {
        level.hazards.push(HazardDoc {
            kind: HazardKind::Shell,
            position: post.position + Vec3::Z * (post.size.z + 4.0),
            range: Some(520.0),
            every: Some(every),
            head_start: Some(level.hazards.len() as f32 * every / 2.0),
            ..HazardDoc::default()
        });
    }
    let mut waves = WAVES;
    waves.sort_by_cached_key(|_| random.rand());
    let extra = site.strength().extra_drones + Whole::from(site.plan.has(RankRule::Veterans));
    for (wave, number) in waves.into_iter().zip(1..=3) {
        for (&(kind, count), side) in wave.iter().zip([0.0, 0.4]) {
            level.enemies.push(EnemiesDoc {
                kind: Some(kind),
                position: place(number as f32 / 3.0 + side, 110.0, FIGHT_HEIGHT),
                count: Some(count + if kind == Tandem { 0 } else { extra }),
                leash: Some(260.0),
                target: true,
                objective: Some(number),
                ..EnemiesDoc::default()
            });
        }
        level.objectives.push(ObjectiveDoc { kind: ObjectiveKind::Hunt, ..Default::default() });
    }
    add_aftermath(&mut level, site);
    level
}
