//! Writes the folder `Tiltwing.app`, and zips it as an .ipa.

use crate::paths;
use crate::version::Version;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// The oldest supported iOS. iOS 14 added `UILaunchScreen`, so the app needs no storyboard.
pub const MINIMUM_OS: &str = "14.0";

pub const EXECUTABLE: &str = "tiltwing";
pub const INFO: &str = "Info.plist";
const PRIVACY_MANIFEST: &str = "PrivacyInfo.xcprivacy";

pub struct Bundle<'a> {
    pub identifier: &'a str,
    pub version: Version,
    /// The platform's name: `iPhoneOS` or `iPhoneSimulator`.
    pub platform: &'a str,
}

impl Bundle<'_> {
    /// Writes the bundle as `Tiltwing.app` in `folder`.
    pub fn write(&self, binary: &Path, folder: &Path) -> Result<PathBuf> {
        let app = paths::emptied(folder.join("Tiltwing.app"))?;
        paths::copy(binary, &app.join(EXECUTABLE))?;
        paths::copy(
            &paths::root().join("ios").join(PRIVACY_MANIFEST),
            &app.join(PRIVACY_MANIFEST),
        )?;
        for icon in fs::read_dir(paths::root().join("ios/icons"))? {
            let icon = icon?;
            paths::copy(&icon.path(), &app.join(icon.file_name()))?;
        }
        let plist = fs::read_to_string(paths::root().join("ios/Info.plist"))?
            .replace("$IDENTIFIER", self.identifier)
            .replace("$VERSION", &self.version.name)
            .replace("$PLATFORM", self.platform)
            .replace("$MINIMUM_OS", MINIMUM_OS);
        fs::write(app.join(INFO), plist)?;
        Ok(app)
    }
}

pub fn zip(app: &Path, ipa: &Path) -> Result<()> {
    let file = File::create(ipa).with_context(|| format!("cannot write {}", ipa.display()))?;
    let mut archive = ZipWriter::new(file);
    archive.add_directory("Payload", SimpleFileOptions::default())?;
    add(&mut archive, app, "Payload")?;
    archive.finish()?;
    Ok(())
}

/// Adds a file, or a folder and all its contents, under `parent` in the archive.
fn add(archive: &mut ZipWriter<File>, path: &Path, parent: &str) -> Result<()> {
    let name = format!("{parent}/{}", path.file_name().unwrap_or_default().display());
    let options = SimpleFileOptions::default();
    if path.is_dir() {
        archive.add_directory(&name, options)?;
        return fs::read_dir(path)?.try_for_each(|entry| add(archive, &entry?.path(), &name));
    }
    let mode = if path.ends_with(EXECUTABLE) { 0o755 } else { 0o644 };
    archive.start_file(name, options.unix_permissions(mode))?;
    io::copy(&mut File::open(path)?, archive)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use plist::{Dictionary, Value};

    fn bundle(name: &str) -> (PathBuf, Dictionary) {
        let version = Version::parse("1.2.3").unwrap();
        let bundle = Bundle { identifier: "org.example.game", version, platform: "iPhoneOS" };
        let folder = paths::target().join("ios/tests").join(name);
        let app = bundle.write(&std::env::current_exe().unwrap(), &folder).unwrap();
        let plist = Value::from_file(app.join(INFO)).unwrap().into_dictionary().unwrap();
        (app, plist)
    }

    fn strings(array: &Value) -> Vec<&str> {
        array.as_array().unwrap().iter().map(|item| item.as_string().unwrap()).collect()
    }

    #[test]
    fn the_plist_describes_a_full_screen_landscape_game() {
        let (_, plist) = bundle("plist");
        assert!(!format!("{plist:?}").contains('$'), "a value was not filled in");
        for (key, value) in [
            ("CFBundleIdentifier", "org.example.game"),
            ("CFBundleShortVersionString", "1.2.3"),
            ("CFBundleVersion", "1.2.3"),
            ("CFBundlePackageType", "APPL"),
            ("MinimumOSVersion", MINIMUM_OS),
        ] {
            assert_eq!(plist[key].as_string(), Some(value), "{key}");
        }
        for (key, value) in [
            ("CADisableMinimumFrameDurationOnPhone", true),
            ("GCSupportsControllerUserInteraction", true),
            ("LSSupportsOpeningDocumentsInPlace", true),
            ("UIFileSharingEnabled", true),
            ("UIRequiresFullScreen", true),
            ("UIStatusBarHidden", true),
            ("UIViewControllerBasedStatusBarAppearance", false),
        ] {
            assert_eq!(plist[key].as_boolean(), Some(value), "{key}");
        }
        assert_eq!(strings(&plist["CFBundleSupportedPlatforms"]), ["iPhoneOS"]);
        assert_eq!(
            strings(&plist["UISupportedInterfaceOrientations"]),
            ["UIInterfaceOrientationLandscapeRight", "UIInterfaceOrientationLandscapeLeft"]
        );
        assert!(plist["UILaunchScreen"].as_dictionary().is_some());
        assert!(plist["NSMotionUsageDescription"].as_string().unwrap().contains("tilting"));
        let scenes = plist["UIApplicationSceneManifest"].as_dictionary().unwrap();
        let has_several = scenes["UIApplicationSupportsMultipleScenes"].as_boolean();
        assert_eq!(has_several, Some(false), "the engine has one window");
    }

    #[test]
    fn the_ipa_holds_a_runnable_app_and_its_privacy_manifest() {
        let (app, _) = bundle("ipa");
        fs::write(app.join(EXECUTABLE), "short").unwrap();
        let ipa = app.with_extension("ipa");
        zip(&app, &ipa).unwrap();
        let mut archive = zip::ZipArchive::new(File::open(ipa).unwrap()).unwrap();
        let mode = archive.by_name("Payload/Tiltwing.app/tiltwing").unwrap().unix_mode();
        assert_eq!(mode.unwrap() & 0o777, 0o755);

        let manifest = archive.by_name("Payload/Tiltwing.app/PrivacyInfo.xcprivacy").unwrap();
        let manifest = Value::from_reader_xml(manifest).unwrap().into_dictionary().unwrap();
        let file_times = &manifest["NSPrivacyAccessedAPITypes"].as_array().unwrap()[0];
        let reasons = &file_times.as_dictionary().unwrap()["NSPrivacyAccessedAPITypeReasons"];
        assert_eq!(strings(reasons), ["C617.1"]);
    }

    #[test]
    fn the_bundle_holds_what_the_plist_names() {
        let (app, plist) = bundle("layout");
        assert!(app.ends_with("Tiltwing.app"));
        let executable = app.join(plist["CFBundleExecutable"].as_string().unwrap());
        let original = std::env::current_exe().unwrap();
        let describe =
            |file: &Path| fs::metadata(file).map(|it| (it.len(), it.permissions())).unwrap();
        assert_eq!(describe(&executable), describe(&original));

        let primary = &plist["CFBundleIcons"].as_dictionary().unwrap()["CFBundlePrimaryIcon"];
        let names = strings(&primary.as_dictionary().unwrap()["CFBundleIconFiles"]);
        assert_eq!(names.len(), 3);
        for name in names {
            let points: f32 = name.trim_start_matches("Icon").parse().unwrap();
            let icon = image::open(app.join(format!("{name}@2x.png"))).unwrap();
            let side = (points * 2.0) as u32;
            assert_eq!((icon.width(), icon.height()), (side, side), "{name}");
            assert_eq!(icon.color(), image::ColorType::Rgb8, "iOS icons are opaque");
        }
    }
}
