//! The current thread's language, stored as an index that the `text` module interprets. A job
//! inherits the language of the thread that starts it.

use std::cell::Cell;

thread_local! {
    static LOCALE: Cell<usize> = const { Cell::new(0) };
}

pub fn get() -> usize {
    LOCALE.get()
}

pub fn set(locale: usize) {
    LOCALE.set(locale);
}
