//! Tests the enemies that fly beside a fast ship.

use super::*;
use crate::content::Feat;

fn pack_ahead(keys: &str) -> Simulation {
    level(&format!("enemies = [{{ position = [400, 0, 50], {keys} }}]"))
}

/// The offsets from the ship of the enemies that flank it.
fn flankers(sim: &Simulation) -> Vec<Vec3> {
    let flanking = sim.enemies().filter(|(_, enemy, _)| enemy.station.is_some());
    flanking.map(|(_, enemy, _)| enemy.position - sim.player().ship.position).collect()
}

#[test]
fn a_pack_fans_out_ahead_on_both_sides_of_a_ship_at_any_speed() {
    for thrust in [0.55, 1.0] {
        let mut sim = pack_ahead("count = 4, leash = 400");
        // A hit would stun the whole pack, so the ship is shielded.
        alter(&mut sim, |state| state.player.ship.shield = ticks(30.0));
        let mut ticks_in_place = 0;
        let command = cruise(&sim, thrust);
        hold(&mut sim, command, 18.0, |sim| {
            let ahead =
                Vec::from_iter(flankers(sim).into_iter().filter(|it| (5.0..80.0).contains(&it.x)));
            let is_fanned =
                ahead.iter().any(|it| it.y > 10.0) && ahead.iter().any(|it| it.y < -10.0);
            ticks_in_place += u32::from(is_fanned);
        });
        assert!(ticks_in_place > ticks(3.0), "{ticks_in_place} at {thrust}");
        assert!(feats(&sim, Feat::Snap) >= 2);
    }
}

#[test]
fn a_flanking_enemy_warns_before_it_hits_and_a_climb_after_the_lunge_dodges_it() {
    let mut sim = pack_ahead("count = 2, leash = 500");
    let events = fly_straight(&mut sim, 0.6, 12.0);
    let first =
        |is_wanted: fn(&Event) -> bool| events.iter().find(|it| is_wanted(&it.1)).unwrap().0;
    let warned = first(|event| matches!(event, Event::EnemyWindup { .. }));
    let lunged = first(|event| matches!(event, Event::EnemyAttacked { .. }));
    let hit = first(|event| matches!(event, Event::ShipHit { .. }));
    assert!(lunged - warned > 0.95 && hit - lunged > 0.9, "{warned} {lunged} {hit}");

    let mut sim = pack_ahead("count = 2, leash = 500");
    fly_straight(&mut sim, 0.6, lunged + 0.25);
    let climb = Command { climb: true, altitude: None, ..cruise(&sim, 0.6) };
    hold(&mut sim, climb, 1.5, |_| {});
    assert_eq!(sim.player().hits_taken, 0);
}

#[test]
fn a_large_pack_has_few_flankers_and_one_attacker_and_never_overlaps() {
    let mut sim = pack_ahead("count = 60, leash = 500");
    let mut most = 0;
    let command = cruise(&sim, 0.8);
    hold(&mut sim, command, 14.0, |sim| {
        most = most.max(flankers(sim).len());
        let is_attacking = |it: &&Enemy| it.station.is_some() && it.mode != EnemyMode::Chasing;
        assert!(sim.state().enemies.iter().filter(is_attacking).count() <= 1);
        for (index, enemy, spawn) in sim.enemies() {
            assert!(enemy.position.distance(spawn.home) <= spawn.leash);
            let mut others = sim.enemies().filter(|&(other, ..)| other > index);
            assert!(others.all(|(_, other, _)| other.position.distance(enemy.position) >= 8.0));
        }
    });
    assert_eq!(most, 12);
}

#[test]
fn full_thrust_gets_away_from_a_pack_with_any_leash() {
    for leash in [200, 500, 2000] {
        let mut sim = level(&format!(
            "half_size = 3000\nenemies = [{{ position = [100, 0, 50], count = 6, leash = {leash} }}]"
        ));
        fly_straight(&mut sim, 1.0, 11.0);
        let ship = sim.player().ship.position;
        assert!(sim.enemies().all(|(_, it, _)| it.position.distance(ship) > 200.0), "{leash}");
    }
}

#[test]
fn a_pack_splits_round_a_wide_pillar_and_closes_again() {
    let mut sim = level(
        "enemies = [{ position = [150, 0, 50], count = 4, leash = 500 }]
        solids = [{ kind = 'pillar', position = [380, 34, 0], size = [44, 44, 200] }]",
    );
    while sim.player().ship.position.x < 560.0 {
        sim.step(cruise(&sim, 0.6));
    }
    assert_eq!(sim.enemies().count(), 4);
    assert!(sim.enemies().all(|(_, enemy, _)| enemy.position.x > 420.0));
}
