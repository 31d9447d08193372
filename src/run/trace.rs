//! Writes the trace, which has one line of JSON for each tick.

use super::Run;
use crate::platform::files;
use crate::sim::{BossFight, DamageSource, EnemyKind, TICKS_PER_SECOND};
use glam::Vec3;
use serde::Serialize;
use std::io::{self, BufWriter, Write};
use std::path::Path;

pub struct Trace(BufWriter<Box<dyn Write>>);

impl Trace {
    /// Starts a trace in a new file, or on standard output if the path is `-`.
    pub fn create(path: &Path) -> io::Result<Self> {
        let out: Box<dyn Write> = if path == Path::new("-") {
            Box::new(io::stdout())
        } else {
            Box::new(files::create(path)?)
        };
        Ok(Self(BufWriter::new(out)))
    }

    pub fn write(&mut self, run: &Run) -> io::Result<()> {
        serde_json::to_writer(&mut self.0, &TraceLine::of(run))?;
        self.0.write_all(b"\n")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A line of the trace. The field names are the keys in the JSON.
#[derive(Serialize)]
pub struct TraceLine<'a> {
    t: f64,
    steer: f32,
    thrust: f32,
    climb: bool,
    vertical: f32,
    fire: bool,
    ship: ShipLine,
    camera: CameraLine,
    goal: Option<Vec3>,
    enemies: Vec<EnemyLine>,
    shots_fired: u32,
    shots_live: usize,
    rings_taken: u32,
    hits_taken: u32,
    /// The cause of the latest hit on the ship.
    last_hit: Option<DamageSource>,
    score: u32,
    /// Whether the ship is dashing.
    dash: bool,
    charges: u8,
    multiplier: u32,
    multiplier_cap: u32,
    boss: Option<BossFight<'a>>,
}

#[derive(Serialize)]
struct ShipLine {
    position: Vec3,
    velocity: Vec3,
    angles: [f32; 3],
    radius: f32,
    ground: f32,
    hull: u8,
}

#[derive(Serialize)]
struct CameraLine {
    position: Vec3,
    target: Vec3,
    ground: f32,
}

#[derive(Serialize)]
struct EnemyLine {
    id: usize,
    kind: EnemyKind,
    position: Vec3,
    home: Vec3,
    leash: f32,
    chasing: bool,
    radius: f32,
    ground: f32,
}

impl<'a> TraceLine<'a> {
    pub fn of(run: &'a Run) -> Self {
        let terrain = &run.sim.stage().terrain;
        let enemies = run.sim.enemies().map(|(id, enemy, spawn)| EnemyLine {
            id,
            kind: spawn.kind,
            position: enemy.position,
            home: spawn.home,
            leash: spawn.leash,
            chasing: enemy.mode.is_hostile() && !spawn.is_raider,
            radius: spawn.kind.spec().radius,
            ground: terrain.height(enemy.position.truncate()),
        });
        Self { enemies: enemies.collect(), ..Self::without_enemies(run) }
    }

    pub fn without_enemies(run: &'a Run) -> Self {
        let state = run.sim.state();
        let view = run.camera.view();
        let ground = |at: Vec3| run.sim.stage().terrain.height(at.truncate());
        Self {
            t: f64::from(state.tick) / f64::from(TICKS_PER_SECOND),
            steer: run.command.steer,
            thrust: run.command.thrust,
            climb: run.command.climb,
            vertical: run.command.vertical(),
            fire: run.command.fire,
            ship: ShipLine {
                position: state.player.ship.position,
                velocity: state.player.ship.velocity,
                angles: state.player.ship.angles.to_array().map(f32::to_degrees),
                radius: state.player.ship.spec().radius,
                ground: ground(state.player.ship.position),
                hull: state.player.ship.hull,
            },
            camera: CameraLine {
                position: view.position,
                target: view.target,
                ground: ground(view.position),
            },
            goal: run.sim.goal(),
            enemies: Vec::new(),
            shots_fired: state.player.shots_fired,
            shots_live: state.shots.iter().filter(|shot| !shot.is_hostile()).count(),
            rings_taken: state.ring_count(),
            hits_taken: state.player.hits_taken,
            last_hit: state.player.last_damage,
            score: state.player.score.total(),
            dash: state.player.ship.dash.is_on(),
            charges: state.player.ship.dash.charges(),
            multiplier: state.player.multiplier(),
            multiplier_cap: crate::sim::state::Multiplier::CAP,
            boss: run.sim.boss(),
        }
    }
}
