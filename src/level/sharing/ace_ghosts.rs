//! The ghost of the simulated ace for each mission. The flights are made ahead of time, because a
//! phone would need seconds to fly one.

use super::code;
use super::light_ghost::LightGhost;
use crate::level::Source;

/// Each line has a mission's name and a share code. The test `remake_ace_ghosts` writes this file.
const CODES: &str = include_str!("../../../assets/ace-ghosts.txt");

/// Returns `None` if the level is not a mission.
pub fn ace_ghost(level: &Source) -> Option<LightGhost> {
    let code = CODES.lines().find_map(|line| line.strip_prefix(&level.name)?.strip_prefix(' '))?;
    let shared = code::read(code)?.ok().filter(|shared| shared.level.has_identity_of(level))?;
    shared.dare.flights.into_iter().next()
}
