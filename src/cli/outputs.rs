//! Keeps a command from writing over a file that it reads, or writing two things to one file.

use super::error::CliError;
use crate::level::{self, Source};
use std::fs;
use std::path::Path;

/// `other` is the flag of the command's output besides its trace, with its value.
pub fn check(
    level: Option<&Source>,
    script: Option<&Path>,
    trace: Option<&Path>,
    other: (&'static str, Option<&Path>),
) -> Result<(), CliError> {
    let is_file = |path: &&Path| *path != Path::new("-");
    let (level, trace) = (level.filter(|level| !level::is_built_in(level)), trace.filter(is_file));
    let heightmap = level.and_then(Source::image_path);
    let uses = [
        ("the level", level.map(|level| Path::new(&level.name))),
        ("the level's heightmap", heightmap.as_deref()),
        ("the script", script.filter(is_file)),
        ("the trace", trace),
    ];
    let inputs = &uses[..uses.len() - 1];
    for ((flag, output), in_use) in [(("--trace", trace), inputs), (other, &uses)] {
        let Some(output) = output else { continue };
        let clash =
            in_use.iter().find(|(_, path)| path.is_some_and(|path| is_same_file(path, output)));
        if let Some(&(victim, _)) = clash {
            return Err(CliError::Overwrite { file: output.into(), flag, victim });
        }
    }
    Ok(())
}

/// Under any name or link. A pipe or a device loses nothing by being shared, so it never is.
fn is_same_file(a: &Path, b: &Path) -> bool {
    if a.exists() || b.exists() {
        return a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false);
    }
    let folder = |path: &Path| fs::canonicalize(std::path::absolute(path).ok()?.parent()?).ok();
    a.file_name() == b.file_name() && folder(a).is_some_and(|it| Some(it) == folder(b))
}
