//! `cargo xtask ios`: builds the iOS app. A Mac links the app with Xcode, and Linux links it
//! against stub libraries.

mod build_keys;
mod bundle;
mod cargo;
mod declarations;
mod executable;
mod imports;
mod launch;
mod stubs;
mod xcode;

use crate::paths;
use crate::process::variable;
use crate::version::Version;
use anyhow::{Context, Result, ensure};
use bundle::Bundle;
use std::fs;
use std::path::PathBuf;
use xcode::Signer;

pub use xcode::simulate;

pub const DEVICE_TARGET: &str = "aarch64-apple-ios";
const IDENTIFIER: &str = "TILTWING_IOS_BUNDLE_ID";

/// Builds the app for a device and packs it as an .ipa.
pub fn pack() -> Result<()> {
    let signer = Signer::from_environment()?;
    let app = if cfg!(target_os = "macos") {
        xcode::build(DEVICE_TARGET, "iPhoneOS", signer.as_ref())?
    } else {
        ensure!(signer.is_none(), "only a Mac can sign with a certificate: see docs/ios.md");
        write_bundle(stubs::link()?, "iPhoneOS")?
    };
    let ipa = paths::target().join("tiltwing.ipa");
    bundle::zip(&app, &ipa)?;
    eprintln!("Built {} ({:.2} MB)", ipa.display(), fs::metadata(&ipa)?.len() as f64 / 1e6);
    if signer.is_none() {
        eprintln!("It is signed ad hoc, so it must be signed again for a device: see docs/ios.md");
    }
    Ok(())
}

fn identifier() -> String {
    let given = variable(IDENTIFIER).and_then(|value| value.into_string().ok());
    given.unwrap_or_else(|| "org.tiltwing.game".into())
}

/// Writes `Tiltwing.app` and returns its path. Fails if iOS would not launch the app.
fn write_bundle(binary: PathBuf, platform: &str) -> Result<PathBuf> {
    let bundle = Bundle { identifier: &identifier(), version: Version::of_the_game()?, platform };
    let app = bundle.write(&binary, &paths::target().join("ios").join(platform))?;
    launch::check(&app).with_context(|| format!("iOS would not launch {}", app.display()))?;
    Ok(app)
}
