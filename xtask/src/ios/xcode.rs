//! The build steps that need a Mac: Apple's linker, the asset catalogue, certificates and the
//! simulator.

use super::app::{identifier, write_bundle};
use super::bundle::{INFO, MINIMUM_OS};
use super::{build_keys, cargo};
use crate::process::{Run, command, variable};
use crate::{icon, paths};
use anyhow::{Context, Result, bail, ensure};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::{env, fs};

const IDENTITY: &str = "TILTWING_IOS_IDENTITY";
const PROFILE: &str = "TILTWING_IOS_PROFILE";
/// `codesign`'s name for a signature with no certificate.
const AD_HOC: &str = "-";
/// The side of the app icon, in pixels. Xcode generates all other sizes from this size.
const ICON_SIDE: u32 = 1024;
/// The arguments of `open` that show a simulator's window, to try in order. Xcode 27 replaces
/// Simulator with Device Hub.
const VIEWERS: [[&str; 2]; 2] = [["-a", "Simulator"], ["-b", "com.apple.dt.Devices"]];

/// A signing certificate's name and its provisioning profile.
pub struct Signer {
    identity: String,
    profile: PathBuf,
}

impl Signer {
    pub fn from_environment() -> Result<Option<Self>> {
        match (variable(IDENTITY).and_then(|name| name.into_string().ok()), variable(PROFILE)) {
            (Some(identity), Some(profile)) => Ok(Some(Self { identity, profile: profile.into() })),
            (None, None) => Ok(None),
            _ => bail!("set both {IDENTITY} and {PROFILE}, or neither"),
        }
    }
}

/// Builds the app and starts it in a simulator.
pub fn simulate() -> Result<()> {
    ensure!(cfg!(target_os = "macos"), "the simulator needs a Mac; `ios --ipa` works here");
    let on_intel = env::consts::ARCH == "x86_64";
    let target = if on_intel { "x86_64-apple-ios" } else { "aarch64-apple-ios-sim" };
    let app = build(target, "iPhoneSimulator", None)?;
    let devices = command("xcrun").args(["simctl", "list", "devices", "available"]).read()?;
    let device = pick_simulator(&devices).context("please add an iPhone simulator in Xcode")?;
    command("xcrun").args(["simctl", "bootstatus", device, "-b"]).run()?;
    if !VIEWERS.iter().any(|viewer| command("open").args(viewer).succeeds()) {
        eprintln!("Neither Simulator nor Device Hub opened, so the simulator runs with no window");
    }
    command("xcrun").args(["simctl", "install", device]).arg(app).run()?;
    command("xcrun").args(["simctl", "launch", device, &identifier()]).run()
}

/// Builds and signs the app, and returns the bundle's path.
pub fn build(target: &str, platform: &str, signer: Option<&Signer>) -> Result<PathBuf> {
    let sdk = platform.to_lowercase();
    ensure!(
        command("xcrun").args(["--sdk", &sdk, "--show-sdk-path"]).succeeds(),
        "please install Xcode 26 or later, with its iOS platform"
    );
    // With Xcode, rustc calls the linker through the C compiler, so linker flags need `-Wl,`.
    cargo::rustc(target)?.args(cargo::STRIP.map(|flag| format!("-Clink-arg=-Wl,{flag}"))).run()?;
    let app = write_bundle(cargo::executable(target), platform)?;
    build_keys::add(&app.join(INFO), &sdk)?;
    let work = paths::emptied(paths::target().join("ios/xcode"))?;
    add_asset_catalogue(&app, &sdk, &work)?;
    sign(&app, signer, &work)?;
    Ok(app)
}

/// Compiles the icon into an asset catalogue, because the App Store accepts an icon only in that
/// form.
fn add_asset_catalogue(app: &Path, sdk: &str, work: &Path) -> Result<()> {
    let catalogue = work.join("Assets.xcassets");
    let icons = paths::emptied(catalogue.join("AppIcon.appiconset"))?;
    icon::write_png(&icons.join("icon.png"), ICON_SIDE)?;
    let size = format!("{ICON_SIDE}x{ICON_SIDE}");
    let contents = json!({
        "images": [{ "filename": "icon.png", "idiom": "universal", "platform": "ios", "size": size }],
        "info": { "author": "xcode", "version": 1 },
    });
    fs::write(icons.join("Contents.json"), contents.to_string())?;
    let keys = work.join("icons.plist");
    command("xcrun")
        .args(["actool", "--app-icon", "AppIcon", "--platform", sdk])
        .args(["--target-device", "iphone", "--target-device", "ipad"])
        .args(["--minimum-deployment-target", MINIMUM_OS, "--output-partial-info-plist"])
        .arg(&keys)
        .arg("--compile")
        .args([app, &catalogue])
        .read()?;
    // Delete the old icon key first, because `Merge` does not replace existing keys.
    command("/usr/libexec/PlistBuddy")
        .args(["-c", "Delete :CFBundleIcons", "-c", "Merge icons.plist"])
        .arg(app.join(INFO))
        .current_dir(work)
        .run()
}

fn sign(app: &Path, signer: Option<&Signer>, work: &Path) -> Result<()> {
    let mut codesign = command("codesign");
    codesign.args(["--force", "--sign", signer.map_or(AD_HOC, |signer| &signer.identity)]);
    if let Some(Signer { profile, .. }) = signer {
        let embedded = app.join("embedded.mobileprovision");
        paths::copy(profile, &embedded)?;
        codesign.args(["--generate-entitlement-der", "--entitlements"]);
        codesign.arg(entitlements(&embedded, work)?);
    }
    codesign.arg(app).run()
}

/// Writes the entitlements that a provisioning profile grants to a file, and returns its path.
fn entitlements(profile: &Path, folder: &Path) -> Result<PathBuf> {
    let decoded = folder.join("profile.plist");
    let file = folder.join("entitlements.plist");
    fs::write(&decoded, command("security").args(["cms", "-D", "-i"]).arg(profile).read()?)?;
    command("plutil")
        .args(["-extract", "Entitlements", "xml1", "-o"])
        .args([&file, &decoded])
        .run()?;
    Ok(file)
}

/// Returns the id of a running iPhone in `simctl`'s list, or else of the last iPhone, which has the
/// newest iOS.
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
