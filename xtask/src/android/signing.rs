//! Signs the APK. Android keeps a player's data across an update only if the key is the same.

use super::tools::Tools;
use crate::paths;
use crate::process::{Run, command, variable};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

const STORE: &str = "TILTWING_KEYSTORE";
const PASSWORD: &str = "TILTWING_KEYSTORE_PASSWORD";
const ALIAS: &str = "TILTWING_KEY_ALIAS";
/// The format demands a password. What protects the local key is its file's permissions.
const LOCAL_PASSWORD: &str = "tiltwing";

pub fn sign(tools: &Tools, unsigned: &Path, signed: &Path) -> Result<()> {
    let mut signer = tools.command("apksigner");
    // Android 8 reads the newer signatures, which lie outside the archive's entries.
    signer.args(["sign", "--v1-signing-enabled", "false", "--v4-signing-enabled", "false"]);
    signer.args(["--ks-pass", &format!("env:{PASSWORD}")]);
    if let Some(store) = variable(STORE) {
        let store = std::path::absolute(store)?;
        ensure!(store.is_file(), "{STORE} names {}, which is not a file", store.display());
        ensure!(variable(PASSWORD).is_some(), "{STORE} is set, so {PASSWORD} must be set too");
        signer.arg("--ks").arg(store);
        if let Some(alias) = variable(ALIAS) {
            signer.arg("--ks-key-alias").arg(alias);
        }
    } else {
        signer.env(PASSWORD, LOCAL_PASSWORD).arg("--ks").arg(local_key()?);
    }
    signer.arg("--out").arg(signed).arg(unsigned).run()
}

fn local_key() -> Result<PathBuf> {
    let store = paths::config()?.join("android.p12");
    if !store.exists() {
        eprintln!("Making a signing key, {}. Keep it: updates need the same one", store.display());
        command("keytool")
            .args(
                "-genkeypair -alias tiltwing -keyalg RSA -keysize 2048 -validity 15000".split(' '),
            )
            .args(["-dname", "CN=Tiltwing local build", "-storepass", LOCAL_PASSWORD, "-keystore"])
            .arg(&store)
            .read()?;
        #[cfg(unix)]
        std::fs::set_permissions(&store, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    }
    Ok(store)
}
