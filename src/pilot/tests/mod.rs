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
use crate::input::{Key, Scheme};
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

/// A pilot's gestures during one minute of a busy mission.
fn gestures_of(kind: Kind) -> Vec<Gesture> {
    let mut sim = Simulation::new(stage("last-stand"), 0);
    let mut controls = Settings { invulnerable: true, ..Settings::default() }.new_controls();
    let mut pilot = Pilot::new(kind, 0);
    let tick = |_| {
        let intent = pilot.react(&sim, &controls.resting_command());
        let gesture = pilot.hands.perform(intent, &controls);
        gesture.apply(&mut controls);
        sim.step(controls.command());
        gesture
    };
    (0..ticks(60.0)).map(tick).collect()
}

fn tip(gesture: &Gesture) -> Vec2 {
    vec2(gesture.tip.roll, gesture.tip.pitch)
}

/// A real person's physical limits. The values are repeated here on purpose, so that a change to a
/// pilot's `Skill` fails a test.
struct Limits {
    kind: Kind,
    reaction: f32,
    tremor: f32,
    wrist_speed: f32,
    starts_per_second: f32,
    in_any_second: usize,
}

const ACE_LIMITS: Limits = Limits {
    kind: Kind::Ace,
    reaction: 0.15,
    tremor: 0.5,
    wrist_speed: 200.0,
    starts_per_second: 1.5,
    in_any_second: 3,
};
const LIMITS: [Limits; 3] = [
    ACE_LIMITS,
    Limits { kind: Kind::Follower, ..ACE_LIMITS },
    Limits {
        kind: Kind::Novice,
        reaction: 0.25,
        tremor: 1.5,
        wrist_speed: 120.0,
        starts_per_second: 1.0,
        in_any_second: 2,
    },
];

#[test]
fn each_pilot_sees_the_world_late() {
    let usual = Simulation::new(stage("classic"), 0);
    let mut state = usual.state().clone();
    state.player.ship.angles.yaw = -2.0;
    let surprising = Simulation::restore(usual.stage().clone(), state).unwrap();
    let resting = &Command::default();
    for Limits { kind, reaction, .. } in LIMITS {
        let [mut calm, mut surprised] = [(); 2].map(|()| Pilot::new(kind, 0));
        for _ in 0..100 {
            assert_eq!(calm.react(&usual, resting), surprised.react(&usual, resting));
        }
        let unaware = (0..100)
            .take_while(|_| calm.react(&usual, resting) == surprised.react(&surprising, resting));
        assert_eq!(unaware.count() as u32, ticks(reaction), "{kind:?}");
    }
}

#[test]
fn each_pilot_has_its_tremor() {
    let controls = Settings::default().new_controls();
    for Limits { kind, tremor, .. } in LIMITS {
        let mut hands = Hands::new(kind.skill(), 3);
        let tips = (0..6000).map(|_| tip(&hands.perform(Intent::IDLE, &controls)));
        let squares: Vec2 = tips.map(|tip| tip * tip).sum();
        for variance in (squares / 6000.0).to_array() {
            assert!((variance.sqrt() - tremor).abs() < 0.02, "{kind:?}: {variance}");
        }
    }
}

#[test]
fn each_pilot_turns_the_phone_no_faster_than_its_wrist_allows() {
    for Limits { kind, wrist_speed, .. } in LIMITS {
        let gestures = gestures_of(kind);
        let speeds = gestures.windows(2).map(|pair| tip(&pair[0]).distance(tip(&pair[1])) / DT);
        assert!((speeds.fold(0.0, f32::max) - wrist_speed).abs() < 0.01, "{kind:?}");
    }
}

#[test]
fn frantic_thumbs_are_held_to_their_limits() {
    const SECONDS: f32 = 30.0;
    let random = crate::sim::math::generator(1, 0);
    for limits in LIMITS {
        let mut controls = Settings::default().new_controls();
        let mut hands = Hands::new(limits.kind.skill(), 0);
        let mut intent = Intent::IDLE;
        let mut commands = vec![Command::default()];
        for _ in 0..ticks(SECONDS) {
            if random.gen_range(0, 8) == 0 {
                intent.vertical =
                    [Vertical::Rest, Vertical::Climb, Vertical::Dive][random.gen_range(0, 3)];
                [intent.fire, intent.dash, intent.turn] =
                    [2, 4, 4].map(|n| random.gen_range(0, n) == 0);
            }
            hands.perform(intent, &controls).apply(&mut controls);
            commands.push(controls.command());
        }
        let buttons = |command: &Command| [command.fire, command.dash, command.turn];
        let pairs = || commands.windows(2).map(|pair| (pair[0], pair[1]));
        let starts = Vec::from_iter(
            pairs().map(|(old, new)| new.vertical() != 0.0 && new.vertical() != old.vertical()),
        );
        let presses = Vec::from_iter(
            pairs()
                .map(|(old, new)| buttons(&new).contains(&true) && buttons(&new) != buttons(&old)),
        );
        let count = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count();
        let most_in_a_second = |flags: &[bool]| flags.windows(ticks(1.0) as usize).map(count).max();
        assert_eq!(most_in_a_second(&starts), Some(limits.in_any_second), "{:?}", limits.kind);
        assert_eq!(most_in_a_second(&presses), Some(limits.in_any_second), "{:?}", limits.kind);
        assert!(count(&starts) as f32 <= limits.starts_per_second * SECONDS);
        assert!(commands.iter().any(|command| command.dive));
        assert!(
            commands.iter().all(|command| count(&buttons(command)) <= 1),
            "one thumb, one button"
        );
    }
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
            // The keys change every sixth of a second, because a frame begins at those moments at
            // all three tested frame rates.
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
