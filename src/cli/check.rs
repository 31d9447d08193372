//! `tiltwing check`: loads a level, and warns about anything that may make the level impossible to
//! win.

use super::error::CliError;
use super::print::{print, print_error};
use crate::level::{LevelError, Source};
use crate::pilot::proof::{self, Proof, Stall, StallCause};
use crate::platform::clock;
use crate::sim::stage::LossCondition;
use crate::sim::{DeadEnd, Stage};
use crate::storage::find_level;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The timeout for the pilot's test flight. The timeout stops a flight that is much slower to
/// simulate than the estimate predicted.
const PROOF_TIMEOUT: Duration = Duration::from_secs(20);

pub fn run(file: &Path) -> Result<(), CliError> {
    let source = find_level(file, clock::today())?;
    let (stage, warnings) = source.build_with_warnings()?;
    let stage = Arc::new(stage);
    warnings.iter().for_each(warn);
    // Skip the test flight if there are warnings, because the flight would fail for a cause that a
    // warning already describes more exactly.
    if warnings.is_empty() {
        fly(&source, &stage)?;
    }
    source.challenge_warnings(&stage)?.iter().for_each(warn);
    let title = &stage.title;
    let rings = stage.rings.len();
    let enemies = stage.spawns.len();
    print(format_args!("{}: ok: {title:?}, rings: {rings}, enemies: {enemies}", file.display()))
}

fn warn(warning: &LevelError) {
    print_error(format_args!("warning: {warning}"));
}

fn fly(source: &Source, stage: &Arc<Stage>) -> Result<(), LevelError> {
    let began = Instant::now();
    match proof::prove(stage, || began.elapsed() > PROOF_TIMEOUT) {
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
            print_error(format_args!("note: {}", source.at_objective(objective, note)?));
        }
    }
    Ok(())
}

fn failure(Stall { objective, position, seconds }: Stall, cause: StallCause) -> String {
    let number = objective + 1;
    let reason = reason(cause);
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
            "the targets cannot respawn without their anchor"
        }
        StallCause::DeadEnd(DeadEnd::Wrecked) => {
            "the targets or rings ride a vehicle that an earlier objective wrecks"
        }
        StallCause::DeadEnd(DeadEnd::NoGuards) => {
            "an armoured target has more health than it has guards to be snapped into it"
        }
        StallCause::DeadEnd(DeadEnd::NoTargets) => {
            "a target is under the ground, or waits for a trigger that cannot fire"
        }
        StallCause::DeadEnd(DeadEnd::Stranded) => "the vehicle will never arrive",
        StallCause::DeadEnd(DeadEnd::NoExit) => {
            "free flight ends only by a trigger with `next_objective`, and none can fire"
        }
        StallCause::OutOfTime => "the `time_limit` ran out",
        StallCause::Lost(LossCondition::Deadline(_)) => "the objective's `seconds` ran out",
        StallCause::Lost(LossCondition::Race { .. }) => "the rivals finished first",
        StallCause::Lost(LossCondition::Getaway(_)) => "the vehicle got away",
        StallCause::Lost(LossCondition::Pursuer(_)) => "the pursuer caught the ship",
        StallCause::Lost(LossCondition::Wards) => "every ward was destroyed",
        StallCause::Trapped => "the ship is trapped inside a solid",
        StallCause::NoProgress => {
            "the pilot stopped making progress, so the goal may be out of reach"
        }
    }
}
