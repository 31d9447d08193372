//! The profile, the suspended run and recordings.
