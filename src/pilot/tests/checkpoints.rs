//! Checks that a level can be won from each checkpoint, even if the flight was about to be lost
//! there.

use super::*;
use crate::content::campaign::MISSIONS;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::LossCondition;
use crate::sim::{EnemyMode, Event, State};
use jiff::ToSpan;

/// Flies the level with the best simulated player, and returns the state at each checkpoint.
fn checkpoints(stage: &Arc<Stage>) -> Vec<State> {
    let mut sim = Simulation::new(stage.clone(), 0);
    let mut ace = Pilot::new(Kind::Ace, 0);
    let mut controls = Settings::default().new_controls();
    let is_checkpoint = |event: &Event| match *event {
        Event::Triggered { index, .. } => stage.triggers[index].sets_checkpoint,
        _ => false,
    };
    let wanted = stage.triggers.iter().filter(|trigger| trigger.sets_checkpoint).count();
    let mut states = Vec::new();
    while states.len() < wanted {
        assert_eq!(sim.state().outcome, Outcome::Running, "{}", stage.title);
        ace.act(&sim, &mut controls);
        sim.step(controls.command());
        if sim.events().iter().any(is_checkpoint) {
            states.push(sim.state().clone());
        }
    }
    states
}

/// Changes a checkpoint's state to the worst case: each loss condition is about to be met, the ship
/// is at its weakest, and every optional enemy is still alive.
fn at_its_worst(mut state: State, stage: &Stage) -> State {
    let ship = &mut state.player.ship;
    ship.hull = 1;
    ship.weapon = stage.start.weapon;
    ship.power = stage.start.power;
    ship.dash.quarters = 0;
    for (index, spawn) in stage.spawns.iter().enumerate() {
        let has_lost_anchor = spawn.anchor.is_some_and(|anchor| state.is_destroyed(anchor, stage));
        if state.paid.has_died(index) && !spawn.is_target && !has_lost_anchor {
            state.enemies[index].mode = EnemyMode::Patrolling;
            state.enemies[index].health = spawn.kind.spec().health;
        }
    }
    for (number, ward) in stage.solids.with_role(SolidRole::Ward).enumerate() {
        let health = stage.solids.all()[ward].health.unwrap();
        state.solid_damage[ward] = if number == 0 { health - 1 } else { health };
    }
    let loss = stage.loss_condition(state.objective_index);
    for (index, (vehicle, vehicle_state)) in
        stage.vehicles.iter().zip(&mut state.vehicle_states).enumerate()
    {
        if loss == Some(LossCondition::Pursuer(index)) {
            vehicle_state.distance = vehicle.route.length();
        } else if vehicle.rival.is_some() || loss == Some(LossCondition::Getaway(index)) {
            vehicle_state.distance = vehicle.route.length() - 1.0;
        }
    }
    let ends = match loss {
        Some(LossCondition::Deadline(seconds)) => Some(state.objective_start_tick + ticks(seconds)),
        _ => stage.time_limit.map(ticks),
    };
    state.tick = ends.map_or(state.tick, |tick| tick - 1);
    state.ticks_played = state.tick;
    state
}

/// Changes a state so that the player has missed every ring of the current objective. Returns
/// `None` if the player had taken none of them.
fn with_no_rings(mut state: State, stage: &Stage) -> Option<State> {
    let rings = &mut state.rings_taken[stage.objective(state.objective_index).rings.clone()];
    let has_taken_any = rings.contains(&true);
    rings.fill(false);
    state.player.last_ring = None;
    state.player.goal = None;
    has_taken_any.then_some(state)
}

fn lost_checkpoints(name: &str) -> Vec<String> {
    let stage = stage(name);
    let mut lost = Vec::new();
    for (number, state) in checkpoints(&stage).into_iter().enumerate() {
        let worst = at_its_worst(state, &stage);
        // Missed rings can cause a loss only if there is a time limit or a loss condition.
        let can_be_late =
            stage.time_limit.is_some() || stage.loss_condition(worst.objective_index).is_some();
        let ringless = with_no_rings(worst.clone(), &stage).filter(|_| can_be_late);
        for (variant, state) in [("worst", Some(worst)), ("no rings", ringless)] {
            let sim = state.map(|state| Simulation::from_checkpoint(stage.clone(), state).unwrap());
            if sim.is_some_and(|sim| !survey::is_won_from(&sim)) {
                lost.push(format!("{name}, checkpoint {}, {variant}", number + 1));
            }
        }
    }
    lost
}

