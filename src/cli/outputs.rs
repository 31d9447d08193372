//! Prevents a command from overwriting a file that it reads, and from writing two outputs to the
//! same file.

use super::error::CliError;
use crate::level::{self, Source};
use std::fs;
use std::path::Path;

/// Fails if an output would overwrite an input or another output. `input` holds the description and
/// the path of the file that the command reads besides the level. `other` holds the flag and the
/// path of the command's second output, such as `--record`.
pub fn check(
    level: Option<&Source>,
    input: (&'static str, Option<&Path>),
    trace: Option<&Path>,
    other: (&'static str, Option<&Path>),
) -> Result<(), CliError> {
    let is_file = |path: &&Path| *path != Path::new("-");
    let level = level.filter(|level| !level::is_built_in(level));
    let trace = trace.filter(is_file);
    let heightmap = level.and_then(Source::image_path);
    let (input_description, input_path) = input;
    let uses = [
        ("the level", level.map(|level| Path::new(&level.name))),
        ("the level's heightmap", heightmap.as_deref()),
        (input_description, input_path.filter(is_file)),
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

/// Whether two paths lead to the same file, even through links. Returns false for a pipe or a
/// device, because writing to those destroys no data.
fn is_same_file(a: &Path, b: &Path) -> bool {
    if a.exists() || b.exists() {
        return a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false);
    }
    let folder = |path: &Path| fs::canonicalize(std::path::absolute(path).ok()?.parent()?).ok();
    a.file_name() == b.file_name() && folder(a).is_some_and(|it| Some(it) == folder(b))
}
