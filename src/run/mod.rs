//! One flight, from its first tick to its result.
