//! Validates the shaders against the GLSL ES specification. A phone's driver may reject code that
//! Mesa accepts.

use crate::paths;
use crate::process::{Run, command};
use crate::setup::{self, needs};
use anyhow::{Context, Result, ensure};
use std::fs;

pub fn check() -> Result<()> {
    setup::require(&[needs::GLSLANG])?;
    let sources = paths::root().join("assets/shaders");
    let folder = paths::emptied(paths::target().join("shaders"))?;
    let common = fs::read_to_string(sources.join("common.glsl"))?;
    for path in [paths::files(&sources, "vert")?, paths::files(&sources, "frag")?].concat() {
        let own = fs::read_to_string(&path)?;
        // The game prepends `common.glsl` to every shader that has no `#version` line.
        let whole = if own.starts_with("#version") { own } else { format!("{common}{own}") };
        ensure!(whole.is_ascii(), "{} or its common part is not all ASCII", path.display());
        let copy = folder.join(path.file_name().context("a shader has no name")?);
        fs::write(&copy, whole)?;
        command("glslangValidator").arg("--quiet").arg(copy).run()?;
    }
    Ok(())
}
