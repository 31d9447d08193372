//! The camera and the 3D picture. It reads the world and never changes it.

pub mod camera;
