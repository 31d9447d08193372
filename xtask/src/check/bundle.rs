//! Reads a built App Bundle and checks that it follows the format.
//!
//! The rules come from bundletool's validators and `.proto` files, aapt2's `Resources.proto` and
//! the JAR specification. The check is independent of the protobuf types that wrote the bundle.

use crate::android::abi::Abi;
use crate::android::api_levels::{MIN_SDK, TARGET_SDK};
use crate::android::archive;
use crate::android::signing::Key;
use crate::paths;
use crate::version::Version;
use anyhow::{Context, Result, bail, ensure};
use prost::Message;
use std::collections::BTreeMap;
use std::path::Path;

const ANDROID_NAMESPACE: &str = "http://schemas.android.com/apk/res/android";
const MANIFEST: &str = "base/manifest/AndroidManifest.xml";
const DEX: &str = "base/dex/classes.dex";
const ELF_MACHINE_OFFSET: usize = 18;

struct Processor {
    /// The name of the processor's library folder.
    name: &'static str,
    /// The processor's `AbiAlias` in `targeting.proto`.
    alias: u8,
    /// The processor's machine number in an ELF header.
    machine: u8,
}

const PROCESSORS: [Processor; 3] = [
    Processor { name: "armeabi-v7a", alias: 2, machine: 40 },
    Processor { name: "arm64-v8a", alias: 3, machine: 183 },
    Processor { name: "x86_64", alias: 5, machine: 62 },
];

pub fn check(bundle: &Path, abis: &[Abi]) -> Result<()> {
    let entries = Entries(archive::read(bundle)?.into_iter().collect());
    check_layout(&entries).context("the bundle's layout is wrong")?;
    check_config(entries.get("BundleConfig.pb")?).context("BundleConfig.pb is wrong")?;
    check_libraries(&entries, abis).context("the bundle's libraries are wrong")?;
    check_resources(&entries).context("the bundle's resources are wrong")?;
    check_manifest(&entries).context("the bundle's manifest is wrong")?;
    check_signature(bundle, &entries).context("the bundle's signature is wrong")?;
    println!("{}: its {} entries follow the format", bundle.display(), entries.0.len());
    Ok(())
}

struct Entries(BTreeMap<String, Vec<u8>>);

impl Entries {
    fn get(&self, name: &str) -> Result<&[u8]> {
        self.0.get(name).map(Vec::as_slice).with_context(|| format!("{name} is missing"))
    }

    fn under<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.keys().map(String::as_str).filter(move |name| name.starts_with(folder))
    }
}

fn check_layout(entries: &Entries) -> Result<()> {
    for name in entries.0.keys() {
        match name.split('/').collect::<Vec<_>>().as_slice() {
            [.., ""] => bail!("{name} is a folder, and a bundle may hold only files"),
            ["BundleConfig.pb"]
            | ["META-INF", _]
            | ["base", "resources.pb" | "native.pb"]
            | ["base", "manifest", "AndroidManifest.xml"]
            | ["base", "dex", "classes.dex"]
            | ["base", "res", _, _] => {}
            ["base", "lib", _, file] if file.ends_with(".so") => {}
            _ => bail!("{name} is not allowed in a bundle"),
        }
    }
    ensure!(entries.get(DEX)?.starts_with(b"dex\n"), "{DEX} is not a dex file");
    Ok(())
}

/// Encodes one protobuf field that holds a string or a message of under 128 bytes.
fn field(number: u8, contents: &[u8]) -> Vec<u8> {
    const LENGTH_DELIMITED: u8 = 2;
    [&[number << 3 | LENGTH_DELIMITED, contents.len() as u8], contents].concat()
}

