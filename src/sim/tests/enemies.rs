//! Tests each kind of enemy alone with the ship.

use super::*;
use EnemyKind::{Carrier, Chaser, Gunship, Interceptor, Rover, Swarmer};

fn first(sim: &Simulation) -> Enemy {
    sim.state().enemies[0]
}

fn time_of(events: &[(f32, Event)], wanted: impl Fn(&Event) -> bool) -> Option<f32> {
    events.iter().find(|(_, event)| wanted(event)).map(|(time, _)| *time)
}

fn is_hit(event: &Event) -> bool {
    matches!(event, Event::ShipHit { .. })
}

#[test]
fn a_chaser_flies_at_48_and_accelerates_at_180_as_measured_from_its_positions() {
    let mut sim = flat().with(Chaser, vec3(-150.0, 60.0, 70.0), 300.0).begin();
    let mut at = first(&sim).position;
    let mut velocity = Vec3::ZERO;
    let (mut fastest, mut hardest) = (0.0_f32, 0.0_f32);
    let wide_circle = Command { steer: 0.2, thrust: 0.75, ..hover(&sim) };
    hold(&mut sim, wide_circle, 40.0, |sim| {
        let now = (first(sim).position - at) / DT;
        // Ignore a stunned enemy, because a collision changes its velocity instantly.
        if first(sim).mode != EnemyMode::Stunned {
            hardest = hardest.max(now.distance(velocity) / DT);
        }
        fastest = fastest.max(now.length());
        at = first(sim).position;
        velocity = now;
    });
    assert!((fastest - 48.0).abs() < 0.1, "{fastest}");
    assert!((hardest - 180.0).abs() < 2.0, "{hardest}");
}

#[test]
fn no_slope_throws_an_enemy_past_its_top_speed() {
    for kind in [Chaser, Gunship, Swarmer, Rover] {
        let mut sim = crags(2).with(kind, vec3(60.0, 60.0, 0.0), 900.0).begin();
        for _ in 0..ticks(30.0) {
            let from = first(&sim).position;
            sim.step(random_command(5, &sim));
            assert!(first(&sim).position.distance(from) / DT < kind.spec().top_speed + 0.1);
        }
    }
}

#[test]
fn a_chaser_slides_along_the_end_of_its_leash() {
    let home = vec3(120.0, 0.0, 40.0);
    let mut sim = flat().with(Chaser, home, 100.0).begin();
    let parked = hover(&sim);
    hold(&mut sim, parked, 6.0, |_| {});
    let mut travelled = 0.0;
    hold(&mut sim, parked, 6.0, |sim| {
        assert!((90.0..=100.0).contains(&first(sim).position.distance(home)));
        travelled += first(sim).velocity.length() * DT;
    });
    assert!(travelled > 50.0, "{travelled}");
}

#[test]
fn a_chaser_gives_up_farther_out_than_it_notices() {
    let mut sim = flat().with(Chaser, vec3(0.0, 300.0, 40.0), 100.0).begin();
    let mut is_hostile_at = |y: f32| {
        alter(&mut sim, |state| state.player.ship.position.y = y);
        let parked = hover(&sim);
        hold(&mut sim, parked, 1.0, |_| {});
        first(&sim).mode.is_hostile()
    };
    assert_eq!([130.0, 180.0, 130.0, 0.0].map(&mut is_hostile_at), [false, true, true, false]);
}

#[test]
fn a_collision_knocks_both_apart_stuns_the_enemy_and_shields_the_ship() {
    let mut sim = flat().with(Chaser, vec3(100.0, 0.0, 40.0), 300.0).begin();
    let mortal = Command { assists: Assists::default(), ..hover(&sim) };
    while sim.player().hits_taken == 0 {
        sim.step(mortal);
        assert!(sim.state().seconds() < 10.0);
    }
    let (ship, chaser) = (sim.player().ship, first(&sim));
    let apart = (ship.position - chaser.position).normalize();
    assert!(ship.velocity.dot(apart) > 15.0 && chaser.velocity.dot(apart) < -15.0);
    assert_eq!((chaser.mode, ship.hull), (EnemyMode::Stunned, SHIP.hull - 1));
    assert!(ship.shield >= ticks(1.5));
}

