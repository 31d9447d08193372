//! Checks that every challenge can be met. The best simulated player flies, and a script overrides
//! the controls that matter for the challenge.

use super::*;
use crate::content::campaign::MISSIONS;
use crate::content::{Challenge, Feat, ShipKind};
use crate::run::{FlightStats, challenges};
use crate::sim::{Medals, Progress};

/// Changes the simulated player's command so that the flight tries to meet `challenge`.
fn adjust_for(challenge: Challenge, command: Command, sim: &Simulation) -> Command {
    let ship = &sim.player().ship;
    match challenge {
        Challenge::NoShots => Command { fire: false, ..command },
        Challenge::Pack(_) if matches!(sim.progress(), Progress::Course { .. }) => {
            Command { fire: false, ..command }
        }
        // Shoot only at the goal, so that the other enemies stay alive and can be used for the Lure
        // feat.
        Challenge::Feat(Feat::Lure, wanted) if sim.player().feats.count(Feat::Lure) < wanted => {
            let is_goal_locked = sim.lock().map(|(target, _)| target) == sim.player().goal;
            Command { fire: command.fire && is_goal_locked, ..command }
        }
        Challenge::NoDash => Command { dash: false, ..command },
        Challenge::FlatOut => Command { thrust: 1.0, ..command },
        Challenge::Kills(_) => Command { fire: true, ..command },
        Challenge::Rams(_) => {
            let is_ahead = |at: glam::Vec3| {
                let offset = at - ship.position;
                offset.length() < 70.0 && offset.normalize().dot(ship.heading().extend(0.0)) > 0.97
            };
            let has_enemy_ahead = sim.enemies().any(|(_, enemy, _)| is_ahead(enemy.position));
            let may_fire = sim.state().seconds() > 60.0 || ship.dash.charges() == 0;
            Command { dash: has_enemy_ahead, fire: command.fire && may_fire, ..command }
        }
        Challenge::Feat(Feat::Skim, _) => {
            let has_time = sim.goal().is_some_and(|goal| goal.z - ship.position.z < 22.0);
            Command { climb: command.climb && !has_time, dive: command.dive || has_time, ..command }
        }
        _ => command,
    }
}

/// Flies one try at a challenge. The simulation uses seed 0, as the game does, so only the pilot's
/// seed differs between tries.
fn attempt(
    stage: &Arc<Stage>,
    challenge: Challenge,
    ship: ShipKind,
    pilot_seed: u64,
) -> (Simulation, FlightStats) {
    let mut stage = stage.clone();
    if matches!(challenge, Challenge::SideRings(_)) {
        // Make the level's medals depend on score, because only then does the ace (the simulated
        // expert) make long detours for bonus rings.
        Arc::make_mut(&mut stage).medals = Medals([Some(Medals::ANY_WIN), None, None]);
    }
    let mut sim = Simulation::new(stage, 0).in_ship(ship);
    let mut stats = FlightStats::default();
    let mut ace = Pilot::new(Kind::Ace, pilot_seed);
    let mut controls = Settings::default().new_controls();
    while sim.state().outcome == Outcome::Running && sim.state().seconds() < 240.0 {
        ace.act(&sim, &mut controls);
        sim.step(adjust_for(challenge, controls.command(), &sim));
        stats.watch(&sim);
    }
    (sim, stats)
}

#[test]
fn each_mission_has_three_challenges_and_each_of_them_can_be_met() {
    let mut unmet = Vec::new();
    for name in MISSIONS {
        let stage = stage(name);
        assert_eq!(stage.challenges.len(), 3, "{name}");
        for (index, &challenge) in stage.challenges.iter().enumerate() {
            let ship =
                if let Challenge::Ship(ship) = challenge { ship } else { ShipKind::default() };
            let meets = |pilot_seed| {
                let (sim, stats) = attempt(&stage, challenge, ship, pilot_seed);
                challenges::met(&sim, &stats)[index]
            };
            if !(0..12).any(meets) {
                unmet.push((name, challenge));
            }
        }
    }
    assert_eq!(unmet, []);
}

#[test]
fn a_challenge_is_not_met_by_a_flight_that_falls_short_of_it_or_is_assisted() {
    let met = |challenges: &str, invulnerable: bool| {
        let text = format!(
            "format = 2\nchallenges = [{challenges}]\nenemies = [{{ kind = 'mine', position = [300, 0, 40] }}]
            rings = [{{ trail = [[100, 0, 40], [900, 0, 40]], count = 5 }}]\npickups = [{{ kind = 'magnet', position = [100, 0, 40] }}]"
        );
        let source = Arc::new(level::Source::new("test", text));
        let mut run =
            Run::new(source.clone(), Arc::new(source.build().unwrap()), 0).piloted(Some(Kind::Ace));
        let mut controls = Settings { invulnerable, ..Settings::default() }.new_controls();
        while run.outcome() == Outcome::Running {
            assert_eq!(
                run.challenges_met(),
                [false; 3],
                "no challenge is met before the level is won"
            );
            run.tick(&mut controls);
        }
        run.challenges_met()
    };
    let within_reach = "{ kind = 'time', seconds = 60 }, { kind = 'chain', count = 5 }, { kind = 'kills', count = 1 }";
    assert_eq!(
        [false, true].map(|is_assisted| met(within_reach, is_assisted)),
        [[true; 3], [false; 3]]
    );
    for beyond in [
        "{ kind = 'time', seconds = 5 }, { kind = 'chain', count = 6 }, { kind = 'kills', count = 2 }",
        "{ kind = 'peaceful' }, { kind = 'dashless' }, { kind = 'unaided' }",
        "{ kind = 'first' }, { kind = 'wards', percent = 1 }, { kind = 'ship', ship = 'wren' }",
        "{ kind = 'greens', count = 1 }, { kind = 'pack', count = 1 }, { kind = 'rams', count = 1 }",
    ] {
        assert_eq!(met(beyond, false), [false; 3], "{beyond}");
    }
}
