//! Sound output: AAudio on Android, a worklet on the web, and cpal everywhere else.

#[cfg(not(web))]
#[cfg_attr(target_os = "android", path = "aaudio.rs")]
#[cfg_attr(not(target_os = "android"), path = "cpal.rs")]
mod backend;
mod device;
#[cfg_attr(web, path = "worklet.rs")]
mod output;

pub use device::{AudioFormat, Render, StreamFacts};
pub use output::AudioOutput;

/// Starts playing on the system's default device. Each time a stream opens, `prepare` returns a `T`
/// that the game uses to control the sound, and the function that fills the stream's buffer.
pub fn start<T: Send + 'static>(
    prepare: impl FnMut(AudioFormat) -> Option<(T, Render)> + Send + 'static,
) -> AudioOutput<T> {
    #[cfg(not(web))]
    return AudioOutput::start(backend::DefaultDevice::new, prepare);
    #[cfg(web)]
    return AudioOutput::start(prepare);
}
