//! Flies one scenario for each upgrade, with the upgrade and without it.

use super::*;
use crate::content::{Feat, Upgrade};

/// A chaser that a ship at full thrust snaps after about five seconds, near x = 350.
const SNAPPED: &str = "{ position = [200, 10, 44], leash = 150 }";
const BARRIER: &str = "{ position = [100, 50, 40], tied_to = [100, -50, 40] }";
const PACK: &str = "{ position = [80, 0, 40], count = 3 }";
const RINGS: &str = "rings = [{ trail = [[60, 0, 40], [400, 0, 40]], count = 8 }]";

struct Scenario {
    level: String,
    prepare: fn(&mut Ship),
    command: fn(&Simulation) -> Command,
    seconds: f32,
    /// What the upgrade must raise.
    gain: fn(&Simulation) -> i64,
}

fn scenario(
    level: impl Into<String>,
    command: fn(&Simulation) -> Command,
    seconds: f32,
    gain: fn(&Simulation) -> i64,
) -> Scenario {
    Scenario { level: level.into(), prepare: |_| {}, command, seconds, gain }
}

impl Scenario {
    fn after(self, prepare: fn(&mut Ship)) -> Self {
        Self { prepare, ..self }
    }

    fn fly(&self, upgrade: Option<Upgrade>) -> i64 {
        let objective = "objective = { kind = 'endless', wave_seconds = 20, upgrade_every = 9 }";
        let mut sim = level(&format!("{objective}\n{}", self.level));
        alter(&mut sim, |state| {
            state.player.ship.upgrades.offer[0] = upgrade;
            (self.prepare)(&mut state.player.ship);
        });
        sim.step(Command { choice: Some(0), ..hover(&sim) });
        for _ in 0..ticks(self.seconds) {
            sim.step((self.command)(&sim));
        }
        (self.gain)(&sim)
    }
}

fn enemies<const N: usize>(groups: [&str; N]) -> String {
    format!("enemies = [{}]", groups.join(", "))
}

/// An enemy that neither moves nor attacks.
fn dummy(kind: &str, x: i32, y: i32) -> String {
    format!("{{ kind = '{kind}', position = [{x}, {y}, 40], leash = 0, sight = 0 }}")
}

fn fire(sim: &Simulation) -> Command {
    Command { fire: true, ..hover(sim) }
}

fn dash(sim: &Simulation) -> Command {
    Command { dash: true, ..hover(sim) }
}

fn speed(sim: &Simulation) -> Command {
    cruise(sim, 1.0)
}

fn speed_unassisted(sim: &Simulation) -> Command {
    Command { assists: Assists::default(), ..speed(sim) }
}

fn kills(sim: &Simulation) -> i64 {
    sim.player().kills.into()
}

fn hull(sim: &Simulation) -> i64 {
    sim.player().ship.hull.into()
}

fn fewer_hits(sim: &Simulation) -> i64 {
    -i64::from(sim.player().hits_taken)
}

fn snaps(sim: &Simulation) -> i64 {
    feats(sim, Feat::Snap).into()
}

fn charges(sim: &Simulation) -> i64 {
    sim.player().ship.dash.charges().into()
}

