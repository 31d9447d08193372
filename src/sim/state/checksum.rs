//! The checksum of a state, which shows whether two flights ended with the same bits.

use super::State;
use std::io::{self, Write};

impl State {
    pub(in crate::sim) fn checksum(&self) -> u64 {
        let mut hash = Fnv1a(0xcbf2_9ce4_8422_2325);
        // The state is plain data and the writer never fails, so there is no error to report.
        let _ = rmp_serde::encode::write(&mut hash, self);
        hash.0
    }
}

/// The 64-bit FNV-1a hash of the bytes written so far.
struct Fnv1a(u64);

impl Write for Fnv1a {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
