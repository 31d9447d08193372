//! Tests that a cutscene keeps the ship safe, and that pursuers and rivals gain no distance during
//! a cutscene.

use super::stage::Cutscene;
use super::*;

const SHOW: &str = "show = { at = [0, 0, 0], from = [50, 50, 50], seconds = 6 }";

#[test]
fn nothing_moves_or_hurts_the_ship_in_a_cutscene() {
    let mut sim = level(&format!(
        "triggers = [{{ time = 2, {SHOW} }}]
        enemies = [{{ position = [200, 0, 40], count = 5 }}, {{ kind = 'gunship', position = [250, 60, 40] }}]
        hazards = [{{ kind = 'shell', position = [300, 0, 0], every = 2, head_start = 0.4 }}]"
    ));
    fly_straight(&mut sim, 0.6, 2.0);
    let before = sim.player().clone();
    for _ in 0..ticks(6.0) + Cutscene::READY_TICKS {
        assert!(sim.is_ship_paused());
        sim.step(Command { fire: true, dash: true, ..random_command(3, &sim) });
    }
    assert!(!sim.is_ship_paused() && sim.player().ship.shield >= ticks(1.5));
    let ship = Ship { shield: sim.player().ship.shield, ..before.ship };
    assert_eq!(*sim.player(), Player { ship, ..before });
}

#[test]
fn a_pursuer_waits_behind_a_paused_ship_and_a_rival_does_not_move() {
    let mut sim = level(&format!(
        "triggers = [{{ time = 0, {SHOW} }}]
        objective = {{ kind = 'escape', vehicle = 'flood' }}
        rings = [{{ trail = [[300, 0, 40], [900, 0, 40]], count = 4 }}]
        vehicles = [
            {{ name = 'flood', route = [[-200, 0, 0], [900, 0, 0]], speed = 100, slowest = 40, lead = -75 }},
            {{ name = 'rival', route = [[0, 30, 40], [900, 30, 40]], speed = 60, rival = '#ff0000' }},
        ]"
    ));
    fly_straight(&mut sim, 1.0, 6.0);
    let [flood, rival] = sim.state().vehicle_states[..] else { panic!("two vehicles") };
    assert!((-100.0..-50.0).contains(&flood.lead) && rival.distance < 1.0, "{flood:?} {rival:?}");
}

#[test]
fn a_trigger_can_wait_for_the_win_and_its_cutscene_keeps_the_camera() {
    let mut sim = level(&format!(
        "objective = {{ kind = 'survive', seconds = 1 }}\ntriggers = [{{ won = true, time = 2, {SHOW} }}]"
    ));
    fly_straight(&mut sim, 1.0, 2.5);
    let summary = sim.summary();
    assert!(summary.outcome == Outcome::Won && sim.cutscene().is_none() && sim.has_more_to_show());
    fly_straight(&mut sim, 1.0, 8.0);
    assert!(sim.cutscene().is_some() && !sim.has_more_to_show());
    assert_eq!((sim.summary().score, sim.summary().seconds), (summary.score, summary.seconds));
}