fn scenario_of(upgrade: Upgrade) -> Scenario {
    let late_barrier = BARRIER.replace("100", "430");
    let one_dummy = |kind, x, y| enemies([&dummy(kind, x, y)]);
    let rings_and_dummy = |y| format!("{RINGS}\n{}", one_dummy("chaser", 200, y));
    match upgrade {
        Upgrade::Plating => scenario("", hover, 0.1, hull),
        Upgrade::RapidFire => scenario("", fire, 3.0, |sim| sim.player().shots_fired.into()),
        Upgrade::HeavyShot => scenario(one_dummy("gunship", 60, 0), fire, 0.7, kills),
        Upgrade::TailGun => scenario(one_dummy("gunship", -60, 0), fire, 2.0, kills),
        Upgrade::WingGuns => scenario(one_dummy("chaser", 63, 49), fire, 2.0, kills),
        Upgrade::Breaker => scenario(one_dummy("warden", 60, 0), fire, 3.0, kills),
        Upgrade::Capacitor => scenario("", hover, 9.0, charges),
        Upgrade::Shockwave => scenario(enemies([PACK]), hover, 4.0, kills),
        Upgrade::Mechanic => scenario("", hover, 21.0, hull).after(|ship| ship.hull = 1),
        Upgrade::Overhaul => scenario("", hover, 0.1, hull).after(|ship| ship.hull = 1),
        Upgrade::Whiplash => {
            let next_pack = "{ position = [480, 90, 44], count = 2, leash = 300, sight = 0 }";
            scenario(enemies([SNAPPED, next_pack]), speed, 7.0, snaps)
        }
        Upgrade::Backlash => scenario(enemies([SNAPPED]), speed, 7.0, kills),
        Upgrade::Salvage => scenario(enemies([SNAPPED]), speed, 7.0, hull).after(|ship| {
            ship.hull = 1;
            ship.upgrades.effects.leash_moves = 100;
        }),
        Upgrade::Turncoat => {
            let victim = dummy("chaser", 700, 70);
            scenario(enemies([SNAPPED, &victim]), speed, 10.0, |sim| {
                sim.player().score.enemies.into()
            })
        }
        Upgrade::Afterglow => scenario(enemies([SNAPPED, &late_barrier]), speed, 8.0, fewer_hits),
        Upgrade::Razor => scenario(enemies([&late_barrier]), speed, 8.0, fewer_hits),
        Upgrade::LiveWire => {
            scenario(enemies([BARRIER, &dummy("warden", 100, 130)]), dash, 1.5, kills)
        }
        Upgrade::AirBrake => {
            let brake = |sim: &Simulation| cruise(sim, f32::from(sim.state().seconds() < 3.0));
            scenario(enemies(["{ position = [200, 10, 44], leash = 450 }"]), brake, 7.0, snaps)
        }
        Upgrade::Wake => scenario(one_dummy("chaser", 50, 13), dash, 1.5, kills),
        Upgrade::SonicBoom => scenario(one_dummy("warden", 0, 60), dash, 0.2, |sim| {
            sim.state().enemies[0].mode.is_helpless().into()
        }),
        Upgrade::Flywheel => scenario("", dash, 0.2, hull).after(|ship| {
            ship.hull = 1;
            ship.upgrades.effects.dashes = 100;
        }),
        Upgrade::LongDash => scenario("", dash, 3.0, |sim| sim.player().ship.position.x as i64),
        Upgrade::Phase => {
            let beam = "hazards = [{ kind = 'beam', position = [70, 50, 40], to = [70, -50, 40] }]";
            scenario(beam, dash, 1.5, fewer_hits)
        }
        Upgrade::Salvo => scenario(one_dummy("chaser", 0, 150), dash, 3.0, kills),
        Upgrade::RingShield => {
            scenario(format!("{RINGS}\n{}", enemies([&late_barrier])), speed, 8.0, fewer_hits)
                .after(|ship| ship.upgrades.effects.rings = 250)
        }
        Upgrade::RingShot => scenario(rings_and_dummy(120), speed, 6.0, kills),
        Upgrade::Pulse => scenario(rings_and_dummy(45), speed, 6.0, kills),
        Upgrade::MagnetCoil => {
            scenario(RINGS.replace(" 0,", " 17,"), speed, 6.0, |sim| sim.rings_taken().into())
        }
        Upgrade::Dynamo => scenario(RINGS.replace(" 0,", " 8,"), speed, 6.0, charges),
        Upgrade::Harvest => {
            let green = "rings = [{ trail = [[60, 0, 40], [700, 0, 40]], count = 50, worth = 5 }]";
            scenario(green, speed, 11.0, hull).after(|ship| {
                ship.hull = 1;
                ship.upgrades.effects.green_rings = 45;
            })
        }
        Upgrade::Flak => {
            let pair = enemies([&dummy("chaser", 60, 0), &dummy("swarmer", 60, 20)]);
            let burst = |sim: &Simulation| Command { fire: sim.player().kills == 0, ..hover(sim) };
            scenario(pair, burst, 2.0, kills)
        }
        Upgrade::PointDefence => scenario(
            enemies(["{ kind = 'turret', position = [120, 0, 0] }"]),
            hover,
            20.0,
            fewer_hits,
        ),
        Upgrade::Bumper => {
            let wall = "solids = [{ kind = 'box', position = [200, 0, 0], size = [10, 200, 200] }]";
            let crash = |sim: &Simulation| cruise(sim, f32::from(sim.player().ship.shield == 0));
            scenario(wall, crash, 4.5, fewer_hits).after(|ship| ship.dash.refill(u8::MAX))
        }
        Upgrade::Whirlwind => {
            let turn = |sim: &Simulation| Command { turn: sim.state().tick < 3, ..hover(sim) };
            scenario(one_dummy("warden", 0, 60), turn, 0.5, kills)
        }
        Upgrade::SecondWind => {
            scenario(enemies([BARRIER]), speed_unassisted, 4.0, hull).after(|ship| ship.hull = 1)
        }
    }
}

#[test]
fn each_upgrade_does_what_it_says() {
    let failures = Vec::from_iter(Upgrade::ALL.into_iter().filter_map(|upgrade| {
        let scenario = scenario_of(upgrade);
        let [without, with] = [None, Some(upgrade)].map(|upgrade| scenario.fly(upgrade));
        (with <= without).then(|| format!("{upgrade:?}: {with} with it, and {without} without"))
    }));
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn second_wind_saves_the_ship_only_once() {
    let barriers = [100, 400, 700].map(|x| BARRIER.replace("100", &x.to_string()));
    let level = enemies(barriers.each_ref().map(String::as_str));
    let three_hits = scenario(level, speed_unassisted, 12.0, hull).after(|ship| ship.hull = 1);
    assert_eq!(three_hits.fly(Some(Upgrade::SecondWind)), 0);
}
