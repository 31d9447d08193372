//! The GPU's copies of meshes, and the buffers that carry each frame's instances.

use crate::view::mesh::Mesh;
use crate::view::sprite;
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, RenderingBackend, TextureId,
};
use std::rc::Rc;

/// Faceted meshes share no vertices, so one list of indices that counts upward serves them all.
const MOST_VERTICES: u16 = 3 * 10_000;
/// The GPU may still be reading the instances of this many frames, so each has its own buffer.
const FRAMES_IN_FLIGHT: usize = 3;

pub struct Buffers {
    counting: BufferId,
    quad: BufferId,
    residents: Vec<Resident>,
    frame: usize,
}

/// A mesh that has been sent to the GPU.
struct Resident {
    mesh: Mesh,
    vertices: BufferId,
    instances: [Option<BufferId>; FRAMES_IN_FLIGHT],
}

fn fixed<T>(gpu: &mut dyn RenderingBackend, kind: BufferType, items: &[T]) -> BufferId {
    gpu.new_buffer(kind, BufferUsage::Immutable, BufferSource::slice(items))
}

/// Fills the buffer in `slot`, first making a larger one if need be.
pub fn stream<T>(
    gpu: &mut dyn RenderingBackend,
    slot: &mut Option<BufferId>,
    kind: BufferType,
    items: &[T],
) -> BufferId {
    if let Some(small) = slot.take_if(|buffer| gpu.buffer_size(*buffer) < size_of_val(items)) {
        gpu.delete_buffer(small);
    }
    let room = BufferSource::empty::<T>(items.len().next_power_of_two());
    let buffer = *slot.get_or_insert_with(|| gpu.new_buffer(kind, BufferUsage::Stream, room));
    gpu.buffer_update(buffer, BufferSource::slice(items));
    buffer
}

impl Buffers {
    pub fn new(gpu: &mut dyn RenderingBackend) -> Self {
        let counting: Vec<u16> = (0..MOST_VERTICES).collect();
        Self {
            counting: fixed(gpu, BufferType::IndexBuffer, &counting),
            quad: fixed(gpu, BufferType::VertexBuffer, &sprite::quad()),
            residents: Vec::new(),
            frame: 0,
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
                instances: Default::default(),
            });
            self.residents.len() - 1
        });
        let resident = &mut self.residents[index];
        if instances.is_empty() {
            gpu.apply_bindings_from_slice(&[resident.vertices], self.counting, &[]);
        } else {
            let slot = &mut resident.instances[self.frame];
            let instances = stream(gpu, slot, BufferType::VertexBuffer, instances);
            gpu.apply_bindings_from_slice(&[resident.vertices, instances], self.counting, &[]);
        }
        mesh.len().min(MOST_VERTICES.into())
    }

    pub fn bind_quad(&self, gpu: &mut dyn RenderingBackend, picture: TextureId) {
        gpu.apply_bindings_from_slice(&[self.quad], self.counting, &[picture]);
    }

    /// Frees the meshes that nobody else holds any more.
    pub fn end_frame(&mut self, gpu: &mut dyn RenderingBackend) {
        self.frame = (self.frame + 1) % FRAMES_IN_FLIGHT;
        for gone in self.residents.extract_if(.., |it| Rc::strong_count(&it.mesh) == 1) {
            for buffer in gone.instances.into_iter().flatten().chain([gone.vertices]) {
                gpu.delete_buffer(buffer);
            }
        }
    }
}
