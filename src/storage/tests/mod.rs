//! What the storage tests share.

mod failures;
mod fixtures;
mod hand_made;
mod rules;
mod runs;

use super::envelope::Stored;
use super::*;
use crate::level;
use crate::sim::{Assists, Command, World, axes};
use std::fs;
use std::path::Path;

/// Long enough for `pursuit` to meet every kind of enemy in the proving ground.
const BUSY_TICKS: u32 = 900;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn fixture_level(name: &str) -> Source {
    Source { name: name.into(), ..level::read(&fixture(name)).unwrap() }
}

fn proving_ground() -> Source {
    fixture_level("level-1.toml")
}

fn start(source: Source) -> Run {
    let stage = Arc::new(source.build().unwrap());
    Run::new(Arc::new(source), stage, 7).logged()
}

/// Follows the goal arrow, firing in bursts. It depends on the state alone, so it needs no saving.
fn pursuit(world: &World) -> Command {
    let (ship, tick) = (&world.state().ship, world.state().tick);
    let to_goal = world.goal().unwrap_or_default() - ship.position;
    Command {
        steer: -2.0 * axes::wrap(axes::yaw_of(to_goal.truncate()) - ship.angles.yaw),
        thrust: 0.7,
        climb: to_goal.z > 0.0,
        fire: tick % 200 > 60,
        altitude: (tick % 400 > 380).then_some(0.3),
        assists: Assists { ring_pull: tick % 600 < 300, invulnerable: tick > 400 },
    }
}

/// Flies on to that tick, or to the outcome if it comes first.
fn fly_to(tick: u32, mut run: Run) -> Run {
    while run.world().state().tick < tick && run.outcome() == Outcome::Running {
        run.step(pursuit(run.world()));
    }
    run
}

fn open(folder: &Path) -> Store {
    Store::open(Some(folder.to_owned()))
}

fn resume(store: &mut Store) -> Run {
    let stage = store.suspended_level().unwrap().build().unwrap();
    store.resume(Arc::new(stage)).unwrap()
}

fn notices(store: &mut Store) -> Vec<String> {
    std::iter::from_fn(|| store.next_notice()).map(|notice| notice.to_string()).collect()
}

fn files_in(folder: &Path) -> Vec<String> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<_> = folder.read_dir().unwrap().map(name).collect();
    names.sort();
    names
}
