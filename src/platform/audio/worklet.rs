//! Sound on the web. Between frames, the page asks the game for blocks of samples and posts them to
//! its audio worklet.

use super::device::{AudioFormat, Render, StreamFacts};
use crate::platform::host::page::{self, PageRequest};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

const CHANNELS: u16 = 2;

type Open = Box<dyn FnMut(AudioFormat) -> Option<Render>>;

#[derive(Default)]
struct PageStream {
    open: Option<Open>,
    render: Option<Render>,
    block: Vec<f32>,
    facts: Option<StreamFacts>,
}

thread_local! {
    static STREAM: RefCell<PageStream> = RefCell::default();
}

pub struct AudioOutput<T>(Rc<Cell<Option<T>>>);

impl<T: 'static> AudioOutput<T> {
    pub(super) fn start(
        mut prepare: impl FnMut(AudioFormat) -> Option<(T, Render)> + 'static,
    ) -> Self {
        let control = Rc::new(Cell::new(None));
        let output = Self(control.clone());
        let open = move |format| {
            let (made, render) = prepare(format)?;
            control.set(Some(made));
            Some(render)
        };
        STREAM.with_borrow_mut(|stream| stream.open = Some(Box::new(open)));
        output
    }

    /// Returns the controls of the newest stream, if a stream has opened since the last call.
    pub fn newly_opened(&self) -> Option<T> {
        self.0.take()
    }

    /// Returns the stream's sample rate, buffer size and underruns, or `None` while no stream is
    /// playing.
    pub fn facts(&self) -> Option<StreamFacts> {
        STREAM.with_borrow(|stream| stream.facts)
    }

    pub fn close(&self) {
        page::request(&PageRequest::Sound(false));
        STREAM.with_borrow_mut(|stream| {
            stream.render = None;
            stream.facts = None;
        });
    }

    pub fn open(&self) {
        page::request(&PageRequest::Sound(true));
    }
}

/// Renders `frames` frames of interleaved stereo, and returns a pointer that is valid until the
/// next call. The other arguments are stored as the stream's `StreamFacts`.
#[unsafe(no_mangle)]
extern "C" fn render_sound(
    frames: usize,
    sample_rate: u32,
    buffer_frames: u32,
    underruns: u32,
) -> *const f32 {
    STREAM.with_borrow_mut(|PageStream { open, render, block, facts }| {
        if render.is_none()
            && let Some(open) = open
        {
            *render = open(AudioFormat { sample_rate, channels: CHANNELS });
        }
        *facts = Some(StreamFacts { sample_rate, buffer_frames, underruns });
        block.clear();
        block.resize(frames * usize::from(CHANNELS), 0.0);
        if let Some(render) = render {
            render(block);
        }
        block.as_ptr()
    })
}
