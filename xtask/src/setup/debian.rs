//! Installs or unpacks packages on Debian and Ubuntu.

use crate::paths;
use crate::process::{Run, command, find_on_path};
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The newest Debian release known to carry the Android compilers. Debian 12 left them out.
const SUITE_WITH_ANDROID: &str = "bullseye";
const DEBIAN_KEYS: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

pub fn is_available() -> bool {
    Path::new("/etc/debian_version").exists() && find_on_path("apt-get").is_some()
}

pub fn has(package: &str) -> bool {
    let status = command("dpkg-query").args(["-W", "-f", "${db:Status-Status} ", package]).read();
    status.is_ok_and(|states| states.split(' ').any(|state| state == "installed"))
}

pub fn install(packages: &[&str]) -> Result<()> {
    // The update fails if a single third-party source is unreachable, but the other package lists
    // are still updated, so continue.
    if let Err(error) = apt_get_as_root()?.args(["update", "-qq"]).run() {
        eprintln!("Continuing with the existing package lists: {error}");
    }
    let mut install = apt_get_as_root()?;
    install.args(["install", "-qq", "--yes", "--no-install-recommends"]).args(packages);
    install
        .read()
        .map(drop)
        .with_context(|| format!("please run as root: apt-get install {}", packages.join(" ")))
}

fn apt_get_as_root() -> Result<Command> {
    let is_root = command("id").arg("-u").read()? == "0";
    // Steps of the check run in parallel, and apt fails if another apt is running, so take a file
    // lock first.
    let mut apt_get = command("flock");
    apt_get.arg(paths::cache()?.join("apt.lock")).arg(if is_root { "env" } else { "sudo" });
    apt_get.args(["DEBIAN_FRONTEND=noninteractive", "apt-get"]);
    Ok(apt_get)
}

/// Returns a folder in the cache that holds the files of `packages`. The packages are downloaded
/// and unpacked if necessary, but not installed on the system.
pub fn unpacked(name: &str, packages: &[&str], purpose: &str) -> Result<PathBuf> {
    let folder = paths::cache()?.join(name);
    if folder.exists() {
        return Ok(folder);
    }
    eprintln!("Downloading {} into {}: {purpose}", packages.join(", "), folder.display());
    let work = paths::emptied(folder.with_extension("partial"))?;
    if !Command::new("apt-get").current_dir(&work).arg("download").args(packages).succeeds() {
        download_from_older_suite(packages, &work)?;
    }
    for package in paths::files(&work, "deb")? {
        command("dpkg-deb").arg("--extract").arg(package).arg(work.join("files")).run()?;
    }
    fs::rename(work.join("files"), &folder)?;
    fs::remove_dir_all(work)?;
    Ok(folder)
}

/// Downloads packages from an older Debian release. Uses this machine's mirror through a private
/// source list, so the system's apt configuration does not change.
fn download_from_older_suite(packages: &[&str], work: &Path) -> Result<()> {
    let mirrors = command("apt-get")
        .args(["indextargets", "--format", "$(REPO_URI)", "Origin: Debian", "Label: Debian"])
        .read()?;
    let mirror = mirrors.lines().next().context("apt knows no Debian mirror")?;
    let source = format!("deb [signed-by={DEBIAN_KEYS}] {mirror} {SUITE_WITH_ANDROID} main\n");
    fs::write(work.join("sources.list"), source)?;
    fs::create_dir_all(work.join("lists/partial"))?;
    let apt_get = || {
        let work_path = work.display();
        let mut apt_get = Command::new("apt-get");
        apt_get.current_dir(work).args([
            format!("-oDir::Etc::SourceList={work_path}/sources.list"),
            format!("-oDir::State::Lists={work_path}/lists"),
            format!("-oDir::Cache={work_path}"),
            "-oDir::Etc::SourceParts=-".to_owned(),
        ]);
        apt_get
    };
    apt_get().arg("update").read()?;
    apt_get().arg("download").args(packages).read().map(drop)
}
