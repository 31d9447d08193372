//! Signs an APK or an App Bundle. Android keeps a player's data across an update only if the
//! signing key is the same.

use super::tools::Tools;
use crate::paths;
use crate::process::{Run, command, variable};
use anyhow::{Context, Result, bail, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

const STORE: &str = "TILTWING_KEYSTORE";
const PASSWORD: &str = "TILTWING_KEYSTORE_PASSWORD";
const ALIAS: &str = "TILTWING_KEY_ALIAS";
/// The password of the local keystore. The format requires a password, but only the file's
/// permissions protect the key.
const LOCAL_PASSWORD: &str = "tiltwing";
const LOCAL_ALIAS: &str = "tiltwing";

pub struct Key {
    store: PathBuf,
    /// The keystore's password. Tools get it through the environment, because other users can read
    /// a command line.
    password: OsString,
    alias: OsString,
}

impl Key {
    /// Returns the key that the environment variables name, or else this machine's local key.
    pub fn find() -> Result<Self> {
        let Some(store) = variable(STORE) else {
            let password = LOCAL_PASSWORD.into();
            return Ok(Self { store: local_key()?, password, alias: LOCAL_ALIAS.into() });
        };
        let store = std::path::absolute(store)?;
        ensure!(store.is_file(), "{STORE} names {}, which is not a file", store.display());
        let password = variable(PASSWORD)
            .with_context(|| format!("{STORE} is set, so {PASSWORD} must be set too"))?;
        let mut key = Self { store, password, alias: OsString::new() };
        key.alias = match variable(ALIAS) {
            Some(alias) => alias,
            None => only_alias(&key.jdk_tool("keytool").args(["-list", "-rfc"]).read()?)?.into(),
        };
        Ok(key)
    }

    pub(super) fn sign_apk(&self, tools: &Tools, unsigned: &Path, signed: &Path) -> Result<()> {
        let mut signer = tools.command("apksigner");
        // The old v1 signature is not needed, because Android 8 reads the newer signatures, which
        // are stored outside the archive's entries.
        signer.args(["sign", "--v1-signing-enabled", "false", "--v4-signing-enabled", "false"]);
        signer.env(PASSWORD, &self.password).args(["--ks-pass", &format!("env:{PASSWORD}")]);
        signer.arg("--ks").arg(&self.store).arg("--ks-key-alias").arg(&self.alias);
        signer.arg("--out").arg(signed).arg(unsigned).run()
    }

    /// Signs an App Bundle, which uses the same signature format as a JAR.
    pub(super) fn sign_bundle(&self, unsigned: &Path, signed: &Path) -> Result<()> {
        let mut signer = self.jdk_tool("jarsigner");
        signer.args(["-digestalg", "SHA-256", "-signedjar"]).args([signed, unsigned]);
        signer.arg(&self.alias).read().map(drop)
    }

    /// Fails unless this key has signed every entry of the bundle.
    pub fn verify_bundle(&self, bundle: &Path) -> Result<()> {
        let mut verifier = self.jdk_tool("jarsigner");
        let report = verifier.args(["-verify", "-strict"]).arg(bundle).arg(&self.alias).read()?;
        // Check the output too, because jarsigner also succeeds for an unsigned archive.
        ensure!(report.starts_with("jar verified."), "{report}");
        Ok(())
    }

    /// Creates a `keytool` or `jarsigner` command for this keystore. The output is forced to
    /// English so that it can be parsed.
    fn jdk_tool(&self, name: &str) -> Command {
        let mut tool = command(name);
        tool.env(PASSWORD, &self.password);
        tool.args(["-J-Duser.language=en", "-storepass:env", PASSWORD]);
        tool.arg("-keystore").arg(&self.store);
        tool
    }
}

/// Returns the alias of the only private key in the output of `keytool -list -rfc`.
fn only_alias(listing: &str) -> Result<&str> {
    let entries = listing.split("Alias name: ").skip(1);
    let keys = entries.filter(|entry| entry.contains("Entry type: PrivateKeyEntry"));
    match keys.filter_map(|entry| entry.lines().next()).collect::<Vec<_>>().as_slice() {
        [alias] => Ok(alias),
        [] => bail!("the store that {STORE} names holds no key"),
        aliases => bail!("please set {ALIAS} to one of: {}", aliases.join(", ")),
    }
}

fn local_key() -> Result<PathBuf> {
    let store = paths::config()?.join("android.p12");
    if !store.exists() {
        eprintln!("Making a signing key, {}. Keep it: updates need the same one", store.display());
        command("keytool")
            .args(["-genkeypair", "-alias", LOCAL_ALIAS])
            .args("-keyalg RSA -keysize 2048 -validity 15000".split(' '))
            .args(["-dname", "CN=Tiltwing local build", "-storepass", LOCAL_PASSWORD, "-keystore"])
            .arg(&store)
            .read()?;
        #[cfg(unix)]
        std::fs::set_permissions(&store, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    }
    Ok(store)
}

#[cfg(test)]
mod tests {
    use super::only_alias;

    #[test]
    fn a_store_needs_an_alias_only_if_it_has_several_keys() {
        let entry =
            |alias, kind| format!("Alias name: {alias}\nCreation date: 2\nEntry type: {kind}\n");
        let certificate = entry("root", "trustedCertEntry");
        let one = certificate.clone() + &entry("upload key", "PrivateKeyEntry");
        let two = one.clone() + &entry("old", "PrivateKeyEntry");
        assert_eq!(only_alias(&one).unwrap(), "upload key");
        assert!(only_alias(&two).unwrap_err().to_string().ends_with("upload key, old"));
        assert!(only_alias(&certificate).unwrap_err().to_string().ends_with("holds no key"));
    }
}
