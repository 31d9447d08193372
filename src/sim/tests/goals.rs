//! Tests rings, pickups, objectives and medals.

use super::*;
use stage::Pickup;

fn with_rings(rings: &[Vec3], count: u32, in_order: bool) -> Stage {
    Stage {
        rings: rings.to_vec(),
        objectives: only(WinCondition::Rings { count, in_order }),
        ..flat()
    }
}

fn ahead(metres: f32) -> Vec3 {
    START + Vec3::X * metres
}

fn flat_out(sim: &Simulation) -> Command {
    Command { thrust: 1.0, ..hover(sim) }
}

fn flown(stage: Stage, seconds: f32) -> Simulation {
    let mut sim = stage.begin();
    let command = Command { assists: Assists::default(), ..flat_out(&sim) };
    hold(&mut sim, command, seconds, |_| {});
    sim
}

#[test]
fn speed_never_skips_a_ring() {
    // The ship passes so near the edge of the ring's reach that it is within reach for less than
    // one tick.
    for step in 0..15 {
        let ring = ahead(400.0 + step as f32 / 10.0) + Vec3::Y * (stage::RING_REACH - 0.005);
        assert_eq!(flown(with_rings(&[ring], 1, false), 6.0).state().outcome, Outcome::Won);
    }
    let wide = ahead(400.0) + Vec3::Y * (stage::RING_REACH + 0.1);
    assert_eq!(flown(with_rings(&[wide], 1, false), 6.0).state().ring_count(), 0);
}

#[test]
fn rings_in_quick_succession_build_a_chain_and_a_gap_breaks_the_chain_but_not_the_multiplier() {
    let rings = [60.0, 120.0, 180.0, 240.0, 300.0, 360.0, 900.0].map(ahead);
    // Move the rings to the side, because flying through their centres would earn extra Bullseye
    // points.
    let rings = rings.map(|ring| ring + Vec3::Y * 5.0);
    let mut sim = with_rings(&rings, 7, false).begin();
    let command = cruise(&sim, Command::CRUISE);
    let taken =
        events_of(&mut sim, command, 18.0).into_iter().filter_map(|(_, event)| match event {
            Event::RingTaken { chain, points, .. } => Some((chain, points)),
            _ => None,
        });
    assert!(taken.eq([(1, 100), (2, 100), (3, 200), (4, 200), (5, 300), (6, 300), (1, 400)]));
    assert_eq!(sim.player().score.rings, 1600);
}

#[test]
fn under_the_one_touch_rule_the_pull_to_a_rings_height_is_gentle_and_can_be_turned_off() {
    let taken = |ring_pull: bool, height: f32| {
        let mut sim = with_rings(&[ahead(400.0) + Vec3::Z * height], 1, false).begin();
        let assists = Assists { ring_pull, invulnerable: false, slowed: false };
        for tick in 0..ticks(9.0) {
            sim.step(Command {
                thrust: Command::CRUISE,
                climb: tick % 20 < 10,
                one_touch: true,
                assists,
                ..Command::default()
            });
        }
        sim.state().ring_count()
    };
    assert_eq!([taken(true, 28.0), taken(false, 28.0), taken(true, 78.0)], [1, 0, 0]);
}

#[test]
fn a_course_ends_at_its_last_ring_and_leaves_a_spare_ring_behind() {
    let rings = [ahead(100.0), ahead(200.0) + Vec3::Y * 40.0, ahead(400.0), ahead(500.0)];
    let passed = flown(with_rings(&rings, 2, true), 3.5);
    assert_eq!(
        (passed.goal(), passed.progress()),
        (Some(rings[2]), Progress::Course { taken: 1, needed: 2, ahead: 2, length: 4 })
    );
    let finished = flown(with_rings(&rings, 2, true), 8.0).summary();
    assert_eq!((finished.outcome, finished.rings_taken), (Outcome::Won, 3));

    let short = flown(with_rings(&rings, 4, true), 8.0);
    assert_eq!(
        (short.goal(), short.progress()),
        (Some(rings[1]), Progress::Course { taken: 3, needed: 4, ahead: 0, length: 4 })
    );
}

#[test]
fn the_marker_prefers_a_ring_ahead_to_a_nearer_ring_that_needs_a_loop() {
    let rings = [START + Vec3::Y * 60.0, ahead(130.0)];
    for (speed, wanted) in [(0.0, rings[0]), (55.0, rings[1])] {
        let mut sim = with_rings(&rings, 2, false).begin();
        alter(&mut sim, |state| {
            state.player.ship.velocity = Vec3::X * speed;
            state.player.goal = None;
        });
        sim.step(hover(&sim));
        assert_eq!(sim.goal(), Some(wanted));
    }
}

