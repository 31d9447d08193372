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

#[test]
fn the_music_rises_with_the_multiplier_and_stays_under_the_limiter() {
    for theme in THEMES {
        let clips = [1, 3, 6, 9].map(|multiplier| {
            let mut studio = Studio::new();
            studio.sound.set_music(Some(theme));
            studio.sound.set_multiplier(multiplier);
            studio.record(4.0)
        });
        let levels = clips.each_ref().map(|clip| clip.through_phone_speaker().level());
        assert!(
            levels.is_sorted_by(|a, b| a < b) && levels[3] > levels[0] + 0.5,
            "{theme:?}: {levels:?}"
        );
        assert!(clips[3].peak() <= CEILING, "{theme:?}");
    }
}

#[test]
fn each_hour_and_each_weather_has_a_distinct_quiet_sound() {
    use crate::content::{Climate, Hour, Weather};
    let hours = Hour::ALL.map(|hour| Climate { hour: Some(hour), ..Climate::default() });
    let weathers = Weather::ALL[1..].iter().map(|&weather| Climate { hour: None, weather });
    let mut clips = Vec::new();
    for climate in hours.into_iter().chain(weathers) {
        let mut studio = Studio::new();
        studio.sound.set_climate(climate);
        let clip = studio.record(3.0);
        println!("{climate:?}: {:.1} dB", clip.level());
        assert!(
            (-55.0..-28.0).contains(&clip.level()) && !clips.contains(&clip),
            "{climate:?}: {}",
            clip.level()
        );
        studio.sound.set_climate(Climate::default());
        assert!(studio.record(3.0).cut(2.5, 3.0).peak() < 1e-3);
        clips.push(clip);
    }
}

