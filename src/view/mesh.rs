//! Meshes, and the vertex format that all 3D shaders use.

use glam::{Vec3, Vec4};
use std::cell::RefCell;
use std::rc::Rc;

/// A static list of triangles. The renderer moves the vertices out when it uploads the mesh, so
/// that they are not stored twice. The renderer frees the GPU's copy after the mesh is dropped.
pub struct Mesh {
    vertex_count: usize,
    vertices: RefCell<Vec<Vertex>>,
}

impl Mesh {
    pub fn new(mut vertices: Vec<Vertex>) -> Rc<Self> {
        vertices.shrink_to_fit();
        Rc::new(Self { vertex_count: vertices.len(), vertices: RefCell::new(vertices) })
    }

    pub fn triangles(&self) -> usize {
        self.vertex_count / 3
    }

    pub fn take_vertices(&self) -> Vec<Vertex> {
        self.vertices.take()
    }

    #[cfg(test)]
    pub fn vertices(&self) -> Vec<Vertex> {
        self.vertices.borrow().clone()
    }
}

/// One corner of a triangle. Corners are in anticlockwise order, seen from the front. Each vertex
/// shader defines the meaning of `extra`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vertex {
    pub position: Vec3,
    pub colour: [u8; 4],
    pub extra: [u8; 4],
}

impl Vertex {
    pub fn new(position: Vec3, colour: Vec4, extra: Vec4) -> Self {
        let bytes = |it: Vec4| [byte(it.x), byte(it.y), byte(it.z), byte(it.w)];
        Self { position, colour: bytes(colour), extra: bytes(extra) }
    }
}

/// Converts a value from 0 to 1 to a byte from 0 to 255, as a vertex stores it.
pub fn byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}
