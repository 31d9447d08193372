//! Vertices, as every shader takes them.

use glam::{Vec3, Vec4};
use std::cell::RefCell;
use std::rc::Rc;

/// Triangles that never change. The renderer takes the vertices when it first meets a mesh, so that
/// they are not held twice, and frees the GPU's copy once the mesh has been dropped.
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

/// Three to a triangle, anticlockwise from the front. Each shader says what `extra` holds.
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

/// A share from 0 to 1, as a vertex holds it.
pub fn byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}
