//! The game's version, in the forms that Android and iOS need.

use crate::process::{Run, cargo};
use anyhow::{Context, Result};

pub struct Version {
    /// The version as `major.minor.patch`.
    pub name: String,
    /// The version as a single number, which increases with every release.
    pub code: u32,
}

impl Version {
    pub fn of_the_game() -> Result<Self> {
        let id = cargo("pkgid --package tiltwing").read()?;
        let name = id.rsplit(['#', '@']).next().unwrap_or_default();
        Self::parse(name).with_context(|| {
            format!("the version {name} is not three numbers under 1000, which phones need")
        })
    }

    pub fn parse(name: &str) -> Option<Self> {
        let number = |part: &str| part.parse::<u32>().ok().filter(|&number| number < 1000);
        let [major, minor, patch] = name.split('.').map(number).collect::<Option<Vec<_>>>()?[..]
        else {
            return None;
        };
        Some(Self { name: name.to_owned(), code: (major * 1000 + minor) * 1000 + patch })
    }
}

#[cfg(test)]
mod tests {
    use super::Version;

    #[test]
    fn the_code_rises_with_the_version() {
        let names = ["0.1.0", "0.1.999", "0.2.0", "0.999.999", "1.0.0"];
        let codes = names.map(|name| Version::parse(name).unwrap().code);
        assert!(codes.is_sorted_by(|older, newer| older < newer), "{codes:?}");
    }

    #[test]
    fn a_version_that_would_break_the_order_is_refused() {
        for name in ["0.1000.0", "1.0", "1.0.0-beta.1"] {
            assert!(Version::parse(name).is_none(), "{name}");
        }
    }
}