#[test]
fn a_pack_cannot_hit_twice_within_the_shield_and_full_thrust_gets_away() {
    let ring = (0..24).map(|index| START + axes::heading(index as f32 * 0.26).extend(0.0) * 80.0);
    let mut sim = ring.fold(flat(), |stage, home| stage.with(Chaser, home, 2000.0)).begin();
    let parked = hover(&sim);
    let events = events_of(&mut sim, parked, 24.0);
    let hits: Vec<f32> =
        events.iter().filter(|(_, event)| is_hit(event)).map(|hit| hit.0).collect();
    assert!(hits.len() > 2 && hits.windows(2).all(|pair| pair[1] - pair[0] >= 1.5), "{hits:?}");

    let before = sim.player().hits_taken;
    hold(&mut sim, Command { thrust: 1.0, ..parked }, 8.0, |_| {});
    assert!(sim.player().hits_taken <= before + 1);
    let ship = sim.player().ship.position;
    assert!(sim.enemies().all(|(_, enemy, _)| enemy.position.distance(ship) > 200.0));
}

#[test]
fn a_collision_throws_back_the_drones_nearby_and_no_others() {
    let homes = [30.0, 60.0, 200.0].map(|metres| START + Vec3::X * metres);
    let mut sim =
        homes.into_iter().fold(flat(), |stage, home| stage.with(Chaser, home, 900.0)).begin();
    let parked = hover(&sim);
    while sim.player().hits_taken == 0 {
        sim.step(parked);
        assert!(sim.state().seconds() < 10.0);
    }
    let modes = sim.enemies().map(|(_, enemy, _)| enemy.mode);
    assert!(modes.eq([EnemyMode::Stunned, EnemyMode::Stunned, EnemyMode::Chasing]));
    hold(&mut sim, parked, 2.5, |_| {});
    let state = sim.state();
    assert!(
        state.enemies[..2]
            .iter()
            .all(|enemy| enemy.position.distance(state.player.ship.position) > 60.0)
    );
}

#[test]
fn a_hard_turn_shakes_off_a_chaser_and_leaves_it_far_enough_to_aim_at() {
    let farthest = |steer: f32| {
        let mut sim = flat().with(Chaser, START - Vec3::X * 30.0, 900.0).begin();
        alter(&mut sim, |state| {
            state.player.ship.velocity = Vec3::X * 48.0;
            state.enemies[0].velocity = Vec3::X * 48.0;
            state.enemies[0].mode = EnemyMode::Chasing;
        });
        let command = Command { steer, thrust: 0.54, ..hover(&sim) };
        let mut farthest = 0.0_f32;
        hold(&mut sim, command, 3.0, |sim| {
            farthest = farthest.max(first(sim).position.distance(sim.player().ship.position));
        });
        assert_eq!(sim.player().hits_taken, 0);
        farthest
    };
    assert!(farthest(0.2) < 40.0 && farthest(1.0) > 90.0);
}

#[test]
fn a_shot_from_close_by_leaves_a_second_to_dodge() {
    let mut sim = flat().with(Gunship, START + Vec3::X * 60.0, 0.0).begin();
    let parked = hover(&sim);
    let events = events_of(&mut sim, parked, 4.0);
    let fired = time_of(&events, |event| matches!(event, Event::EnemyAttacked { .. }));
    assert!(time_of(&events, is_hit).unwrap() - fired.unwrap() > 0.85);
}

#[test]
fn every_kind_gives_warning_and_then_hits_a_parked_ship() {
    for kind in EnemyKind::ALL {
        let mut sim = flat().with(kind, vec3(140.0, 0.0, 40.0), 300.0).begin();
        let parked = hover(&sim);
        let events = events_of(&mut sim, parked, 20.0);
        let warning = time_of(&events, |event| match kind.spec().attack {
            Some(_) => matches!(event, Event::EnemyWindup { .. }),
            None => matches!(event, Event::EnemyNoticed { .. }),
        });
        let hit = time_of(&events, is_hit).unwrap_or_else(|| panic!("{kind:?} never hit"));
        assert!(hit - warning.unwrap() >= 0.5, "{kind:?}");
    }
}

#[test]
fn an_interceptor_cuts_off_a_ship_that_a_chaser_only_follows() {
    let hits_by = |kind: EnemyKind| {
        let mut sim = flat().with(kind, vec3(420.0, 130.0, 40.0), 600.0).begin();
        let straight_on = Command { thrust: 0.8, ..hover(&sim) };
        hold(&mut sim, straight_on, 10.0, |_| {});
        sim.player().hits_taken
    };
    assert_eq!((hits_by(Chaser), hits_by(Interceptor)), (0, 1));
}

