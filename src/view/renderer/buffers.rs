//! The GPU's copies of meshes, and the buffers that carry each frame's instances.

use crate::gpu::Stream;
use crate::view::mesh::{Mesh, Vertex};
use crate::view::scene::Batch;
use crate::view::sprite;
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, RenderingBackend, TextureId,
};
use std::ops::Range;
use std::rc::Rc;

/// Faceted meshes share no vertices, so one list of indices that counts upward serves them all.
const MOST_VERTICES: u16 = 3 * 21_000;

pub struct Buffers {
    counting: BufferId,
    quad: BufferId,
    residents: Vec<Resident>,
}

/// A mesh that has been sent to the GPU.
struct Resident {
    mesh: Rc<Mesh>,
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

    /// Binds a mesh and its instances, and gives the indices to draw.
    pub fn bind<T>(&mut self, gpu: &mut dyn RenderingBackend, batch: &Batch<T>) -> Range<usize> {
        let resident = self.resident(gpu, &batch.mesh);
        let instances = resident.instances.fill(gpu, BufferType::VertexBuffer, &batch.instances);
        gpu.apply_bindings_from_slice(&[resident.vertices, instances], self.counting, &[]);
        0..(3 * batch.mesh.triangles()).min(MOST_VERTICES.into())
    }

    /// Binds a mesh, of which `indices` pick out the parts to draw.
    pub fn bind_parts(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        mesh: &Rc<Mesh>,
        indices: BufferId,
        images: &[TextureId],
    ) {
        let vertices = self.resident(gpu, mesh).vertices;
        gpu.apply_bindings_from_slice(&[vertices], indices, images);
    }

    /// Binds triangles that were made for this frame alone.
    pub fn bind_streamed(
        &self,
        gpu: &mut dyn RenderingBackend,
        stream: &mut Stream,
        vertices: &[Vertex],
        images: &[TextureId],
    ) -> Range<usize> {
        let buffer = stream.fill(gpu, BufferType::VertexBuffer, vertices);
        gpu.apply_bindings_from_slice(&[buffer], self.counting, images);
        0..vertices.len().min(MOST_VERTICES.into())
    }

    fn resident(&mut self, gpu: &mut dyn RenderingBackend, mesh: &Rc<Mesh>) -> &mut Resident {
        let known = self.residents.iter().position(|resident| Rc::ptr_eq(&resident.mesh, mesh));
        let index = known.unwrap_or_else(|| {
            let vertices = fixed(gpu, BufferType::VertexBuffer, &mesh.take_vertices());
            self.residents.push(Resident {
                mesh: mesh.clone(),
                vertices,
                instances: Stream::default(),
            });
            self.residents.len() - 1
        });
        &mut self.residents[index]
    }

    pub fn bind_quad(&self, gpu: &mut dyn RenderingBackend, images: &[TextureId]) {
        gpu.apply_bindings_from_slice(&[self.quad], self.counting, images);
    }

    /// Frees the meshes that nobody else holds any more.
    pub fn end_frame(&mut self, gpu: &mut dyn RenderingBackend) {
        for gone in self.residents.extract_if(.., |it| Rc::strong_count(&it.mesh) == 1) {
            gone.instances.free(gpu);
            gpu.delete_buffer(gone.vertices);
        }
    }
}
