//! Tests runs that resume from their fallback state, because their exact state cannot be read.

use super::*;
use crate::content::campaign::MISSIONS;
use crate::content::{Feat, Upgrade};
use crate::pilot::{Kind, survey};
use crate::settings::Settings;
use crate::sim::{State, ticks};
use glam::Vec3;

/// Suspends a run and makes its exact states unreadable, as they would be after a change to
/// `State`.
fn with_unreadable_state(run: &Run) -> Suspended {
    let unreadable = envelope::encode(&"a state of some other shape").unwrap();
    let suspended =
        Suspended { state: unreadable.clone(), checkpoint: unreadable, ..suspended(run) };
    Suspended::from_bytes(&suspended.to_bytes().unwrap()).unwrap()
}

fn resume_from_fallback(suspended: &Suspended, run: &Run) -> Run {
    let resumed = suspended.resume(run.sim().stage().clone()).unwrap();
    assert!(resumed.used_fallback);
    resumed.run
}

fn through_fallback(run: &Run) -> Run {
    resume_from_fallback(&with_unreadable_state(run), run)
}

/// Formats everything that a resumed run must keep, so that two states can be compared.
pub fn progress(state: &State) -> String {
    let paid = Feat::ALL.map(|feat| {
        let solids =
            (0..state.solid_damage.len()).filter(|&it| state.paid.has_solid_paid(it, feat));
        let enemies = (0..state.enemies.len()).filter(|&it| state.paid.has_enemy_paid(it, feat));
        (state.player.feats.count(feat), Vec::from_iter(solids), Vec::from_iter(enemies))
    });
    let died = Vec::from_iter((0..state.enemies.len()).filter(|&it| state.paid.has_died(it)));
    let vehicles = Vec::from_iter(state.vehicle_states.iter().map(|it| (it.speed, it.wrecked)));
    let ship = &state.player.ship;
    format!(
        "{:?}",
        (
            (
                state.tick,
                state.objective_index,
                state.objective_start_tick,
                state.wave,
                state.wave_ticks,
                state.player.score,
                state.player.multiplier.value()
            ),
            (&state.fired, &state.solid_damage, &state.pickups_due, &state.rings_taken, vehicles),
            (
                state.player.kills,
                state.targets_destroyed,
                state.player.hits_taken,
                state.player.crashes,
                paid,
                died
            ),
            (ship.hull, ship.weapon, ship.power, ship.upgrades, ship.dash.quarters, ship.velocity),
        )
    )
}

/// Lets the ace fly a mission, and returns a copy of the run from the middle of each objective.
fn stopped_in_each_objective(name: &str) -> Vec<Run> {
    let source = Arc::new(level::find(name).unwrap());
    let stage = Arc::new(source.build().unwrap());
    let mut run = Run::new(source.clone(), stage.clone(), 0).piloted(Some(Kind::Ace));
    let mut controls = Settings::default().new_controls();
    let mut samples = vec![Vec::new(); stage.objectives.len()];
    while run.outcome() == Outcome::Running {
        let state = run.sim().state();
        if (state.tick - state.objective_start_tick).is_multiple_of(ticks(2.0)) {
            samples[state.objective_index].push((state.clone(), run.checkpoint().cloned()));
        }
        run.tick(&mut controls);
    }
    assert_eq!(run.outcome(), Outcome::Won, "{name}");
    let middle = |mut samples: Vec<(State, Option<State>)>| {
        let (state, checkpoint) = samples.swap_remove(samples.len() / 2);
        let sim = Simulation::restore(stage.clone(), state).unwrap();
        Run::resume(source.clone(), sim, None).with_checkpoint(checkpoint)
    };
    samples.into_iter().map(middle).collect()
}

