//! Tests that a step depends only on its state and its command, and allocates nothing.

use super::*;

/// A stage with six kinds of enemy in repeating waves, over rough ground with rings.
fn battle() -> Stage {
    let mut stage = (0..180).fold(crags(0).starting_at(Vec3::Z * 300.0), |stage, index| {
        let at = axes::heading(index as f32 * math::GOLDEN_ANGLE) * (80.0 + 2.0 * index as f32);
        let kind = if index % 60 < 6 { EnemyKind::ALL[index % 6] } else { EnemyKind::Swarmer };
        stage.with(kind, at.extend(200.0), 600.0)
    });
    stage.rings =
        (0..40).map(|step| stage.terrain.lift(Vec3::X * 12.0 * step as f32, 6.0)).collect();
    stage.start.weapon = WeaponKind::Spread;
    Stage { objectives: only(WinCondition::Endless), wave_seconds: 6.0, ..stage }
}

fn fight(sim: &mut Simulation, seconds: f32) {
    for _ in 0..ticks(seconds) {
        sim.step(Command { fire: true, ..random_command(4, sim) });
    }
}

#[test]
fn a_step_makes_no_heap_allocation() {
    let mut sim = battle().begin();
    let allocations = allocation_counter::measure(|| fight(&mut sim, 60.0));
    assert_eq!(allocations.count_total, 0);
    let state = sim.state();
    assert!(state.player.score.enemies > 0 && state.player.hits_taken > 0 && state.wave > 5);
}

#[test]
fn a_step_among_movers_hazards_and_triggers_makes_no_heap_allocation() {
    let stage = Arc::new(crate::level::find("proving-ground").unwrap().build().unwrap());
    let mut sim = Simulation::new(stage, 0);
    let mut ace = crate::pilot::Pilot::new(crate::pilot::Kind::Ace, 0);
    let mut controls = crate::settings::Settings::default().new_controls();
    while sim.state().outcome == Outcome::Running && sim.state().seconds() < 300.0 {
        ace.act(&sim, &mut controls);
        let command = controls.command();
        assert_eq!(allocation_counter::measure(|| sim.step(command)).count_total, 0);
    }
    assert!(sim.state().outcome == Outcome::Won && sim.state().fired.iter().all(Option::is_some));
}

#[test]
fn a_restored_state_flies_on_to_the_same_checksum() {
    let (mut whole, mut broken) = (battle().begin(), battle().begin());
    fight(&mut whole, 20.0);
    for _ in 0..40 {
        fight(&mut broken, 0.5);
        alter(&mut broken, |_| {});
    }
    assert_eq!(whole.summary(), broken.summary());
    alter(&mut broken, |state| state.enemies[7].velocity.x += 0.001);
    assert_ne!(whole.summary().checksum, broken.summary().checksum);
}

#[test]
fn a_state_that_does_not_fit_its_stage_is_refused() {
    let sim = battle().begin();
    let damages: [fn(&mut State); 7] = [
        |state| state.player.ship.position.x = f32::NAN,
        |state| state.enemies.truncate(3),
        |state| state.enemies[0].velocity.z = f32::INFINITY,
        |state| state.player.last_ring = Some(40),
        |state| state.player.goal = Some(Goal::Ring(40)),
        |state| state.player.goal = Some(Goal::Enemy(9999)),
        |state| state.player.goal = Some(Goal::Solid(9999)),
    ];
    for damage in damages {
        let mut state = sim.state().clone();
        damage(&mut state);
        assert!(Simulation::restore(sim.stage().clone(), state).is_err());
    }
}

#[test]
fn a_stored_state_gets_back_the_parts_and_shots_of_each_kind() {
    let mut sim = battle().begin();
    let mut has_seen_enemy_fire = false;
    // Check at several moments, not only at the start. At the start all wheel angles are zero,
    // which is saved in the same way as having no wheels, so lost angles would not be noticed.
    for _ in 0..40 {
        let stored = rmp_serde::from_slice(&rmp_serde::to_vec_named(sim.state()).unwrap());
        let restored = Simulation::restore(sim.stage().clone(), stored.unwrap()).unwrap();
        assert!(restored.state() == sim.state());
        has_seen_enemy_fire |= sim.state().shots.iter().any(|shot| shot.is_hostile());
        fight(&mut sim, 0.5);
    }
    assert!(has_seen_enemy_fire);
}
