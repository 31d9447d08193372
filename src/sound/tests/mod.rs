//! The clips that the tests of the sound listen to.

mod cues;
mod mix;
mod songs;

use super::cue::{Cue, EnemyAction, Heard};
use super::limiter::CEILING;
use super::studio::{AudioClip, Studio};
use super::*;
use crate::sim::{EnemyKind, Outcome, PickupKind, WeaponKind};

const THEMES: [Theme; Biome::ALL.len() + 1] = {
    let mut themes = [Theme::Boss; _];
    let mut world = 0;
    while world < Biome::ALL.len() {
        themes[world] = Theme::World(Biome::ALL[world]);
        world += 1;
    }
    themes
};

fn every_cue() -> Vec<Cue> {
    use {Cue::*, EnemyAction::*, MenuCue::*, PickupKind::*};
    let mut cues = vec![Ring(1), Ring(11), ShipHit, Scrape, EdgeWarning, WeakPoint, Ricochet];
    cues.extend([Wave, Won, Lost, Crash, Dash, HeatWarning, Deflection, Snap, Blast]);
    cues.extend([SolidHit, Collapse, Danger, Signal, Thunder, UTurn, Gate, SpeedBonus]);
    cues.extend(crate::content::Feat::ALL.map(Feat));
    // The other hazards reuse the sound of the geyser or of the rocks.
    cues.extend({
        use crate::content::HazardKind::*;
        [Geyser, Beam, Rocks, Lava, Shell].map(Hazard)
    });
    cues.extend([Move, Confirm, Back, Refuse, Count, Go, Medal].map(Menu));
    cues.extend([Weapon(WeaponKind::Lance), Shield, Repair, Magnet].map(Pickup));
    cues.extend(WeaponKind::ALL.map(Shot));
    for kind in EnemyKind::ALL {
        cues.extend([Notice, GiveUp, Windup, Attack, Hurt, Die].map(|action| Enemy(kind, action)));
    }
    cues
}

fn cue_alone(cue: Cue) -> AudioClip {
    let mut studio = Studio::new();
    studio.sound.queue(Heard::centred(cue));
    studio.record(3.5)
}

fn event_alone(event: Event, yaw: f32) -> AudioClip {
    let mut studio = Studio::new();
    studio.sound.hear(&event, Vec3::ZERO, yaw);
    studio.record(0.5)
}

/// Records one whole loop of a song and the start of the next loop.
fn song(theme: Theme) -> AudioClip {
    let mut studio = Studio::new();
    studio.sound.set_music(Some(theme));
    studio.record(music::arrangement(theme).seconds as f32 + 2.0)
}

fn ring(chain: u32) -> Event {
    Event::RingTaken { at: Vec3::ZERO, chain, points: 100, is_green: false }
}

fn engine_sweep() -> AudioClip {
    Studio::new().record_with(6.0, |sound, frame| {
        sound.set_engine((frame < 330).then_some((frame as f32 - 60.0).max(0.0) / 180.0));
    })
}

/// Records the loudest possible mix: every flight cue at full gain in every frame, with music and
/// the engine.
fn loudest_mix() -> AudioClip {
    let mut cues = every_cue();
    cues.retain(|cue| !matches!(cue, Cue::Won | Cue::Lost));
    Studio::new().record_with(8.0, |sound, _| {
        sound.set_music(Some(Theme::World(Biome::Ember)));
        sound.set_engine(Some(1.0));
        cues.rotate_left(7);
        cues.iter().for_each(|&cue| sound.queue(Heard { cue, gain: 1.0, pan: 0.8 }));
    })
}

/// Plays one event from each of 2,000 swarmers around the ship.
fn hear_swarm(sound: &mut Sound) {
    for index in 0..2000 {
        let at = glam::Vec2::from_angle(index as f32).extend(0.0) * (20 + index / 5) as f32;
        let kind = EnemyKind::Swarmer;
        let events = [
            Event::EnemyNoticed { at, kind },
            Event::EnemyWindup { at, kind },
            Event::EnemyAttacked { at, kind },
            Event::EnemyDestroyed { at, kind, velocity: Vec3::ZERO, points: 1 },
        ];
        sound.hear(&events[index % events.len()], Vec3::ZERO, 0.0);
    }
}

fn range(values: &[f32]) -> (f32, f32) {
    values
        .iter()
        .fold((f32::MAX, f32::MIN), |(low, high), &value| (low.min(value), high.max(value)))
}

#[test]
#[ignore = "writes target/sounds/*.wav for listening"]
fn write_sounds() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target/sounds");
    std::fs::create_dir_all(&folder).unwrap();
    let chain = Studio::new().record_with(5.0, |sound, frame| {
        if frame % 18 == 0 && frame < 250 {
            sound.hear(&ring(frame / 18 + 1), Vec3::ZERO, 0.0);
        }
    });
    let swarm = Studio::new().record_with(5.0, |sound, _| hear_swarm(sound));
    let scenes = [
        ("engine", engine_sweep()),
        ("chain", chain),
        ("swarm", swarm),
        ("loudest mix", loudest_mix()),
    ];
    let scenes = scenes.into_iter().map(|(name, clip)| (format!("scene {name}"), clip));
    let songs = THEMES.into_iter().map(|theme| (format!("music {theme:?}"), song(theme)));
    let cues = every_cue().into_iter().map(|cue| (format!("cue {cue:?}"), cue_alone(cue)));
    for (name, clip) in scenes.chain(songs).chain(cues) {
        let words =
            name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = words.collect::<Vec<_>>().join("-").to_lowercase();
        std::fs::write(folder.join(&name).with_extension("wav"), clip.wav()).unwrap();
        println!("{name}.wav: {:.1} s, peak {:.2}", clip.seconds(), clip.peak());
    }
}
