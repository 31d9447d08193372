//! Tests vehicles, the objects attached to them, bosses and aimed hazards.

use super::*;

const ROAD: &str = "half_size = 4000
    vehicles = [{ name = 'van', route = [[200, 0, 40], [3900, 0, 40]], speed = 100, slowest = 0, lead = 150 }]\n";

#[test]
fn a_vehicle_keeps_its_lead_at_any_speed_and_carries_its_riders() {
    let riders =
        "solids = [{ kind = 'box', rides = 'van', position = [0, 90, 0], size = [9, 9, 9] }]
        rings = [{ position = [20, -90, 0], rides = 'van' }]
        enemies = [{ position = [0, 300, 0], rides = 'van', leash = 30 }]";
    for thrust in [0.3, 1.0] {
        let mut sim = level(&format!("{ROAD}{riders}"));
        fly_straight(&mut sim, thrust, 20.0);
        let van = sim.player().ship.position + Vec3::X * 150.0;
        let (_, enemy, _) = sim.enemies().next().unwrap();
        assert!(sim.space().placed[0].now.origin.distance(van + Vec3::Y * 90.0) < 5.0);
        assert!(sim.rings().next().unwrap().1.distance(van + vec3(20.0, -90.0, 0.0)) < 5.0);
        assert!(enemy.position.distance(van + Vec3::Y * 300.0) < 35.0);
    }
}

#[test]
fn a_vehicle_waits_for_its_trigger_and_laps_its_circuit() {
    let mut sim = level("triggers = [{ time = 3, start = ['van'] }]
        vehicles = [{ name = 'van', circuit = [[500, 0, 40], [600, 100, 40], [700, 0, 40], [600, -100, 40]], speed = 90 }]
        solids = [{ kind = 'box', rides = 'van', position = [0, 0, 0], size = [9, 9, 9] }]");
    let place = |sim: &Simulation| sim.space().placed[0].now.origin;
    fly_straight(&mut sim, 0.0, 2.9);
    assert!(place(&sim).distance(vec3(500.0, 0.0, 40.0)) < 0.1);
    fly_straight(&mut sim, 0.0, 4.0);
    let command = hover(&sim);
    let mut last = place(&sim);
    hold(&mut sim, command, 60.0, |sim| {
        let step = place(sim).distance(std::mem::replace(&mut last, place(sim)));
        assert!((step - 90.0 * DT).abs() < 0.1 && last.distance(vec3(600.0, 0.0, 40.0)) < 110.0);
    });
}

#[test]
fn a_boss_loses_its_health_phase_by_phase_and_then_breaks_up() {
    let core = |objective| {
        let x = objective * 20;
        format!(
            "{{ kind = 'box', rides = 'van', position = [{x}, 0, -10], size = [9, 20, 20], health = 6, target = true, objective = {objective} }}"
        )
    };
    let mut sim = level(&format!(
        "{ROAD}boss = {{ name = 'Van', vehicle = 'van' }}
        solids = [{{ kind = 'box', rides = 'van', position = [0, 60, 0], size = [9, 9, 9] }}, {}]
        objectives = [{{ kind = 'hunt' }}, {{ kind = 'hunt' }}, {{ kind = 'hunt' }}, {{ kind = 'free' }}]",
        [1, 2, 3].map(core).join(",")
    ));
    let command = Command { fire: true, ..cruise(&sim, 0.5) };
    let mut seen = Vec::new();
    hold(&mut sim, command, 25.0, |sim| {
        seen.extend(sim.boss().map(|boss| (boss.phase, boss.health)));
    });
    assert!(seen.is_sorted_by(|before, after| before.0 <= after.0 && before.1 >= after.1));
    let (first, last) = (seen[0], seen[seen.len() - 1]);
    assert!(first == (1, 1.0) && last.0 == 3 && (0.01..0.1).contains(&last.1), "{last:?}");
    assert!(sim.boss().is_none() && sim.state().is_destroyed(0, sim.stage()));
}

#[test]
fn a_target_cannot_be_hurt_before_its_objective() {
    let mut sim = level("objectives = [{ kind = 'survive', seconds = 5 }, { kind = 'hunt' }]
        solids = [{ kind = 'box', position = [200, 0, 0], size = [9, 40, 80], health = 3, target = true }]");
    let command = Command { fire: true, ..hover(&sim) };
    hold(&mut sim, command, 4.9, |sim| assert_eq!(sim.state().solid_damage[0], 0));
    hold(&mut sim, command, 2.0, |_| {});
    assert_eq!(sim.state().outcome, Outcome::Won);
}

#[test]
fn a_shell_hits_a_ship_that_flies_straight_and_misses_a_ship_that_turns_when_warned() {
    let hits = |range: u32, dodges: bool| {
        let mut sim = level(&format!(
            "half_size = 4000
            hazards = [{{ kind = 'shell', position = [0, 600, 0], range = {range}, head_start = 1 }}]"
        ));
        while sim.state().seconds() < 20.0 {
            let is_turning = dodges && sim.state().aims[0].is_some();
            sim.step(Command { steer: if is_turning { 0.5 } else { 0.0 }, ..cruise(&sim, 0.5) });
        }
        sim.player().hits_taken
    };
    assert_eq!([hits(3000, false), hits(3000, true), hits(100, false)], [4, 0, 0]);
}

#[test]
fn an_armoured_anchor_is_hurt_by_its_snapped_guard_and_not_by_shots() {
    let anchor = "solids = [{ kind = 'anchor', name = 'winch', size = [9, 9, 16], health = 5, armoured = true, target = true";
    let mut shot = level(&format!("{anchor}, position = [200, 0, 32] }}]"));
    let command = Command { fire: true, ..hover(&shot) };
    hold(&mut shot, command, 3.0, |sim| assert_eq!(sim.state().solid_damage[0], 0));

    let mut sim = level(&format!(
        "{anchor}, position = [300, 60, 12] }}]
        enemies = [{{ kind = 'warden', position = [300, 60, 40], leash = 150, held_by = 'winch' }}]"
    ));
    fly_straight(&mut sim, 0.8, 14.0);
    assert_eq!((sim.state().solid_damage[0], sim.enemies().count()), (1, 0));
}
