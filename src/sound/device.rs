//! Opens the system's default output.

use super::mixer::Mixer;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};
use kira::backend::Renderer;

/// Frames converted to the device's sample format at a time.
const CHUNK_FRAMES: usize = 256;
/// Under this many samples a second, a device is no use for music.
const LOWEST_SAMPLE_RATE: u32 = 8_000;

/// Starts a stream, which plays until it is dropped. It calls `lost` if it must be opened again.
pub fn open(lost: impl Fn() + Send + 'static) -> Option<(cpal::Stream, Mixer)> {
    let device = cpal::default_host().default_output_device()?;
    let supported = device.default_output_config().ok()?;
    let config = supported.config();
    if config.channels == 0 || config.sample_rate < LOWEST_SAMPLE_RATE {
        return None;
    }
    let (mixer, renderer) = Mixer::new(config.sample_rate)?;
    let on_error = move |error: cpal::Error| {
        use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
        // After these three the stream plays on by itself.
        if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
            lost();
        }
    };
    let channels = config.channels;
    let stream = match supported.sample_format() {
        SampleFormat::I16 => {
            device.build_output_stream(config, feed::<i16>(renderer, channels), on_error, None)
        }
        SampleFormat::I32 => {
            device.build_output_stream(config, feed::<i32>(renderer, channels), on_error, None)
        }
        _ => device.build_output_stream(config, feed::<f32>(renderer, channels), on_error, None),
    }
    .ok()?;
    stream.play().ok()?;
    Some((stream, mixer))
}

fn feed<T: SizedSample + FromSample<f32>>(
    mut renderer: Renderer,
    channels: u16,
) -> impl FnMut(&mut [T], &cpal::OutputCallbackInfo) {
    let mut mixed = vec![0.0; CHUNK_FRAMES * usize::from(channels)];
    move |out, _| {
        renderer.on_start_processing();
        for chunk in out.chunks_mut(mixed.len()) {
            renderer.process(&mut mixed[..chunk.len()], channels);
            for (out, &sample) in chunk.iter_mut().zip(&mixed) {
                *out = T::from_sample(sample);
            }
        }
    }
}
