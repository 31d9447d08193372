//! Installs actionlint, the linter for GitHub workflows, which Debian does not package.

use super::system::require;
use super::{conda, needs};
use crate::paths;
use crate::process::{Run, command, find_on_path};
use anyhow::{Result, ensure};
use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};

const VERSION: &str = "1.7.12";

pub fn actionlint() -> Result<PathBuf> {
    if let Some(installed) = find_on_path("actionlint") {
        return Ok(installed);
    }
    let prefix = paths::cache()?.join(format!("actionlint-{VERSION}"));
    let program = prefix.join("bin/actionlint");
    if !program.exists() {
        ensure!(OS == "linux", "please install actionlint on the PATH, to lint the workflow");
        eprintln!("Installing actionlint into {}: to lint the workflow", prefix.display());
        if conda::is_available() {
            conda::install(&format!("actionlint={VERSION}"), &prefix)?;
        } else {
            download_release(&paths::emptied(prefix.join("bin"))?)?;
        }
    }
    Ok(program)
}

fn download_release(folder: &Path) -> Result<()> {
    require(&[needs::CURL])?;
    let processor = if ARCH == "aarch64" { "arm64" } else { "amd64" };
    let name = format!("actionlint_{VERSION}_linux_{processor}.tar.gz");
    let url = format!("https://github.com/rhysd/actionlint/releases/download/v{VERSION}/{name}");
    command("curl").current_dir(folder).args(["-fsSLO", &url]).run()?;
    command("tar").current_dir(folder).args(["-xzf", &name, "actionlint"]).run()
}
