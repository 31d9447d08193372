//! `cargo xtask ios`: the iOS app, for the simulator or for a device. Linking needs a Mac.

mod bundle;

use crate::process::{Run, command};
use crate::version::Version;
use crate::{paths, setup};
use anyhow::{Context, Result, ensure};
use bundle::{Bundle, MINIMUM_OS};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub const DEVICE_TARGET: &str = "aarch64-apple-ios";
const IDENTITY: &str = "TILTWING_IOS_IDENTITY";
const PROFILE: &str = "TILTWING_IOS_PROFILE";
const IDENTIFIER: &str = "TILTWING_IOS_BUNDLE_ID";
/// `codesign`'s name for a signature with no certificate.
const AD_HOC: &str = "-";

/// Builds the app and starts it in a simulator.
pub fn simulate() -> Result<()> {
    let on_intel = env::consts::ARCH == "x86_64";
    let target = if on_intel { "x86_64-apple-ios" } else { "aarch64-apple-ios-sim" };
    let (app, _) = build(target, "iPhoneSimulator")?;
    sign(&app, AD_HOC, None)?;
    let devices = command("xcrun").args(["simctl", "list", "devices", "available"]).read()?;
    let device = pick_simulator(&devices).context("please add an iPhone simulator in Xcode")?;
    command("xcrun").args(["simctl", "bootstatus", device, "-b"]).run()?;
    command("open").args(["-a", "Simulator"]).run()?;
    command("xcrun").args(["simctl", "install", device]).arg(app).run()?;
    command("xcrun").args(["simctl", "launch", device, &identifier()]).run()
}

/// Builds the app for a device and packs it as an .ipa.
pub fn pack() -> Result<()> {
    let given = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let (identity, profile) = (given(IDENTITY), given(PROFILE));
    ensure!(
        identity.is_some() == profile.is_some(),
        "set both {IDENTITY} and {PROFILE}, or neither"
    );
    let (app, folder) = build(DEVICE_TARGET, "iPhoneOS")?;
    if let Some((identity, profile)) = identity.zip(profile) {
        let embedded = app.join("embedded.mobileprovision");
        paths::copy(Path::new(&profile), &embedded)?;
        sign(&app, &identity, Some(&entitlements(&embedded, &folder)?))?;
    } else {
        eprintln!("{IDENTITY} is not set, so the app must be signed again before a device runs it");
        sign(&app, AD_HOC, None)?;
    }
    let ipa = paths::target().join("tiltwing.ipa");
    command("ditto")
        .args(["-c", "-k", "--norsrc", "--keepParent"])
        .args([&folder.join("Payload"), &ipa])
        .run()?;
    eprintln!("Built {}", ipa.display());
    Ok(())
}

fn identifier() -> String {
    env::var(IDENTIFIER).unwrap_or_else(|_| "org.tiltwing.game".into())
}

/// Returns the bundle, and the folder that holds its `Payload`.
fn build(target: &str, platform: &str) -> Result<(PathBuf, PathBuf)> {
    ensure!(
        command("xcrun").args(["--sdk", &platform.to_lowercase(), "--show-sdk-path"]).succeeds(),
        "the iOS app can be linked only on a Mac: please install Xcode 26 with its iOS platform"
    );
    setup::cargo_for(&[target], "build")?.env("IPHONEOS_DEPLOYMENT_TARGET", MINIMUM_OS).run()?;
    let binary = paths::target().join(target).join("phone/tiltwing");
    let folder = paths::target().join("ios").join(platform);
    let bundle = Bundle { identifier: &identifier(), version: Version::of_the_game()?, platform };
    Ok((bundle.write(&binary, &folder)?, folder))
}

/// Writes out the entitlements that a provisioning profile grants.
fn entitlements(profile: &Path, folder: &Path) -> Result<PathBuf> {
    let (decoded, file) = (folder.join("profile.plist"), folder.join("entitlements.plist"));
    fs::write(&decoded, command("security").args(["cms", "-D", "-i"]).arg(profile).read()?)?;
    command("plutil")
        .args(["-extract", "Entitlements", "xml1", "-o"])
        .args([&file, &decoded])
        .run()?;
    Ok(file)
}

fn sign(app: &Path, identity: &str, entitlements: Option<&Path>) -> Result<()> {
    let mut codesign = command("codesign");
    codesign.args(["--force", "--sign", identity]);
    if let Some(entitlements) = entitlements {
        codesign.arg("--generate-entitlement-der").arg("--entitlements").arg(entitlements);
    }
    codesign.arg(app).run()
}

/// The id of a running iPhone in `simctl`'s list, or else of the last one, which has the newest iOS.
fn pick_simulator(devices: &str) -> Option<&str> {
    let iphones = devices.lines().filter(|line| line.trim_start().starts_with("iPhone"));
    let line = iphones.max_by_key(|line| line.contains("(Booted)"))?;
    line.rsplit('(').nth(1)?.split(')').next()
}

#[cfg(test)]
mod tests {
    use super::pick_simulator;

    #[test]
    fn a_running_iphone_is_preferred_to_the_newest() {
        let list = "== Devices ==\n-- iOS 18.0 --\n    iPhone SE (3rd generation) (AA-11) (Booted) \n\
            -- iOS 26.0 --\n    iPhone 17 (BB-22) (Shutdown) \n    iPad (A16) (CC-33) (Shutdown) \n";
        assert_eq!(pick_simulator(list), Some("AA-11"));
        assert_eq!(pick_simulator(&list.replace("Booted", "Shutdown")), Some("BB-22"));
        assert_eq!(pick_simulator("== Devices ==\n"), None);
    }
}
