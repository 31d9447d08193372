//! Generates the levels of Free flight: a landscape with rings and wildlife, and with no dangers.

use super::doc::{LevelDoc, ObjectiveDoc, ObjectiveKind, RingsDoc, RulesDoc, SceneryDoc, StartDoc};
use super::pieces::{self, CRUISING_HEIGHT, CentreLine, PackStrength, Variation};
use super::{LevelError, Source};
use crate::content::{Biome, EnemyKind, Hour, SceneryKind};
use crate::sim::math;
use glam::vec3;

const PREFIX: &str = "free-";
const PIECES: usize = 9;
/// The distance along the valley to the first set piece, in metres.
const RUN_UP: f32 = 200.0;
/// The height of the trail of rings that leads back over the hills, in metres above the ground.
const SKY_TRAIL_HEIGHT: f32 = 45.0;

pub fn name_of(biome: Biome, hour: Hour) -> String {
    format!("{PREFIX}{}-{}", biome.id(), hour.id())
}

/// The world and the hour in a name such as `free-atoll-dawn`, in any letter case.
pub fn setting_of(name: &str) -> Option<(Biome, Hour)> {
    name.get(..PREFIX.len()).filter(|start| start.eq_ignore_ascii_case(PREFIX))?;
    let mut settings = Biome::ALL.into_iter().flat_map(|biome| Hour::ALL.map(|hour| (biome, hour)));
    settings.find(|&(biome, hour)| name_of(biome, hour).eq_ignore_ascii_case(name))
}

pub fn level(biome: Biome, hour: Hour) -> Result<Source, LevelError> {
    let random = math::generator(biome as u64, hour as u64);
    let weakest = PackStrength { extra_drones: 0, kinds: &[EnemyKind::Chaser] };
    let variations = [(); PIECES].map(|()| Variation::random(weakest, &random));
    let length = 2.0 * RUN_UP + variations.iter().map(Variation::length).sum::<f32>();
    let track = CentreLine::winding(length, &random);
    let mut level = pieces::valley_along(&track, biome, &random);
    let mut from = RUN_UP;
    for (piece, variation) in pieces::shuffled(&random).into_iter().zip(variations) {
        pieces::lay(piece, &variation, &track, from, &mut level)?;
        let position = track.place(vec3(from, 0.0, 90.0));
        let kind = if biome == Biome::Orbit { SceneryKind::Shuttle } else { SceneryKind::Birds };
        level.scenery.push(SceneryDoc { kind, position, above_ground: false });
        from += variation.length();
    }
    let way_back = [length, 0.0].map(|along| track.place(vec3(along, 0.0, SKY_TRAIL_HEIGHT)));
    level.rings.push(RingsDoc {
        trail: Some(way_back.into()),
        count: Some(20),
        above_ground: true,
        ..RingsDoc::default()
    });
    level.hazards.retain(|hazard| !hazard.kind.hurts());
    let position = Some(track.place(vec3(0.0, 0.0, CRUISING_HEIGHT)));
    let level = LevelDoc {
        name: Some("Free flight".into()),
        hour: Some(hour),
        rules: Some(RulesDoc { sightseeing: Some(true), ..RulesDoc::default() }),
        objective: Some(ObjectiveDoc { kind: ObjectiveKind::Free, ..ObjectiveDoc::default() }),
        start: Some(StartDoc { position, yaw: Some(track.yaw(0.0)), ..StartDoc::default() }),
        enemies: Vec::new(),
        pickups: Vec::new(),
        ..level
    };
    Source::of(name_of(biome, hour), &level)
}
