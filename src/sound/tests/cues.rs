//! Tests the sounds of events, of the engine and of the weather.

use super::*;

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
    let snap = loudness(Cue::Snap);
    println!("The Snap: {snap:.1?} dB");
    for cue in every_cue().into_iter().filter(|&cue| cue != Cue::Snap) {
        let other = loudness(cue);
        println!("{cue:?}: {other:.1?} dB");
        let is_quieter = other.iter().zip(snap).all(|(other, snap)| other + 1.0 < snap);
        assert!(is_quieter, "{cue:?} is at {other:?} dB, and the Snap at {snap:?} dB");
    }
}

/// Flies straight through a level for 6 s, and returns the cues that played.
fn cues_of_flight(body: &str, thrust: f32) -> Vec<Cue> {
    let source = crate::level::Source::new("test", format!("format = 2\n{body}"));
    let stage = source.build().unwrap();
    let mut run = crate::run::Run::new(source.into(), stage.into(), 0);
    let mut sound = Sound::with_output(None);
    let mut cues = Vec::new();
    for _ in 0..crate::sim::ticks(6.0) {
        run.step(crate::sim::Command { thrust, ..Default::default() });
        sound.observe(run.sim(), run.dangers());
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
