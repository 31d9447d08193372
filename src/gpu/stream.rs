//! A GPU buffer that is refilled in every frame.

use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage, RenderingBackend};

/// The number of buffers that a stream cycles through. The GPU may still be reading recent frames,
/// and writing to a buffer that is in use would cause a stall.
const FRAMES_IN_FLIGHT: usize = 3;

#[derive(Default)]
pub struct Stream([Option<BufferId>; FRAMES_IN_FLIGHT]);

impl Stream {
    /// Writes `items` to the least recently used buffer and returns that buffer. A buffer that is
    /// too small is first replaced by a larger buffer.
    pub fn fill<T>(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        kind: BufferType,
        items: &[T],
    ) -> BufferId {
        self.0.rotate_left(1);
        let slot = &mut self.0[0];
        if let Some(small) = slot.take_if(|buffer| gpu.buffer_size(*buffer) < size_of_val(items)) {
            gpu.delete_buffer(small);
        }
        let room = BufferSource::empty::<T>(items.len().next_power_of_two());
        let buffer = *slot.get_or_insert_with(|| gpu.new_buffer(kind, BufferUsage::Stream, room));
        gpu.buffer_update(buffer, BufferSource::slice(items));
        buffer
    }

    pub fn free(self, gpu: &mut dyn RenderingBackend) {
        for buffer in self.0.into_iter().flatten() {
            gpu.delete_buffer(buffer);
        }
    }
}
