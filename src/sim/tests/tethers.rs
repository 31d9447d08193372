//! Tests the leash moves that use the tether itself: the Slice, the Wrap and the recoil of a Snap.

use super::*;
use crate::content::Feat;

const BARRIER: &str = "enemies = [{ position = [300, 50, 40], tied_to = [300, -50, 40] }]";

#[test]
fn a_taut_tether_hurts_a_ship_that_flies_into_it_and_not_one_that_flies_over_it() {
    for (height, hits) in [(40, 1), (48, 0)] {
        let mut sim = level(&format!("start.position = [0, 0, {height}]\n{BARRIER}"));
        fly_straight(&mut sim, 1.0, 6.0);
        assert_eq!((sim.player().hits_taken, sim.barriers().count()), (hits, 1));
        assert_eq!(sim.player().last_damage, (hits > 0).then_some(DamageSource::Tether));
    }
}

#[test]
fn a_dash_slices_a_taut_tether_and_pays_for_itself() {
    let mut sim = level(&BARRIER.replace("position", "kind = 'warden', position"));
    while sim.player().ship.position.x < 230.0 {
        sim.step(cruise(&sim, 0.6));
    }
    let dash = Command { dash: true, ..cruise(&sim, 0.6) };
    hold(&mut sim, dash, 2.0, |_| {});
    let player = sim.player();
    assert_eq!((feats(&sim, Feat::Slice), player.kills, player.hits_taken), (1, 1, 0));
    assert_eq!((player.ship.dash.charges(), sim.barriers().count()), (1, 0));
}

#[test]
fn a_dash_slices_a_chasers_tether_only_when_it_is_taut() {
    for (leash, slices) in [(110, 1), (400, 0)] {
        let mut sim =
            level(&format!("enemies = [{{ position = [30, -50, 40], leash = {leash} }}]"));
        alter(&mut sim, |state| {
            state.enemies[0].position = vec3(30.0, 50.0, 40.0);
            state.enemies[0].enter(EnemyMode::Alerted, ticks(2.0));
        });
        let dash = Command { dash: true, ..hover(&sim) };
        hold(&mut sim, dash, 0.5, |_| {});
        assert_eq!(feats(&sim, Feat::Slice), slices, "{leash}");
    }
}

#[test]
fn a_post_between_a_chaser_and_its_home_wraps_the_chaser() {
    let cases = [
        ("position = [400, 36, 0], size = [16, 16, 100]", 2),
        ("position = [400, -60, 0], size = [16, 16, 100]", 0),
        ("position = [400, 36, 0], size = [16, 16, 25]", 0),
    ];
    for (pillar, wraps) in cases {
        let mut sim = level(&format!(
            "enemies = [{{ kind = 'warden', position = [385, 82, 45], count = 2, spread = 10 }}]
            solids = [{{ kind = 'pillar', {pillar} }}]"
        ));
        fly_straight(&mut sim, 0.8, 12.0);
        assert_eq!((feats(&sim, Feat::Wrap), sim.player().kills), (wraps, wraps), "{pillar}");
    }
}

#[test]
fn a_snapped_chaser_knocks_out_an_enemy_in_its_way() {
    for (side, kills) in [(10, 1), (-80, 0)] {
        let mut sim = level(&format!(
            "enemies = [
                {{ position = [200, 10, 44], leash = 150 }},
                {{ kind = 'warden', position = [290, {side}, 56], leash = 0, sight = 0 }},
            ]"
        ));
        fly_straight(&mut sim, 1.0, 7.0);
        assert_eq!((feats(&sim, Feat::Snap), sim.player().kills), (1, kills), "{side}");
    }
}

#[test]
fn the_marker_leads_out_of_a_shielded_targets_leash_and_then_back_to_the_target() {
    let mut sim = level(
        "objective.kind = 'hunt'\nenemies = [{ kind = 'warden', position = [300, 0, 50], leash = 200 }]",
    );
    while feats(&sim, Feat::Snap) == 0 {
        sim.step(cruise(&sim, 0.8));
        if sim.state().enemies[0].station.is_some() && sim.player().ship.position.x > 200.0 {
            assert_eq!(sim.player().goal, Some(Goal::WayOut(0)));
            assert!(sim.goal().unwrap().x > 500.0);
        }
        assert!(sim.state().seconds() < 12.0);
    }
    assert_eq!(sim.player().goal, Some(Goal::Enemy(0)));
}

#[test]
fn a_sliced_enemy_that_comes_back_pays_only_once() {
    let mut sim = level(&BARRIER.replace("position", "respawn = 1, position"));
    let ship = sim.player().ship;
    let slice = |sim: &mut Simulation| {
        alter(sim, |state| {
            state.player.ship = ship;
            state.player.ship.position = vec3(270.0, 0.0, 40.0);
        });
        let dash = Command { dash: true, ..cruise(sim, 1.0) };
        hold(sim, dash, 0.5, |_| {});
        fly_straight(sim, 1.0, 6.0);
        (sim.player().kills, sim.player().score.total())
    };
    let (_, score) = slice(&mut sim);
    assert_eq!(slice(&mut sim), (2, score));
}

#[test]
fn the_way_out_of_a_leash_is_inside_the_smallest_arena() {
    let terrain = finish(Terrain::from_fn(50.0, |_| 1.0));
    let sim = stage_on(terrain).with(EnemyKind::Warden, vec3(30.0, 0.0, 40.0), 200.0).begin();
    let way_out = sim.state().position_of(Goal::WayOut(0), sim.stage()).unwrap();
    assert!(sim.stage().terrain.contains(way_out.truncate()));
}