fn check_config(config: &[u8]) -> Result<()> {
    // `bundletool` is field 1, and its `version` is field 2. Both fields have a two-byte header.
    let length = usize::from(*config.get(3).context("the file is too short")?);
    let version = config.get(4..4 + length).context("the version is cut short")?;
    let numbers: Vec<_> = str::from_utf8(version)?.split('.').map(str::parse::<u32>).collect();
    ensure!(matches!(numbers[..], [Ok(_), Ok(_), Ok(_)]), "the version is not three numbers");
    // `optimizations` is field 2, and its `uncompress_native_libraries` is field 2. An empty
    // message turns that option off.
    let expected = [field(1, &field(2, version)), field(2, &field(2, &[]))].concat();
    ensure!(config == expected, "the file holds {config:02x?}, not {expected:02x?}");
    Ok(())
}

fn check_libraries(entries: &Entries, abis: &[Abi]) -> Result<()> {
    const FIELD_1_AS_NUMBER: u8 = 1 << 3;
    let mut expected = Vec::new();
    for abi in abis {
        let known = PROCESSORS.into_iter().find(|processor| processor.name == abi.name);
        let Processor { name, alias, machine } = known.context("the processor is unknown")?;
        let library = entries.get(&format!("base/lib/{name}/libtiltwing.so"))?;
        ensure!(
            library.starts_with(b"\x7fELF") && library.get(ELF_MACHINE_OFFSET) == Some(&machine),
            "the library in {name} is not for that processor"
        );
        // A `directory` (field 1) has a `path` (field 1) and a `targeting` (field 2), which has an
        // `abi` (field 1).
        let path = field(1, format!("lib/{name}").as_bytes());
        let targeting = field(2, &field(1, &[FIELD_1_AS_NUMBER, alias]));
        expected.extend(field(1, &[path, targeting].concat()));
    }
    ensure!(entries.under("base/lib/").count() == abis.len(), "there are other libraries too");
    ensure!(entries.get("base/native.pb")? == expected, "native.pb does not list each folder");
    Ok(())
}

/// Checks that the resource table names every resource file, and that XML files are encoded as
/// protobuf instead of Android's binary XML.
fn check_resources(entries: &Entries) -> Result<()> {
    let table = entries.get("base/resources.pb")?;
    ensure!(entries.under("base/res/").next().is_some(), "there is no icon");
    for name in entries.under("base/res/") {
        // The `path` of a `FileReference` is field 1.
        let reference = field(1, name.trim_start_matches("base/").as_bytes());
        ensure!(contains(table, &reference), "resources.pb does not name {name}");
        if name.ends_with(".xml") {
            Element::root(entries.get(name)?).with_context(|| format!("cannot read {name}"))?;
        }
    }
    Ok(())
}

fn check_manifest(entries: &Entries) -> Result<()> {
    let version = Version::of_the_game()?;
    let manifest = Element::root(entries.get(MANIFEST)?)?;
    ensure!(manifest.name == "manifest", "the root is <{}>", manifest.name);
    let package = &manifest.attribute("", "package")?.value;
    ensure!(package == "org.tiltwing.game", "the package is {package}");
    ensure!(manifest.text("versionName")? == version.name, "the version's name differs");
    ensure!(manifest.number("versionCode")? == version.code, "the version's code differs");
    let sdk = manifest.child("uses-sdk")?;
    ensure!(sdk.number("minSdkVersion")? == MIN_SDK, "the oldest API level differs");
    ensure!(sdk.number("targetSdkVersion")? == TARGET_SDK, "the target API level differs");
    ensure!(manifest.child("uses-permission").is_err(), "the app asks for a permission");

    let application = manifest.child("application")?;
    ensure!(application.text("debuggable").is_err(), "Play refuses a debuggable app");
    let activity = application.child("activity")?;
    let category = activity.child("intent-filter")?.child("category")?.text("name")?;
    ensure!(category == "android.intent.category.LAUNCHER", "the activity is not in the launcher");
    let class = format!("L{package}{};", activity.text("name")?).replace('.', "/");
    ensure!(contains(entries.get(DEX)?, class.as_bytes()), "the dex lacks {class}");
    Ok(())
}

