//! The thread that keeps a stream open, so that the game never waits for a device.

use super::mixer::Mixer;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

/// The wait before opening a lost device again. It doubles with each failure, up to the longest.
const FIRST_RETRY: Duration = Duration::from_millis(100);
const LONGEST_RETRY: Duration = Duration::from_secs(5);
/// How long the game waits for the stream to close. A stuck driver must not hold up a pause.
const CLOSE_WAIT: Duration = Duration::from_millis(250);

enum Order {
    /// The sender is dropped once the stream has closed.
    Close(Sender<()>),
    Open,
    Reopen,
    Quit,
}

/// Tells the thread that its stream has died.
pub type Lost = Box<dyn Fn() + Send>;

pub struct Output {
    orders: Sender<Order>,
    mixers: Receiver<Mixer>,
}

impl Output {
    /// `open` runs on the new thread and gives a stream, which plays until it is dropped.
    pub fn start<S>(open: impl FnMut(Lost) -> Option<(S, Mixer)> + Send + 'static) -> Self {
        let (orders, inbox) = channel();
        let (outbox, mixers) = channel();
        let to_self = orders.clone();
        let thread = std::thread::Builder::new().name("sound".into());
        // If the system refuses a thread, no mixer ever comes and the game is silent.
        let _ = thread.spawn(move || keep_open(open, &inbox, &to_self, &outbox));
        Self { orders, mixers }
    }

    /// The mixer of a stream that has opened since the last call.
    pub fn new_mixer(&self) -> Option<Mixer> {
        self.mixers.try_iter().last()
    }

    /// Closes the stream. The thread then sleeps until `open`.
    pub fn close(&self) {
        let (done, closed) = channel();
        let _ = self.orders.send(Order::Close(done));
        let _ = closed.recv_timeout(CLOSE_WAIT);
    }

    pub fn open(&self) {
        let _ = self.orders.send(Order::Open);
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let _ = self.orders.send(Order::Quit);
    }
}

fn keep_open<S>(
    mut open: impl FnMut(Lost) -> Option<(S, Mixer)>,
    inbox: &Receiver<Order>,
    to_self: &Sender<Order>,
    outbox: &Sender<Mixer>,
) {
    let mut stream = None;
    // With none, nothing is due: the stream is playing or is meant to be closed.
    let mut open_in = Some(Duration::ZERO);
    loop {
        let order = match open_in {
            Some(wait) => inbox.recv_timeout(wait),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        match order {
            Ok(Order::Close(_done)) => (stream, open_in) = (None, None),
            Ok(Order::Open) if stream.is_none() => open_in = Some(Duration::ZERO),
            Ok(Order::Reopen) if stream.is_some() => (stream, open_in) = (None, Some(FIRST_RETRY)),
            Ok(Order::Open | Order::Reopen) => {}
            Ok(Order::Quit) | Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                let to_self = to_self.clone();
                if let Some((opened, mixer)) =
                    open(Box::new(move || drop(to_self.send(Order::Reopen))))
                {
                    (stream, open_in) = (Some(opened), None);
                    let _ = outbox.send(mixer);
                } else {
                    open_in = open_in.map(|wait| (wait * 2).clamp(FIRST_RETRY, LONGEST_RETRY));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PATIENCE: Duration = Duration::from_secs(20);

    /// An output whose device is missing for the first `failures` tries. Each stream that opens
    /// gives the test its `Lost` and a channel that ends when the stream is dropped.
    fn output(mut failures: u32) -> (Output, Receiver<(Lost, Receiver<()>)>) {
        let (opened, streams) = channel();
        let output = Output::start(move |lost| {
            if failures > 0 {
                failures -= 1;
                return None;
            }
            let (stream, alive) = channel();
            opened.send((lost, alive)).unwrap();
            Some((stream, Mixer::new(48_000)?.0))
        });
        (output, streams)
    }

    fn ends<T>(channel: &Receiver<T>) -> bool {
        channel.recv_timeout(PATIENCE).err() == Some(RecvTimeoutError::Disconnected)
    }

    #[test]
    fn a_device_that_comes_late_or_changes_is_opened() {
        let (output, streams) = output(2);
        let (lost, first) = streams.recv_timeout(PATIENCE).unwrap();
        output.mixers.recv_timeout(PATIENCE).unwrap();
        lost();
        assert!(ends(&first));
        output.mixers.recv_timeout(PATIENCE).expect("a mixer for the new stream");
    }

    #[test]
    fn a_closed_output_opens_nothing_until_asked() {
        let (output, streams) = output(0);
        let (lost, first) = streams.recv_timeout(PATIENCE).unwrap();
        output.close();
        assert!(ends(&first));
        lost();
        assert!(streams.recv_timeout(FIRST_RETRY * 3).is_err());

        output.open();
        let (_, second) = streams.recv_timeout(PATIENCE).unwrap();
        drop(output);
        assert!(ends(&second) && ends(&streams), "the stream and the thread end with the output");
    }
}
