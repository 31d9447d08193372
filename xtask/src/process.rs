//! Runs other programs, with error messages that name the command that failed.

use crate::paths;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::BTreeMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

pub trait Run {
    /// Runs the command until it exits, and shows its output.
    fn run(&mut self) -> Result<()>;
    /// Runs the command until it exits, and returns its standard output, trimmed.
    fn read(&mut self) -> Result<String>;
    /// Runs the command and returns whether it succeeded. The output is discarded.
    fn succeeds(&mut self) -> bool;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start `{}`", line(self)))?;
        ensure!(status.success(), "`{}` failed ({status})", line(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().with_context(|| format!("cannot start `{}`", line(self)))?;
        // Some programs, such as the JDK's, print their errors to standard output.
        let errors = if output.stderr.is_empty() { &output.stdout } else { &output.stderr };
        let errors = String::from_utf8_lossy(errors);
        ensure!(output.status.success(), "`{}` failed ({}):\n{errors}", line(self), output.status);
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn succeeds(&mut self) -> bool {
        self.output().is_ok_and(|output| output.status.success())
    }
}

fn line(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}

/// Creates a command that runs in the root of the checkout.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(paths::root());
    command
}

/// Creates a command for the cargo that started this program. `words` are its first arguments.
pub fn cargo(words: &str) -> Command {
    let mut cargo = command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(words.split_whitespace());
    // `cargo run` sets these environment variables to describe xtask. Some build scripts watch the
    // variables, so passing them on would cause a rebuild whenever a plain cargo command follows a
    // task.
    for (name, _) in env::vars_os() {
        let name = name.to_string_lossy();
        if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(&*name);
        }
    }
    cargo
}

/// Returns the source folder of each crate in the build for `target`, keyed by the crate's name.
pub fn crate_folders(target: &str) -> Result<BTreeMap<String, PathBuf>> {
    let words = format!("metadata --locked --format-version 1 --filter-platform {target}");
    let metadata: Value = serde_json::from_str(&cargo(&words).read()?)?;
    let folder = |package: &Value| {
        let manifest = Path::new(package["manifest_path"].as_str()?);
        Some((package["name"].as_str()?.into(), manifest.parent()?.into()))
    };
    Ok(metadata["packages"].as_array().into_iter().flatten().filter_map(folder).collect())
}

/// Reads an environment variable. An empty value counts as unset, because CI gives missing
/// variables an empty value.
pub fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

pub fn find_on_path(program: &str) -> Option<PathBuf> {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?).map(|dir| dir.join(&file)).find(|path| path.is_file())
}
