//! Entry points for fuzzing. Each entry point takes arbitrary bytes, and does everything with them
//! that the game would do with a stored file.

use super::file_io::envelope::Stored;
use super::flights::suspended::Suspended;
use super::{Archive, FriendTable, Profile, Recording, SharedLevel, migrations};
use crate::level::LightGhost;
use crate::run::Run;
use crate::sim::Command;
use std::sync::Arc;

/// The longest flight to simulate, in ticks. Longer flights only slow the fuzzer down, and find
/// nothing new.
const MAX_TICKS: u32 = 120;
/// The most work to simulate, as the number of enemies times the number of ticks.
const MAX_ENEMY_TICKS: usize = 20_000;

/// Decodes `bytes`, and checks that the value can be written and read again. Bytes that fail to
/// decode are retried with a correct checksum, because the fuzzer would never guess the checksum.
fn open<T: Stored>(bytes: &[u8]) -> Option<T> {
    let (without_checksum, _) = bytes.split_last_chunk::<4>()?;
    let repaired = [without_checksum, &crc32fast::hash(without_checksum).to_le_bytes()].concat();
    let value = T::from_bytes(bytes).or_else(|_| T::from_bytes(&repaired)).ok()?;
    let written = value.to_bytes().expect("a decoded value can be encoded");
    Some(T::from_bytes(&written).expect("an encoded value can be decoded"))
}

/// Asserts that a ghost with a path has a finite pose all through its flight.
pub fn fly_ghost(ghost: &LightGhost) {
    for fraction in [0.0, 0.37, 1.0].into_iter().filter(|_| ghost.path.is_some()) {
        let (position, angles) = ghost.pose_at(ghost.ticks as f32 * fraction).expect("a pose");
        assert!(position.is_finite() && angles.matrix().is_finite());
    }
}

pub fn profile(bytes: &[u8]) {
    if let Some(table) = open::<FriendTable>(bytes) {
        table.rows().iter().for_each(|row| fly_ghost(&row.flight));
    }
    if let Some(shared) = open::<SharedLevel>(bytes) {
        shared.dare.flights.iter().for_each(fly_ghost);
    }
    let imported = || open::<Archive>(bytes).map(|archive| archive.profile);
    let Some(profile) = open::<Profile>(bytes).or_else(imported) else { return };
    Profile::default().import(&profile);
    std::hint::black_box((profile.stars(), profile.streak(Default::default())));
    assert!(profile.next_mission() == 0 || profile.is_unlocked(profile.next_mission()));
    let command = profile.settings.new_controls().command();
    assert!(command.steer.is_finite() && command.thrust.is_finite());
}

pub fn recording(bytes: &[u8]) {
    let Some(recording) = open::<Recording>(bytes) else { return };
    for fraction in [0.0, 0.37, 1.0] {
        let pose = recording.pose_at(recording.flight.ticks as f32 * fraction).expect("a pose");
        assert!(pose.position.is_finite() && pose.angles.matrix().is_finite());
    }
    let is_small =
        |stage: crate::sim::Stage| stage.spawns.len() * MAX_TICKS as usize <= MAX_ENEMY_TICKS;
    if recording.flight.ticks <= MAX_TICKS && recording.level.build().is_ok_and(is_small) {
        recording.replay().expect("the recording's level builds");
    }
}

pub fn suspended(bytes: &[u8]) {
    if let Some(suspended) = open::<Suspended>(bytes)
        && let Ok(stage) = suspended.level.build().map(Arc::new)
        && let Ok(resumed) = migrations::upgrade_run(&suspended, &stage).resume(stage)
    {
        play(resumed.run);
    }
}

/// Flies the run for a few ticks, and asserts that no position becomes NaN or infinite.
pub fn play(mut run: Run) {
    let ticks = MAX_ENEMY_TICKS / run.sim().stage().spawns.len().max(1);
    for tick in 0..ticks.min(MAX_TICKS as usize / 4) {
        run.step(Command {
            steer: 0.3,
            thrust: 1.0,
            climb: tick < 9,
            fire: true,
            ..Command::default()
        });
        let sim = run.sim();
        let view = run.viewpoint(0.5);
        assert!(run.pose(0.5).position.is_finite() && run.pose(0.5).angles.matrix().is_finite());
        assert!(view.position.is_finite() && view.target.is_finite());
        assert!(sim.enemies().all(|(_, enemy, _)| enemy.position.is_finite()));
        assert!(sim.goal().is_none_or(|goal| goal.is_finite()));
    }
    std::hint::black_box((run.summary(), run.sim().progress(), run.sim().medals()));
}