#[test]
fn the_ace_wins_from_every_checkpoint_of_every_mission_at_its_worst() {
    assert_eq!(Vec::from_iter(MISSIONS.into_iter().flat_map(lost_checkpoints)), [""; 0]);
}

#[test]
fn the_ace_wins_from_the_checkpoints_of_a_daily_under_each_rule() {
    let days = (0..7).map(|day| level::daily::name_of(jiff::civil::date(2027, 1, 7) + day.days()));
    assert_eq!(Vec::from_iter(days.flat_map(|name| lost_checkpoints(&name))), [""; 0]);
}

/// Repeats `command` until the level is lost, and returns the run that restarts from the
/// checkpoint.
fn retry_after(level: &str, command: Command) -> Option<Run> {
    let source = Arc::new(level::Source::new("test", format!("format = 2\n{level}")));
    let mut run = Run::new(source.clone(), Arc::new(source.build().unwrap()), 0);
    assert!(survey::is_won_from(run.sim()), "{level}");
    while run.outcome() == Outcome::Running && run.sim().state().seconds() < 120.0 {
        run.step(command);
    }
    assert_eq!(run.outcome(), Outcome::Lost, "{level}");
    run.back_at_checkpoint()
}

#[test]
fn a_late_checkpoint_in_a_players_level_can_be_won_from() {
    let course = "rings = [{ trail = [[200, 0, 40], [900, 0, 40]], count = 8 }]";
    let target = "kind = 'box', size = [20, 20, 20], health = 20, target = true";
    let route = "route = [[150, 0, 40], [1000, 0, 40]]";
    let van = format!(
        "vehicles = [{{ name = 'van', {route}, speed = 50 }}]
        solids = [{{ {target}, rides = 'van', position = [0, 0, -10] }}]"
    );
    // Each pair is a checkpoint's time in seconds and a level. The time is shortly before that
    // level would be lost.
    let levels = [
        (11.9, format!("{course}\nobjective = {{ time_limit = 12, count = 8 }}")),
        (13.9, format!("{course}\nobjective = {{ time_limit = 14, in_order = true }}")),
        (17.0, format!("{course}\nobjective = {{ kind = 'race' }}
            vehicles = [{{ name = 'r', rival = '#ff0000', {route}, speed = 50 }}]")),
        (17.0, format!("{van}\nobjective = {{ kind = 'chase', vehicle = 'van' }}")),
        (18.0, format!("{van}\nobjectives = [{{ kind = 'survive', seconds = 1 }}, {{ kind = 'chase', vehicle = 'van' }}]")),
        (9.9, format!("solids = [{{ {target}, position = [400, 0, 30] }}]
            objective = {{ kind = 'assault', seconds = 10 }}")),
        (30.0, "objective = { kind = 'defence', seconds = 40 }
            solids = [{ kind = 'box', position = [300, 120, 0], size = [30, 30, 30], health = 12, ward = true }]
            enemies = [{ kind = 'gunship', position = [300, 0, 40], leash = 0, raids = true }]".into()),
    ];
    // The player flies the wrong way.
    let away = Command { thrust: -1.0, altitude: Some(0.9), ..Command::default() };
    for (seconds, level) in levels {
        let level = format!("triggers = [{{ time = {seconds}, checkpoint = true }}]\n{level}");
        let retry = retry_after(&level, away).unwrap_or_else(|| panic!("no checkpoint: {level}"));
        assert!(survey::is_won_from(retry.sim()), "{level}");
    }
}

#[test]
fn a_checkpoint_that_is_passed_after_the_level_became_hopeless_is_not_offered() {
    let level = |checkpoint: &str| {
        format!("objectives = [{{ kind = 'survive', seconds = 4 }}, {{ kind = 'hunt', count = 2 }}]
            solids = [{{ name = 'post', kind = 'box', position = [60, 0, 0], size = [9, 9, 9], health = 1 }}]
            enemies = [{{ position = [0, 500, 40], leash = 0, held_by = 'post', respawn = 1, objective = 2 }}]
            triggers = [{{ {checkpoint}, checkpoint = true }}]")
    };
    let offered = |checkpoint: &str| {
        let source =
            Arc::new(level::Source::new("test", format!("format = 2\n{}", level(checkpoint))));
        let mut run = Run::new(source.clone(), Arc::new(source.build().unwrap()), 0);
        for _ in 0..ticks(6.0) {
            run.step(Command { fire: true, ..Command::default() });
        }
        assert_eq!(run.outcome(), Outcome::Lost);
        run.back_at_checkpoint().is_some()
    };
    assert_eq!([offered("time = 0"), offered("time = 3.5")], [true, false]);
}