#[test]
fn every_mission_resumes_in_each_objective_and_the_ace_wins_it() {
    for name in MISSIONS {
        for (objective, run) in stopped_in_each_objective(name).iter().enumerate() {
            let place = format!("{name}, objective {}", objective + 1);
            let resumed = through_fallback(run);
            let before = run.sim().state();
            let after = resumed.sim().state();
            assert_eq!(
                (after.objective_index, progress(after)),
                (objective, progress(before)),
                "{place}"
            );
            assert_eq!(
                resumed.checkpoint().map(progress),
                run.checkpoint().map(progress),
                "{place}"
            );
            assert!(survey::is_won_from(resumed.sim()), "{place}");
        }
    }
}

fn altered(text: &str, change: impl FnOnce(&mut State)) -> Run {
    let mut run = start(Source::new("test", format!("format = 2\n{text}")));
    let mut state = run.sim().state().clone();
    change(&mut state);
    run.set_state(state);
    run
}

#[test]
fn upgrades_and_their_offer_are_kept() {
    let run = altered("objective = { kind = 'endless', upgrade_every = 1 }", |state| {
        state.player.ship.upgrades.set_level(Upgrade::Plating, 2);
        state.player.ship.upgrades.offer = [Some(Upgrade::TailGun), Some(Upgrade::Mechanic), None];
        state.player.ship.hull = state.player.ship.full_hull();
    });
    assert_eq!(progress(through_fallback(&run).sim().state()), progress(run.sim().state()));
}

#[test]
fn a_resumed_run_starts_outside_solids_and_is_not_lost_at_once() {
    let level = "objective = { kind = 'race', time_limit = 60 }
        rings = [{ position = [900, 0, 40] }]
        vehicles = [{ name = 'r', rival = '#ff0000', route = [[0, 30, 40], [900, 30, 40]], speed = 50 }]
        solids = [{ kind = 'box', position = [400, 0, 0], size = [60, 60, 90] }]";
    let run = altered(level, |state| {
        state.player.ship.position = Vec3::new(400.0, 0.0, 40.0);
        state.player.ship.hull = 1;
        state.tick = ticks(60.0) - 1;
        state.vehicle_states[0].distance = 899.0;
        state.vehicle_states[0].speed = 50.0;
    });
    let mut resumed = through_fallback(&run);
    let ship = resumed.sim().player().ship;
    assert_eq!(resumed.sim().space().nearest_solid(ship.position, ship.spec().radius), None);
    for _ in 0..ticks(4.5) {
        resumed.step(Command::default());
    }
    assert_eq!(resumed.outcome(), Outcome::Running);
    for _ in 0..ticks(1.0) {
        resumed.step(Command::default());
    }
    assert_eq!(resumed.outcome(), Outcome::Lost);
}

#[test]
fn a_lost_run_stays_lost() {
    let mut run = fly_to(460, start(fixture_level("level-2.toml")));
    run.forfeit();
    let resumed = through_fallback(&run);
    assert_eq!(resumed.outcome(), Outcome::Lost);
    assert_eq!(resumed.back_at_checkpoint().map(|run| run.outcome()), Some(Outcome::Running));
}

#[test]
fn a_fallback_state_with_out_of_range_values_still_resumes() {
    let run = fly_to(460, start(fixture_level("level-2.toml")));
    let mut suspended = with_unreadable_state(&run);
    let details = suspended.progress.details.as_mut().unwrap();
    details.objective = usize::MAX;
    details.objective_began = u32::MAX;
    details.clock_began = u32::MAX;
    details.dash_quarters = u8::MAX;
    details.solid_damage = vec![u8::MAX; 100_000];
    details.triggers_fired = vec![Some(u32::MAX); 999];
    details.enemies_destroyed = vec![usize::MAX];
    details.feats.values_mut().for_each(|feat| feat.solids.push(usize::MAX));
    details.upgrades.values_mut().for_each(|level| *level = u8::MAX);
    details.upgrades_offered = vec!["unknown".into(); 9];
    let resumed = resume_from_fallback(&suspended, &run);
    assert_eq!(resumed.sim().state().objective_index, run.sim().stage().final_index());
    fuzz::play(resumed);
}
