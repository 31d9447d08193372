//! The wrapping of every stored file. Its layout never changes, so that any release can tell a
//! damaged file from one that is only too new.
//!
//! `TILTWING`, four bytes for the kind, a 16-bit version, a MessagePack body with named fields, and
//! a CRC-32 of all that came before. Numbers are little-endian.

use crate::platform::received;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::{self, ErrorKind};

const MAGIC: &[u8; 8] = received::OWN_FILE_MARK;
/// The magic, the kind and the version.
pub const HEADER_BYTES: u64 = 14;
const MEGABYTE: usize = 1 << 20;
/// Far deeper than any body nests, and far too shallow to overflow the stack.
const DEEPEST_NESTING: usize = 32;

pub struct Format {
    name: &'static str,
    /// The id of the message that names it to the player.
    pub message: &'static str,
    tag: &'static [u8; 4],
    /// The version that is written. All from 1 up to it are read.
    pub version: u16,
    megabytes: usize,
}

pub const PROFILE: Format =
    Format { name: "profile", message: "stored-profile", tag: b"PROF", version: 3, megabytes: 4 };
pub const RECORDING: Format = Format {
    name: "recording",
    message: "stored-recording",
    tag: b"RECD",
    version: 3,
    megabytes: 64,
};
pub const SUSPENDED: Format = Format {
    name: "suspended run",
    message: "stored-run",
    tag: b"SUSP",
    version: 3,
    megabytes: 96,
};
/// A backup's size limit is the file picker's, so whatever can be exported can be imported.
pub const PROGRESS: Format = Format {
    name: "progress file",
    message: "stored-progress",
    tag: b"PROG",
    version: 2,
    megabytes: received::MAX_OWN_FILE_BYTES as usize / MEGABYTE,
};
pub const FRIEND_GHOST: Format = Format {
    name: "friend's ghost",
    message: "stored-ghost",
    tag: b"GHST",
    version: 2,
    megabytes: 1,
};
pub const DRAFT: Format = Format {
    name: "draft course",
    message: "stored-draft",
    tag: b"DRFT",
    version: 1,
    megabytes: 1,
};
pub const SHARED_LEVEL: Format =
    Format { name: "level", message: "stored-level", tag: b"LEVL", version: 1, megabytes: 64 };

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum StorageError {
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

impl StorageError {
    pub fn malformed(cause: impl ToString) -> Self {
        Self::Malformed(cause.to_string())
    }
}

/// Something that has a file format.
pub trait Stored: Serialize + DeserializeOwned {
    const FORMAT: Format;

    /// Mends or refuses what is well formed but makes no sense.
    fn checked(self) -> Result<Self, StorageError>;

    fn to_bytes(&self) -> Result<Vec<u8>, StorageError> {
        let bytes = Self::FORMAT.wrap(&encode(self)?);
        // What could not be read back must not replace what can.
        Self::FORMAT.check_size(&bytes)?;
        Ok(bytes)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, StorageError> {
        decode::<Self>(Self::FORMAT.body_of(bytes)?)?.checked()
    }

    /// `read` is given the most bytes that there may be.
    fn read_with(read: impl FnOnce(u64) -> io::Result<Vec<u8>>) -> Result<Self, StorageError> {
        match read((Self::FORMAT.megabytes * MEGABYTE) as u64) {
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                Err(StorageError::TooLarge(Self::FORMAT.megabytes))
            }
            bytes => Self::from_bytes(&bytes?),
        }
    }
}

impl Format {
    pub fn wrap(&self, body: &[u8]) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], self.tag, &self.version.to_le_bytes(), body].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Whether these bytes claim to be of this format.
    pub fn begins(&self, bytes: &[u8]) -> bool {
        bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(self.tag))
    }

    /// Whether a file with this header is in an earlier version of the format.
    pub fn is_outdated(&self, header: &[u8]) -> bool {
        let version = header.last_chunk().copied().map(u16::from_le_bytes);
        self.begins(header) && version.is_some_and(|version| version < self.version)
    }

    pub fn body_of<'a>(&self, bytes: &'a [u8]) -> Result<&'a [u8], StorageError> {
        let rest = bytes.strip_prefix(MAGIC).and_then(|rest| rest.strip_prefix(self.tag));
        let rest = rest.ok_or(StorageError::Foreign(self.name))?;
        self.check_size(bytes)?;
        let (version, rest) = rest.split_first_chunk().ok_or(StorageError::Checksum)?;
        let (body, checksum) = rest.split_last_chunk().ok_or(StorageError::Checksum)?;
        if crc32fast::hash(&bytes[..bytes.len() - checksum.len()]) != u32::from_le_bytes(*checksum)
        {
            return Err(StorageError::Checksum);
        }
        match u16::from_le_bytes(*version) {
            version if version > self.version => Err(StorageError::Newer(version)),
            _ => Ok(body),
        }
    }

    fn check_size(&self, bytes: &[u8]) -> Result<(), StorageError> {
        if bytes.len() > self.megabytes * MEGABYTE {
            return Err(StorageError::TooLarge(self.megabytes));
        }
        Ok(())
    }

    /// The same format as another release would write it.
    #[cfg(test)]
    pub fn with_version(self, version: u16) -> Self {
        Self { version, ..self }
    }

    #[cfg(test)]
    pub fn next_version(self) -> Self {
        Self { version: self.version + 1, ..self }
    }
}

pub fn encode(value: &impl Serialize) -> Result<Vec<u8>, StorageError> {
    rmp_serde::to_vec_named(value).map_err(StorageError::malformed)
}

pub fn decode<T: DeserializeOwned>(body: &[u8]) -> Result<T, StorageError> {
    let mut reader = rmp_serde::Deserializer::from_read_ref(body);
    reader.set_max_depth(DEEPEST_NESTING);
    T::deserialize(&mut reader).map_err(StorageError::malformed)
}