fn every_cue() -> Vec<Cue> {
    use {Cue::*, EnemyAction::*, MenuCue::*, PickupKind::*};
    let mut cues = vec![Ring(1), Ring(11), ShipHit, Scrape, EdgeWarning, WeakPoint, Ricochet];
    cues.extend([Wave, Won, Lost, Crash, Dash, HeatWarning, Deflection, Twang, Blast]);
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
fn songs_are_equally_and_evenly_loud_and_never_need_the_limiter() {
    for theme in THEMES {
        let clip = song(theme);
        let arranged = music::arrangement(theme);
        let level = clip.level();
        let phone = clip.through_phone_speaker().level();
        let (softest, loudest) = range(&clip.levels(arranged.beat_seconds * 8.0));
        let peak = clip.peak();
        println!(
            "{theme:?}: {level:.1} dB ({softest:.1} to {loudest:.1}), {phone:.1} on a phone, peak {peak:.2}"
        );
        assert!(peak < CEILING * 0.95);
        assert!((level + 20.0).abs() < 1.0);
        assert!(loudest - softest < 3.0);
        assert!(level - phone < 5.0);
    }
}

#[test]
fn a_looped_song_sounds_like_the_song_written_twice() {
    for theme in THEMES {
        // To save time, shorten the song to its first bar and its last three bars. The point where
        // the end loops back to the start sounds the same as in the whole song.
        let whole = music::arrangement(theme);
        let bar = f64::from(whole.beat_seconds) * 4.0;
        // The small offset keeps notes away from block boundaries, where rounding could move them.
        let seam = bar * 4.0 + 1e-4;
        let lap = (whole.notes.iter().map(|&(start, note)| (start, whole.seconds - start, note)))
            .filter(|&(start, to_end, _)| start < bar * 0.99 || to_end < bar * 3.01)
            .map(|(start, to_end, note)| (if start < bar { start } else { seam - to_end }, note));
        let record = |notes, seconds| {
            let arranged = Box::leak(Box::new(music::Arrangement {
                notes,
                seconds,
                extra_parts: Vec::new(),
                ..*whole
            }));
            let mut studio = Studio::new();
            let (mixer, _) = studio.sound.mixer.as_ref().unwrap();
            mixer.music.send(music::MusicRequest::Play(Some(arranged))).unwrap();
            studio.record(seam as f32 + 0.4).cut(seam as f32 - 0.4, f32::MAX)
        };

        let looped = record(lap.clone().collect(), seam);
        let second_lap = lap.clone().map(|(start, note)| (start + seam, note));
        assert!(looped == record(lap.chain(second_lap).collect(), seam * 2.0), "{theme:?}");
        let (quietest, _) = range(&looped.levels(0.02));
        assert!(quietest > -30.0, "{theme:?} falls to {quietest} dB");
    }
}

#[test]
fn every_song_uses_one_scale_that_includes_the_ring_notes() {
    for theme in THEMES {
        let arranged = music::arrangement(theme);
        let mut used: Vec<_> = (arranged.notes.iter())
            // Skip the lowest pitch, because it is the placeholder pitch of the drums.
            .filter(|(_, note)| note.pitch > 36.0)
            .map(|(_, note)| (note.pitch - arranged.key).rem_euclid(12.0) as u8)
            .collect();
        used.sort_unstable();
        used.dedup();
        assert_eq!(used.len(), 7, "{theme:?} uses {used:?}");
        assert!([0, 2, 4, 7, 9].iter().all(|step| used.contains(step)), "{theme:?} uses {used:?}");
    }
}

#[test]
fn a_chain_of_rings_climbs_the_scale_of_the_worlds_music() {
    for theme in THEMES {
        let mut studio = Studio::new();
        studio.sound.set_volumes(0.0, 1.0, 0.0);
        studio.sound.set_music(Some(theme));
        let key = music::arrangement(theme).key as i32;
        let steps = [1, 2, 3, 4, 5, 6, 11, 12, u32::MAX].map(|chain| {
            studio.sound.hear(&ring(chain), Vec3::ZERO, 0.0);
            studio.record(1.0).cut(0.05, 0.15).strongest(key - 3..key + 28) - key
        });
        assert_eq!(steps, [0, 2, 4, 7, 9, 12, 24, 19, 19], "{theme:?}");
    }
}

#[test]
fn every_cue_is_distinct_is_audible_on_a_phone_and_fades_out() {
    let mut clips = Vec::new();
    for cue in every_cue() {
        let clip = cue_alone(cue);
        let (_, loudest) = range(&clip.through_phone_speaker().levels(0.05));
        println!("{cue:?}: {loudest:.1} dB on a phone, peak {:.2}", clip.peak());
        assert!(clip.peak() < CEILING * 0.95, "{cue:?} needs the limiter");
        assert!((-30.0..-12.0).contains(&loudest), "{cue:?} is at {loudest} dB");
        assert!(
            clip.0.iter().map(|frame| frame[0].abs()).find(|&sample| sample > 1e-6) < Some(0.005),
            "{cue:?} starts with a click"
        );
        assert!(clip.cut(3.4, 3.5).peak() < 0.001, "{cue:?} does not fade out");
        let start = clip.cut(0.0, 0.3);
        assert!(!clips.contains(&start), "{cue:?} sounds like another");
        clips.push(start);
    }
}

#[test]
fn the_snap_is_the_loudest_cue() {
    // The loudest 0.05 s and the loudest 0.6 s, each in full and through a phone's speaker.
    let loudness = |cue: Cue| {
        let full = cue_alone(cue);
        let phone = full.through_phone_speaker();
        [(&full, 0.05), (&phone, 0.05), (&full, 0.6), (&phone, 0.6)]
            .map(|(clip, seconds)| range(&clip.levels(seconds)).1)
    };
    let snap = loudness(Cue::Twang);
    println!("The Snap: {snap:.1?} dB");
    for cue in every_cue().into_iter().filter(|&cue| cue != Cue::Twang) {
        let other = loudness(cue);
        println!("{cue:?}: {other:.1?} dB");
        let is_quieter = other.iter().zip(snap).all(|(other, snap)| other + 1.0 < snap);
        assert!(is_quieter, "{cue:?} is at {other:?} dB, and the Snap at {snap:?} dB");
    }
}

/// Flies straight through a level for 6 s, and returns the cues that played.
fn cues_of_flight(body: &str, thrust: f32) -> Vec<Cue> {
    let stage = crate::level::Source::new("test", format!("format = 2\n{body}")).build().unwrap();
    let mut sim = Simulation::new(std::sync::Arc::new(stage), 0);
    let mut sound = Sound::with_output(None);
    let mut cues = Vec::new();
    for _ in 0..crate::sim::ticks(6.0) {
        sim.step(crate::sim::Command { thrust, ..Default::default() });
        sound.observe(&sim);
        cues.extend(sound.heard.drain(..).map(|heard| heard.cue));
    }
    cues
}

#[test]
fn the_warning_sounds_before_a_rammer_hits() {
    let cues = cues_of_flight("enemies = [{ position = [160, 0, 40] }]", 0.3);
    let first = |cue: Cue| cues.iter().position(|&other| other == cue).unwrap();
    assert!(first(Cue::Danger) < first(Cue::ShipHit));
}

#[test]
fn only_a_ring_taken_at_speed_sparkles() {
    let level = "start = { position = [0, 0, 40] }
        rings = [{ position = [200, 0, 28] }, { position = [0, 400, 40] }]";
    for (thrust, sparkles) in [(crate::sim::Command::CRUISE, false), (1.0, true)] {
        let cues = cues_of_flight(level, thrust);
        assert!(cues.contains(&Cue::Ring(1)));
        assert_eq!(cues.contains(&Cue::SpeedBonus), sparkles);
    }
}

#[test]
fn the_engines_pitch_follows_thrust() {
    let mut studio = Studio::new();
    let pitches = [0.0, 0.3, 0.6, 1.0].map(|thrust| {
        studio.sound.set_engine(Some(thrust));
        studio.record(2.0).cut(1.5, 2.0).strongest(30..70)
    });
    assert!(pitches.is_sorted_by(|a, b| a < b) && pitches[3] - pitches[0] >= 12, "{pitches:?}");

    studio.sound.set_engine(Some(f32::NAN));
    assert!(studio.record(0.2).through_phone_speaker().level() > -40.0);
    studio.sound.set_engine(None);
    assert!(studio.record(1.0).cut(0.8, 1.0).peak() < 1e-4);
}

#[test]
fn sounds_come_from_their_side_and_fade_with_distance() {
    let hit = |at, yaw| event_alone(Event::EnemyHit { at, kind: EnemyKind::Chaser }, yaw);
    let leftness = |clip: AudioClip| clip.side(0).level() - clip.side(1).level();
    assert!(leftness(hit(Vec3::Y * 50.0, 0.0)) > 6.0);
    assert!(leftness(hit(Vec3::Y * -50.0, 0.0)) < -6.0);
    assert!(leftness(hit(Vec3::X * 50.0, 0.0)).abs() < 0.1);
    assert!(leftness(hit(Vec3::X * 50.0, 90f32.to_radians())) < -6.0);
    assert!(hit(Vec3::X * 20.0, 0.0).level() - hit(Vec3::X * 400.0, 0.0).level() > 6.0);
    for (at, yaw) in [(Vec3::X * 2000.0, 0.0), (Vec3::NAN, 0.0), (Vec3::X, f32::NAN)] {
        assert!(hit(at, yaw).peak() < 1e-6);
    }
}

#[test]
fn each_volume_changes_only_its_own_sounds() {
    let sources: [fn(&mut Sound); 3] = [
        |sound| sound.set_music(Some(Theme::World(Biome::Atoll))),
        |sound| sound.play(MenuCue::Go),
        |sound| sound.set_engine(Some(1.0)),
    ];
    for (index, start) in sources.into_iter().enumerate() {
        let level = |own: f32, others: f32| {
            let [music, effects, engine] =
                [0, 1, 2].map(|at| if at == index { own } else { others });
            let mut studio = Studio::new();
            studio.sound.set_volumes(music, effects, engine);
            studio.record(0.1);
            start(&mut studio.sound);
            studio.record(0.5).level()
        };
        let full = level(1.0, 1.0);
        assert_eq!(level(1.0, 0.0), full);
        assert_eq!((full - level(0.5, 1.0)).round(), 12.0);
        assert!([0.0, -1.0, f32::NAN].iter().all(|&off| level(off, 1.0) < -100.0));
    }
}

#[test]
fn the_mix_is_lowered_for_other_apps() {
    let level = |share, music: f32| {
        let mut studio = Studio::new();
        studio.sound.set_share(share);
        studio.sound.set_volumes(music, 1.0, 1.0);
        studio.record(0.1);
        studio.sound.set_music(Some(Theme::World(Biome::Atoll)));
        studio.sound.set_engine(Some(1.0));
        studio.sound.play(MenuCue::Go);
        studio.record(0.5).level()
    };
    let full = level(AudioShare::All, 1.0);
    assert_eq!(level(AudioShare::NoMusic, 1.0), level(AudioShare::All, 0.0));
    assert!(level(AudioShare::NoMusic, 1.0) < full);
    assert_eq!((full - level(AudioShare::Ducked, 1.0)).round(), 14.0);
    assert!(level(AudioShare::Silent, 1.0) < -100.0);
}

#[test]
fn the_busiest_mix_does_not_clip() {
    let clip = loudest_mix();
    let at_ceiling = clip.0.as_flattened().iter().filter(|sample| sample.abs() > CEILING * 0.98);
    assert!((CEILING * 0.95..=CEILING).contains(&clip.peak()));
    assert!(at_ceiling.count() < clip.0.len() / 500, "the peaks are cut flat");
}

#[test]
fn a_swarm_is_not_too_loud_and_does_not_mask_a_ring() {
    let mut studio = Studio::new();
    let swarm = studio.record_with(3.0, |sound, _| hear_swarm(sound));
    assert!((-35.0..-18.0).contains(&swarm.level()), "{} dB", swarm.level());
    studio.sound.hear(&ring(1), Vec3::ZERO, 0.0);
    let with_ring = studio.record_with(0.15, |sound, _| hear_swarm(sound));
    assert_eq!(
        with_ring.strongest(55..100),
        music::arrangement(Theme::World(Biome::Atoll)).key as i32
    );
}

#[test]
fn music_fades_out_and_is_lowered_for_a_jingle() {
    let mut studio = Studio::new();
    studio.sound.set_volumes(1.0, 0.0, 0.0);
    studio.sound.set_music(Some(Theme::World(Biome::Canyon)));
    let full = studio.record(2.0).level();
    studio.sound.hear(&Event::Finished(Outcome::Won), Vec3::ZERO, 0.0);
    let clip = studio.record(5.0);
    assert!(full - clip.cut(0.7, 2.0).level() > 9.0);
    assert!((full - clip.cut(3.0, 5.0).level()).abs() < 3.0);

    studio.sound.set_music(None);
    let clip = studio.record(3.0);
    assert!(full - clip.cut(0.0, 0.1).level() < 12.0 && clip.cut(2.5, 3.0).level() < -70.0);
}

#[test]
fn the_audio_thread_never_allocates() {
    let mut studio = Studio::new();
    let mut out = [0.0; 1600];
    for frame in 0..120 {
        studio.sound.set_music(Some(THEMES[frame / 30]));
        studio.sound.set_engine(Some(0.5));
        every_cue().into_iter().for_each(|cue| studio.sound.queue(Heard::centred(cue)));
        studio.sound.update();
        let counted = allocation_counter::measure(|| {
            studio.renderer.on_start_processing();
            studio.renderer.process(&mut out, 2);
        });
        assert_eq!(counted.count_total, 0);
    }
}

#[test]
fn the_mixer_and_all_songs_fit_in_two_megabytes() {
    let counted = allocation_counter::measure(|| drop(Mixer::new(studio::SAMPLE_RATE)));
    let songs = THEMES.map(|theme| {
        let arranged = music::arrangement(theme);
        let lists = arranged.extra_parts.iter().map(|(_, notes)| notes).chain([&arranged.notes]);
        lists.map(|notes| size_of_val(&notes[..])).sum()
    });
    let bytes = counted.bytes_max as usize + songs.iter().sum::<usize>();
    println!("{bytes} bytes");
    assert!(bytes < 2 << 20);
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
