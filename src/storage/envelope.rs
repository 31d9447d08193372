//! The wrapping of every stored file. Its layout never changes, so that any release can tell a
//! damaged file from one that is only too new.
//!
//! `TILTWING`, four bytes for the kind, a 16-bit version, a MessagePack body with named fields, and
//! a CRC-32 of all that came before. Numbers are little-endian.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::{self, Read};

const MAGIC: &[u8; 8] = b"TILTWING";
const MEGABYTE: usize = 1 << 20;
/// Far deeper than any body nests, and far too shallow to overflow the stack.
const DEEPEST_NESTING: usize = 32;

pub struct Format {
    pub name: &'static str,
    tag: &'static [u8; 4],
    /// The version that is written. All from 1 up to it are read.
    pub version: u16,
    megabytes: usize,
}

pub const PROFILE: Format = Format { name: "profile", tag: b"PROF", version: 1, megabytes: 4 };
pub const RECORDING: Format = Format { name: "recording", tag: b"RECD", version: 1, megabytes: 64 };
pub const SUSPENDED: Format =
    Format { name: "suspended run", tag: b"SUSP", version: 1, megabytes: 96 };

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("it is not a Tiltwing {0}")]
    Foreign(&'static str),
    #[error("it is larger than the limit of {0} MB")]
    TooLarge(usize),
    #[error("it is damaged or cut short: its checksum does not match")]
    Checksum,
    #[error("it is in format {0}, which needs a newer version of Tiltwing")]
    Newer(u16),
    #[error("it is malformed: {0}")]
    Malformed(String),
}

impl Fault {
    pub fn malformed(cause: impl ToString) -> Self {
        Self::Malformed(cause.to_string())
    }
}

/// Something that has a file format.
pub trait Stored: Serialize + DeserializeOwned {
    const FORMAT: Format;

    /// Mends or refuses what is well formed but makes no sense.
    fn checked(self) -> Result<Self, Fault>;

    fn to_bytes(&self) -> Result<Vec<u8>, Fault> {
        let bytes = Self::FORMAT.wrap(&encode(self)?);
        // What could not be read back must not replace what can.
        Self::FORMAT.check_size(&bytes)?;
        Ok(bytes)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        decode::<Self>(Self::FORMAT.body_of(bytes)?)?.checked()
    }

    /// Reads no more than shows that the file is too large.
    fn read_from(file: impl Read) -> Result<Self, Fault> {
        let mut bytes = Vec::new();
        file.take((Self::FORMAT.megabytes * MEGABYTE + 1) as u64).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }
}

impl Format {
    pub fn wrap(&self, body: &[u8]) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], self.tag, &self.version.to_le_bytes(), body].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    pub fn body_of<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8], Fault> {
        let rest = bytes.strip_prefix(MAGIC).and_then(|rest| rest.strip_prefix(self.tag));
        let rest = rest.ok_or(Fault::Foreign(self.name))?;
        self.check_size(bytes)?;
        let (version, rest) = rest.split_first_chunk().ok_or(Fault::Checksum)?;
        let (body, checksum) = rest.split_last_chunk().ok_or(Fault::Checksum)?;
        if crc32fast::hash(&bytes[..bytes.len() - checksum.len()]) != u32::from_le_bytes(*checksum)
        {
            return Err(Fault::Checksum);
        }
        match u16::from_le_bytes(*version) {
            version if version > self.version => Err(Fault::Newer(version)),
            _ => Ok(body),
        }
    }

    fn check_size(&self, bytes: &[u8]) -> Result<(), Fault> {
        if bytes.len() > self.megabytes * MEGABYTE {
            return Err(Fault::TooLarge(self.megabytes));
        }
        Ok(())
    }

    /// The same format as a later release would write it.
    #[cfg(test)]
    pub fn next_version(self) -> Self {
        Self { version: self.version + 1, ..self }
    }
}

pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, Fault> {
    rmp_serde::to_vec_named(value).map_err(Fault::malformed)
}

pub fn decode<T: DeserializeOwned>(body: &[u8]) -> Result<T, Fault> {
    let mut reader = rmp_serde::Deserializer::from_read_ref(body);
    reader.set_max_depth(DEEPEST_NESTING);
    T::deserialize(&mut reader).map_err(Fault::malformed)
}
