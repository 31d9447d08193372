//! Tests how each feat (skilful move) is earned, what reward it gives, and that no feat can be
//! farmed.

use super::*;
use crate::content::Feat;

fn pillar(x: f32, y: f32) -> String {
    format!("[[solids]]\nkind = 'box'\nposition = [{x}, {y}, 0]\nsize = [10, 10, 100]\n")
}

#[test]
fn a_bullseye_is_the_very_middle_of_a_ring() {
    for (sideways, bullseyes) in [(0.0, 1), (1.5, 1), (3.0, 0)] {
        let mut sim = level(&format!(
            "rings = [{{ position = [200, {sideways}, 40] }}, {{ position = [900, 0, 40] }}]"
        ));
        fly_straight(&mut sim, 1.0, 4.0);
        assert_eq!((sim.state().ring_count(), feats(&sim, Feat::Bullseye)), (1, bullseyes));
    }
}

#[test]
fn a_near_miss_is_close_fast_and_clean() {
    for (sideways, thrust, misses) in
        [(12.0, 1.0, 1), (20.0, 1.0, 0), (12.0, 0.4, 0), (0.0, 1.0, 0)]
    {
        let mut sim = level(&pillar(200.0, sideways));
        fly_straight(&mut sim, thrust, 8.0);
        assert_eq!(feats(&sim, Feat::NearMiss), misses, "{sideways} m aside at {thrust}");
    }
}

/// A simulation in which a shot from the first enemy is about to pass `sideways` metres from the
/// ship.
fn under_fire(sideways: f32) -> Simulation {
    let mut sim = level("enemies = [{ position = [900, 900, 40], leash = 0 }]");
    alter(&mut sim, |state| {
        state.shots.add(shots::Shot {
            kind: shots::ShotKind::Enemy(crate::content::ProjectileKind::Plasma),
            position: START + vec3(60.0, sideways, 0.0),
            velocity: Vec3::NEG_X * 100.0,
            range_left: 300.0,
            quarry: Some(0),
        })
    });
    sim
}

#[test]
fn a_shot_that_just_passes_is_a_near_miss_and_a_dash_deflects_a_shot_that_would_hit() {
    for (sideways, dash, misses, hits) in
        [(7.0, false, 1, 0), (14.0, false, 0, 0), (0.0, false, 0, 1), (0.0, true, 0, 0)]
    {
        let mut sim = under_fire(sideways);
        let command = Command { dash, ..hover(&sim) };
        hold(&mut sim, command, 1.5, |_| {});
        assert_eq!((feats(&sim, Feat::NearMiss), sim.player().hits_taken), (misses, hits));
    }
}

#[test]
fn a_skim_is_low_and_fast() {
    for (height, thrust, skims) in [(3, 1.0, 1), (12, 1.0, 0), (3, 0.6, 0)] {
        let mut sim = level(&format!("start = {{ position = [0, 0, {height}] }}"));
        fly_straight(&mut sim, thrust, 6.0);
        assert_eq!(feats(&sim, Feat::Skim), skims);
    }
}

#[test]
fn a_thread_is_a_tight_gap() {
    for (half_gap, threads) in [(9.0, 1), (20.0, 0)] {
        let mut sim = level(&(pillar(200.0, half_gap + 5.0) + &pillar(200.0, -half_gap - 5.0)));
        fly_straight(&mut sim, 1.0, 4.0);
        assert_eq!(feats(&sim, Feat::Thread), threads);
    }
}

#[test]
fn a_streak_is_three_kills_in_quick_succession() {
    for (apart, streaks) in [(30, 1), (450, 0)] {
        let packs = (0..3)
            .map(|n| format!("[[enemies]]\nposition = [{}, 0, 40]\nleash = 0\n", 100 + n * apart));
        let mut sim = level(&String::from_iter(packs));
        let command = Command { fire: true, ..cruise(&sim, 0.6) };
        hold(&mut sim, command, 18.0, |_| {});
        assert_eq!((sim.player().kills, feats(&sim, Feat::Streak)), (3, streaks));
    }
}

#[test]
fn rings_and_feats_build_the_multiplier_and_fill_the_dash_and_a_hit_lowers_the_multiplier_by_two() {
    let mut sim = level("rings = [{ trail = [[100, 0, 40], [700, 0, 40]], count = 12 }, { position = [0, 900, 40] }]
        solids = [{ kind = 'box', position = [800, 0, 0], size = [10, 400, 100] }]");
    let command = cruise(&sim, 1.0);
    let mut highest = 0;
    hold(&mut sim, command, 10.0, |sim| highest = highest.max(sim.player().multiplier()));
    let state = sim.state();
    assert_eq!(
        (
            highest,
            state.player.crashes,
            state.player.multiplier(),
            state.player.ship.dash.charges()
        ),
        (10, 1, 8, 3)
    );
}

#[test]
fn a_side_ring_multiplies_its_points_by_its_worth_and_the_marker_ignores_it() {
    let mut sim =
        level("rings = [{ position = [100, 5, 40], worth = 5 }, { position = [900, 0, 40] }]");
    assert_eq!(sim.goal(), Some(vec3(900.0, 0.0, 40.0)));
    fly_straight(&mut sim, Command::CRUISE, 4.0);
    assert_eq!((sim.player().score.rings, sim.progress()), (500, Progress::RingsLeft(1)));
}

#[test]
fn ten_minutes_of_circling_skimming_and_passing_one_pillar_earn_no_more_than_the_first_lap() {
    let circling = Command { steer: 0.6, thrust: 1.0, ..Command::default() };
    let start = "start = { position = [0, 0, 2] }\n";
    let mut scout = level(start);
    hold(&mut scout, circling, 9.0, |_| {});
    let ship = scout.player().ship;
    let beside = ship.position.truncate() + ship.heading().perp() * 13.0;

    let mut sim = level(&format!("{start}{}", pillar(beside.x, beside.y)));
    hold(&mut sim, circling, 12.0, |_| {});
    let first = sim.player().score.total();
    let mut passes = 0;
    assert_eq!([Feat::NearMiss, Feat::Skim].map(|feat| feats(&sim, feat)), [1, 1]);
    hold(&mut sim, circling, 600.0, |sim| {
        if sim.space().nearest_solid(sim.player().ship.position, 9.0).is_some() {
            passes += 1;
        }
    });
    assert!(passes > 100 && sim.player().hits_taken == 0);
    assert_eq!(sim.player().score.total(), first);
}
