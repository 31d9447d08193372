//! Lays out `Tiltwing.app`. This part needs no Mac.

use crate::paths;
use crate::version::Version;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

/// The first version with `UILaunchScreen`, which spares the app a storyboard.
pub const MINIMUM_OS: &str = "14.0";

pub struct Bundle<'a> {
    pub identifier: &'a str,
    pub version: Version,
    /// `iPhoneOS` or `iPhoneSimulator`.
    pub platform: &'a str,
}

impl Bundle<'_> {
    /// Writes the bundle as `Payload/Tiltwing.app` in `folder`, which zipped is an .ipa.
    pub fn write(&self, binary: &Path, folder: &Path) -> Result<PathBuf> {
        let app = paths::emptied(folder.join("Payload/Tiltwing.app"))?;
        paths::copy(binary, &app.join("tiltwing"))?;
        for icon in fs::read_dir(paths::root().join("ios/icons"))? {
            let icon = icon?;
            paths::copy(&icon.path(), &app.join(icon.file_name()))?;
        }
        let plist = fs::read_to_string(paths::root().join("ios/Info.plist"))?
            .replace("$IDENTIFIER", self.identifier)
            .replace("$VERSION", &self.version.name)
            .replace("$PLATFORM", self.platform)
            .replace("$MINIMUM_OS", MINIMUM_OS);
        fs::write(app.join("Info.plist"), plist)?;
        Ok(app)
    }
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
        let plist = Value::from_file(app.join("Info.plist")).unwrap().into_dictionary().unwrap();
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
        assert!(!plist.contains_key("UIApplicationSceneManifest"), "the engine has no scenes");
    }

    #[test]
    fn the_bundle_holds_what_the_plist_names() {
        let (app, plist) = bundle("layout");
        assert!(app.ends_with("Payload/Tiltwing.app"));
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
