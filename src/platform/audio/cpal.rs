//! Plays sound on the default output device of a desktop or of iOS, through cpal.

use super::device::{AudioDevice, AudioFormat, Render, StreamMonitor};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};
use std::sync::Arc;

/// The number of audio frames that are converted to the device's sample format at a time.
const CHUNK_FRAMES: usize = 256;

pub struct DefaultDevice {
    monitor: Arc<StreamMonitor>,
    stream: Option<cpal::Stream>,
}

impl DefaultDevice {
    pub fn new(monitor: Arc<StreamMonitor>) -> Self {
        Self { monitor, stream: None }
    }

    fn build<T: SizedSample + FromSample<f32>>(
        &self,
        device: &cpal::Device,
        config: cpal::StreamConfig,
        mut render: Render,
    ) -> Option<cpal::Stream> {
        let mut mixed = vec![0.0; CHUNK_FRAMES * usize::from(config.channels)];
        let on_data = move |out: &mut [T], _: &cpal::OutputCallbackInfo| {
            for chunk in out.chunks_mut(mixed.len()) {
                render(&mut mixed[..chunk.len()]);
                for (out, &sample) in chunk.iter_mut().zip(&mixed) {
                    *out = T::from_sample(sample);
                }
            }
        };
        let monitor = self.monitor.clone();
        let on_error = move |error: cpal::Error| match error.kind() {
            ErrorKind::Xrun => monitor.add_underruns(1),
            // The stream keeps playing after these errors, so they are ignored.
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            _ => monitor.report_lost(),
        };
        device.build_output_stream(config, on_data, on_error, None).ok()
    }
}

impl AudioDevice for DefaultDevice {
    fn open(&mut self, prepare: impl FnOnce(AudioFormat) -> Option<Render>) -> Option<AudioFormat> {
        // Stop ALSA from printing this thread's errors. They are also returned as results.
        #[cfg(target_os = "linux")]
        drop(alsa::Output::local_error_handler());

        let device = cpal::default_host().default_output_device()?;
        let supported = device.default_output_config().ok()?;
        let config = supported.config();
        let format = AudioFormat { sample_rate: config.sample_rate, channels: config.channels };
        let render = prepare(format)?;
        let stream = match supported.sample_format() {
            SampleFormat::I16 => self.build::<i16>(&device, config, render),
            SampleFormat::I32 => self.build::<i32>(&device, config, render),
            _ => self.build::<f32>(&device, config, render),
        }?;
        stream.play().ok()?;
        self.monitor.set_buffer_frames(stream.buffer_size().unwrap_or_default());
        self.stream = Some(stream);
        Some(format)
    }

    fn close(&mut self) {
        self.stream = None;
    }
}
