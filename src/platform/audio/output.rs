//! A background thread that opens and reopens the audio stream, so that the game never waits for a
//! device.

use super::device::{AudioDevice, AudioFormat, Render, StreamFacts, StreamMonitor};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

/// The delay before the first retry of a lost device. The delay doubles with each failure, up to
/// `LONGEST_RETRY`.
const FIRST_RETRY: Duration = Duration::from_millis(100);
const LONGEST_RETRY: Duration = Duration::from_secs(5);
/// How long the game waits for the stream to close. A hung driver must not delay suspending the
/// game.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(250);
/// The lowest usable sample rate, in Hz. A slower device cannot play music.
const LOWEST_SAMPLE_RATE: u32 = 8_000;

enum StreamCommand {
    /// Closes the stream. The audio thread drops the sender to signal that the stream has closed.
    Close(Sender<()>),
    Open,
    Reopen,
    Quit,
}

pub struct AudioOutput<T> {
    commands: Sender<StreamCommand>,
    controls: Receiver<T>,
    monitor: Arc<StreamMonitor>,
}

impl<T: Send + 'static> AudioOutput<T> {
    /// Starts the thread that manages the stream. Both `device` and `prepare` run on that thread.
    pub(super) fn start<D: AudioDevice>(
        device: impl FnOnce(Arc<StreamMonitor>) -> D + Send + 'static,
        mut prepare: impl FnMut(AudioFormat) -> Option<(T, Render)> + Send + 'static,
    ) -> Self {
        let (commands, inbox) = channel();
        let (outbox, controls) = channel();
        let to_thread = commands.clone();
        let monitor =
            Arc::new(StreamMonitor::new(move || drop(to_thread.send(StreamCommand::Reopen))));
        let output = Self { commands, controls, monitor: monitor.clone() };
        let open = move |device: &mut D| {
            let mut control = None;
            let format = device.open(|format| {
                let is_usable = format.channels > 0 && format.sample_rate >= LOWEST_SAMPLE_RATE;
                if !is_usable {
                    return None;
                }
                let (new_control, render) = prepare(format)?;
                control = Some(new_control);
                Some(render)
            })?;
            outbox.send(control?).ok().and(Some(format))
        };
        let thread = std::thread::Builder::new().name("sound".into());
        // If the system cannot start the thread, no audio stream ever opens and the game is silent.
        let _ = thread.spawn(move || keep_open(device(monitor.clone()), open, &inbox, &monitor));
        output
    }

    /// Returns the controls of the newest stream, if a stream has opened since the last call.
    pub fn newly_opened(&self) -> Option<T> {
        self.controls.try_iter().last()
    }

    /// Returns the stream's sample rate, buffer size and underruns, or `None` while no stream is
    /// playing.
    pub fn facts(&self) -> Option<StreamFacts> {
        self.monitor.facts()
    }

    /// Closes the stream. The thread then sleeps until `open`.
    pub fn close(&self) {
        let (done, closed) = channel();
        let _ = self.commands.send(StreamCommand::Close(done));
        let _ = closed.recv_timeout(CLOSE_TIMEOUT);
    }

    pub fn open(&self) {
        let _ = self.commands.send(StreamCommand::Open);
    }
}

impl<T> Drop for AudioOutput<T> {
    fn drop(&mut self) {
        let _ = self.commands.send(StreamCommand::Quit);
    }
}

fn keep_open<D: AudioDevice>(
    mut device: D,
    mut open: impl FnMut(&mut D) -> Option<AudioFormat>,
    inbox: &Receiver<StreamCommand>,
    monitor: &StreamMonitor,
) {
    let close = |device: &mut D| {
        monitor.set_format(None);
        device.close();
    };
    // The delay before the next attempt to open a stream. `None` means that no attempt is due,
    // because the stream is playing or is meant to stay closed.
    let mut retry_delay = Some(Duration::ZERO);
    loop {
        let command = match retry_delay {
            Some(wait) => inbox.recv_timeout(wait),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        let is_playing = monitor.facts().is_some();
        retry_delay = match command {
            Ok(StreamCommand::Close(_done)) => {
                close(&mut device);
                None
            }
            Ok(StreamCommand::Open) if !is_playing => Some(Duration::ZERO),
            Ok(StreamCommand::Reopen) if is_playing => {
                close(&mut device);
                Some(FIRST_RETRY)
            }
            Ok(StreamCommand::Open | StreamCommand::Reopen) => retry_delay,
            Ok(StreamCommand::Quit) | Err(RecvTimeoutError::Disconnected) => {
                return close(&mut device);
            }
            Err(RecvTimeoutError::Timeout) => match open(&mut device) {
                Some(format) => {
                    monitor.set_format(Some(format));
                    None
                }
                None => {
                    close(&mut device);
                    retry_delay.map(|wait| (wait * 2).clamp(FIRST_RETRY, LONGEST_RETRY))
                }
            },
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TIMEOUT: Duration = Duration::from_secs(20);
    const STEREO: AudioFormat = AudioFormat { sample_rate: 48_000, channels: 2 };

    /// A device that sends the test a channel for each stream that opens. The channel disconnects
    /// when that stream is closed.
    struct FakeDevice {
        /// The format that each of the first attempts finds, or `None` for no device. Later
        /// attempts find a stereo device.
        first: std::vec::IntoIter<Option<AudioFormat>>,
        opened: Sender<Receiver<()>>,
        stream: Option<Sender<()>>,
    }

    impl AudioDevice for FakeDevice {
        fn open(
            &mut self,
            prepare: impl FnOnce(AudioFormat) -> Option<Render>,
        ) -> Option<AudioFormat> {
            let format = self.first.next().unwrap_or(Some(STEREO))?;
            drop(prepare(format)?);
            let (stream, alive) = channel();
            self.stream = Some(stream);
            self.opened.send(alive).unwrap();
            Some(format)
        }

        fn close(&mut self) {
            self.stream = None;
        }
    }

    fn output(
        first: Vec<Option<AudioFormat>>,
    ) -> (AudioOutput<AudioFormat>, Receiver<Receiver<()>>) {
        let (opened, streams) = channel();
        let device = |_| FakeDevice { first: first.into_iter(), opened, stream: None };
        (AudioOutput::start(device, |format| Some((format, Box::new(|_| {})))), streams)
    }

    fn disconnects<T>(channel: &Receiver<T>) -> bool {
        channel.recv_timeout(TIMEOUT).err() == Some(RecvTimeoutError::Disconnected)
    }

    #[test]
    fn a_device_that_comes_late_or_changes_is_opened() {
        let (output, streams) = output(vec![None, Some(AudioFormat { channels: 0, ..STEREO })]);
        let first = streams.recv_timeout(TIMEOUT).unwrap();
        assert_eq!(output.controls.recv_timeout(TIMEOUT), Ok(STEREO));
        output.monitor.report_lost();
        assert!(disconnects(&first));
        assert_eq!(output.controls.recv_timeout(TIMEOUT), Ok(STEREO));
    }

    #[test]
    fn a_closed_output_opens_nothing_until_asked() {
        let (output, streams) = output(Vec::new());
        let first = streams.recv_timeout(TIMEOUT).unwrap();
        output.close();
        assert!(disconnects(&first));
        assert_eq!(output.facts(), None);
        output.monitor.report_lost();
        assert!(streams.recv_timeout(FIRST_RETRY * 3).is_err());

        output.open();
        let second = streams.recv_timeout(TIMEOUT).unwrap();
        drop(output);
        assert!(
            disconnects(&second) && disconnects(&streams),
            "the stream and the thread end with the output"
        );
    }
}
