//! Assembles and checks `Tiltwing.app`, whichever linker built the executable.

use super::bundle::Bundle;
use super::launch;
use crate::paths;
use crate::process::variable;
use crate::version::Version;
use anyhow::{Context, Result};
use std::path::PathBuf;

const IDENTIFIER_VARIABLE: &str = "TILTWING_IOS_BUNDLE_ID";

/// Returns the app's bundle identifier, which an environment variable can override.
pub fn identifier() -> String {
    let given = variable(IDENTIFIER_VARIABLE).and_then(|value| value.into_string().ok());
    given.unwrap_or_else(|| "org.tiltwing.game".into())
}

/// Writes `Tiltwing.app` and returns its path. Fails if iOS would not launch the app.
pub fn write_bundle(binary: PathBuf, platform: &str) -> Result<PathBuf> {
    let bundle = Bundle { identifier: &identifier(), version: Version::of_the_game()?, platform };
    let app = bundle.write(&binary, &paths::target().join("ios").join(platform))?;
    launch::check(&app).with_context(|| format!("iOS would not launch {}", app.display()))?;
    Ok(app)
}
