//! The GPU's copies of meshes, and the buffers that carry each frame's instances.

use super::Stream;
use crate::view::mesh::Mesh;
use crate::view::sprite;
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, RenderingBackend, TextureId,
};
use std::rc::Rc;

/// Faceted meshes share no vertices, so one list of indices that counts upward serves them all.
const MOST_VERTICES: u16 = 3 * 10_000;

pub struct Buffers {
    counting: BufferId,
    quad: BufferId,
    residents: Vec<Resident>,
}

/// A mesh that has been sent to the GPU.
struct Resident {
    mesh: Mesh,
    vertices: BufferId,
    instances: Stream,
}

fn fixed<T>(gpu: &mut dyn RenderingBackend, kind: BufferType, items: &[T]) -> BufferId {
    gpu.new_buffer(kind, BufferUsage::Immutable, BufferSource::slice(items))
}

impl Buffers {
    pub fn new(gpu: &mut dyn RenderingBackend) -> Self {
        let counting: Vec<u16> = (0..MOST_VERTICES).collect();
        Self {
            counting: fixed(gpu, BufferType::IndexBuffer, &counting),
            quad: fixed(gpu, BufferType::VertexBuffer, &sprite::quad()),
            residents: Vec::new(),
        }
    }

    /// Binds a mesh and its instances, if it has any, and gives the number of indices to draw.
    pub fn bind<T>(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        mesh: &Mesh,
        instances: &[T],
    ) -> usize {
        let known = self.residents.iter().position(|resident| Rc::ptr_eq(&resident.mesh, mesh));
        let index = known.unwrap_or_else(|| {
            let vertices = fixed(gpu, BufferType::VertexBuffer, mesh);
            self.residents.push(Resident {
                mesh: mesh.clone(),
                vertices,
                instances: Stream::default(),
            });
            self.residents.len() - 1
        });
        let resident = &mut self.residents[index];
        if instances.is_empty() {
            gpu.apply_bindings_from_slice(&[resident.vertices], self.counting, &[]);
        } else {
            let instances = resident.instances.fill(gpu, BufferType::VertexBuffer, instances);
            gpu.apply_bindings_from_slice(&[resident.vertices, instances], self.counting, &[]);
        }
        mesh.len().min(MOST_VERTICES.into())
    }

    pub fn bind_quad(&self, gpu: &mut dyn RenderingBackend, picture: TextureId) {
        gpu.apply_bindings_from_slice(&[self.quad], self.counting, &[picture]);
    }

    /// Frees the meshes that nobody else holds any more.
    pub fn end_frame(&mut self, gpu: &mut dyn RenderingBackend) {
        for gone in self.residents.extract_if(.., |it| Rc::strong_count(&it.mesh) == 1) {
            gone.instances.free(gpu);
            gpu.delete_buffer(gone.vertices);
        }
    }
}
