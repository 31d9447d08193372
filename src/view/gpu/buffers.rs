//! The GPU's copies of meshes, and the buffers that carry each frame's instances.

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

    meshes: Vec<(Mesh, BufferId)>,
    /// A ring long enough that none is filled again while the GPU may still be reading it.
    streams: Vec<BufferId>,
    next_stream: usize,
}

fn fixed<T>(gpu: &mut dyn RenderingBackend, kind: BufferType, items: &[T]) -> BufferId {
    gpu.new_buffer(kind, BufferUsage::Immutable, BufferSource::slice(items))
}

fn stream(gpu: &mut dyn RenderingBackend, bytes: usize) -> BufferId {
    gpu.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, BufferSource::empty::<u8>(bytes))
}

impl Buffers {
    const STREAMS: usize = 48;

    pub fn new(gpu: &mut dyn RenderingBackend) -> Self {
        Self {
            counting: fixed(
                gpu,
                BufferType::IndexBuffer,
                &(0..MOST_VERTICES).collect::<Vec<u16>>(),
            ),
            quad: fixed(gpu, BufferType::VertexBuffer, &sprite::quad()),
            meshes: Vec::new(),
            streams: (0..Self::STREAMS).map(|_| stream(gpu, 1024)).collect(),
            next_stream: 0,
        }
    }

    /// Binds a mesh and its instances, if it has any, and gives the number of indices to draw.
    pub fn bind<T>(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        mesh: &Mesh,
        instances: &[T],
    ) -> usize {
        let known = self
            .meshes
            .iter()
            .find(|(other, _)| Rc::ptr_eq(other, mesh))
            .map(|(_, buffer)| *buffer);
        let vertices = known.unwrap_or_else(|| {
            let buffer = fixed(gpu, BufferType::VertexBuffer, mesh);
            self.meshes.push((mesh.clone(), buffer));
            buffer
        });
        if instances.is_empty() {
            gpu.apply_bindings_from_slice(&[vertices], self.counting, &[]);
        } else {
            let instances = self.upload(gpu, instances);
            gpu.apply_bindings_from_slice(&[vertices, instances], self.counting, &[]);
        }
        mesh.len().min(MOST_VERTICES.into())
    }

    pub fn bind_quad(&self, gpu: &mut dyn RenderingBackend, picture: TextureId) {
        gpu.apply_bindings_from_slice(&[self.quad], self.counting, &[picture]);
    }

    /// Frees the meshes that nobody else holds any more.
    pub fn end_frame(&mut self, gpu: &mut dyn RenderingBackend) {
        for (_, buffer) in self.meshes.extract_if(.., |(mesh, _)| Rc::strong_count(mesh) == 1) {
            gpu.delete_buffer(buffer);
        }
    }

    fn upload<T>(&mut self, gpu: &mut dyn RenderingBackend, items: &[T]) -> BufferId {
        self.next_stream = (self.next_stream + 1) % self.streams.len();
        let buffer = &mut self.streams[self.next_stream];
        if gpu.buffer_size(*buffer) < size_of_val(items) {
            gpu.delete_buffer(*buffer);
            *buffer = stream(gpu, size_of_val(items).next_power_of_two());
        }
        gpu.buffer_update(*buffer, BufferSource::slice(items));
        *buffer
    }
}
