//! `cargo xtask aab`: builds the App Bundle for Google Play, without Gradle or bundletool.
//!
//! A bundle is a signed zip archive with `BundleConfig.pb` and one folder for each module. The game
//! has one module, `base`. The protobuf messages below are the parts of bundletool's
//! `config.proto`, `files.proto` and `targeting.proto` that the game needs.

use super::abi::Abi;
use super::parts::{Parts, ResourceFormat};
use super::{archive, reproducible, signing};
use crate::paths;
use anyhow::Result;
use prost::Message;
use std::fs;
use std::path::PathBuf;

pub const NAME: &str = "tiltwing.aab";
/// Google Play makes APKs from the bundle by the rules of this version of bundletool.
const FORMAT_VERSION: &str = "1.18.1";

/// Builds and signs a bundle for `abis`, and saves it as `name` in the build folder.
pub fn build(abis: &[Abi], name: &str) -> Result<PathBuf> {
    let work = paths::target().join("android/bundle");
    let parts = Parts::compile(abis, ResourceFormat::Protobuf, work)?;
    let mut files = vec![
        ("BundleConfig.pb".to_owned(), config().encode_to_vec()),
        ("base/native.pb".to_owned(), native_libraries(abis).encode_to_vec()),
        ("base/dex/classes.dex".to_owned(), fs::read(&parts.dex)?),
    ];
    for (abi, library) in &parts.libraries {
        files.push((format!("base/{}", abi.path_in_apk()), fs::read(library)?));
    }
    for (name, bytes) in archive::read(&parts.resources)? {
        let folder = if name == "AndroidManifest.xml" { "base/manifest" } else { "base" };
        files.push((format!("{folder}/{name}"), bytes));
    }
    let unsigned = parts.work.join("unsigned.aab");
    archive::pack(None, &files, &unsigned)?;
    // Check before signing, because the signature's entries contain the current time.
    reproducible::check(&unsigned)?;
    let bundle = paths::target().join(name);
    signing::Key::find()?.sign_bundle(&unsigned, &bundle)?;
    paths::announce(&bundle)?;
    Ok(bundle)
}

fn config() -> BundleConfig {
    // The manifest tells Android to extract the libraries at installation, so Google Play may
    // compress them.
    let uncompress_native_libraries = Some(Switch { enabled: false });
    BundleConfig {
        bundletool: Some(Bundletool { version: FORMAT_VERSION.into() }),
        optimizations: Some(Optimizations { uncompress_native_libraries }),
    }
}

/// Tells Google Play which library folder belongs to which processor, so that a phone downloads
/// only the library that it needs.
fn native_libraries(abis: &[Abi]) -> NativeLibraries {
    let directory = |abi: &Abi| NativeDirectory {
        path: format!("lib/{}", abi.name),
        targeting: Some(Targeting { abi: Some(AbiNumber { alias: abi.number_in_bundle }) }),
    };
    NativeLibraries { directories: abis.iter().map(directory).collect() }
}

#[derive(Message)]
struct BundleConfig {
    #[prost(message, tag = "1")]
    bundletool: Option<Bundletool>,
    #[prost(message, tag = "2")]
    optimizations: Option<Optimizations>,
}

#[derive(Message)]
struct Bundletool {
    #[prost(string, tag = "2")]
    version: String,
}

#[derive(Message)]
struct Optimizations {
    #[prost(message, tag = "2")]
    uncompress_native_libraries: Option<Switch>,
}

#[derive(Message)]
struct Switch {
    #[prost(bool, tag = "1")]
    enabled: bool,
}

#[derive(Message)]
struct NativeLibraries {
    #[prost(message, repeated, tag = "1")]
    directories: Vec<NativeDirectory>,
}

#[derive(Message)]
struct NativeDirectory {
    #[prost(string, tag = "1")]
    path: String,
    #[prost(message, tag = "2")]
    targeting: Option<Targeting>,
}

#[derive(Message)]
struct Targeting {
    #[prost(message, tag = "1")]
    abi: Option<AbiNumber>,
}

#[derive(Message)]
struct AbiNumber {
    #[prost(int32, tag = "1")]
    alias: i32,
}
