//! The GPU buffers that hold meshes and each frame's instances.

use crate::gpu::Stream;
use crate::view::mesh::{Mesh, Vertex};
use crate::view::scene::Batch;
use crate::view::sprite;
use macroquad::miniquad::{
    BufferId, BufferSource, BufferType, BufferUsage, RenderingBackend, TextureId,
};
use std::ops::Range;
use std::rc::Rc;

/// The most vertices in one draw call. Flat-shaded meshes share no vertices, so one index buffer of
/// this length (0, 1, 2 and so on) serves all of them.
const MAX_VERTICES: u16 = 3 * 21_000;

pub struct Buffers {
    sequential_indices: BufferId,
    quad: BufferId,
    uploaded_meshes: Vec<UploadedMesh>,
}

/// A mesh that has been uploaded to the GPU.
struct UploadedMesh {
    mesh: Rc<Mesh>,
    vertices: BufferId,
    instances: Stream,
}

fn immutable_buffer<T>(gpu: &mut dyn RenderingBackend, kind: BufferType, items: &[T]) -> BufferId {
    gpu.new_buffer(kind, BufferUsage::Immutable, BufferSource::slice(items))
}

impl Buffers {
    pub fn new(gpu: &mut dyn RenderingBackend) -> Self {
        let sequential_indices: Vec<u16> = (0..MAX_VERTICES).collect();
        Self {
            sequential_indices: immutable_buffer(gpu, BufferType::IndexBuffer, &sequential_indices),
            quad: immutable_buffer(gpu, BufferType::VertexBuffer, &sprite::quad()),
            uploaded_meshes: Vec::new(),
        }
    }

    /// Binds a batch's mesh and uploads its instances. Returns the range of indices to draw.
    pub fn bind<T>(&mut self, gpu: &mut dyn RenderingBackend, batch: &Batch<T>) -> Range<usize> {
        let uploaded = self.uploaded(gpu, &batch.mesh);
        let instances = uploaded.instances.fill(gpu, BufferType::VertexBuffer, &batch.instances);
        gpu.apply_bindings_from_slice(
            &[uploaded.vertices, instances],
            self.sequential_indices,
            &[],
        );
        0..(3 * batch.mesh.triangles()).min(MAX_VERTICES.into())
    }

    /// Binds a mesh with the index buffer `indices`, which selects the triangles to draw.
    pub fn bind_parts(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        mesh: &Rc<Mesh>,
        indices: BufferId,
        images: &[TextureId],
    ) {
        let vertices = self.uploaded(gpu, mesh).vertices;
        gpu.apply_bindings_from_slice(&[vertices], indices, images);
    }

    /// Uploads and binds vertices that are valid for this frame only. Returns the range of indices
    /// to draw.
    pub fn bind_streamed(
        &self,
        gpu: &mut dyn RenderingBackend,
        stream: &mut Stream,
        vertices: &[Vertex],
        images: &[TextureId],
    ) -> Range<usize> {
        let buffer = stream.fill(gpu, BufferType::VertexBuffer, vertices);
        gpu.apply_bindings_from_slice(&[buffer], self.sequential_indices, images);
        0..vertices.len().min(MAX_VERTICES.into())
    }

    fn uploaded(&mut self, gpu: &mut dyn RenderingBackend, mesh: &Rc<Mesh>) -> &mut UploadedMesh {
        let known =
            self.uploaded_meshes.iter().position(|uploaded| Rc::ptr_eq(&uploaded.mesh, mesh));
        let index = known.unwrap_or_else(|| {
            let vertices = immutable_buffer(gpu, BufferType::VertexBuffer, &mesh.take_vertices());
            self.uploaded_meshes.push(UploadedMesh {
                mesh: mesh.clone(),
                vertices,
                instances: Stream::default(),
            });
            self.uploaded_meshes.len() - 1
        });
        &mut self.uploaded_meshes[index]
    }

    pub fn bind_quad(&self, gpu: &mut dyn RenderingBackend, images: &[TextureId]) {
        gpu.apply_bindings_from_slice(&[self.quad], self.sequential_indices, images);
    }

    /// Frees the GPU buffers of every mesh that the rest of the game has dropped.
    pub fn end_frame(&mut self, gpu: &mut dyn RenderingBackend) {
        for gone in self.uploaded_meshes.extract_if(.., |it| Rc::strong_count(&it.mesh) == 1) {
            gone.instances.free(gpu);
            gpu.delete_buffer(gone.vertices);
        }
    }
}