#[test]
fn pickups_arm_shield_repair_and_magnetise() {
    use PickupKind::{Magnet, Repair, Shield, Weapon};
    let after = |kinds: &[PickupKind]| {
        let place = |(kind, step): (&PickupKind, u8)| Pickup {
            kind: *kind,
            position: ahead(40.0 * f32::from(step)),
            respawn: None,
        };
        let pickups = kinds.iter().zip(1..).map(place).collect();
        let mut sim =
            Stage { pickups, ..with_rings(&[ahead(300.0) + Vec3::Y * 45.0], 1, false) }.begin();
        alter(&mut sim, |state| state.player.ship.hull = 2);
        let command = flat_out(&sim);
        hold(&mut sim, command, 5.0, |_| {});
        assert_eq!(sim.pickups().count(), 0);
        sim.state().clone()
    };
    let lance = Weapon(WeaponKind::Lance);
    let armed = after(&[Weapon(WeaponKind::Bolt), lance]).player.ship;
    assert_eq!((armed.weapon, armed.power), (WeaponKind::Lance, 2));
    assert_eq!(after(&[lance; 5]).player.ship.power, crate::content::MAX_POWER);
    assert_eq!(
        [after(&[Repair]).player.ship.hull, after(&[Repair; 2]).player.ship.hull],
        [4, SHIP.hull]
    );
    assert!(after(&[Shield]).player.ship.shield > ticks(5.0));
    assert_eq!([after(&[Magnet]).ring_count(), after(&[Shield]).ring_count()], [1, 0]);
}

#[test]
fn a_hunt_is_won_by_its_targets_alone() {
    let stage = flat().with(EnemyKind::Chaser, ahead(200.0), 0.0).with(
        EnemyKind::Chaser,
        ahead(-100.0),
        0.0,
    );
    let mut stage = Stage { objectives: only(WinCondition::Hunt { count: 1 }), ..stage };
    stage.spawns[1].is_target = false;
    let mut sim = stage.begin();
    assert_eq!(sim.goal(), Some(ahead(200.0)));
    let firing = Command { fire: true, ..hover(&sim) };
    hold(&mut sim, firing, 2.0, |_| {});
    assert_eq!((sim.state().outcome, sim.goal()), (Outcome::Won, None));
}

#[test]
fn time_running_out_wins_a_survival_objective_and_loses_a_timed_one() {
    let held =
        flown(Stage { objectives: only(WinCondition::Survive { seconds: 3.0 }), ..flat() }, 5.0);
    assert_eq!((held.state().outcome, held.state().seconds()), (Outcome::Won, 3.0));
    let late = flown(Stage { time_limit: Some(3.0), ..with_rings(&[ahead(300.0)], 1, false) }, 5.0);
    assert_eq!((late.state().outcome, late.state().ring_count()), (Outcome::Lost, 0));
    assert_eq!([held.medals(), late.medals()], [[true, false, false], [false; 3]]);
}

#[test]
fn the_fifth_hit_loses_unless_damage_is_off() {
    for (invulnerable, outcome) in [(false, Outcome::Lost), (true, Outcome::Running)] {
        let mut sim = flat().with(EnemyKind::Gunship, ahead(140.0), 0.0).begin();
        let command = Command {
            assists: Assists { invulnerable, ring_pull: false, slowed: false },
            ..hover(&sim)
        };
        hold(&mut sim, command, 40.0, |_| {});
        assert_eq!((sim.state().outcome, sim.player().hits_taken > 5), (outcome, invulnerable));
    }
}

#[test]
fn a_wave_comes_on_time_or_when_the_last_is_cleared() {
    let mut stage = flat().with(EnemyKind::Chaser, ahead(200.0), 0.0).with(
        EnemyKind::Chaser,
        ahead(-500.0),
        50.0,
    );
    stage.spawns[1].arrival = Arrival::Wave(2);
    for (fire, due) in [(false, 25.0), (true, 4.0)] {
        let mut sim = stage.clone().begin();
        let command = Command { fire, ..hover(&sim) };
        let events = events_of(&mut sim, command, 60.0);
        let waves: Vec<_> =
            events.iter().filter(|(_, event)| matches!(event, Event::WaveBegan { .. })).collect();
        assert!(
            waves.len() == 1
                && (waves[0].0 - due).abs() < 0.1
                && sim.state().enemies[1].mode.is_present()
        );
    }
}
