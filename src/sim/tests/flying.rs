//! Tests the ship's flight model.

use super::*;
use proptest::prelude::*;

fn after(seconds: f32, command: impl Fn(Command) -> Command) -> Ship {
    let mut sim = flat().starting_at(vec3(-900.0, 0.0, 40.0)).begin();
    let command = command(hover(&sim));
    hold(&mut sim, command, seconds, |_| {});
    sim.player().ship
}

#[test]
fn the_ship_cruises_at_55_tops_out_at_90_and_reverses_slowly() {
    let speed = |thrust: f32| after(6.0, |level| Command { thrust, ..level }).velocity.x;
    assert!((speed(Command::CRUISE) - 55.0).abs() < 0.5);
    assert!((speed(1.0) - 90.0).abs() < 0.5);
    assert!((-30.0..-10.0).contains(&speed(-1.0)));
}

#[test]
fn with_no_thrust_the_ship_comes_to_rest() {
    let mut sim = flat().begin();
    hold(&mut sim, Command { thrust: 1.0, ..Command::default() }, 3.0, |_| {});
    hold(&mut sim, Command { dive: true, ..Command::default() }, 5.0, |_| {});
    assert!(sim.player().ship.velocity.length() < 0.1);
}

#[test]
fn steering_right_turns_clockwise_at_100_degrees_a_second_and_banks_right() {
    let [early, late] = [0.5, 1.5].map(|time| after(time, |level| Command { steer: 1.0, ..level }));
    assert!(((late.angles.yaw - early.angles.yaw).to_degrees() + 100.0).abs() < 0.5);
    assert!(late.angles.roll > 0.3);
}

#[test]
fn the_ship_climbs_and_sinks_at_30_between_2_m_and_the_ceiling() {
    let mut sim = flat().begin();
    for (climb, speed, limit) in [(true, 30.0, 120.0), (false, -30.0, 2.0)] {
        let command = Command { climb, dive: !climb, ..Command::default() };
        hold(&mut sim, command, 2.0, |_| {});
        let ship = sim.player().ship;
        assert!((ship.velocity.z - speed).abs() < 0.1 && ship.angles.pitch * speed < 0.0);
        hold(&mut sim, command, 5.0, |_| {});
        assert_eq!(sim.player().ship.position.z, limit);
    }
}

#[test]
fn three_taps_a_second_hold_a_height_under_the_one_touch_rule() {
    let mut sim = flat().begin();
    for _ in 0..30 {
        for climb in [true, false] {
            hold(
                &mut sim,
                Command { climb, one_touch: true, ..Command::default() },
                1.0 / 6.0,
                |sim| {
                    assert!((sim.player().ship.position.z - START.z).abs() < 4.0);
                },
            );
        }
    }
}

#[test]
fn a_low_ship_follows_a_slope_and_tilts_to_match_it() {
    let slope = finish(Terrain::from_fn(1200.0, |at| 400.0 + 0.2 * at.x + 0.1 * at.y));
    let mut sim = stage_on(slope.clone()).begin();
    hold(&mut sim, Command { thrust: Command::CRUISE, ..Command::default() }, 5.0, |_| {});
    let ship = sim.player().ship;
    let ground = slope.ground(ship.position.truncate());
    assert!((ship.position.z - ground.height - CLEARANCE).abs() < 0.01 && ship.velocity.x > 50.0);
    assert!(ship.angles.matrix().z_axis.abs_diff_eq(ground.normal, 0.01));
}

#[test]
fn a_steep_slope_slows_and_deflects_the_ship() {
    let cliff = finish(Terrain::from_fn(1200.0, |at| ((at.x - 300.0) * 4.0).clamp(0.0, 400.0)));
    let mut stage = stage_on(cliff);
    stage.start.yaw = 0.3;
    let mut sim = stage.begin();
    let events = events_of(&mut sim, Command { thrust: 1.0, ..Command::default() }, 6.0);
    assert!(events.iter().any(|(_, event)| matches!(event, Event::ShipScraped { .. })));
    let ship = sim.player().ship;
    assert!(ship.velocity.x < 20.0 && ship.angles.yaw > 0.6, "{ship:?}");
}

#[test]
fn near_an_edge_or_a_corner_the_ship_is_warned_and_turned_back_smoothly() {
    for yaw in [0.0, 0.4, std::f32::consts::FRAC_PI_4, -2.0] {
        let mut stage = stage_on(finish(Terrain::from_fn(400.0, |_| 0.0)));
        stage.start.yaw = yaw;
        let mut sim = stage.begin();
        let (mut warned_at, mut farthest, mut velocity) = (None, 0.0_f32, Vec3::ZERO);
        let flat_out = Command { thrust: 1.0, ..hover(&sim) };
        hold(&mut sim, flat_out, 11.0, |sim| {
            let ship = sim.player().ship;
            let out = ship.position.truncate().abs().max_element();
            warned_at = warned_at.or(sim.events().contains(&Event::EdgeWarning).then_some(out));
            farthest = farthest.max(out);
            assert!(ship.velocity.distance(velocity) < 6.0, "a jolt at {yaw}");
            velocity = ship.velocity;
        });
        assert!(warned_at.unwrap() < 300.0 && (350.0..400.0).contains(&farthest));
        assert!(
            velocity.length() > 40.0 && velocity.truncate().dot(axes::heading(yaw)) < 0.0,
            "{yaw}"
        );
    }
}

#[test]
fn a_command_with_nan_and_infinity_is_safe() {
    let mut sim = flat().begin();
    let nonsense = Command {
        steer: f32::NAN,
        thrust: f32::INFINITY,
        altitude: Some(f32::NAN),
        ..Command::default()
    };
    hold(&mut sim, nonsense, 5.0, |sim| assert!(sim.player().ship.velocity.length() < 100.0));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn wild_flying_over_crags_stays_above_the_ground_and_inside_the_arena(seed: u32) {
        let mut sim = crags(seed).begin();
        for _ in 0..ticks(120.0) {
            let from = sim.player().ship.position;
            sim.step(random_command(seed.into(), &sim));
            let (stage, at) = (sim.stage(), sim.player().ship.position);
            prop_assert!(stage.terrain.contains(at.truncate()));
            prop_assert!(at.z >= stage.terrain.height(at.truncate()) + CLEARANCE && at.z <= stage.ceiling);
            prop_assert!(at.distance(from) < 3.0, "a leap from {from} to {at}");
            prop_assert!(sim.player().ship.angles.matrix().is_finite());
        }
    }
}
