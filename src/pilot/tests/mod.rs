//! Tests the physical limits of the novice pilot, and flies the Classic level with the ace and
//! novice pilots.

mod campaign;
mod challenges;
mod checkpoints;
mod modes;
mod proof;

use super::hands::Gesture;
use super::survey::Survey;
use super::*;
use crate::input::{Key, Scheme, TouchPhase};
use crate::level;
use crate::run::{Clock, Run};
use crate::settings::Settings;
use crate::sim::Command;
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::sim::{DT, Outcome, Stage, WinCondition, axes};
use glam::{Vec2, vec2};
use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

fn stage(name: &str) -> Arc<Stage> {
    Arc::new(level::find(name).unwrap().build().unwrap())
}

/// Asserts that the lower half of each fixed ring's rim is above the ground, whichever way the ring
/// faces.
fn assert_rings_are_clear(stage: &Stage) {
    let rides = |index: usize| stage.ring_rides.get(index).is_some_and(Option::is_some);
    for (_, ring) in stage.rings.iter().enumerate().filter(|&(index, _)| !rides(index)) {
        for (bearing, dip) in
            (0..8).flat_map(|bearing| [0.0, 0.5, 1.0, 1.57].map(|dip| (bearing, dip)))
        {
            let (aside, down) = (axes::heading(dip) * RING_RADIUS).into();
            let under = ring.truncate() + axes::heading(bearing as f32 * FRAC_PI_4) * aside;
            assert!(stage.terrain.height(under) < ring.z - down, "{}: {ring}", stage.title);
        }
    }
}

/// The novice pilot's phone movements and touches during one minute of a busy mission.
fn novice_gestures() -> Vec<Gesture> {
    let mut sim = Simulation::new(stage("eclipse"), 0);
    let mut controls = Settings { invulnerable: true, ..Settings::default() }.new_controls();
    let mut novice = Pilot::new(Kind::Novice, 0);
    let tick = |_| {
        let intent = novice.react(&sim);
        let gesture = novice.hands.perform(intent, Scheme::Tilt);
        gesture.apply(&mut controls);
        sim.step(controls.command());
        gesture
    };
    (0..ticks(60.0)).map(tick).collect()
}

fn tip(gesture: &Gesture) -> Vec2 {
    vec2(gesture.tip.roll, gesture.tip.pitch)
}

#[test]
fn the_novice_sees_the_world_250_ms_late() {
    let usual = Simulation::new(stage("classic"), 0);
    let mut state = usual.state().clone();
    state.player.ship.angles.yaw = -2.0;
    let surprising = Simulation::restore(usual.stage().clone(), state).unwrap();
    let [mut calm, mut surprised] = [(); 2].map(|()| Pilot::new(Kind::Novice, 0));
    for _ in 0..100 {
        assert_eq!(calm.react(&usual), surprised.react(&usual));
    }
    let unaware = (0..100).take_while(|_| calm.react(&usual) == surprised.react(&surprising));
    assert_eq!(unaware.count() as u32, ticks(0.25));
}

#[test]
fn the_novice_has_a_tremor_of_one_and_a_half_degrees() {
    let mut hands = Hands::new(Kind::Novice.skill(), 3);
    let squares: Vec2 = (0..6000)
        .map(|_| tip(&hands.perform(Intent::IDLE, Scheme::Tilt)))
        .map(|tip| tip * tip)
        .sum();
    for variance in (squares / 6000.0).to_array() {
        assert!((variance.sqrt() - 1.5).abs() < 0.02, "{variance}");
    }
}

#[test]
fn the_novice_turns_the_phone_at_no_more_than_120_degrees_a_second() {
    let gestures = novice_gestures();
    let speeds = gestures.windows(2).map(|pair| tip(&pair[0]).distance(tip(&pair[1])) / DT);
    assert!((speeds.fold(0.0, f32::max) - 120.0).abs() < 0.01);
}

#[test]
fn the_novice_taps_at_most_five_times_a_second() {
    let taps = |second: &[Gesture]| {
        let thumbs = second.iter().flat_map(|gesture| gesture.thumbs);
        thumbs.filter(|thumb| *thumb == Some(TouchPhase::Down)).count()
    };
    assert_eq!(novice_gestures().windows(ticks(1.0) as usize).map(taps).max(), Some(5));
}

#[test]
fn the_ace_wins_classic_on_20_of_20_seeds_and_the_novice_on_at_least_14() {
    let classic = stage("classic");
    assert_eq!(Survey::of(&classic, Kind::Ace, 20).wins(), 20);
    assert!(Survey::of(&classic, Kind::Novice, 20).wins() >= 14);
}

#[test]
fn both_can_fly_with_the_classic_scheme() {
    for kind in [Kind::Ace, Kind::Novice] {
        let mut settings = Settings::default();
        settings.controls.scheme = Scheme::Classic;
        let mut sim = Simulation::new(stage("classic"), 0);
        let mut controls = settings.new_controls();
        let mut pilot = Pilot::new(kind, 0);
        while sim.state().outcome == Outcome::Running && sim.state().seconds() < 600.0 {
            pilot.act(&sim, &mut controls);
            sim.step(controls.command());
        }
        assert_eq!(sim.state().outcome, Outcome::Won, "{kind:?}");
    }
}

#[test]
fn the_same_input_gives_the_same_checksum_at_30_60_and_144_frames_a_second() {
    let flown_at = |frames_a_second: u32, pilot: Option<Kind>| {
        let mut run =
            Run::new(level::find("classic").unwrap().into(), stage("classic"), 5).piloted(pilot);
        let mut clock = Clock::default();
        let mut controls = Settings::default().new_controls();
        for frame in 0..40 * frames_a_second {
            // The keys change every sixth of a second, because all three frame rates begin a frame
            // then.
            let interval = frame * 6 / frames_a_second;
            for (key, period) in Key::ALL.into_iter().zip([5, 7, 3, 11, 2, 4]) {
                controls.key(key, pilot.is_none() && interval.is_multiple_of(period));
            }
            for _ in 0..clock.advance(1.0 / f64::from(frames_a_second)) {
                run.tick(&mut controls);
            }
        }
        run.summary()
    };
    for pilot in [None, Some(Kind::Novice)] {
        let usual = flown_at(60, pilot);
        assert_eq!(usual.seconds, 40.0);
        assert_eq!([flown_at(30, pilot), flown_at(144, pilot)], [usual.clone(), usual]);
    }
}
