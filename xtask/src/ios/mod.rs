//! `cargo xtask ios`: builds the iOS app. A Mac links the app with Xcode, and Linux links it
//! against stub libraries.

mod app;
mod build_keys;
mod bundle;
mod cargo;
mod declarations;
mod executable;
mod launch;
mod libraries;
mod stubs;
mod xcode;

use crate::paths;
use anyhow::{Result, ensure};
use app::write_bundle;
use xcode::Signer;

pub use cargo::DEVICE_TARGET;
pub use xcode::simulate;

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
    paths::announce(&ipa)?;
    if signer.is_none() {
        eprintln!("It is signed ad hoc, so it must be signed again for a device: see docs/ios.md");
    }
    Ok(())
}
