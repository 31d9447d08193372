//! Names, reads and writes files so that a crash or a damaged file loses as little as possible.

pub mod atomic;
pub mod envelope;
pub mod folder;
pub mod naming;
pub mod notice;