/// Checks that the bundle's signature is valid, and that verification fails for altered copies.
fn check_signature(bundle: &Path, entries: &Entries) -> Result<()> {
    let key = Key::find()?;
    key.verify_bundle(bundle)?;
    let listing = String::from_utf8_lossy(entries.get("META-INF/MANIFEST.MF")?);
    let signed = entries.0.len() - entries.under("META-INF/").count();
    let digests = listing.matches("\nSHA-256-Digest: ").count();
    ensure!(digests == signed, "{digests} of the {signed} entries have a SHA-256 digest");

    // The copies omit the large libraries to save time. A JAR signature stays valid when entries
    // are removed.
    let verifies = |left_out: &str, put_in: Option<&str>| -> Result<bool> {
        let mut files = entries.0.clone();
        files.retain(|name, _| !name.starts_with(left_out));
        files.extend(put_in.map(|name| (name.to_owned(), b"other bytes".to_vec())));
        let copy = paths::target().join("android/altered.aab");
        archive::pack(None, &Vec::from_iter(files), &copy)?;
        Ok(key.verify_bundle(&copy).is_ok())
    };
    ensure!(verifies("base/lib/", None)?, "repacking the entries breaks the signature");
    ensure!(!verifies("base/lib/", Some(DEX))?, "a changed entry is accepted");
    ensure!(!verifies("base/lib/", Some("base/root/new"))?, "an added entry is accepted");
    ensure!(!verifies("META-INF/", None)?, "an unsigned bundle is accepted");
    Ok(())
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[derive(Message)]
struct Node {
    #[prost(message, tag = "1")]
    element: Option<Element>,
}

#[derive(Message)]
struct Element {
    #[prost(string, tag = "3")]
    name: String,
    #[prost(message, repeated, tag = "4")]
    attributes: Vec<Attribute>,
    #[prost(message, repeated, tag = "5")]
    children: Vec<Node>,
}

#[derive(Message)]
struct Attribute {
    #[prost(string, tag = "1")]
    namespace: String,
    #[prost(string, tag = "2")]
    name: String,
    #[prost(string, tag = "3")]
    value: String,
    #[prost(uint32, tag = "5")]
    resource_id: u32,
    #[prost(message, tag = "6")]
    compiled: Option<Item>,
}

#[derive(Message)]
struct Item {
    #[prost(message, tag = "7")]
    primitive: Option<Primitive>,
}

#[derive(Message)]
struct Primitive {
    #[prost(int32, optional, tag = "6")]
    decimal: Option<i32>,
}

impl Element {
    fn root(xml: &[u8]) -> Result<Self> {
        Node::decode(xml)?.element.context("the XML has no root element")
    }

    fn child(&self, name: &str) -> Result<&Self> {
        let mut elements = self.children.iter().filter_map(|node| node.element.as_ref());
        let found = elements.find(|element| element.name == name);
        found.with_context(|| format!("<{}> has no <{name}>", self.name))
    }

    fn attribute(&self, namespace: &str, name: &str) -> Result<&Attribute> {
        let found =
            self.attributes.iter().find(|own| own.namespace == namespace && own.name == name);
        found.with_context(|| format!("<{}> has no {name}", self.name))
    }

    /// Android and bundletool find an `android:` attribute by its resource ID, not by its name.
    fn android_attribute(&self, name: &str) -> Result<&Attribute> {
        let attribute = self.attribute(ANDROID_NAMESPACE, name)?;
        ensure!(attribute.resource_id != 0, "{name} has no resource ID");
        Ok(attribute)
    }

    fn text(&self, name: &str) -> Result<&str> {
        Ok(&self.android_attribute(name)?.value)
    }

    fn number(&self, name: &str) -> Result<u32> {
        let item = self.android_attribute(name)?.compiled.as_ref();
        let number = item.and_then(|item| item.primitive.as_ref()?.decimal);
        Ok(number.with_context(|| format!("{name} is not compiled to a number"))?.try_into()?)
    }
}