#[test]
fn a_gunship_stands_off_and_its_shots_miss_a_ship_that_turns() {
    let mut sim = flat().with(Gunship, vec3(250.0, 0.0, 40.0), 600.0).begin();
    let parked = hover(&sim);
    hold(&mut sim, parked, 15.0, |sim| {
        assert!(first(sim).position.distance(sim.player().ship.position) > 110.0);
    });
    assert!(sim.player().hits_taken >= 3);

    let turning = Command { steer: 0.6, thrust: 0.6, ..parked };
    hold(&mut sim, turning, 3.0, |_| {});
    let events = events_of(&mut sim, turning, 15.0);
    assert!(time_of(&events, |event| matches!(event, Event::EnemyAttacked { .. })).is_some());
    assert_eq!(time_of(&events, is_hit), None);
}

#[test]
fn a_rover_stays_on_the_map_lies_on_the_ground_and_rolls_its_wheels_both_ways() {
    let rolling =
        finish(Terrain::from_fn(120.0, |at| 20.0 + 9.0 * libm::sinf(at.x / 40.0) + 0.05 * at.y));
    let mut sim = stage_on(rolling.clone()).with(Rover, vec3(110.0, 110.0, 0.0), 900.0).begin();
    let (mut forward, mut backward, mut reached_edge) = (0.0, 0.0, false);
    for _ in 0..ticks(120.0) {
        let before = first(&sim);
        sim.step(random_command(9, &sim));
        let now = first(&sim);
        let ground = rolling.ground(now.position.truncate());
        assert!(rolling.contains(now.position.truncate()));
        assert!((now.position.z - ground.height - 3.0).abs() < 1e-3);
        assert!(now.lying_on(&rolling).matrix().z_axis.abs_diff_eq(ground.normal, 1e-3));
        reached_edge |= now.position.truncate().abs().max_element() > 119.0;

        let moved = now.position - before.position;
        let distance = moved.length() * moved.truncate().dot(now.heading).signum();
        let turned = axes::wrap(now.parts.wheel_angle() - before.parts.wheel_angle());
        assert!((turned - distance / 1.7).abs() < 1e-4);
        if distance > 0.0 {
            forward += distance;
        } else {
            backward += distance;
        }
    }
    assert!(forward > 100.0 && backward < -100.0 && reached_edge, "{forward} {backward}");
}

#[test]
fn a_rover_shoots_upward() {
    let mut sim = flat().with(Rover, vec3(100.0, 0.0, 0.0), 300.0).begin();
    let parked = hover(&sim);
    let mut shots = 0;
    hold(&mut sim, parked, 5.0, |sim| {
        shots += sim.state().shots.iter().count();
        assert!(sim.state().shots.iter().all(|shot| shot.is_hostile() && shot.velocity.z > 20.0));
    });
    assert!(shots > 0);
}

#[test]
fn a_carrier_launches_swarmers_from_its_hull() {
    let mut sim = flat().with(Carrier, vec3(400.0, 0.0, 60.0), 100.0).begin();
    assert_eq!(sim.enemies().count(), 1);
    let parked = hover(&sim);
    let mut seen = [false; 1 + 18];
    alter(&mut sim, |state| state.player.ship.position.x = 120.0);
    hold(&mut sim, parked, 25.0, |sim| {
        for (index, enemy, spawn) in sim.enemies().skip(1) {
            let is_new = !std::mem::replace(&mut seen[index], true);
            assert!(
                spawn.kind == Swarmer
                    && (!is_new || enemy.position.distance(first(sim).position) < 55.0)
            );
        }
    });
    assert_eq!(sim.enemies().count(), 1 + 18);
}

#[test]
fn a_carrier_falls_only_when_its_last_weak_point_does() {
    let mut sim = flat().with(Carrier, vec3(200.0, 0.0, 40.0), 0.0).begin();
    let mut broken = 0;
    while first(&sim).mode.is_present() {
        assert!(broken < 4 && sim.state().seconds() < 120.0);
        let ship = sim.player().ship;
        let aim = first(&sim).aim_point(Carrier, ship.position) - ship.position;
        let steer = -4.0 * axes::wrap(axes::yaw_of(aim.truncate()) - ship.angles.yaw);
        sim.step(Command { steer, fire: true, ..hover(&sim) });
        let is_break = |event: &&Event| matches!(event, Event::WeakPointDestroyed { .. });
        broken += sim.events().iter().filter(is_break).count();
    }
    assert_eq!(broken, 4);
}
