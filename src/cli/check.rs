//! `tiltwing check`: loads a level, and warns of whatever may keep it from being won.

use super::error::CliError;
use super::print::{print, tell};
use crate::level::{LevelError, Source};
use crate::pilot::proof::{self, Proof, Stall, StallCause};
use crate::platform::clock;
use crate::sim::stage::LossCondition;
use crate::sim::{DeadEnd, Stage};
use crate::storage::find_level;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Ends a proving flight that costs far more than its estimate of work says.
const LONGEST_PROOF: Duration = Duration::from_secs(20);

pub fn run(file: &Path) -> Result<(), CliError> {
    let source = find_level(file, clock::today())?;
    let (stage, warnings) = source.build_with_warnings()?;
    let stage = Arc::new(stage);
    warnings.iter().for_each(warn);
    // The flight would only fail for a cause that has already been given more exactly.
    if warnings.is_empty() {
        fly(&source, &stage)?;
    }
    source.challenge_warnings(&stage)?.iter().for_each(warn);
    let (title, rings, enemies) = (&stage.title, stage.rings.len(), stage.spawns.len());
    print(format_args!("{}: ok: {title:?}, rings: {rings}, enemies: {enemies}", file.display()))
}

fn warn(warning: &LevelError) {
    tell(format_args!("warning: {warning}"));
}

fn fly(source: &Source, stage: &Arc<Stage>) -> Result<(), LevelError> {
    let began = Instant::now();
    match proof::prove(stage, || began.elapsed() > LONGEST_PROOF) {
        Proof::Passed => {}
        Proof::Failed(stall, cause) => {
            warn(&source.at_objective(stall.objective, failure(stall, cause))?);
        }
        Proof::Unfinished(Stall { objective, seconds, .. }) => {
            let note = format!(
                "the level is too long or too heavy to fly to its end, so it is not proved: \
                 the ace was in objective {} after {seconds:.0} s",
                objective + 1
            );
            tell(format_args!("note: {}", source.at_objective(objective, note)?));
        }
    }
    Ok(())
}

fn failure(Stall { objective, position, seconds }: Stall, cause: StallCause) -> String {
    let (number, reason) = (objective + 1, reason(cause));
    if seconds == 0.0 {
        return format!("objective {number} cannot be met: {reason}");
    }
    let [x, y, z] = position.round().as_ivec3().to_array();
    format!(
        "the ace could not meet objective {number}, and stopped at ({x}, {y}, {z}) \
         after {seconds:.0} s: {reason}"
    )
}

fn reason(cause: StallCause) -> &'static str {
    match cause {
        StallCause::DeadEnd(DeadEnd::AnchorCut) => {
            "its targets cannot respawn without their anchor"
        }
        StallCause::DeadEnd(DeadEnd::Wrecked) => {
            "its targets or rings ride a vehicle that an earlier objective wrecks"
        }
        StallCause::DeadEnd(DeadEnd::NoGuards) => {
            "an armoured target has more health than it has guards to be snapped into it"
        }
        StallCause::DeadEnd(DeadEnd::NoTargets) => {
            "a target is under the ground, or waits for a trigger that cannot fire"
        }
        StallCause::DeadEnd(DeadEnd::Stranded) => "its vehicle will never arrive",
        StallCause::DeadEnd(DeadEnd::NoExit) => {
            "free flight ends only by a trigger with `next_objective`, and none can fire"
        }
        StallCause::OutOfTime => "the `time_limit` ran out",
        StallCause::Lost(LossCondition::Deadline(_)) => "its `seconds` ran out",
        StallCause::Lost(LossCondition::Race { .. }) => "the rivals finished first",
        StallCause::Lost(LossCondition::Getaway(_)) => "the vehicle got away",
        StallCause::Lost(LossCondition::Pursuer(_)) => "the pursuer caught the ship",
        StallCause::Lost(LossCondition::Wards) => "every ward fell",
        StallCause::Trapped => "the ship is trapped inside a solid",
        StallCause::NoProgress => "it had stopped making progress, so its goal may be out of reach",
    }
}
