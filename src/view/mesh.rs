//! Vertices, as every shader takes them, and the scatter that varies what they show.

use glam::{IVec2, Vec3, Vec4};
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
        let bytes = |shares: Vec4| shares.to_array().map(|share| (share * 255.0 + 0.5) as u8);
        Self { position, colour: bytes(colour), extra: bytes(extra) }
    }
}

/// A number from 0 to 1 that looks random, and is always the same for a cell and a `salt`.
pub fn scatter(cell: IVec2, salt: u32) -> f32 {
    let mut bits = (cell.x as u32).wrapping_mul(0x8da6_b343)
        ^ (cell.y as u32).wrapping_mul(0xd816_3841)
        ^ salt.wrapping_mul(0x9e37_79b1);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// The same for the things in a list.
pub fn scatter_nth(index: u32, salt: u32) -> f32 {
    scatter(IVec2::new(index as i32, 7), salt)
}
