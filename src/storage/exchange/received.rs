//! Tells what the player has handed to the game, and checks it. That may take seconds.

use super::archive::Archive;
use super::shared_level::SharedLevel;
use crate::level::code::{self, CodeError, Shared};
use crate::level::{self, LevelError, LightGhost, Source};
use crate::platform::received;
use crate::storage::file_io::envelope::{self, StorageError, Stored};
use crate::storage::file_io::notice::in_plain_words;
use crate::storage::flights::friend_ghost::FriendGhost;
use crate::storage::flights::recording::Recording;
use crate::text::tr;
use std::sync::Arc;

/// A recording is flown again only if its ticks times its enemies come to no more than this.
const MOST_ENEMY_STEPS: u64 = 50_000_000;

pub enum Received {
    Level(ReceivedLevel),
    Progress(Box<Archive>),
}

/// It builds, and names no path.
pub struct ReceivedLevel {
    pub level: Source,
    pub ghost: Option<FriendGhost>,
    /// It came with a flight that cannot be its ghost.
    pub lost_ghost: bool,
    /// Of the state that its recording ended in when it was flown again.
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
    #[error("{}", tr!("receive-bad-file", cause = in_plain_words(.0)))]
    File(#[from] StorageError),
    #[error("{}", tr!("receive-forged"))]
    Forged,
}

impl Received {
    pub fn read(bytes: &[u8]) -> Result<Self, ReceiveError> {
        let limit = received::limit_for(bytes);
        if bytes.len() as u64 > limit {
            return Err(StorageError::TooLarge(limit as usize >> 20).into());
        }
        if envelope::PROGRESS.begins(bytes) {
            return Ok(Self::Progress(Box::new(Archive::from_bytes(bytes)?)));
        }
        if envelope::RECORDING.begins(bytes) {
            return ReceivedLevel::of_recording(Recording::from_bytes(bytes)?).map(Self::Level);
        }
        let shared = if envelope::SHARED_LEVEL.begins(bytes) {
            let SharedLevel { level, ghost } = SharedLevel::from_bytes(bytes)?;
            Shared { level: level.detached()?, ghost, lost_ghost: false }
        } else {
            level_in_text(level::text::decode(bytes).map_err(|_| ReceiveError::Nothing)?)?
        };
        shared.level.build()?;
        let Shared { level, ghost, lost_ghost } = shared;
        let ghost = ghost.map(|flight| FriendGhost { flight, is_verified: false });
        Ok(Self::Level(ReceivedLevel { level, ghost, lost_ghost, checksum: None }))
    }
}

impl ReceivedLevel {
    fn of_recording(mut recording: Recording) -> Result<Self, ReceiveError> {
        let level = recording.level.as_built_in().map_or_else(|| recording.level.detached(), Ok)?;
        let (stage, ticks) = (Arc::new(level.build()?), recording.flight.ticks);
        let is_verified = recording.can_be_flown()
            && ticks <= LightGhost::MOST_TICKS
            && u64::from(ticks) * stage.spawns.len() as u64 <= MOST_ENEMY_STEPS;
        if is_verified {
            // Only its commands are proved, so its stored track is not believed either.
            let flown = Recording::of(&recording.flown_again(Arc::new(level.clone()), stage));
            let is_true = |flown: &Recording| flown.summary.is_flight_of(&recording.summary);
            recording = flown.filter(is_true).ok_or(ReceiveError::Forged)?;
        }
        let ghost = recording.lightened().map(|flight| FriendGhost { flight, is_verified });
        let checksum = is_verified.then_some(recording.summary.checksum);
        Ok(Self { level, lost_ghost: ghost.is_none(), ghost, checksum })
    }
}

/// A level's file is that level, even if a comment in it has the code of another.
fn level_in_text(text: String) -> Result<Shared, ReceiveError> {
    if is_like_a_level(&text) {
        let level = Source::new("", text).detached()?;
        return Ok(Shared { level, ghost: None, lost_ghost: false });
    }
    Ok(code::read(&text).ok_or(ReceiveError::Nothing)??)
}

/// Any other text would only earn a puzzling complaint about TOML.
fn is_like_a_level(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    keys.any(|key| key.trim_matches(['"', '\'']).eq_ignore_ascii_case("format"))
}
