//! The keys in `Info.plist` that tell the App Store which Xcode and SDK built the app.

use crate::process::{Run, command};
use anyhow::{Context, Result};
use plist::{Dictionary, Value};
use std::path::Path;

/// Adds the versions of this Mac's tools to the plist file `info`. `sdk` is `iphoneos` or
/// `iphonesimulator`.
pub fn add(info: &Path, sdk: &str) -> Result<()> {
    let ask_sdk = |question| command("xcrun").args(["--sdk", sdk, question]).read();
    let tools = Tools {
        sdk,
        sdk_version: &ask_sdk("--show-sdk-version")?,
        sdk_build: &ask_sdk("--show-sdk-build-version")?,
        xcode: &command("xcodebuild").arg("-version").read()?,
        macos_build: &command("sw_vers").arg("-buildVersion").read()?,
    };
    let mut plist: Dictionary = Value::from_file(info)?.into_dictionary().context("no keys")?;
    plist.extend(tools.keys()?);
    Ok(Value::from(plist).to_file_xml(info)?)
}

struct Tools<'a> {
    sdk: &'a str,
    sdk_version: &'a str,
    sdk_build: &'a str,
    /// The full output of `xcodebuild -version`.
    xcode: &'a str,
    macos_build: &'a str,
}

impl Tools<'_> {
    fn keys(&self) -> Result<Dictionary> {
        let unreadable = || format!("cannot read Xcode's version in `{}`", self.xcode);
        let after = |start| self.xcode.lines().find_map(|line| line.strip_prefix(start));
        let xcode = after("Xcode ").and_then(version_code).with_context(unreadable)?;
        Ok(Dictionary::from_iter([
            ("BuildMachineOSBuild", self.macos_build),
            ("DTCompiler", "com.apple.compilers.llvm.clang.1_0"),
            ("DTPlatformBuild", self.sdk_build),
            ("DTPlatformName", self.sdk),
            ("DTPlatformVersion", self.sdk_version),
            ("DTSDKBuild", self.sdk_build),
            ("DTSDKName", &format!("{}{}", self.sdk, self.sdk_version)),
            ("DTXcode", &xcode),
            ("DTXcodeBuild", after("Build version ").with_context(unreadable)?),
        ]))
    }
}

/// Converts an Xcode version to its four-digit code: 26.1.1 is `2611`, and 27.0 is `2700`.
fn version_code(version: &str) -> Option<String> {
    let mut parts = version.split_whitespace().next()?.split('.');
    let mut next = || parts.next().unwrap_or("0").parse::<u32>().ok();
    Some(format!("{:02}{}{}", next()?, next()?, next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(xcode: &str) -> Result<Dictionary> {
        let sdk = "iphoneos";
        Tools { sdk, sdk_version: "27.0", sdk_build: "24A430", xcode, macos_build: "26A428" }.keys()
    }

    #[test]
    fn the_keys_name_the_tools_as_xcode_does() {
        let keys = keys("Xcode 27.0\nBuild version 27A266a").unwrap();
        for (key, value) in [
            ("DTPlatformBuild", "24A430"),
            ("DTSDKName", "iphoneos27.0"),
            ("DTXcode", "2700"),
            ("DTXcodeBuild", "27A266a"),
        ] {
            assert_eq!(keys[key].as_string(), Some(value), "{key}");
        }
        assert_eq!(version_code("26.1.1").as_deref(), Some("2611"));
    }

    #[test]
    fn an_unreadable_version_is_an_error() {
        for xcode in ["", "Xcode 27.0", "Xcode next\nBuild version 27A266a"] {
            assert!(keys(xcode).unwrap_err().to_string().contains("Xcode's version"), "{xcode}");
        }
    }
}
