//! Tests the moves that beat an enemy without shooting it (Snap, Lure and Cut), and four kinds of
//! enemy: the warden, turret, mine and tandem.

use super::*;
use crate::content::Feat;

/// A simulation in which the ship starts just ahead of a group of enemies, facing away from them.
fn chased_by(keys: &str) -> Simulation {
    level(&format!("enemies = [{{ position = [-70, 0, 40], leash = 200, {keys} }}]"))
}

fn fire_for(sim: &mut Simulation, seconds: f32) {
    hold(sim, Command { fire: true, ..hover(sim) }, seconds, |_| {});
}

/// Puts the ship at rest 80 m from an enemy, facing that enemy.
fn face(sim: &mut Simulation, enemy: usize) {
    alter(sim, |state| {
        state.player.ship.position = state.enemies[enemy].position - Vec3::X * 80.0;
        state.player.ship.velocity = Vec3::ZERO;
    });
}

#[test]
fn a_pack_that_is_drawn_to_the_end_of_its_leash_is_snapped_together() {
    let mut sim = chased_by("count = 5");
    let events = fly_straight(&mut sim, 0.6, 6.5);
    let times = Vec::from_iter(
        events
            .iter()
            .filter(|(_, event)| matches!(event, Event::EnemySnapped { .. }))
            .map(|(time, _)| *time),
    );
    assert!(times.len() == 5 && times.iter().all(|&time| time == times[0]), "{times:?}");
    assert!(sim.enemies().all(|(_, enemy, spawn)| enemy.mode == EnemyMode::Snapped
        && enemy.position.distance(spawn.home) < 195.0));
    assert_eq!((feats(&sim, Feat::Snap), sim.player().multiplier()), (5, 3));
}

#[test]
fn nothing_is_snapped_by_a_slow_ship_or_under_the_classic_rules() {
    let mut slow = level("enemies = [{ position = [-190, 0, 40], leash = 200 }]");
    fly_straight(&mut slow, 0.1, 12.0);
    let mut old =
        Stage { rules: LevelRules::CLASSIC, ..Stage::clone(chased_by("count = 5").stage()) }
            .begin();
    fly_straight(&mut old, 0.6, 12.0);
    assert_eq!([feats(&slow, Feat::Snap), feats(&old, Feat::Snap)], [0, 0]);
}

#[test]
fn a_warden_deflects_shots_until_it_is_snapped_and_then_pays_double() {
    let mut sim = level("enemies = [{ kind = 'warden', position = [100, 0, 40], leash = 0 }]");
    fire_for(&mut sim, 4.0);
    assert_eq!(sim.state().enemies[0].health, EnemyKind::Warden.spec().health);

    let mut sim = chased_by("kind = 'warden'");
    fly_straight(&mut sim, 0.6, 6.5);
    let multiplier = sim.player().multiplier();
    face(&mut sim, 0);
    fire_for(&mut sim, 2.0);
    assert_eq!(sim.player().score.enemies, 2 * EnemyKind::Warden.spec().points * multiplier);
}

#[test]
fn a_dash_smashes_a_warden_but_not_a_turret() {
    for (kind, kills, hits) in [("warden", 1, 0), ("turret", 0, 1)] {
        let mut sim = level(&format!(
            "start = {{ position = [0, 0, 5] }}\nenemies = [{{ kind = '{kind}', position = [60, 0, 5], leash = 0 }}]"
        ));
        let command = Command { dash: true, ..hover(&sim) };
        hold(&mut sim, command, 1.0, |_| {});
        assert_eq!((sim.player().kills, sim.player().hits_taken), (kills, hits), "{kind}");
    }
}

#[test]
fn a_chaser_that_follows_a_hard_turn_by_a_wall_dies_there() {
    for (wall, lures) in
        [("solids = [{ kind = 'box', position = [260, 0, 0], size = [20, 600, 150] }]", 1), ("", 0)]
    {
        let mut sim = level(&format!(
            "{wall}\nenemies = [{{ kind = 'warden', position = [-30, 0, 40], leash = 600 }}]"
        ));
        while sim.player().ship.position.x < 205.0 {
            sim.step(cruise(&sim, 0.56));
        }
        let turn = Command { steer: 1.0, ..cruise(&sim, 0.56) };
        hold(&mut sim, turn, 1.2, |_| {});
        fly_straight(&mut sim, 0.56, 1.5);
        assert_eq!(
            (feats(&sim, Feat::Lure), sim.player().kills, sim.player().hits_taken),
            (lures, lures, 0)
        );
    }
}

