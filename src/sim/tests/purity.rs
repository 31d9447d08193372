//! The step is a function of its state and its command, and needs nothing else.

use super::*;

/// Every kind of enemy, in waves that come back, over rough ground, with rings and a pickup.
fn battle() -> Stage {
    let mut stage = (0..180).fold(crags(0).starting_at(Vec3::Z * 300.0), |stage, place| {
        let at = axes::heading(place as f32 * math::GOLDEN_ANGLE) * (80.0 + 2.0 * place as f32);
        let kind = if place % 60 < 6 { EnemyKind::ALL[place % 6] } else { EnemyKind::Swarmer };
        stage.with(kind, at.extend(200.0), 600.0)
    });
    stage.rings =
        (0..40).map(|step| stage.terrain.lift(Vec3::X * 12.0 * step as f32, 6.0)).collect();
    stage.start.weapon = WeaponKind::Spread;
    Stage { objective: Objective::Endless, wave_seconds: 6.0, ..stage }
}

fn fight(world: &mut World, seconds: f32) {
    for _ in 0..ticks(seconds) {
        world.step(Command { fire: true, ..random_command(4, world) });
    }
}

#[test]
fn a_step_makes_no_heap_allocation() {
    let mut world = battle().begin();
    let allocations = allocation_counter::measure(|| fight(&mut world, 60.0));
    assert_eq!(allocations.count_total, 0);
    let state = world.state();
    assert!(state.score.enemies > 0 && state.hits_taken > 0 && state.wave > 5);
}

#[test]
fn nor_does_one_among_movers_hazards_and_triggers() {
    let stage = Arc::new(crate::level::find("proving-ground").unwrap().build().unwrap());
    let mut world = World::new(stage, 0);
    let mut ace = crate::pilot::Pilot::new(crate::pilot::Kind::Ace, 0);
    let mut controls = crate::settings::Settings::default().new_controls();
    while world.state().outcome == Outcome::Running && world.state().seconds() < 300.0 {
        ace.act(&world, &mut controls);
        let command = controls.command();
        assert_eq!(allocation_counter::measure(|| world.step(command)).count_total, 0);
    }
    assert!(
        world.state().outcome == Outcome::Won && world.state().fired.iter().all(Option::is_some)
    );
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
    let world = battle().begin();
    let damages: [fn(&mut State); 4] = [
        |state| state.ship.position.x = f32::NAN,
        |state| state.enemies.truncate(3),
        |state| state.enemies[0].velocity.z = f32::INFINITY,
        |state| state.last_ring = Some(40),
    ];
    for damage in damages {
        let mut state = world.state().clone();
        damage(&mut state);
        assert!(World::restore(world.stage().clone(), state).is_err());
    }
}

#[test]
fn a_stored_state_gets_back_the_parts_and_shots_of_each_kind() {
    let mut world = battle().begin();
    let mut has_seen_enemy_fire = false;
    // At the start no wheel has turned, which a save cannot tell from having no wheels.
    for _ in 0..40 {
        let stored = rmp_serde::from_slice(&rmp_serde::to_vec_named(world.state()).unwrap());
        let restored = World::restore(world.stage().clone(), stored.unwrap()).unwrap();
        assert!(restored.state() == world.state());
        has_seen_enemy_fire |= world.state().shots.iter().any(|shot| shot.is_hostile());
        fight(&mut world, 0.5);
    }
    assert!(has_seen_enemy_fire);
}
