//! The level format and its checks.
