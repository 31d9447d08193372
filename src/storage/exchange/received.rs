//! Identifies and checks a file or a text that the player has given to the game. The check can take
//! seconds.

use super::archive::Archive;
use super::shared_level::SharedLevel;
use crate::content::expedition::{Plan, RunResult};
use crate::level::code::{self, CodeError, Shared};
use crate::level::text::ReadError;
use crate::level::{self, Dare, LevelError, LightGhost, Source};
use crate::platform::received;
use crate::storage::file_io::envelope::{self, StorageError, Stored};
use crate::storage::file_io::notice::describe_error;
use crate::storage::flights::recording::Recording;
use crate::text::tr;
use std::sync::Arc;

/// A received recording is replayed to verify it only if its number of ticks times its number of
/// enemies is at most this.
const MAX_ENEMY_TICKS: u64 = 50_000_000;

pub enum Received {
    Level(ReceivedLevel),
    Progress(Box<Archive>),
}

/// A received level that is known to build. The level contains no file path.
pub struct ReceivedLevel {
    pub level: Source,
    pub dare: Dare,
    /// Whether the level came with a flight that cannot be used as a ghost.
    pub lost_ghost: bool,
    /// The checksum of the final state, if the level came in a recording that was verified.
    pub checksum: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ReceiveError {
    #[error("{}", tr!("receive-nothing"))]
    Nothing,
    #[error("{}", tr!("receive-bad-code", cause = .0.to_string()))]
    Code(#[from] CodeError),
    #[error("{}", tr!("receive-bad-level", cause = .0.without_file()))]
    Level(#[from] LevelError),
    #[error("{}", tr!("receive-bad-file", cause = describe_error(.0)))]
    File(#[from] StorageError),
    #[error("{}", tr!("receive-bad-backup", cause = describe_error(.0)))]
    Backup(StorageError),
    #[error("{}", tr!("receive-forged"))]
    Forged,
}

impl Received {
    #[cfg(any(test, fuzzing))]
    pub fn read(bytes: &[u8]) -> Result<Self, ReceiveError> {
        crate::slices::finish(Self::read_in_slices(bytes))
    }

    pub async fn read_in_slices(bytes: &[u8]) -> Result<Self, ReceiveError> {
        let limit = received::limit_for(bytes);
        if bytes.len() as u64 > limit {
            return Err(StorageError::TooLarge(limit as usize / envelope::MEGABYTE).into());
        }
        if envelope::PROGRESS.matches_header(bytes) {
            let archive = Archive::from_bytes(bytes).map_err(ReceiveError::Backup)?;
            return Ok(Self::Progress(Box::new(archive)));
        }
        if envelope::RECORDING.matches_header(bytes) {
            return ReceivedLevel::of_recording(Recording::from_bytes(bytes)?).map(Self::Level);
        }
        let shared = if envelope::SHARED_LEVEL.matches_header(bytes) {
            let SharedLevel { level, dare } = SharedLevel::from_bytes(bytes)?;
            Shared { level: level.detached()?, dare, lost_ghost: false }
        } else {
            level_in_text(level::text::decode(bytes).map_err(|error| undecodable(bytes, error))?)?
        };
        shared.level.build_in_slices().await?;
        let Shared { level, dare, lost_ghost } = shared;
        Ok(Self::Level(ReceivedLevel { level, dare, lost_ghost, checksum: None }))
    }
}

impl ReceivedLevel {
    fn of_recording(mut recording: Recording) -> Result<Self, ReceiveError> {
        if let Some((plan, sectors)) =
            Plan::named(&recording.level.name).zip(recording.summary.sectors)
        {
            let Recording { difficulty, is_assisted, ship, ref summary, .. } = recording;
            let result = RunResult { sectors, score: summary.score, difficulty, is_assisted, ship };
            let dare = Dare::of(LightGhost::of_expedition(result));
            let level = level::expedition::first_sector(plan)?;
            return Ok(Self { level, dare, lost_ghost: false, checksum: None });
        }
        let level = recording.level.as_built_in().map_or_else(|| recording.level.detached(), Ok)?;
        let stage = Arc::new(level.build()?);
        let ticks = recording.flight.ticks;
        let is_verified = recording.can_be_replayed()
            && ticks <= LightGhost::MAX_TICKS
            && u64::from(ticks) * stage.spawns.len() as u64 <= MAX_ENEMY_TICKS;
        if is_verified {
            // A replay verifies only the commands, so the stored poses are replaced with the
            // replay's poses.
            let flown = Recording::of(&recording.replayed_run(Arc::new(level.clone()), stage));
            let matches_summary =
                |flown: &Recording| flown.summary.is_flight_of(&recording.summary);
            recording = flown.filter(matches_summary).ok_or(ReceiveError::Forged)?;
        }
        let flight = recording.to_light_ghost();
        let lost_ghost = flight.as_ref().is_none_or(|flight| flight.path.is_none());
        let checksum = is_verified.then_some(recording.summary.checksum);
        Ok(Self { level, dare: flight.map(Dare::of).unwrap_or_default(), lost_ghost, checksum })
    }
}

/// Reads a level from the text of a level file, or from a text that contains a share code. A level
/// file is tried first, because a comment in that file may contain another level's share code.
fn level_in_text(text: String) -> Result<Shared, ReceiveError> {
    if is_like_a_level(&text) {
        let level = Source::new("", text).detached()?;
        return Ok(Shared { level, dare: Dare::default(), lost_ghost: false });
    }
    Ok(code::read(&text).ok_or(ReceiveError::Nothing)??)
}

/// The error for bytes that are not valid text. A level file in another encoding gets a message
/// that names that cause.
fn undecodable(bytes: &[u8], error: ReadError) -> ReceiveError {
    if is_like_a_level(&String::from_utf8_lossy(bytes).replace('\0', "")) {
        ReceiveError::Level(error.in_file("".as_ref()))
    } else {
        ReceiveError::Nothing
    }
}

/// Whether the text sets the key `format`, as every level file does. Parsing any other text as a
/// level would give the player a confusing TOML error.
fn is_like_a_level(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    keys.any(|key| key.trim_matches(['"', '\'']).eq_ignore_ascii_case("format"))
}
