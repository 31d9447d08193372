//! The header and the checksum around every stored file. This layout never changes, so any release
//! can tell a damaged file from a file that is only too new.
//!
//! A file has `TILTWING`, four bytes for its kind, a 16-bit version, a MessagePack body with named
//! fields, and a CRC-32 of all the earlier bytes. Numbers are little-endian.

use crate::platform::received;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io::{self, ErrorKind};

const MAGIC: &[u8; 8] = received::OWN_FILE_MARK;
/// The size of the header, which holds the magic bytes, the kind and the version.
pub const HEADER_BYTES: u64 = 14;
pub const MEGABYTE: usize = 1 << 20;
/// The deepest nesting that the decoder accepts. This is far deeper than any real body, and far too
/// shallow to overflow the stack.
const MAX_NESTING: usize = 32;

pub struct Format {
    /// The format's name in error messages, in English.
    name: &'static str,
    /// The id of the translated message that names this kind of file to the player.
    pub message: &'static str,
    /// The four bytes in the header that identify the kind of file.
    tag: &'static [u8; 4],
    /// The version that the game writes. The game reads every version from 1 up to this version.
    pub version: u16,
    /// The size limit of a file, in megabytes.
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
/// The format of a backup. A backup has the same size limit as the file picker, so every exported
/// backup can be imported.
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
    megabytes: 16,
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

/// A type that is stored as a file with a header and a checksum.
pub trait Stored: Serialize + DeserializeOwned {
    const FORMAT: Format;

    /// Repairs or rejects a value that was decoded correctly but has invalid contents.
    fn validated(self) -> Result<Self, StorageError>;

    fn to_bytes(&self) -> Result<Vec<u8>, StorageError> {
        let bytes = Self::FORMAT.wrap(&encode(self)?);
        // A file that is too large to read back must never replace a readable file.
        Self::FORMAT.check_size(&bytes)?;
        Ok(bytes)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, StorageError> {
        decode::<Self>(Self::FORMAT.body_of(bytes)?)?.validated()
    }

    /// Decodes the bytes that the callback `read` returns. The callback receives the format's size
    /// limit in bytes.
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
    /// Adds the header and the checksum to an encoded body.
    pub fn wrap(&self, body: &[u8]) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], self.tag, &self.version.to_le_bytes(), body].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Whether `bytes` start with this format's magic bytes and tag. Checks nothing else.
    pub fn matches_header(&self, bytes: &[u8]) -> bool {
        bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(self.tag))
    }

    /// Whether a file with this header has an earlier version of this format.
    pub fn is_outdated(&self, header: &[u8]) -> bool {
        let version = header.last_chunk().copied().map(u16::from_le_bytes);
        self.matches_header(header) && version.is_some_and(|version| version < self.version)
    }

    /// Checks a file's header, size and checksum, and returns the encoded body.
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

    /// Returns this format with another version number, to imitate another release.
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
    reader.set_max_depth(MAX_NESTING);
    T::deserialize(&mut reader).map_err(StorageError::malformed)
}
