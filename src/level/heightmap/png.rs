//! The bytes of a heightmap's file. Clones of a level share these bytes and do not copy them.

#![expect(
    clippy::disallowed_types,
    reason = "this `OnceLock` is not a global. It only caches the hash of the bytes"
)]

use data_encoding::HEXLOWER;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::ByteBuf;
use sha2::{Digest, Sha256};
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

const NAME_PREFIX: &str = "heightmap-";
const NAME_SUFFIX: &str = ".png";
/// The number of bytes of the SHA-256 hash that go into a heightmap's file name. This is enough
/// that nobody can make a different file with the same name.
const HASH_BYTES: usize = 16;

#[derive(Clone)]
pub struct Png(Arc<PngContents>);

struct PngContents {
    bytes: Vec<u8>,
    name: OnceLock<String>,
}

impl Png {
    /// A file name that is made from the hash of the PNG's bytes.
    pub fn content_name(&self) -> &str {
        self.0.name.get_or_init(|| {
            let hash = HEXLOWER.encode(&Sha256::digest(&self.0.bytes)[..HASH_BYTES]);
            format!("{NAME_PREFIX}{hash}{NAME_SUFFIX}")
        })
    }

    /// Whether `name` has the form of a name from `content_name`.
    pub fn is_content_name(name: &str) -> bool {
        let hash = name.strip_prefix(NAME_PREFIX).and_then(|rest| rest.strip_suffix(NAME_SUFFIX));
        hash.is_some_and(|hash| hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
    }

    /// Whether a level's text may contain a file name from `content_name`. This quick test lets the
    /// caller skip parsing most levels.
    pub fn may_be_named_in(text: &str) -> bool {
        text.contains(NAME_PREFIX)
    }
}

impl From<Vec<u8>> for Png {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Arc::new(PngContents { bytes, name: OnceLock::new() }))
    }
}

impl Deref for Png {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0.bytes
    }
}

impl PartialEq for Png {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.bytes == other.0.bytes
    }
}

impl fmt::Debug for Png {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.content_name())
    }
}

impl Serialize for Png {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_bytes(self)
    }
}

impl<'de> Deserialize<'de> for Png {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Ok(ByteBuf::deserialize(input)?.into_vec().into())
    }
}
