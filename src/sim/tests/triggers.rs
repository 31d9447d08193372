//! Tests the conditions and actions of triggers, checkpoints, and sequences of objectives.

use super::*;

fn fire_straight(sim: &mut Simulation, thrust: f32, seconds: f32) {
    hold(sim, Command { fire: true, ..cruise(sim, thrust) }, seconds, |_| {});
}

#[test]
fn each_condition_fires_once_at_its_moment() {
    let things = "rings = [{ position = [100, 0, 40] }, { position = [0, 900, 40], objective = 2 }]
        objectives = [{ kind = 'rings' }, { kind = 'rings' }]
        enemies = [{ name = 'guard', position = [500, 0, 40], leash = 0 }]
        solids = [{ name = 'gate', kind = 'box', position = [900, 0, 0], size = [4, 40, 80], health = 2 }]\n";
    for (condition, places) in [
        ("zone = [300, 0, 40], radius = 20", 279.0..283.0),
        ("time = 0.5", 5.0..20.0),
        ("rings = 1", 84.0..88.0),
        ("objective = 2", 84.0..90.0),
        ("kills = 1", 150.0..400.0),
        ("destroyed = 'Guard'", 150.0..400.0),
        ("destroyed = 'gate'", 550.0..800.0),
    ] {
        let mut sim = level(&format!("{things}triggers = [{{ {condition}, say = 'Now' }}]"));
        let command = Command { fire: true, ..cruise(&sim, 1.0) };
        let mut fired = Vec::new();
        hold(&mut sim, command, 12.0, |sim| {
            if sim.events().contains(&Event::Triggered { index: 0, is_announced: true }) {
                fired.push(sim.player().ship.position.x);
            }
        });
        assert!(fired.len() == 1 && places.contains(&fired[0]), "{condition}: {fired:?}");
    }
}

#[test]
fn a_trigger_starts_a_mover_a_hazard_and_a_wave_and_another_stops_the_hazard() {
    let mut sim = level("enemies = [{ name = 'trap', position = [900, 0, 40], count = 3 }]
        solids = [{ name = 'trap', kind = 'pillar', position = [500, 0, 0], size = [8, 8, 50], mover = { kind = 'topple', seconds = 2 } }]
        hazards = [{ name = 'trap', kind = 'beam', position = [0, -9, 40], to = [0, 9, 40] }]
        triggers = [{ time = 3, start = ['trap'] }, { time = 5, stop = ['trap'] }]");
    let seen = |sim: &Simulation| {
        (
            sim.enemies().count(),
            sim.space().placed[0].now != sim.stage().solids.all()[0].base,
            sim.player().hits_taken,
        )
    };
    fly_straight(&mut sim, 0.0, 2.9);
    assert_eq!(seen(&sim), (0, false, 0));
    fly_straight(&mut sim, 0.0, 1.4);
    assert_eq!(seen(&sim), (3, true, 0));
    fly_straight(&mut sim, 0.0, 10.0);
    assert_eq!(seen(&sim), (3, true, 1));
}

#[test]
fn a_trigger_opens_a_door() {
    let crashes = |trigger: &str| {
        let mut sim = level(&format!(
            "solids = [{{ name = 'door', kind = 'box', position = [400, 0, 0], size = [6, 200, 70] }}]\n{trigger}"
        ));
        fly_straight(&mut sim, 1.0, 6.0);
        sim.player().crashes
    };
    assert_eq!(
        [crashes(""), crashes("triggers = [{ zone = [100, 0, 40], open = ['door'] }]")],
        [1, 0]
    );
}

#[test]
fn objectives_follow_one_another_each_with_its_own_rings_and_enemies() {
    let mut sim = level("objectives = [{ kind = 'rings' }, { kind = 'hunt' }, { kind = 'survive', seconds = 5 }, { kind = 'free' }]
        rings = [{ position = [100, 0, 40] }]
        enemies = [{ position = [600, 0, 40], leash = 0, target = true }]
        triggers = [{ time = 20, next_objective = true }]");
    assert_eq!((sim.progress(), sim.enemies().count()), (Progress::RingsLeft(1), 0));
    fly_straight(&mut sim, 1.0, 2.5);
    assert_eq!(
        (sim.progress(), sim.player().goal),
        (Progress::TargetsLeft(1), Some(Goal::Enemy(0)))
    );
    fire_straight(&mut sim, 1.0, 4.0);
    assert!(matches!(sim.progress(), Progress::SecondsLeft(left) if left > 2.0));
    fly_straight(&mut sim, 0.0, 13.0);
    assert_eq!((sim.progress(), sim.state().outcome), (Progress::Free, Outcome::Running));
    fly_straight(&mut sim, 0.0, 1.0);
    assert_eq!(sim.state().outcome, Outcome::Won);
}

#[test]
fn a_win_from_a_checkpoint_earns_only_bronze() {
    let text =
        "format = 2\nrings = [{ position = [500, 0, 40] }]\nmedals = { silver = 1, gold = 2 }
        triggers = [{ zone = [200, 0, 40], checkpoint = true }]";
    let source = Arc::new(crate::level::Source::new("test", text));
    let mut run = crate::run::Run::new(source.clone(), Arc::new(source.build().unwrap()), 0);
    assert!(run.back_at_checkpoint().is_none());
    let finish = |run: &mut crate::run::Run| {
        let command = Command { assists: Assists::default(), ..cruise(run.sim(), 1.0) };
        for _ in 0..ticks(8.0) {
            run.step(command);
        }
        run.sim().medals()
    };
    assert_eq!(finish(&mut run), [true; 3]);
    let mut again = run.back_at_checkpoint().unwrap();
    assert!((139.0..143.0).contains(&again.sim().player().ship.position.x));
    assert_eq!(finish(&mut again), [true, false, false]);
}