#[test]
fn a_chaser_that_follows_through_a_hazard_dies_there() {
    let mut sim = level(
        "enemies = [{ position = [-60, 0, 40], leash = 600 }]
        hazards = [{ kind = 'geyser', position = [20, 0, 0], every = 60, seconds = 20 }]",
    );
    fly_straight(&mut sim, 0.7, 5.0);
    assert_eq!((feats(&sim, Feat::Lure), sim.player().kills, sim.player().hits_taken), (1, 1, 0));
}

#[test]
fn a_chaser_steers_around_a_solid() {
    let mut sim = level(
        "enemies = [{ position = [200, 0, 40] }]\nsolids = [{ kind = 'box', position = [100, 0, 0], size = [20, 60, 100] }]",
    );
    fly_straight(&mut sim, 0.0, 8.0);
    assert!(sim.player().hits_taken > 0 && sim.player().kills == 0);
}

#[test]
fn cutting_an_anchor_destroys_its_pack_even_with_shields() {
    let mut sim = level(
        "enemies = [{ kind = 'warden', position = [340, 0, 40], count = 4, anchor = 4, leash = 60, spread = 50, sight = 0 }]",
    );
    fire_for(&mut sim, 12.0);
    assert_eq!((feats(&sim, Feat::Cut), sim.player().kills, sim.enemies().count()), (1, 4, 0));
}

#[test]
fn a_turret_stands_on_what_is_below_it_and_shoots_only_what_it_sees() {
    let tower = "{ kind = 'box', position = [200, 0, 0], size = [20, 20, 30] }";
    for (screen, is_hit) in
        [("", true), (", { kind = 'box', position = [100, 0, 0], size = [4, 200, 100] }", false)]
    {
        let mut sim = level(&format!(
            "solids = [{tower}{screen}]\nenemies = [{{ kind = 'turret', position = [200, 0, 90] }}]"
        ));
        fly_straight(&mut sim, 0.0, 8.0);
        assert!(sim.state().enemies[0].position.distance(vec3(200.0, 0.0, 35.0)) < 0.2);
        assert_eq!(sim.player().hits_taken > 0, is_hit);
    }
}

#[test]
fn a_mine_warns_and_blows_up_a_ship_that_lingers_but_not_one_that_hurries_by() {
    for (thrust, hits) in [(0.2, 1), (1.0, 0)] {
        let mut sim = level("enemies = [{ kind = 'mine', position = [200, 50, 40] }]");
        let events = fly_straight(&mut sim, thrust, 14.0);
        let blasts = count(&events, |event| matches!(event, Event::Blast { .. }));
        assert_eq!(blasts, count(&events, |event| matches!(event, Event::EnemyWindup { .. })));
        assert!(blasts >= hits && sim.player().hits_taken as usize == hits, "at {thrust}");
        assert_eq!(sim.player().score.enemies, 0);
    }
}

#[test]
fn a_pair_keeps_its_beam_stretched_and_sweeps_it_across_the_ship() {
    let mut sim = level("enemies = [{ kind = 'tandem', position = [200, 0, 40] }]");
    while sim.player().hits_taken == 0 {
        sim.step(hover(&sim));
        assert!(sim.state().tick < ticks(10.0));
    }
    let [one, other] = [0, 1].map(|index| sim.state().enemies[index].position);
    assert!(
        (28.0..50.0).contains(&one.distance(other))
            && one.distance(START).min(other.distance(START)) > 10.0
    );

    alter(&mut sim, |state| state.enemies[1].mode = EnemyMode::Away);
    assert!(!sim.state().enemies[0].has_beam_to(&sim.state().enemies[1]));
}
