//! Does with any bytes all that the game would do with a stored file.

use super::file_io::envelope::Stored;
use super::flights::suspended::Suspended;
use super::{Archive, Profile, Recording, migrations};
use crate::run::Run;
use crate::sim::Command;
use std::sync::Arc;

/// Longer flights and larger crowds are slow for good reason, and show nothing new.
const MOST_TICKS: u32 = 120;
const MOST_ENEMY_TICKS: usize = 20_000;

/// Bytes that fail are tried again with a true checksum, which chance would never hit on.
fn open<T: Stored>(bytes: &[u8]) -> Option<T> {
    let (sealed, _) = bytes.split_last_chunk::<4>()?;
    let mended = [sealed, &crc32fast::hash(sealed).to_le_bytes()].concat();
    let value = T::from_bytes(bytes).or_else(|_| T::from_bytes(&mended)).ok()?;
    let written = value.to_bytes().expect("what was read can be written");
    Some(T::from_bytes(&written).expect("what was written can be read"))
}

pub fn profile(bytes: &[u8]) {
    let imported = || open::<Archive>(bytes).map(|archive| archive.profile);
    let Some(profile) = open::<Profile>(bytes).or_else(imported) else { return };
    Profile::default().import(&profile);
    std::hint::black_box((profile.stars(), profile.streak(Default::default())));
    assert!(profile.next_mission() == 0 || profile.is_open(profile.next_mission()));
    let command = profile.settings.new_controls().command();
    assert!(command.steer.is_finite() && command.thrust.is_finite());
}

pub fn recording(bytes: &[u8]) {
    let Some(recording) = open::<Recording>(bytes) else { return };
    for share in [0.0, 0.37, 1.0] {
        let pose = recording.pose_at(recording.flight.ticks as f32 * share).expect("a pose");
        assert!(pose.position.is_finite() && pose.angles.matrix().is_finite());
    }
    let is_small =
        |stage: crate::sim::Stage| stage.spawns.len() * MOST_TICKS as usize <= MOST_ENEMY_TICKS;
    if recording.flight.ticks <= MOST_TICKS && recording.level.build().is_ok_and(is_small) {
        recording.replay().expect("its level builds");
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

/// Flies on for a moment. Nothing may become NaN.
pub fn play(mut run: Run) {
    let ticks = MOST_ENEMY_TICKS / run.sim().stage().spawns.len().max(1);
    for tick in 0..ticks.min(MOST_TICKS as usize / 4) {
        run.step(Command {
            steer: 0.3,
            thrust: 1.0,
            climb: tick < 9,
            fire: true,
            ..Command::default()
        });
        let (sim, view) = (run.sim(), run.viewpoint(0.5));
        assert!(run.pose(0.5).position.is_finite() && run.pose(0.5).angles.matrix().is_finite());
        assert!(view.position.is_finite() && view.target.is_finite());
        assert!(sim.enemies().all(|(_, enemy, _)| enemy.position.is_finite()));
        assert!(sim.goal().is_none_or(|goal| goal.is_finite()));
    }
    std::hint::black_box((run.summary(), run.sim().progress(), run.sim().medals()));
}
